package sprint

import (
	"github.com/knightwalk/knightwalk/engine/internal/board"
)

// Which candidate is open is all but random, so testing them in turn spends most
// of its time on wrong guesses of the processor. Between creases, a piece with short
// leaps does without branches: each row of squares around it indexes a table
// that gives the ranks of the open candidates in that row, and the lowest bit
// of them all is the move.
const (
	maxLaneReach = 3
	laneRows     = 2*maxLaneReach + 1
	rowPatterns  = 1 << laneRows
	rankBits     = 4             // a rank's bit is at rankBits*rank, where its leap is in dxs and dys
	laneRanks    = 64 / rankBits // a move of a later rank is left to weave
	minLane      = 6             // fewer moves do not pay for setting out
	laneBytes    = laneRows * rowPatterns * 8
)

// A lane is the tables for one sector's order.
type lane struct {
	open     [laneRows][rowPatterns]uint64
	dxs, dys int64  // each leap, in signed fields from the top down
	reach    uint64 // 2 or 3: the frame of rows extends so far each way from the piece
	spare    int    // how many open candidates a square needs beyond the first

	codes  [64]byte    // by rank bit
	climbs [64]int64   // by rank bit: see climb
	out    board.Point // the ring grows by out.X*dx + out.Y*dy
	along  board.Point // at right angles to out, the way that numbers rise

	ahead  board.Point // from where the piece enters a block, to the block that it will likely enter next
	warmth uint64      // see visited.Set.Warm
}

// lanes holds the lane of each sector that the piece has been in.
type lanes [1 << forms]*lane

func (all *lanes) bytes() (bytes int64) {
	for i := 0; all != nil && i < len(all); i++ {
		if all[i] != nil {
			bytes += laneBytes
		}
	}
	return bytes
}

// newLane needs p to be at least minLane moves from any crease or obstacle.
func (s *Sprinter) newLane(p board.Point) *lane {
	l := &lane{reach: uint64(max(s.stencil.Reach, 2)), spare: max(s.ease-1, 0)}
	ring := s.board.Ring(p)
	l.out = board.Point{X: s.board.Ring(p.Add(board.Point{X: 1})) - ring, Y: s.board.Ring(p.Add(board.Point{Y: 1})) - ring}
	l.along = board.Point{X: -l.out.Y, Y: l.out.X}
	here, _ := s.board.Number(p)
	if next, _ := s.board.Number(p.Add(l.along)); next < here {
		l.along = board.Point{}.Sub(l.along)
	}
	steps := s.orderAt(p)
	for rank, st := range steps[:min(len(steps), laneRanks)] {
		bit, leap := rankBits*rank, st.from(board.Point{})
		column, row := uint64(leap.X)+l.reach, uint64(leap.Y)+l.reach
		l.dxs |= int64(uint64(leap.X) << (64 - rankBits) >> bit)
		l.dys |= int64(uint64(leap.Y) << (64 - rankBits) >> bit)
		l.codes[bit], l.climbs[bit] = st.code, l.climb(leap)
		for squares := range l.open[row] {
			l.open[row][squares] |= ^uint64(squares) >> column & 1 << bit
		}
	}
	return l
}

// climb is what a leap adds to a height, which orders a sector's squares as their
// numbers do. Its fields are the ring, the place along it, and the moves made.
func (l *lane) climb(leap board.Point) int64 {
	return (l.out.X*leap.X+l.out.Y*leap.Y)<<40 + (l.along.X*leap.X+l.along.Y*leap.Y)<<20 + 1
}

// summit turns a height back into the moves made and the way gone.
func (l *lane) summit(height int64) (moves int, way board.Point) {
	along, ring := height<<24>>44, (height+1<<39)>>40
	norm := l.out.X*l.out.X + l.out.Y*l.out.Y
	return int(height & (1<<20 - 1)), board.Point{X: (ring*l.out.X + along*l.along.X) / norm, Y: (ring*l.out.Y + along*l.along.Y) / norm}
}

// race makes fewer than so many moves in a lane, perhaps none, and returns how
// many to weave before it is worth trying again: at most minLane.
func (s *Sprinter) race(moves int) (weave int) {
	sector, room := s.shape.sector(s.run.End)
	if room < minLane {
		return minLane
	}
	if s.lanes[sector] == nil {
		s.lanes[sector] = s.newLane(s.run.End)
	}
	l, codes := s.lanes[sector], s.unwritten(min(moves, room))
	end, tried, top := l.cross(s.set, s.run.End, codes)
	if top > 0 {
		after, way := l.summit(top)
		s.record(s.run.End.Add(way), after)
	}
	// A move counts only once the square that it reaches has been found to have
	// exits enough, and is marked. That has not happened for the last.
	if tried > 0 {
		s.commit(tried-1, end.Sub(s.stencil.Leaps[codes[tried-1]]), 2)
	}
	if tried == len(codes) {
		return 0
	}
	return 1
}
