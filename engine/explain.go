package engine

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/knightwalk/knightwalk/engine/internal/walk"
)

// A Verdict is what the rule made of a candidate.
type Verdict string

// The verdicts.
const (
	Chosen    Verdict = "chosen"
	Open      Verdict = "open"      // allowed, but not taken
	Visited   Verdict = "visited"   // it has no visit left
	Forbidden Verdict = "forbidden" // by where
	Missing   Verdict = "missing"   // there is no such square
)

// A Candidate is a square one leap from the piece.
type Candidate struct {
	At        Point
	Line      Point // the leap that a slide repeats to reach it; else zero
	Number    int64 // 0 if Missing
	Verdict   Verdict
	Scores    []int64 // the values of least, as far as they were evaluated
	Measure   int64   // if it is allowed: its figure for [Explanation].Measure
	DeadEnd   bool    // it is allowed, and has no exits
	Passed    bool    // a dodge passed over it
	VisitedAt int64   // the first move onto it before this one, else -1
	Reason    string  // a short phrase, such as "gap 5 is above 3"
}

// A Leg is the moves of a route from one target to the next.
type Leg struct {
	Target      int64
	First, Last int64 // its moves
	Jumps       int64
	Sum         int64 // of the numbers between the two targets, up to the int64 limit
	// Path runs from the leg's start to its target. That of a very long leg is
	// cut to 500 moves on each side of the move explained.
	Path []Step
}

// An Explanation tells why a move went where it did.
type Explanation struct {
	Move       int64
	From, To   Step
	Candidates []Candidate // by rising number, the missing ones last
	Measure    string      // what the first score is called, such as "gap", if it is a figure that decided the move
	Dodge      bool        // the lowest open candidate had no exits, and another was taken
	Forced     bool        // only one candidate was allowed
	Back       bool        // the move was a step back
	Steered    bool        // a steer clause chose the move
	More       bool        // the piece slides or flies, and has candidates that are not listed
	Leg        *Leg        // on a route, the leg that holds the move
	Summary    string      // one or two plain sentences
}

// Explain tells why a move went where it did. Move 0 tells of the start, and
// the move after the last of a walk that has ended tells of the ending; for
// both, To equals From. It needs a trace.
func (w *Walk) Explain(move int64) (Explanation, error) {
	if err := w.checkExplainable(move); err != nil {
		return Explanation{}, err
	}
	e := Explanation{Move: move, From: w.Step(move - 1), To: w.Step(move)}
	if move == 0 {
		e.Summary = fmt.Sprintf("The %s starts on %d.", w.pieceName(), e.To.Number)
		return e, nil
	}
	seen := w.walker.Candidates(w.walker.PositionAt(move - 1))
	slices.SortStableFunc(seen, func(a, b walk.Candidate) int {
		return cmp.Or(cmp.Compare(rank(a.Exists), rank(b.Exists)), cmp.Compare(a.Number, b.Number))
	})
	ch := w.newChoice(seen, move > w.walker.Moves)
	e.Measure = ch.shownMeasure()
	for i := range seen {
		e.Candidates = append(e.Candidates, ch.candidate(&seen[i]))
	}
	if ch.ending {
		e.Summary = ch.ended(&e)
		return e, nil
	}
	e.Dodge, e.Forced, e.Back = ch.passed != nil, ch.open == 1, e.To.Back
	if w.rule.IsRoute() {
		e.Leg = w.leg(move)
	}
	e.Summary = ch.moved(&e)
	return e, nil
}

func rank(exists bool) int {
	if exists {
		return 0
	}
	return 1
}

func (w *Walk) checkExplainable(move int64) error {
	moves, ended := w.walker.Moves, w.walker.Outcome != walk.Computing
	switch {
	case w.walker.Trace == nil:
		return errNoTrace
	case move < 0:
		return fmt.Errorf("there is no move %d: the start is move 0", move)
	case move > moves && !ended:
		return fmt.Errorf("move %d is not computed yet: the walk has made %d", move, moves)
	case move > moves+1:
		return fmt.Errorf("there is no move %d: the walk ends after move %d", move, moves)
	}
	return nil
}

func (w *Walk) leg(move int64) *Leg {
	l := w.walker.Leg(move)
	leg := &Leg{Target: l.Target, First: l.First, Last: l.Last, Jumps: l.Last - l.First + 1, Sum: l.Sum}
	for _, p := range l.Path {
		leg.Path = append(leg.Path, stepOf(p))
	}
	return leg
}
