//go:build js

package main

import (
	"strings"
	"syscall/js"

	"github.com/knightwalk/knightwalk/internal/picture/view"
	"github.com/knightwalk/knightwalk/internal/snapshot"
	"github.com/knightwalk/knightwalk/wasm/dom"
)

func (a *app) bindKeys() {
	pan := func(x, y float64) func() {
		return func() {
			step := min(max(a.stage.camera.Zoom, 40), 80) // close up, one square
			a.moveCamera(a.stage.camera.Pan(view.Vec{X: x, Y: y}.Scale(step)))
		}
	}
	zoomIn, zoomOut := func() { a.zoomBy(1.6) }, func() { a.zoomBy(1 / 1.6) }
	keys := map[string]func(){
		" ": a.togglePlay, "home": func() { a.seek(0) }, "end": func() { a.seek(snapshot.End) },
		"arrowleft": func() { a.step(-1) }, "shift arrowleft": func() { a.seekMark(-1) },
		"arrowright": func() { a.step(+1) }, "shift arrowright": func() { a.seekMark(+1) },
		"+": zoomIn, "=": zoomIn, "-": zoomOut, "_": zoomOut, "0": a.fit, "f": a.toggleFollow,
		"w": pan(0, 1), "a": pan(1, 0), "s": pan(0, -1), "d": pan(-1, 0),
		"?": func() { a.openDialog("help") }, "escape": a.dismiss,
		"enter": func() { a.tap(a.stage.camera.Size.Scale(0.5), 0) },
	}
	dom.Wrap(a.Value).On("keydown", func(e js.Value) {
		if e.Get("key").IsUndefined() || e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool() || e.Get("altKey").Bool() {
			return
		}
		key := strings.ToLower(e.Get("key").String())
		if e.Get("shiftKey").Bool() && strings.HasPrefix(key, "arrow") {
			key = "shift " + key
		}
		if action := keys[key]; action != nil && !a.keyTaken(e, key) {
			e.Call("preventDefault")
			action()
			a.acted()
		}
	})
}

// keyTaken reports whether a key means something to the element that has the focus.
func (a *app) keyTaken(e js.Value, key string) bool {
	target := e.Get("target")
	within := func(selector string) bool {
		return target.Get("closest").Truthy() && !target.Call("closest", selector).IsNull()
	}
	switch {
	case e.Get("defaultPrevented").Bool() || within("dialog[open]"):
		return true
	case key == "escape":
		return false
	case key == "enter":
		return !target.Equal(a.ID("stage").Value)
	case key == " " && within("button, summary, [type=checkbox]"), key != " " && within("#speed"):
		return true
	}
	return within("textarea, select, input:not([type=range], [type=checkbox])")
}

// dismiss closes whatever lies over the board.
func (a *app) dismiss() {
	a.pick.tool = inspecting
	a.pick.square, a.tour, a.quiz = nil, tour{hushed: true}, quiz{}
	a.ID("shared").Show(false)
}
