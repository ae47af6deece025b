package walk

import (
	"fmt"
	"io"
	"math"

	"github.com/knightwalk/knightwalk/engine/internal/board"
	"github.com/knightwalk/knightwalk/engine/internal/pace"
	"github.com/knightwalk/knightwalk/engine/internal/rule"
)

// A Term is one term of a walk's sequence, with the square that it tells of.
type Term struct {
	Value  int64
	Move   int64 // -1 for an unvisited square
	At     board.Point
	Number int64
	Back   bool
}

func termAt(p *Position, value int64) Term { return Term{value, p.Moves, p.At, p.Number, p.Back} }

// A Lister streams a walk's terms, walking no further than they need.
type Lister struct {
	*Walker
	Listed int64 // terms handed out so far
}

// Next returns the next term. If there is none yet it returns !ok, and the
// slice is over or err says why there will be none: io.EOF at the end.
func (l *Lister) Next(slice *pace.Slice) (term Term, ok bool, err error) {
	switch l.plan.List {
	case rule.ListTraps:
		term, ok = l.nextTrap(slice)
	case rule.ListUnvisited:
		term, ok, err = l.nextUnvisited(slice)
	default:
		if l.Listed > l.Moves {
			l.Advance(l.Listed, slice)
		}
		term, ok = termAt(&l.Position, l.term), l.Listed == l.Moves && !l.termFailed
	}
	switch {
	case ok:
		l.Listed++
	case l.Err != nil:
		err = l.Err
	case l.Outcome != Computing && l.plan.List != rule.ListUnvisited:
		err = io.EOF
	}
	return term, ok, err
}

func (l *Lister) nextTrap(slice *pace.Slice) (Term, bool) {
	for l.Outcome == Computing {
		before := l.Position
		l.Advance(l.Moves+1, slice)
		if l.Moves > before.Moves && l.Back {
			return termAt(&before, before.Number), true
		}
		if slice.Over() {
			break
		}
	}
	return Term{}, false
}

func (l *Lister) nextUnvisited(slice *pace.Slice) (Term, bool, error) {
	if l.Advance(math.MaxInt64, slice); l.Outcome == Computing {
		return Term{}, false, nil
	}
	if err := l.holesUnknown(); err != nil {
		return Term{}, false, err
	}
	return l.nextHole(slice)
}

// A holeCursor runs over the unvisited squares of a walk that has ended.
type holeCursor struct {
	found int64
	next  int64 // the number to try next; 0 before the first is sought
}

// holesUnknown returns why a walk that has ended cannot tell what it never visits.
func (w *Walker) holesUnknown() error {
	if w.Outcome == Limit {
		return fmt.Errorf("the walk reached its limit of %d moves, so the squares that it never visits are not known; raise the limit", w.limit)
	}
	return w.Err
}

func (w *Walker) nextHole(slice *pace.Slice) (Term, bool, error) {
	h, b := &w.holes, &w.plan.Board
	if squares, finite := b.Squares(); finite && h.found >= squares-w.Distinct {
		return Term{}, false, io.EOF
	}
	if h.next == 0 {
		h.next, _ = w.SmallestUnvisited()
	}
	for {
		n, p, ok := b.Next(h.next)
		if !ok {
			return Term{}, false, io.EOF
		}
		h.next = n + 1
		if slice.Spend(2 * lookCost); !w.Visited(p) {
			h.found++
			return Term{Value: n, Move: -1, At: p, Number: n}, true, nil
		}
		if slice.Over() {
			return Term{}, false, nil
		}
	}
}
