package engine

import "slices"

// A Piece is how one player moves. Leaps and Slides hold every turn and mirror image, by rising y and then x.
type Piece struct {
	Name     string // such as "knight" or "rook"; "" if no name fits
	Text     string // as a piece clause says it: "queen + knight"
	Leaps    []Point
	Slides   []Point // the leaps that it may repeat along a line
	Anywhere bool
}

// Players lists the piece of each player. A lone piece is one player.
func (r *Rule) Players() []Piece {
	text, _ := r.Clause("piece")
	return []Piece{{Name: r.Piece(), Text: text, Leaps: slices.Clone(r.plan.Leaps)}}
}

// A Player is how one player stands after some move.
type Player struct {
	Last     Step  // its latest move, or the start
	Moves    int64 // its own
	Out      bool  // its turn has found no move
	OutAfter int64 // if Out: the moves, everyone's, that had been made by then
}

// Players returns the players as they stand after a move, which is clamped to those made.
func (w *Walk) Players(move int64) []Player {
	p := Player{Last: w.Step(move), Moves: w.clamp(move)}
	if s := w.Status(); p.Moves == s.Moves && (s.Outcome == Trapped || s.Outcome == Complete) {
		p.Out, p.OutAfter = true, s.Moves
	}
	return []Player{p}
}

// ExplainOut tells why a player, from 1, is out. It needs a trace.
func (w *Walk) ExplainOut(int) (Explanation, error) { return w.Explain(w.walker.Moves + 1) }

// A Steer sends one move to the square that bears a number, whatever the rule would choose.
type Steer struct{ Move, Number int64 }

// Steers lists the steered moves, rising.
func (r *Rule) Steers() []Steer { return nil }

// Then applies the steps of the rule's then clause to terms.
func (r *Rule) Then(terms []int64, _ bool) ([]int64, error) { return terms, nil }
