package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/knightwalk/knightwalk/engine/internal/rule"
	"github.com/knightwalk/knightwalk/engine/internal/walk"
	"github.com/knightwalk/knightwalk/internal/english"
)

// A choice is the candidates of one move, to be put into words.
type choice struct {
	walk         *Walk
	all          []walk.Candidate
	ending       bool // the choice was not followed by a move
	open         int  // candidates allowed
	best, passed *walk.Candidate
	lowest       *walk.Candidate // of the open ones
	deciding     []int           // the scores of least that put some candidate out, apart from the number itself
	tied         int             // candidates that are equal to the best in those
}

// newChoice needs the candidates by rising number.
func (w *Walk) newChoice(all []walk.Candidate, ending bool) *choice {
	ch := &choice{walk: w, all: all, ending: ending}
	for i := range all {
		c := &all[i]
		if c.Open() {
			ch.open, ch.lowest = ch.open+1, cmp.Or(ch.lowest, c)
		}
		if c.Best {
			ch.best = c
		}
		if c.Passed {
			ch.passed = c
		}
	}
	for i := range all {
		if c := &all[i]; ch.best == nil || !c.Open() {
			continue
		} else if round, lost := ch.lostAt(c); !lost {
			ch.tied++
		} else if !slices.Contains(ch.deciding, round) {
			ch.deciding = append(ch.deciding, round)
		}
	}
	slices.Sort(ch.deciding)
	return ch
}

// lostAt returns the score in which an open candidate is worse than the best, unless that is just its number.
func (ch *choice) lostAt(c *walk.Candidate) (round int, lost bool) {
	// The best took part in every round, so it has a score wherever c has.
	for i, score := range c.Scores {
		if score != ch.best.Scores[i] {
			return i, !ch.walk.rule.plan.Least[i].Tree.Is(rule.N)
		}
	}
	return 0, false
}

func (ch *choice) criterion(round int) rule.Criterion { return ch.walk.rule.plan.Criterion(round) }

// measure returns what a score stands for.
func (ch *choice) measure(c *walk.Candidate, round int) int64 {
	if ch.criterion(round).Negated {
		return -c.Scores[round]
	}
	return c.Scores[round]
}

// atFloor reports whether the best has a crowd that its score does not tell, as all up to some floor score alike.
func (ch *choice) atFloor(round int) bool {
	floor, ok := ch.walk.rule.plan.CrowdFloor(round)
	return ok && ch.best.Scores[round] == floor
}

// shownMeasure names the first score, if it is a figure of its own that decides the move.
func (ch *choice) shownMeasure() string {
	if !slices.Contains(ch.deciding, 0) || ch.atFloor(0) || ch.criterion(0).Name == "number" {
		return ""
	}
	return ch.criterion(0).Name
}

func (w *Walk) pieceName() string { return cmp.Or(w.rule.Piece(), "piece") }

func (ch *choice) candidate(c *walk.Candidate) Candidate {
	out := Candidate{
		At: c.At, Number: c.Number, Scores: c.Scores, VisitedAt: c.VisitedAt,
		DeadEnd: c.DeadEnd, Passed: c.Passed && !ch.ending,
	}
	if len(c.Scores) > 0 && ch.shownMeasure() != "" {
		out.Measure = ch.measure(c, 0)
	}
	switch {
	case !c.Exists:
		out.Verdict, out.Reason = Missing, ch.missing(c)
	case c.Spent:
		out.Verdict, out.Reason = Visited, ch.spent(c)
	case c.Forbidden:
		out.Verdict, out.Reason = Forbidden, "ruled out: "+ch.walk.rule.plan.Refusal()
	case c.Best && ch.ending:
		out.Verdict, out.Reason = Open, "would be next"
	case c.Best:
		out.Verdict, out.Reason = Chosen, ch.won()
	case out.Passed:
		out.Verdict, out.Reason = Open, "dead end"
	default:
		out.Verdict, out.Reason = Open, ch.lost(c)
	}
	return out
}

func (ch *choice) missing(c *walk.Candidate) string {
	if _, blocked := ch.walk.rule.plan.Board.Blocked(c.At); blocked {
		return "blocked"
	}
	return "off the board"
}

func (ch *choice) spent(c *walk.Candidate) string {
	if visits := ch.walk.rule.plan.Visits; visits > 1 {
		return fmt.Sprintf("visited %s times, first at move %s", english.Number(visits), english.Number(c.VisitedAt))
	}
	if c.VisitedAt == 0 {
		return "visited at the start"
	}
	return "visited at move " + english.Number(c.VisitedAt)
}

func (ch *choice) won() string {
	switch {
	case ch.walk.rule.IsRoute():
		return "on the best tour"
	case ch.open == 1:
		return "the only open square"
	case len(ch.deciding) == 0:
		return "lowest number"
	case ch.tied > 1:
		return "the lowest " + ch.merits()
	case ch.shownMeasure() != "" && len(ch.deciding) == 1:
		return fmt.Sprintf("%s %d is the %s", ch.shownMeasure(), ch.measure(ch.best, 0), extreme(ch.criterion(0)))
	}
	return "the one " + ch.merits()
}

func extreme(c rule.Criterion) string {
	if c.Negated {
		return "largest"
	}
	return "smallest"
}

// merits follows "square" with what set the best apart: "with the smallest gap, 3".
func (ch *choice) merits() string {
	var merits []string
	for _, round := range ch.deciding {
		switch c := ch.criterion(round); {
		case c.Such != "":
			merits = append(merits, c.Such)
		case ch.atFloor(round):
			merits = append(merits, fmt.Sprintf("with a crowd of at most %d", ch.best.Scores[round]))
		case c.Name == "number":
			merits = append(merits, "with the highest number")
		default:
			merits = append(merits, fmt.Sprintf("with the %s %s, %d", extreme(c), c.Name, ch.measure(ch.best, round)))
		}
	}
	return strings.Join(merits, ", and of those ")
}

func (ch *choice) lost(c *walk.Candidate) string {
	switch {
	case ch.best == nil:
		return "open"
	case ch.walk.rule.IsRoute():
		return "not on the best tour"
	}
	round, lost := ch.lostAt(c)
	switch criterion := ch.criterion(round); {
	case lost && criterion.Fault != "":
		return criterion.Fault
	case lost && criterion.Name == "number":
		return "lower number"
	case lost:
		side := map[bool]string{false: "above", true: "below"}[criterion.Negated]
		text := fmt.Sprintf("%s %d is %s %d", criterion.Name, ch.measure(c, round), side, ch.measure(ch.best, round))
		if round > 0 {
			return "ties, but its " + text
		}
		return text
	case c.Number != ch.best.Number && ch.shownMeasure() != "":
		return "ties, but has a higher number"
	case c.Number != ch.best.Number:
		return "higher number"
	case c.At.Y != ch.best.At.Y:
		return "ties, but has a greater y"
	}
	return "ties, but has a greater x"
}
