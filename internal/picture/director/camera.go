package director

import (
	"math"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// SeenWhole reports whether a board is so small that a show is best with a still camera over all of it.
func SeenWhole(board engine.Board) bool {
	squares, finite := board.Squares()
	return finite && squares <= 400
}

// A Set is the ground on which a story is filmed.
type Set struct {
	Size    view.Vec                   // of the screen
	Closest float64                    // the zoom of the opening
	Covered func(move int64) view.Rect // by the run through a move, with any room that it needs
	Ending  *view.Camera               // the shot to push in to, if the story ends
}

// keys is at how many times, evenly spread, a Dolly knows the ground. A longer film has no more.
const keys = 240

// A Dolly moves a film's camera. The page's camera can only follow a run; this one knows
// what is to come, and so pulls back ahead of it, without a jolt and without losing a move.
type Dolly struct {
	Set
	script  Script
	covered [keys + 1]view.Rect
}

// NewDolly lays the camera's way through a script.
func NewDolly(script Script, set Set) *Dolly {
	d := &Dolly{Set: set, script: script}
	for i := range d.covered {
		d.covered[i] = set.Covered(int64(math.Ceil(script.At(script.Seconds * float64(i) / keys).Position)))
	}
	return d
}

// At returns the camera at a time.
func (d *Dolly) At(seconds float64) view.Camera {
	ground := d.ahead(seconds / d.script.Seconds * keys)
	const margin = 0.94
	size := ground.Grow(0.5).Size()
	wide := view.Camera{Size: d.Size}.At(ground.Center(), min(margin*d.Size.X/size.X, margin*d.Size.Y/size.Y, d.Closest))
	if d.Ending == nil {
		return wide
	}
	return push(wide, *d.Ending, d.script.At(seconds).Near)
}

// ahead returns a weighted mean of the ground at the next few keys. Each of them holds all that there is now, and so does their mean.
func (d *Dolly) ahead(key float64) (mean view.Rect) {
	const window = 7
	var weights float64
	for i := math.Ceil(key); i < key+window; i++ {
		weight, ground := math.Pow(math.Sin(math.Pi*(i-key)/window), 2)+1e-9, d.covered[min(int(i), keys)]
		weights += weight
		mean = view.Rect{Min: mean.Min.Toward(ground.Min, weight/weights), Max: mean.Max.Toward(ground.Max, weight/weights)}
	}
	return mean
}

// push goes part of the way from one shot to another, at an even rate of zoom. What it
// closes in on glides to the middle of the screen, and never leaves it.
func push(from, to view.Camera, t float64) view.Camera {
	zoom := from.Zoom * math.Pow(to.Zoom/from.Zoom, t)
	offset := from.Center.Sub(to.Center).Scale(from.Zoom * (1 - t) * (1 - t)) // on the screen
	return from.At(to.Center.Add(offset.Scale(1/zoom)), zoom)
}
