package walk

import (
	"iter"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/play"
)

// Detail implements play.Shapes.
func (s *Source) Detail(q play.Query) *play.Detail {
	area := s.plane.Box(q.Area)
	d := &play.Detail{Query: q, Spots: s.spots(area, q.Squares)}
	if q.Leaps > 0 {
		d.Path, d.Whole = s.path(area, q.Leaps)
	}
	return d
}

func (s *Source) path(area engine.Box, most int) (path []play.Leap, whole bool) {
	index := map[engine.Line]int{}
	for leap := range s.crossings(area) {
		leap.Tint = s.tints.At(leap.Move)
		line := engine.Line{From: leap.From, To: leap.To, Player: int(leap.Player)}
		if i, again := index[line]; again {
			path[i].Tint = leap.Tint
			continue
		}
		if len(path) == most {
			return nil, false
		}
		index[line] = len(path)
		path = append(path, leap)
	}
	return path, true
}

// crossings yields, in order, the moves that may cross an area. It leaves most repeated
// leaps out, so that a piece that circles for millions of moves is still quick to draw;
// but not with tints, as a later pass over a leap then changes its colour.
func (s *Source) crossings(area engine.Box) iter.Seq[play.Leap] {
	return func(yield func(play.Leap) bool) {
		status := s.Status()
		var recent []play.Leap
		if s.tints == nil && status.Distinct <= status.Moves/2 {
			recent = make([]play.Leap, 1<<12)
		}
		pass := func(leap play.Leap) bool { return recent != nil && repeats(&leap, recent) || yield(leap) }
		for stretch := range s.Stretches(area, 0) {
			if s.several() {
				for i, line := range s.lines(stretch) {
					if leap := leapOf(line, stretch.First+int64(i)+1); !leap.Misses(area) && !pass(leap) {
						return
					}
				}
				continue
			}
			leap := play.Leap{To: stretch.From, Move: stretch.First}
			for _, at := range s.squares(stretch, 1) { // far quicker than its lines
				if leap.From, leap.To, leap.Move = leap.To, at, leap.Move+1; !leap.Misses(area) && !pass(leap) {
					return
				}
			}
		}
	}
}

func leapOf(line engine.Line, move int64) play.Leap {
	return play.Leap{From: line.From, To: line.To, Move: move, Player: uint8(line.Player)}
}

// repeats reports whether a leap is in a hash table, and puts it there.
func repeats(l *play.Leap, table []play.Leap) bool {
	slot := &table[(l.From.X*7919+l.From.Y*613+l.To.X*37+l.To.Y)&int64(len(table)-1)]
	if slot.Move != 0 && slot.From == l.From && slot.To == l.To && slot.Player == l.Player {
		return true
	}
	*slot = *l
	return false
}
