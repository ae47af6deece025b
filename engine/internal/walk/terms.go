package walk

import (
	"math"

	"github.com/knightwalk/knightwalk/engine/internal/board"
	"github.com/knightwalk/knightwalk/engine/internal/pace"
	"github.com/knightwalk/knightwalk/engine/internal/rule"
)

// Terms reads from the trace at most count terms, skipping the first from.
func (w *Walker) Terms(from int64, count int) ([]int64, error) {
	switch {
	case count <= 0:
		return nil, nil
	case w.plan.List == rule.ListTraps:
		return w.traps(from, count), nil
	case w.plan.List == rule.ListUnvisited:
		return w.unvisited(from, count)
	}
	return w.values(from, count)
}

func (w *Walker) traps(from int64, count int) (terms []int64) {
	for move := range w.Trace.Backs(from) {
		if terms = append(terms, w.PositionAt(move).LastNumber); len(terms) == count {
			break
		}
	}
	return terms
}

func (w *Walker) unvisited(from int64, count int) (terms []int64, err error) {
	if w.Outcome == Computing {
		return nil, nil
	}
	if err := w.holesUnknown(); err != nil {
		return nil, err
	}
	if from < w.holes.found {
		w.holes = holeCursor{}
	}
	for slice := pace.Counted(math.MaxInt); len(terms) < count; {
		hole, ok, _ := w.nextHole(slice)
		if !ok {
			break
		}
		if w.holes.found > from {
			terms = append(terms, hole.Value)
		}
	}
	return terms, nil
}

func (w *Walker) values(from int64, count int) (terms []int64, err error) {
	last := w.Moves
	if w.termFailed {
		last--
	}
	if from > last {
		return nil, nil
	}
	last = from + min(last-from, int64(count)-1)
	env := rule.Env{Board: &w.plan.Board}
	var then *past
	if w.plan.Term.Uses&(rule.Seen|rule.Crowd|rule.Exits|rule.Visited) != 0 {
		then = w.pastAlong(from, last)
		env.Ground = then
	}
	for p := range w.positions(from, last) {
		if then != nil && p.Moves > from && !p.Back {
			then.Visit(p.At)
		}
		value, err := p.termOf(w.plan.Term, &env)
		if err != nil {
			return terms, err
		}
		terms = append(terms, value)
	}
	return terms, nil
}

// pastAlong returns the past at move first, knowing all the squares on and
// beside the moves up to last, so that those moves can be made on it.
func (w *Walker) pastAlong(first, last int64) *past {
	then := w.pastAt(first)
	var squares []board.Point
	for p := range w.positions(first, last) {
		squares = then.around(append(squares, p.At), p.At)
	}
	then.recall(squares)
	return then
}
