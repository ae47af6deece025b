package camera

import (
	"math"

	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// TapSlack is how far a pointer may stray, in CSS pixels, and still be a click.
const TapSlack = 5

// A Phase is what a pointer did.
type Phase int

// The phases.
const (
	Down Phase = iota
	Moved
	Up
	Gone // it was cancelled, or has left the board
)

// A Pointer is an event of a mouse, a pen or a finger.
type Pointer struct {
	Phase Phase
	ID    int
	// At is in the window's coordinates, so that a resize in mid-drag does not jolt the board.
	At, Origin view.Vec // Origin is the board's corner
	Primary    bool
	Scrolls    bool // alone, it scrolls the page around the board, and does not drag
}

// Gestures are the pointers that are down on the board.
type Gestures struct {
	pointers map[int]view.Vec
	dragging bool
}

// Handle drags or pinches a camera, whose screen begins at a corner of the board. It
// reports whether the pointer is one that is down, and whether it has just ended a click.
func (g *Gestures) Handle(e Pointer, r *Rig, corner view.Vec) (down, tap bool) {
	before, down := g.pointers[e.ID]
	switch e.Phase {
	case Down:
		if e.Primary || g.pointers == nil {
			g.pointers = map[int]view.Vec{}
		}
		g.pointers[e.ID] = e.At
		g.dragging = len(g.pointers) > 1
	case Moved:
		if down && (g.dragging || e.At.Sub(before).Len() >= TapSlack) {
			g.pointers[e.ID], g.dragging = e.At, true
			g.drag(e, before, r, e.Origin.Add(corner))
		}
	default:
		delete(g.pointers, e.ID)
	}
	return down, down && e.Phase == Up && !g.dragging
}

func (g *Gestures) drag(e Pointer, before view.Vec, r *Rig, origin view.Vec) {
	if len(g.pointers) == 1 && !e.Scrolls {
		r.Take(r.Pan(e.At.Sub(before)))
	}
	for other, still := range g.pointers {
		if gap := before.Sub(still).Len(); other != e.ID && len(g.pointers) == 2 && gap > 0 {
			// What was midway between the fingers stays midway between them.
			anchor := before.Toward(still, 0.5).Sub(origin)
			r.Take(r.ZoomAt(anchor, max(e.At.Sub(still).Len(), 1)/gap).Pan(e.At.Sub(before).Scale(0.5)))
		}
	}
}

// Wheel zooms about a point by the pixels that a wheel has turned. A trackpad's pinch comes as a wheel too.
func (r *Rig) Wheel(at view.Vec, pixels float64, pinch bool) {
	if pinch && math.Abs(pixels) < 50 {
		pixels *= 4
	}
	r.Take(r.ZoomAt(at, math.Exp(-0.0022*min(max(pixels, -1000), 1000))))
}
