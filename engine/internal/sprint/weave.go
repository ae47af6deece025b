package sprint

import "github.com/knightwalk/knightwalk/engine/internal/board"

// weave makes moves anywhere on the board, with any piece: it looks up each
// square's order and takes the first open candidate. It reports whether it made all.
func (s *Sprinter) weave(moves int) bool {
	cost := len(s.scratch)
	if s.ease > 0 {
		cost *= len(s.scratch) / 2
	}
	s.flushNear(moves)
	for moves > 0 {
		codes := s.unwritten(moves)
		end, made := s.run.End, 0
		if s.ease <= 0 && s.shape.period == 1 {
			end, made = s.atHome(end, codes)
			s.Made.Home += int64(made)
		}
		if made == 0 {
			st, ok := s.firstOpen(end)
			if !ok {
				return false
			}
			end, codes[0], made = st.from(end), st.code, 1
			s.set.Add(end)
			s.Made.Weave++
		}
		if s.board.Ring(end) > s.inner {
			s.record(end, made)
		}
		for at, m := s.run.End, 0; len(s.lanes) > 0 && m < made; m++ {
			at = at.Add(s.stencil.Leaps[codes[m]])
			s.inform(at)
		}
		s.commit(made, end, cost)
		moves -= made
	}
	return true
}

func (s *Sprinter) firstOpen(at board.Point) (step, bool) {
	steps := s.orderAt(at)
	if s.ease > 0 {
		steps = s.leastCrowded(at, steps)
	}
	for _, st := range steps {
		if !s.set.Has(st.from(at)) {
			return st, true
		}
	}
	return step{}, false
}

// leastCrowded cuts an order down to the choice of `least max(crowd, k)`, or to
// nothing if there is none or it may be a dodge.
func (s *Sprinter) leastCrowded(at board.Point, steps []step) []step {
	var best []step
	most, doubtful := -1, false
	for i, st := range steps {
		to := st.from(at)
		if s.set.Has(to) {
			continue
		}
		unvisited := len(s.set.Absent(to, &s.stencil, s.scratch))
		if best == nil {
			doubtful = s.dodges && (unvisited == 0 || s.shape.walls)
		} else if doubtful {
			return nil
		}
		if unvisited > most {
			best, most = steps[i:i+1], unvisited
		}
		if unvisited >= s.ease {
			break
		}
	}
	return best
}
