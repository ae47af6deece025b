//go:build js

package main

import (
	"fmt"
	"strconv"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/english"
	"github.com/knightwalk/knightwalk/internal/page/editor"
	"github.com/knightwalk/knightwalk/internal/picture/view"
	"github.com/knightwalk/knightwalk/internal/worker/host"
	"github.com/knightwalk/knightwalk/wasm/dom"
)

// A tool is what a click on the board does.
type tool int

const (
	inspecting tool = iota
	placingStart
	blocking
)

// A pick is the tool in hand, and the square being inspected.
type pick struct {
	tool   tool
	square *engine.Point
	pane   int
}

func (a *app) bindPick() {
	putAway := func() {
		a.pick.square = nil
		a.ID("stage").Call("focus")
	}
	a.onClick("square-close", putAway)
	a.onNumbered("square", "data-move", func(move int64) {
		a.visit(move)
		putAway()
	})
}

// toggleTool takes up a tool or puts it down. Squares must be large enough to click.
func (a *app) toggleTool(t tool) {
	if a.pick.tool == t {
		t = inspecting
	}
	a.pick = pick{tool: t}
	if s := &a.stage; t != inspecting && a.closeUp() {
		a.moveCamera(s.camera)
	} else if t != inspecting {
		a.moveCamera(s.camera.At(a.plane().Place(a.tracks[0].rule.Start()), 40))
	}
}

// tap is a click at a point of a pane.
func (a *app) tap(at view.Vec, pane int) {
	if a.sweep != nil {
		a.clickMap(at)
		return
	}
	if !a.ready() {
		return
	}
	square := view.PlaneOf(a.walks()[pane].Rule.Board()).Square(a.stage.camera.ToPlane(at))
	switch {
	case a.quiz.on:
		a.guess(square)
	case a.pick.tool == placingStart:
		a.apply(editor.Start(square))
	case a.pick.tool == blocking:
		a.apply(editor.Block(square))
	default:
		a.inspect(square, pane)
	}
}

func (a *app) inspect(square engine.Point, pane int) {
	w := a.walks()[pane]
	n, exists := w.Rule.Board().Number(square)
	story := "…"
	if !exists {
		if n, exists = w.Rule.Board().Blocked(square); !exists {
			a.pick.square = nil
			return
		}
		story = "Blocked by the rule."
	}
	a.pick.square, a.pick.pane = &square, pane
	a.ID("square-number").Text(strconv.FormatInt(n, 10))
	a.ID("square-place").Text(fmt.Sprintf("at (%d, %d), ring %d", square.X, square.Y, w.Rule.Board().Ring(square)))
	if a.ID("square-visits").Fill(story); story != "…" {
		return
	}
	w.Visits(square, func(visits *host.Visits) {
		if a.pick.square == &square {
			a.ID("square-visits").Fill(visitsList(visits, w.Outcome())...)
		}
	})
}

func visitsList(visits *host.Visits, outcome engine.Outcome) (list []any) {
	switch n := int64(len(visits.Moves)); {
	case n == 0 && (outcome == engine.Trapped || outcome == engine.Complete):
		return []any{"Never visited."}
	case n == 0:
		return []any{"Not visited so far."}
	case visits.More:
		list = []any{dom.New("p", "", "Visited more than "+english.Count(n, "time")+".")}
	default:
		list = []any{dom.New("p", "", "Visited "+english.Count(n, "time")+".")}
	}
	for _, move := range visits.Moves {
		list = append(list, dom.New("button", "", "Go to move "+english.Number(move)).Attr("data-move", strconv.FormatInt(move, 10)))
	}
	return list
}

// showPick keeps the inspected square's card beside it.
func (a *app) showPick() {
	a.ID("stage").Flag("data-picking", a.pick.tool != inspecting || a.quiz.on || a.sweep != nil)
	card, walks := a.ID("square"), a.walks()
	if a.pick.square == nil || a.pick.pane >= len(walks) {
		card.Show(false)
		return
	}
	camera := a.stage.camera
	at := camera.ToScreen(view.PlaneOf(walks[a.pick.pane].Rule.Board()).Place(*a.pick.square))
	card.Show(view.Rect{Max: camera.Size}.Holds(at))
	a.pointAt(card, at.Add(a.paneCorner(a.pick.pane)), camera.Zoom/2)
}

// pointAt puts a card above or below a point of the stage, whichever has more room.
func (a *app) pointAt(card *dom.Element, at view.Vec, clearance float64) {
	pixels := func(v float64) string { return strconv.Itoa(int(v)) + "px" }
	card.Style("--x", pixels(at.X)).Style("--y", pixels(at.Y)).Style("--clear", pixels(clearance+6)).Flag("data-above", at.Y > a.stage.size.Y/2)
}
