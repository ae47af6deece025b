//go:build js

package main

import (
	"cmp"
	"fmt"

	"github.com/knightwalk/knightwalk/internal/snapshot"
	"github.com/knightwalk/knightwalk/wasm/dom"
)

var trackNames = [2]string{"first", "second"}

func (a *app) bindCompare() {
	a.onClick("compare-start", a.startComparing)
	a.onClick("compare-stop", func() {
		a.address.prepare(true)
		a.comparing = false
		a.closeSecond()
		a.address.advance()
		a.show()
		a.ID("compare-start").Call("focus")
	})
	a.onClick("side-by-side", func() { a.look.Overlay = false })
	a.onClick("overlaid", func() { a.look.Overlay = true })
	a.onClick("parting-go", func() {
		if move, ok := a.partingMove(); ok {
			a.visit(move)
		}
	})
}

// startComparing sets the walk beside the entry that it most resembles, or the plain trapped knight.
func (a *app) startComparing() {
	first, second, other := a.tracks[0], a.tracks[1], "A316667"
	if likeness := first.walk.Likeness; likeness != nil && likeness.ID != "" && !likeness.Same {
		other = likeness.ID
	} else if first.rule.String() == "" {
		other = firstWalk
	}
	a.comparing = true
	second.history.Set(other)
	if a.read(second); second.fault != nil { // the likeness was a sweep
		second.history.Set("A316667")
		a.read(second)
	}
	a.start(second)
	a.player.GoTo(snapshot.End)
	a.stage.aim(aimWhole, true)
	a.show()
	a.ID(second.field).Call("focus")
}

// partingMove returns the first move whose terms differ.
func (a *app) partingMove() (move int64, ok bool) {
	if len(a.walks()) < 2 {
		return 0, false
	}
	parting := a.tracks[0].walk.Parting
	if parting == nil || !parting.Differs() {
		return 0, false
	}
	move = cmp.Or(parting.Terms[0], parting.Terms[1]).Step.Move
	return move, move >= 0
}

// name is what a track is called in a sentence.
func (a *app) name(i int) string {
	if entry := a.tracks[i].entry; entry != nil {
		return entry.ID
	}
	return "the " + trackNames[i]
}

func (a *app) showCompare() {
	a.ID("compare-off").Show(!a.comparing)
	a.ID("compare-on").Show(a.comparing)
	if len(a.walks()) < 2 {
		return
	}
	a.showEditor(a.tracks[1])
	a.ID("side-by-side").Pressed(!a.look.Overlay)
	a.ID("overlaid").Pressed(a.look.Overlay)
	text := "Comparing…"
	if parting := a.tracks[0].walk.Parting; parting != nil {
		text = parting.Sentence([2]string{a.name(0), a.name(1)})
	}
	a.ID("parting").Text(text)
	_, parted := a.partingMove()
	a.ID("parting-go").Show(parted)
	for i, t := range a.tracks {
		label := cmp.Or(t.rule.String(), "every default")
		if t.entry != nil {
			label = t.entry.ID + " " + t.entry.Title
		}
		a.ID(fmt.Sprint("pane-name-", i)).Text(label)
	}
}

// showBothReasons tells why each walk made the present move.
func (a *app) showBothReasons() {
	var parts []any
	for i, w := range a.walks() {
		if len(a.walks()) == 2 {
			title := dom.New("h3", "", dom.New("span", "quiet", a.name(i)+" "), heading(w))
			parts = append(parts, title, dom.New("p", "", story(w)), dom.New("details", "", append([]any{dom.New("summary", "", "Details")}, a.reasons(w)...)...))
		}
	}
	a.ID("both-reasons").Fill(parts...)
}
