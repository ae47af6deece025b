package sprint

import "github.com/knightwalk/knightwalk/engine/internal/board"

// weave makes moves anywhere on the board, with any piece: it looks up each
// square's order and takes the first open candidate. It reports whether it made all.
func (s *Sprinter) weave(moves int) bool {
	codes := s.unwritten(moves)
	end, made := s.firstOpen(s.run.End, codes)
	s.findLargest(codes[:made])
	cost := len(s.scratch)
	if s.ease > 0 {
		cost *= len(s.scratch) / 2
	}
	s.commit(made, end, cost)
	return made == moves
}

func (s *Sprinter) firstOpen(at board.Point, codes []byte) (end board.Point, made int) {
	set, far := s.set, &s.shape.far
moves:
	for m := range codes {
		// Each field is wide enough for the longest leap. Only the origin has the
		// key 0, which finds an empty slot, and so is declined.
		key := clamp(at.X+at.Y, far[formSum])<<18 + clamp(at.X-at.Y, far[formDiff])<<2
		if far[formY] > 0 {
			key += clamp(at.X, far[formX])<<49 + clamp(at.Y, far[formY])<<34
			if s.shape.period > 1 {
				key += s.board.Ring(at) & (s.shape.period - 1)
			}
		}
		home := &s.orders.slots[s.orders.home(uint64(key))]
		steps := home.steps
		if home.key != uint64(key) {
			steps = s.orderAt(at, uint64(key))
		}
		if s.ease > 0 {
			steps = s.leastCrowded(at, steps)
		}
		for _, st := range steps {
			to := st.from(at)
			switch rows := set.Cached(to); {
			case rows != nil && !rows.Has(to):
				rows.Add(to)
			case rows == nil && !set.Has(to):
				set.Add(to)
			default:
				continue
			}
			at, codes[m] = to, st.code
			continue moves
		}
		return at, m
	}
	return at, len(codes)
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

// findLargest goes over the next moves, and numbers only the squares in or
// beyond the ring of the largest number.
func (s *Sprinter) findLargest(codes []byte) {
	at, leaps, inner := s.run.End, s.stencil.Leaps, s.inner
	for i, code := range codes {
		at = at.Add(leaps[code])
		if inner.holds(at) {
			continue
		}
		if s.record(at, i+1); s.run.LargestMove == len(s.run.Codes)+i+1 {
			inner = octagonBelow(s.board, s.board.Ring(at))
		}
	}
	s.inner = inner
}

// An octagon holds the squares where each form's absolute value is below a bound.
type octagon struct{ axes, sum, diff int64 }

// octagonBelow returns the squares of the rings below one. On every board a ring is the
// largest of abs x, abs y, and whichever of abs(x + y) and abs(x - y) count.
func octagonBelow(b *board.Board, ring int64) octagon {
	return octagon{ring, ring * (3 - b.Ring(board.Point{X: 1, Y: 1})), ring * (3 - b.Ring(board.Point{X: 1, Y: -1}))}
}

func (o octagon) holds(p board.Point) bool {
	return within(p.X, o.axes) && within(p.Y, o.axes) && within(p.X+p.Y, o.sum) && within(p.X-p.Y, o.diff)
}

func within(v, bound int64) bool { return -bound < v && v < bound }
