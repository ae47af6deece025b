package walk

import (
	"slices"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/play"
	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// More marks than this in one view hide the walk, so they are thinned.
const (
	mostMarks          = 240
	mostExplainedMarks = 60
)

func (s *Source) spots(area engine.Box, eachSquare bool) []play.Spot {
	spots := []play.Spot{{Mark: play.Start, At: s.Rule().Start()}}
	if s.Rule().IsRoute() {
		spots = append(spots, s.targets(area, eachSquare)...)
	}
	return slices.Concat(spots, s.dodges(area), s.last.spots)
}

// targets marks every square that bears a target close up, and further out those that were reached.
func (s *Source) targets(area engine.Box, eachSquare bool) (spots []play.Spot) {
	for _, step := range s.stepsIn(area, s.Arrivals(), 0) {
		spots = append(spots, play.Spot{Mark: play.Target, At: step.At, Move: step.Move, Range: play.FarOut})
	}
	if !eachSquare {
		return spots
	}
	rule := s.Rule()
	for square := range view.Squares(area) {
		if n, ok := rule.Board().Number(square); ok && rule.IsTarget(n) {
			spots = append(spots, play.Spot{Mark: play.Target, At: square, Range: play.CloseUp})
		}
	}
	return spots
}

func (s *Source) dodges(area engine.Box) (spots []play.Spot) {
	steps := s.stepsIn(area, s.Dodges(), -1)
	for _, step := range steps {
		dodge := play.Spot{Mark: play.Dodge, At: step.At, Move: step.Move + 1, Early: true, Tagged: true}
		if len(steps) <= mostExplainedMarks {
			dodge.Avoid = s.passedOver(dodge.Move)
		}
		if spots = append(spots, dodge); dodge.Avoid == nil {
			continue
		}
		spots = append(spots, play.Spot{Mark: play.Passed, At: *dodge.Avoid, Move: dodge.Move, Early: true})
		for _, square := range s.around(*dodge.Avoid) { // around a dead end, all are blockers
			spots = append(spots, play.Spot{Mark: play.PassedBlocker, At: square, Move: dodge.Move, Early: true})
		}
	}
	return spots
}

// around returns the squares one leap from a square.
func (s *Source) around(square engine.Point) (near []engine.Point) {
	for _, leap := range s.Rule().Leaps() {
		if _, exists := s.Rule().Board().Number(square.Add(leap)); exists {
			near = append(near, square.Add(leap))
		}
	}
	return near
}

// stepsIn returns the steps in an area that lie `shift` moves from one of the
// rising moves, thinned evenly to about mostMarks.
func (s *Source) stepsIn(area engine.Box, moves []int64, shift int64) []engine.Step {
	if len(moves) == 0 {
		return nil
	}
	var near []int64
	for stretch := range s.Stretches(area, 0) {
		first, _ := slices.BinarySearch(moves, stretch.First+1)
		end, _ := slices.BinarySearch(moves, stretch.Last()+1)
		near = append(near, moves[first:end]...)
	}
	var steps []engine.Step
	for _, move := range thin(near, 16*mostMarks) {
		if step := s.Step(move + shift); view.InBox(area, step.At) {
			steps = append(steps, step)
		}
	}
	return thin(steps, mostMarks)
}

// thin picks at most so many items, evenly, starting with the first.
func thin[T any](items []T, most int) []T {
	if len(items) <= most {
		return items
	}
	picked := make([]T, most)
	for i := range picked {
		picked[i] = items[i*len(items)/most]
	}
	return picked
}

func (s *Source) passedOver(move int64) *engine.Point {
	if square, known := s.passed[move]; known {
		return &square
	}
	why, err := s.Explain(move)
	i := slices.IndexFunc(why.Candidates, func(c engine.Candidate) bool { return c.Passed })
	if err != nil || i < 0 {
		return nil
	}
	s.passed[move] = why.Candidates[i].At
	return &why.Candidates[i].At
}

// lastMove is what shows only after the last move so far.
type lastMove struct {
	moves    int64
	outcome  engine.Outcome
	spots    []play.Spot
	story    string
	ending   *engine.Explanation // of a trapped piece
	smallest *int64
}

// noteLast brings s.last up to date. That is dear, so details make do with what the latest summary found.
func (s *Source) noteLast(status engine.Status) {
	if s.last.moves == status.Moves && s.last.outcome == status.Outcome {
		return
	}
	s.last = lastMove{moves: status.Moves, outcome: status.Outcome}
	if status.Outcome == engine.Trapped || status.Outcome == engine.Complete {
		s.markEnding(status)
	}
	if n, ok := s.SmallestUnvisited(); ok {
		square, _ := s.Rule().Board().Square(n)
		s.last.smallest = &n
		s.last.mark(play.SmallestUnvisited, square)
	}
}

func (l *lastMove) mark(mark play.Mark, squares ...engine.Point) {
	for _, square := range squares {
		l.spots = append(l.spots, play.Spot{Mark: mark, At: square, Move: l.moves})
	}
}

func (s *Source) markEnding(status engine.Status) {
	ending, _ := s.Explain(status.Moves + 1)
	s.last.story = ending.Summary
	blocked := status.Outcome == engine.Trapped && !s.Rule().IsRoute()
	if last, _ := s.Explain(status.Moves); blocked && last.Forced {
		s.last.mark(play.Forced, last.From.At)
		s.last.mark(play.ForcedBlocker, s.Blockers(last.From.At, status.Moves-1)...)
	}
	if s.last.mark(play.End, status.At); blocked {
		s.last.ending = &ending
		s.last.mark(play.EndBlocker, s.Blockers(status.At, status.Moves)...)
		for _, c := range ending.Candidates {
			if c.Verdict == engine.Forbidden {
				s.last.mark(play.RuledOut, c.At)
			}
		}
	}
}
