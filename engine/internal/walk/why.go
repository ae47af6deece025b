package walk

import (
	"math"
	"slices"

	"github.com/knightwalk/knightwalk/engine/internal/board"
	"github.com/knightwalk/knightwalk/engine/internal/pace"
	"github.com/knightwalk/knightwalk/engine/internal/route"
)

// A Candidate is a square one leap away, as the rule saw it.
type Candidate struct {
	At        board.Point
	Number    int64
	Exists    bool
	Spent     bool
	Forbidden bool
	Scores    []int64
	Best      bool // the rule's choice
	DeadEnd   bool
	Passed    bool  // a dodge passed over it
	VisitedAt int64 // -1 if not yet
}

// Open reports whether the rule allowed the candidate.
func (c *Candidate) Open() bool { return c.Exists && !c.Spent && !c.Forbidden }

// Candidates makes again the choice from a position of the trace, with the
// chooser that the walk used. They come in the order of the leaps.
func (w *Walker) Candidates(from Position) []Candidate {
	then := w.pastAt(from.Moves)
	near := then.around(nil, from.At)
	squares := slices.Clone(near)
	for _, p := range near {
		squares = then.around(squares, p)
	}
	then.recall(squares)

	all := make([]Candidate, len(near))
	for i, p := range near {
		c := &all[i]
		*c = Candidate{At: p, Spent: then.Spent.Has(p), VisitedAt: -1}
		c.Number, c.Exists = then.board.Number(p)
		if history := then.known[p]; history.Count > 0 {
			c.VisitedAt = history.First
		}
	}
	if w.routing == nil {
		w.rechoose(from, then, all)
	} else if from.Moves < w.Moves {
		all[w.Trace.Code(from.Moves+1)].Best = true
	}
	for i := range all {
		all[i].DeadEnd = all[i].Open() && then.Exits(all[i].At) == 0
	}
	return all
}

func (w *Walker) rechoose(from Position, then *past, all []Candidate) {
	c := newChooser(w.plan, then.ground, true)
	c.env.Ground = then
	c.watch = func(round int, o option, value int64) {
		if c.rounds[round].filter {
			all[o.code].Forbidden = value == 0
		} else {
			all[o.code].Scores = append(all[o.code].Scores, value)
		}
	}
	// A fault here is the one that the walk's status reports.
	if _, err := c.choose(&from, pace.Counted(math.MaxInt)); err == nil && len(c.options) > 0 {
		all[c.options[0].code].Best = true
		all[c.lowest.code].Passed = c.dodged()
	}
}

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
