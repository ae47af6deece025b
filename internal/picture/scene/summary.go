package scene

import (
	"slices"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// A Summary is what holds for the whole of a walk so far.
type Summary struct {
	Outcome                                    engine.Outcome
	Problem                                    string // why it stopped, failed, or cannot reach a target
	Moves, Distinct, End, Largest, LargestMove int64
	Bounds                                     view.Rect
	Smallest                                   *engine.Step // the smallest unvisited square
	Route                                      bool
	Dodges, Arrivals                           int
	Ticks                                      []int64 // the moves that dodge or arrive, thinned
	Ending                                     *Ending // nil unless the piece can go no further
	Tint                                       *TintRange
}

// An Ending is how a walk ended.
type Ending struct {
	At             engine.Point
	Blockers       []engine.Point
	Forced         bool // the last move had no other choice
	ForcedFrom     engine.Point
	ForcedBlockers []engine.Point
	Story          string
}

// A TintRange is the values at the two ends of the ramp.
type TintRange struct {
	Low, High int64
	Growing   bool // more moves are being tinted
}

// Summary sums up the walk so far.
func (s *Source) Summary() *Summary {
	status, rule := s.walk.Status(), s.walk.Rule()
	summary := &Summary{
		Outcome: status.Outcome, Problem: status.Reason,
		Moves: status.Moves, Distinct: status.Distinct, End: status.End, Largest: status.Largest, LargestMove: status.LargestMove,
		Bounds: s.Bounds(status.Moves), Route: rule.IsRoute(),
		Dodges: len(s.walk.Dodges()), Arrivals: len(s.walk.Arrivals()), Ticks: thin(s.marked(), mostMarks),
	}
	if status.Err != nil {
		summary.Problem = status.Err.Error()
	}
	if n, ok := s.walk.SmallestUnvisited(); ok {
		square, _ := rule.Board().Square(n)
		summary.Smallest = &engine.Step{At: square, Number: n}
	}
	if status.Outcome == engine.Trapped || status.Outcome == engine.Complete {
		if s.ending == nil {
			s.ending = s.findEnding(status)
		}
		summary.Ending = s.ending
	}
	if s.tints != nil {
		summary.Tint = new(s.tints.TintRange)
	}
	return summary
}

func (s *Source) findEnding(status engine.Status) *Ending {
	ending := &Ending{At: status.At}
	if why, err := s.walk.Explain(status.Moves + 1); err == nil {
		ending.Story = why.Summary
	}
	if status.Outcome != engine.Trapped || s.walk.Rule().IsRoute() {
		return ending
	}
	ending.Blockers = s.walk.Blockers(status.At, status.Moves)
	if last, err := s.walk.Explain(status.Moves); err == nil && last.Forced && status.Moves > 0 {
		ending.Forced, ending.ForcedFrom = true, last.From.At
		ending.ForcedBlockers = s.walk.Blockers(last.From.At, status.Moves-1)
	}
	return ending
}

// marked returns the moves that get a tick on the timeline.
func (s *Source) marked() []int64 {
	if s.walk.Rule().IsRoute() {
		return s.walk.Arrivals()
	}
	return s.walk.Dodges()
}

// NextMark returns the nearest marked move after (+1) or before (-1) a move.
// The start and the last move count as marked.
func (s *Source) NextMark(move, direction int64) int64 {
	marked := s.marked()
	if direction > 0 {
		if i, _ := slices.BinarySearch(marked, move+1); i < len(marked) {
			return marked[i]
		}
		return s.walk.Status().Moves
	}
	if i, _ := slices.BinarySearch(marked, move); i > 0 {
		return marked[i-1]
	}
	return 0
}
