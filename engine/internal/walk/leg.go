package walk

import (
	"math"
	"slices"

	"github.com/knightwalk/knightwalk/engine/internal/route"
)

// legWindow is how many moves of a long leg are shown on each side of a move.
const legWindow = 500

// A Leg is the moves of a route to one target.
type Leg struct {
	Target, First, Last int64
	Sum                 int64 // of the numbers between the two targets; it stops at the int64 limit
	Path                []Position
}

// Leg returns the leg that holds a move of the trace, from 1. A leg that
// runs past the moves made is finished along the best tour so far.
func (w *Walker) Leg(move int64) Leg {
	leg, end := Leg{First: 1}, w.Moves
	i, _ := slices.BinarySearch(w.Arrivals, move)
	if i > 0 {
		leg.First = w.Arrivals[i-1] + 1
	}
	if i < len(w.Arrivals) {
		end = w.Arrivals[i]
	}
	add := func(p Position) {
		if p.Moves > leg.First {
			leg.Sum += min(p.LastNumber, math.MaxInt64-leg.Sum)
		}
		if max(p.Moves-move, move-p.Moves) <= legWindow {
			leg.Path = append(leg.Path, p)
		}
		leg.Target, leg.Last = p.Number, p.Moves
	}
	for p := range w.positions(leg.First-1, end) {
		add(p)
	}
	if i == len(w.Arrivals) {
		p := w.Position
		for _, m := range w.routing.restOfLeg() {
			w.replay(&p, m.Leap, false)
			add(p)
		}
	}
	return leg
}

func (t *routing) restOfLeg() []route.Move {
	arrives := func(m route.Move) bool { return m.Arrives }
	moves := t.pending
	if !slices.ContainsFunc(moves, arrives) {
		if tours := t.router.State().Tours; len(tours) > 0 {
			moves = slices.Concat(moves, tours[0].Moves)
		}
	}
	return moves[:slices.IndexFunc(moves, arrives)+1]
}
