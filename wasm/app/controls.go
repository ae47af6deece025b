//go:build js

package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"syscall/js"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/page/editor"
	"github.com/knightwalk/knightwalk/wasm/dom"
)

// leapGrid is how far the grid of leaps reaches from its middle.
const leapGrid = 4

func (a *app) bindControls() {
	a.on("board", "change", func(js.Value) { a.apply(editor.Board(a.ID("board").Input())) })
	a.on("choice", "change", func(js.Value) {
		if i, err := strconv.Atoi(a.ID("choice").Input()); err == nil && i >= 0 {
			a.apply(editor.Choices()[i].Edit())
		}
	})
	for _, clause := range []string{"piece", "size", "start", "block"} {
		a.on(clause, "change", func(js.Value) { a.apply(editor.Clause(clause, a.ID(clause).Input())) })
	}
	a.on("retreat", "change", func(js.Value) { a.apply(editor.Retreat(a.ID("retreat").Checked())) })
	a.onItem("leaps", "data-leap", func(value string) {
		var leap engine.Point
		if _, err := fmt.Sscan(value, &leap.X, &leap.Y); err == nil {
			a.apply(editor.Leap(leap))
		}
	})
	a.onClick("pick-start", func() { a.toggleTool(placingStart) })
	a.onClick("pick-block", func() { a.toggleTool(blocking) })
}

// apply makes a control's edit. One that gives no rule changes nothing, and says why.
func (a *app) apply(edit editor.Edit) {
	t := a.tracks[0]
	a.panels.controlled, a.panels.inviting = nil, false
	text, err := edit(t.text, t.rule)
	if fault := (*engine.RuleError)(nil); errors.As(err, &fault) {
		a.notice = sentence(fault.Message)
	} else if err != nil {
		a.notice = sentence(err.Error())
	} else {
		a.setRule(t, text)
	}
}

func (a *app) showControls() {
	rule := a.tracks[0].rule
	a.ID("pick-start").Pressed(a.pick.tool == placingStart)
	a.ID("pick-block").Pressed(a.pick.tool == blocking)
	if a.panels.controlled == rule {
		return
	}
	a.panels.controlled = rule
	a.ID("board").SetInput(editor.BoardOf(rule))
	a.ID("piece").SetInput(rule.Piece())
	a.ID("choice").SetInput(strconv.Itoa(editor.ChoiceOf(rule)))
	for _, clause := range []string{"size", "start", "block"} {
		text, set := rule.Clause(clause)
		if !set {
			text = ""
		}
		a.ID(clause).SetInput(text)
	}
	_, retreats := rule.Clause("retreat")
	a.ID("retreat").Set("checked", retreats)
	a.showLeaps(rule)
}

// showLeaps lays the grid out like the board, and presses the piece's leaps.
func (a *app) showLeaps(rule *engine.Rule) {
	grid, hex := a.ID("leaps"), rule.Board().Hex()
	if grid.Flag("data-hex", hex); grid.Changed("layout", fmt.Sprint(hex)) {
		a.panels.leaps = map[engine.Point]*dom.Element{}
		var rows []any
		for y := int64(-leapGrid); y <= leapGrid; y++ {
			var cells []any
			for x := int64(-leapGrid); x <= leapGrid; x++ {
				if !hex || max(x+y, -x-y) <= leapGrid {
					cells = append(cells, a.leapButton(engine.Point{X: x, Y: y}))
				}
			}
			rows = append(rows, dom.New("div", "", cells...))
		}
		grid.Fill(rows...)
	}
	leaps := rule.Leaps()
	for leap, button := range a.panels.leaps {
		button.Pressed(slices.Contains(leaps, leap))
	}
}

func (a *app) leapButton(leap engine.Point) *dom.Element {
	if leap == (engine.Point{}) {
		return dom.New("span", "", dom.Icon("glyph-leaper", "inherit"))
	}
	button := dom.New("button", "").Attr("data-leap", fmt.Sprint(leap.X, leap.Y)).Attr("aria-label", fmt.Sprintf("leap (%d, %d)", leap.X, leap.Y))
	if leap.X < 0 || leap.X > leap.Y { // one of each set of mirror images is enough for the keyboard
		button.Attr("tabindex", "-1")
	}
	a.panels.leaps[leap] = button
	return button
}
