// Package guide chooses the words of a guide. They follow from the present
// move alone, so they always fit the board. It imports only the guides' texts.
package guide

import (
	"slices"

	"github.com/knightwalk/knightwalk/assets/guides"
)

// Caption returns what a guide says during a show, at a move.
func Caption(g guides.Guide, move int64) string {
	for _, caption := range g.Captions {
		if caption.From <= move && move <= caption.To {
			return caption.Text
		}
	}
	return ""
}

// A Place is where a move lies among the steps of a guide.
type Place struct {
	Step           *guides.Step // nil between steps
	Number, Of     int          // of the step, or the last one before the move, from 1
	Previous, Next *guides.Step // nil if there is none
}

// PlaceOf returns the place of a move.
func PlaceOf(g guides.Guide, move int64) Place {
	i, found := slices.BinarySearchFunc(g.Steps, move, func(s guides.Step, move int64) int { return int(min(max(s.Move-move, -1), 1)) })
	p := Place{Number: i, Of: len(g.Steps)}
	if i > 0 {
		p.Previous = &g.Steps[i-1]
	}
	if found {
		p.Step, p.Number = &g.Steps[i], i+1
	}
	if p.Number < p.Of {
		p.Next = &g.Steps[p.Number]
	}
	return p
}
