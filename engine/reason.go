package engine

import (
	"cmp"
	"fmt"

	"github.com/knightwalk/knightwalk/engine/internal/rule"
	"github.com/knightwalk/knightwalk/engine/internal/walk"
	"github.com/knightwalk/knightwalk/internal/english"
)

// A teller puts one choice into words.
type teller struct {
	walk         *Walk
	ending       bool // the choice was not followed by a move
	byNumber     bool // the rule simply takes the lowest number
	open, tied   int  // candidates allowed, and those that share the best first score
	best, passed *walk.Candidate
}

func (w *Walk) newTeller(seen []walk.Candidate, ending bool) *teller {
	least := w.rule.plan.Least
	t := &teller{walk: w, ending: ending, byNumber: len(least) == 1 && least[0].Tree.Is(rule.N)}
	for i := range seen {
		c := &seen[i]
		if c.Open() {
			t.open++
		}
		if c.Best {
			t.best = c
		}
		if c.Passed {
			t.passed = c
		}
	}
	for _, c := range seen {
		if t.best != nil && len(c.Scores) > 0 && c.Scores[0] == t.best.Scores[0] {
			t.tied++
		}
	}
	return t
}

func (w *Walk) pieceName() string { return cmp.Or(w.rule.Piece(), "piece") }

func (t *teller) candidate(c *walk.Candidate) Candidate {
	out := Candidate{
		At: c.At, Number: c.Number, Scores: c.Scores, VisitedAt: c.VisitedAt,
		DeadEnd: c.DeadEnd, Passed: c.Passed && !t.ending,
	}
	switch {
	case !c.Exists:
		out.Verdict, out.Reason = Missing, t.missing(c)
	case c.Spent:
		out.Verdict, out.Reason = Visited, t.spent(c)
	case c.Forbidden:
		out.Verdict, out.Reason = Forbidden, "ruled out by where"
	case c.Best && t.ending:
		out.Verdict, out.Reason = Open, "would be next"
	case c.Best:
		out.Verdict, out.Reason = Chosen, t.won()
	case out.Passed:
		out.Verdict, out.Reason = Open, "dead end"
	default:
		out.Verdict, out.Reason = Open, t.lost(c)
	}
	return out
}

func (t *teller) missing(c *walk.Candidate) string {
	if _, blocked := t.walk.rule.plan.Board.Blocked(c.At); blocked {
		return "blocked"
	}
	return "off the board"
}

func (t *teller) spent(c *walk.Candidate) string {
	if visits := t.walk.rule.plan.Visits; visits > 1 {
		return fmt.Sprintf("visited %s times, first at move %s", english.Number(visits), english.Number(c.VisitedAt))
	}
	if c.VisitedAt == 0 {
		return "visited at the start"
	}
	return "visited at move " + english.Number(c.VisitedAt)
}

func (t *teller) won() string {
	switch {
	case t.walk.rule.IsRoute():
		return "on the best tour"
	case t.open == 1:
		return "the only open square"
	case t.tied > 1:
		return "wins the tie"
	case t.byNumber:
		return "lowest number"
	}
	return "lowest score"
}

func (t *teller) lost(c *walk.Candidate) string {
	switch {
	case t.best == nil:
		return "open"
	case t.walk.rule.IsRoute():
		return "not on the best tour"
	case t.byNumber && c.Number != t.best.Number:
		return "higher number"
	}
	// The best took part in every round, so it has a score wherever c has.
	for i, score := range c.Scores {
		if best := t.best.Scores[i]; score != best && i == 0 {
			return fmt.Sprintf("score %d is above %d", score, best)
		} else if score != best {
			return fmt.Sprintf("ties, but its next score %d is above %d", score, best)
		}
	}
	switch {
	case c.Number != t.best.Number:
		return "ties, but has a higher number"
	case c.At.Y != t.best.At.Y:
		return "ties, but has a greater y"
	}
	return "ties, but has a greater x"
}

// moved sums up a move that was made.
func (t *teller) moved(e *Explanation) string {
	piece, from, to := t.walk.pieceName(), e.From.Number, e.To.Number
	switch {
	case e.Leg != nil:
		return legSummary(piece, e)
	case e.Back:
		return fmt.Sprintf("No square is open from %d, so the %s steps back to %d.", from, piece, to)
	case e.Dodge:
		return fmt.Sprintf("The lowest open square, %d, is a dead end: there is no way on from it. The %s goes to %d instead.", t.passed.Number, piece, to)
	}
	text := fmt.Sprintf("The %s goes from %d to %d, %s.", piece, from, to, t.merit())
	if t.best.DeadEnd {
		text += " It is a dead end: there is no way on from it."
	}
	return text
}

func (t *teller) merit() string {
	among := fmt.Sprintf("of the %d open squares", t.open)
	switch {
	case t.open == 1:
		return "the only open square"
	case t.byNumber:
		return "the lowest " + among
	case t.tied == 1:
		return fmt.Sprintf("which has the lowest score, %d, %s", t.best.Scores[0], among)
	case len(t.best.Scores) == 1:
		return fmt.Sprintf("the lowest of the %d open squares that tie for the best score, %d", t.tied, t.best.Scores[0])
	}
	return fmt.Sprintf("which wins the tie among the %d open squares with the best score, %d", t.tied, t.best.Scores[0])
}

func legSummary(piece string, e *Explanation) string {
	leg := e.Leg
	if leg.Jumps == 1 {
		return fmt.Sprintf("The %s reaches its target, %d, in one jump.", piece, leg.Target)
	}
	way := fmt.Sprintf("The leg takes %s jumps, and the numbers on the way add up to %s.", english.Number(leg.Jumps), english.Number(leg.Sum))
	if e.Move == leg.Last {
		return fmt.Sprintf("The %s reaches its target, %d. %s", piece, leg.Target, way)
	}
	return fmt.Sprintf("The %s goes to %d on its way to the target %d. %s", piece, e.To.Number, leg.Target, way)
}

// ended sums up the walk's ending.
func (t *teller) ended() string {
	s, piece := t.walk.Status(), t.walk.pieceName()
	after := "after " + english.Count(s.Moves, "move")
	switch {
	case s.Outcome == Complete:
		return fmt.Sprintf("The %s has stood on every square, and ends on %d %s.", piece, s.End, after)
	case s.AllTargets:
		return fmt.Sprintf("The %s has reached every target, and ends on %d %s: %s.", piece, s.End, after, s.Reason)
	case s.Outcome == Limit:
		return fmt.Sprintf("The %s could go on from %d, but the walk reaches its limit %s.", piece, s.End, after)
	case s.Err != nil:
		return fmt.Sprintf("The walk stops on %d: %v.", s.End, s.Err)
	}
	why := cmp.Or(s.Reason, "no square one leap away is open")
	return fmt.Sprintf("The %s is trapped on %d %s: %s.", piece, s.End, after, why)
}
