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
	return slices.Concat(spots, s.dodges(area), s.steerSpots(area), s.endSpots())
}

// targets marks every square that bears a target close up, and further out those that were reached.
func (s *Source) targets(area engine.Box, eachSquare bool) (spots []play.Spot) {
	for _, leap := range s.movesIn(area, s.Arrivals(), false) {
		spots = append(spots, play.Spot{Mark: play.Target, At: leap.To, Move: leap.Move, Range: play.FarOut})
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
	leaps := s.movesIn(area, s.Dodges(), true)
	for _, leap := range leaps {
		dodge := play.Spot{Mark: play.Dodge, At: leap.From, Move: leap.Move, Early: true, Tagged: true}
		if len(leaps) <= mostExplainedMarks {
			dodge.Avoid = s.passedOver(dodge.Move)
		}
		if spots = append(spots, dodge); dodge.Avoid == nil {
			continue
		}
		spots = append(spots, play.Spot{Mark: play.Passed, At: *dodge.Avoid, Move: dodge.Move, Early: true})
		for _, square := range s.around(*dodge.Avoid, int(leap.Player)) { // around a dead end, all are blockers
			spots = append(spots, play.Spot{Mark: play.PassedBlocker, At: square, Move: dodge.Move, Early: true})
		}
	}
	return spots
}

// around returns the squares one of a player's leaps from a square.
func (s *Source) around(square engine.Point, player int) (near []engine.Point) {
	for _, leap := range s.pieceOf(player).Leaps {
		if _, exists := s.Rule().Board().Number(square.Add(leap)); exists {
			near = append(near, square.Add(leap))
		}
	}
	return near
}

// movesIn returns those of some rising moves that end in an area, or that leave from it, thinned evenly to about mostMarks.
func (s *Source) movesIn(area engine.Box, moves []int64, leaving bool) []play.Leap {
	if len(moves) == 0 {
		return nil
	}
	var near []int64
	for stretch := range s.stretchesIn(area) {
		first, _ := slices.BinarySearch(moves, stretch.First+1)
		end, _ := slices.BinarySearch(moves, stretch.Last()+1)
		near = append(near, moves[first:end]...)
	}
	var leaps []play.Leap
	var first int64
	var lines []engine.Line // of the stretch that follows move first
	for _, move := range thin(near, 16*mostMarks) {
		if move > first+int64(len(lines)) {
			stretch := s.stretchAfter(move - 1)
			first, lines = stretch.First, s.lines(stretch)
		}
		if line := lines[move-first-1]; leaving && view.InBox(area, line.From) || !leaving && view.InBox(area, line.To) {
			leaps = append(leaps, leapOf(line, move))
		}
	}
	return thin(leaps, mostMarks)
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
