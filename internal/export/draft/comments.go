package draft

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/knightwalk/knightwalk/engine"
)

func (e walkAccount) comments() (lines []string) {
	lines = append(lines, e.ending(), e.extremes())
	if dodges := e.walk.Dodges(); len(dodges) > 0 {
		lines = append(lines, fmt.Sprintf("The piece passes over a lowest-numbered open square that would trap it %s, on these moves: %s.", counted(int64(len(dodges)), "time"), listed(dodges)))
	}
	if known, _ := e.Rule.Entry(); known.Note != "" {
		lines = append(lines, known.Note)
	}
	return lines
}

func (e walkAccount) ending() (text string) {
	status, last := e.walk.Status(), e.terms[len(e.terms)-1]
	switch {
	case e.whole:
		text = fmt.Sprintf("The sequence is finite: it has %s, and the last is a(%d) = %d. ", counted(int64(len(e.terms)), "term"), last.Index, last.Value)
	case e.finite() && e.Rule.List() == engine.ListNumbers:
		text = fmt.Sprintf("The sequence is finite: it has %s, and the last is a(%d) = %d. ", counted(status.Moves+1, "term"), e.Rule.Offset()+status.Moves, status.End)
	case e.finite():
		text = "The sequence is finite. "
	}
	moves := counted(status.Moves, "move")
	switch blockers := e.blockers(); {
	case status.Outcome == engine.Limit:
		return fmt.Sprintf("The walk was followed for %s, to square %d, and had not ended; this does not show whether it ever does.", moves, status.End)
	case status.Outcome == engine.Complete:
		return text + fmt.Sprintf("After %s the piece has stood on every square of the board, and ends on square %d.", moves, status.End)
	case status.Reason != "":
		return text + fmt.Sprintf("After %s the route ends on square %d: %s.", moves, status.End, status.Reason)
	case len(blockers) == 1:
		return text + fmt.Sprintf("After %s the piece is trapped on square %d, blocked by the visited square %d.", moves, status.End, blockers[0])
	case len(blockers) > 1:
		return text + fmt.Sprintf("After %s the piece is trapped on square %d, blocked by the visited squares %s.", moves, status.End, listed(blockers))
	}
	return text + fmt.Sprintf("After %s the piece is trapped on square %d.", moves, status.End)
}

// blockers returns, rising, the numbers of the used-up squares around a trapped piece.
func (e walkAccount) blockers() (numbers []int64) {
	status := e.walk.Status()
	if status.Outcome != engine.Trapped || e.Rule.IsRoute() {
		return nil
	}
	for _, square := range e.walk.Blockers(status.At, status.Moves) {
		n, _ := e.Rule.Board().Number(square)
		numbers = append(numbers, n)
	}
	slices.Sort(numbers)
	return numbers
}

func (e walkAccount) extremes() string {
	status := e.walk.Status()
	text := fmt.Sprintf("The largest square visited is a(%d) = %d", e.Rule.Offset()+status.LargestMove, status.Largest)
	if e.Rule.List() != engine.ListNumbers {
		text = fmt.Sprintf("%s The largest square visited is %d, on move %d", e.largestTerm(), status.Largest, status.LargestMove)
	}
	if n, ok := e.walk.SmallestUnvisited(); ok {
		text += fmt.Sprintf(", and the smallest unvisited square is %d", n)
	}
	if status.Outcome == engine.Limit {
		text += ", within those moves"
	}
	return text + "."
}

func (e *entry) largestTerm() string {
	largest := slices.MaxFunc(e.terms, func(a, b engine.Term) int { return cmp.Compare(a.Value, b.Value) })
	if e.whole {
		return fmt.Sprintf("The largest term is a(%d) = %d.", largest.Index, largest.Value)
	}
	return fmt.Sprintf("The largest of the first %s is a(%d) = %d.", counted(int64(len(e.terms)), "term"), largest.Index, largest.Value)
}
