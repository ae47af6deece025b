//go:build js

package main

import (
	"math"
	"syscall/js"

	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// tapSlack is how far a pointer may stray, in CSS pixels, and still be a click.
const tapSlack = 5

// A gesture is the pointers that are down on the board.
type gesture struct {
	// Places are kept in the window's coordinates, so that a resize in mid-drag does not jolt the board.
	pointers map[int]view.Vec
	dragging bool
}

func (a *app) bindGestures() {
	a.gesture.pointers = map[int]view.Vec{}
	stage := a.ID("stage")
	stage.On("wheel", a.wheel)
	stage.On("pointerdown", a.pointerDown)
	stage.On("pointermove", a.pointerMove)
	a.on("stage", "pointerup", a.pointerUp)
	stage.On("pointercancel", func(e js.Value) { delete(a.gesture.pointers, e.Get("pointerId").Int()) })
	stage.On("pointerleave", func(js.Value) { a.ID("tip").Show(false) })
	// Embedded, one finger scrolls the host page, and only two are the board's.
	stage.On("touchmove", func(e js.Value) {
		if e.Get("touches").Length() > 1 {
			e.Call("preventDefault")
		}
	})
}

func client(event js.Value) view.Vec {
	return view.Vec{X: event.Get("clientX").Float(), Y: event.Get("clientY").Float()}
}

// onStage takes a place in the window to the pane that it lies in.
func (a *app) onStage(place view.Vec) (at view.Vec, pane int) {
	box := a.ID("stage").Call("getBoundingClientRect")
	at = place.Sub(view.Vec{X: box.Get("left").Float(), Y: box.Get("top").Float()})
	if corner := a.paneCorner(1); a.split() && at.X >= corner.X && at.Y >= corner.Y {
		return at.Sub(corner), 1
	}
	return at, 0
}

func (a *app) wheel(e js.Value) {
	pinch := e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool() // a trackpad's pinch comes as a wheel with Ctrl
	if a.sweep != nil || a.embedded && !pinch {
		return
	}
	e.Call("preventDefault")
	pixels := e.Get("deltaY").Float() * [...]float64{1, 32, 400}[e.Get("deltaMode").Int()]
	if pinch && math.Abs(pixels) < 50 {
		pixels *= 4
	}
	at, _ := a.onStage(client(e))
	a.moveCamera(a.stage.camera.ZoomAt(at, math.Exp(-0.0022*min(max(pixels, -1000), 1000))))
	a.acted()
}

func (a *app) pointerDown(e js.Value) {
	if g := &a.gesture; e.Get("button").Int() == 0 {
		if e.Get("isPrimary").Bool() {
			clear(g.pointers)
		}
		g.pointers[e.Get("pointerId").Int()] = client(e)
		g.dragging = len(g.pointers) > 1
		// Capture keeps a drag alive outside the board. Only a real pointer can be captured.
		if e.Get("isTrusted").Bool() {
			a.ID("stage").Call("setPointerCapture", e.Get("pointerId"))
		}
	}
}

func (a *app) pointerMove(e js.Value) {
	g, id, now := &a.gesture, e.Get("pointerId").Int(), client(e)
	if a.sweep != nil {
		at, _ := a.onStage(now)
		a.hoverMap(at)
		return
	}
	before, down := g.pointers[id]
	if !down || !g.dragging && now.Sub(before).Len() < tapSlack {
		return
	}
	g.pointers[id], g.dragging = now, true
	if len(g.pointers) == 1 && (!a.embedded || e.Get("pointerType").String() != "touch") {
		a.moveCamera(a.stage.camera.Pan(now.Sub(before)))
	}
	for other, still := range g.pointers {
		if gap := before.Sub(still).Len(); other != id && len(g.pointers) == 2 && gap > 0 {
			// What was midway between the fingers stays midway between them.
			anchor, _ := a.onStage(before.Toward(still, 0.5))
			a.moveCamera(a.stage.camera.ZoomAt(anchor, max(now.Sub(still).Len(), 1)/gap).Pan(now.Sub(before).Scale(0.5)))
		}
	}
	a.acted()
}

func (a *app) pointerUp(e js.Value) {
	g, id := &a.gesture, e.Get("pointerId").Int()
	_, down := g.pointers[id]
	delete(g.pointers, id)
	if down && !g.dragging {
		a.tap(a.onStage(client(e)))
	}
}
