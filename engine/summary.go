package engine

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/knightwalk/knightwalk/internal/english"
)

// moved sums up a move that was made.
func (ch *choice) moved(e *Explanation) string {
	piece, from, to := ch.walk.pieceName(), e.From.Number, e.To.Number
	switch {
	case e.Leg != nil:
		return legSummary(piece, e)
	case e.Back:
		return fmt.Sprintf("No square is open from %d, so the %s steps back to %d.", from, piece, to)
	case e.Dodge:
		return fmt.Sprintf("The lowest open square, %d, is a dead end: there is no way on from it. The %s goes to %d instead.", ch.passed.Number, piece, to)
	}
	text := fmt.Sprintf("The %s goes from %d to %d%s.", piece, from, to, ch.because())
	if ch.best.DeadEnd {
		text += " It is a dead end: there is no way on from it."
	}
	return text
}

// because follows the number of the square that was chosen.
func (ch *choice) because() string {
	first := ch.criterion(0)
	passes := ch.best.Scores[0] == first.Passing
	switch {
	case ch.open == 1:
		return ", the only open square"
	case first.Trap && passes && ch.best == ch.lowest:
		return fmt.Sprintf(": %d is the lowest open square, and no trap", ch.best.Number)
	case len(ch.deciding) == 0 && first.Such != "" && !passes:
		return ", the lowest open square, as there is none " + first.Such
	case len(ch.deciding) == 0:
		return fmt.Sprintf(", the lowest of the %d open squares", ch.open)
	case ch.tied > 1:
		return ", the lowest open square " + ch.merits()
	}
	return ", the open square " + ch.merits()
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
func (ch *choice) ended(e *Explanation) string {
	s, piece := ch.walk.Status(), ch.walk.pieceName()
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
	return fmt.Sprintf("The %s is trapped on %d %s: %s.", piece, s.End, after, cmp.Or(s.Reason, "no square one leap away is open"+closures(e.Candidates)))
}

// closures counts the ways in which the squares around a trapped piece are closed, unless all are simply visited.
func closures(candidates []Candidate) string {
	count := map[Verdict]int{}
	for _, c := range candidates {
		count[c.Verdict]++
	}
	if count[Visited] == len(candidates) {
		return ""
	}
	var parts []string
	for _, way := range []struct {
		verdict Verdict
		words   string
	}{{Visited, "visited"}, {Forbidden, "ruled out"}, {Missing, "blocked or off the board"}} {
		if n := count[way.verdict]; n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", n, way.words))
		}
	}
	return " (" + strings.Join(parts, ", ") + ")"
}
