package sprint

import (
	"math/bits"

	"github.com/knightwalk/knightwalk/engine/internal/board"
	"github.com/knightwalk/knightwalk/engine/internal/visited"
)

// Which candidate is open is all but random, so testing them in turn spends most
// of its time on wrong guesses of the processor. Between creases, a piece with short
// leaps does without branches: each row of squares around it indexes a table
// that gives the ranks of the open candidates in that row, and the lowest bit
// of them all is the move.
const (
	maxLaneReach = 3
	laneRows     = 2*maxLaneReach + 1
	rankBits     = 4             // a rank's bit is at rankBits*rank, where its leap is in dxs and dys
	laneRanks    = 64 / rankBits // a move of a later rank is left to weave
	minLane      = 6             // fewer moves do not pay for setting out
	laneBytes    = laneRows * 256 * 8
)

// A lane is the tables for one sector's order.
type lane struct {
	open     [laneRows][256]uint64
	dxs, dys uint64 // each leap plus reach
	reach    uint64 // 2 or 3: the frame of rows extends so far each way from the piece
	spare    int    // how many open candidates a square needs beyond the first

	codes  [64]byte    // by rank bit
	climbs [64]int64   // by rank bit: see climb
	out    board.Point // the ring grows by out.X*dx + out.Y*dy
	along  board.Point // at right angles to out, the way that numbers rise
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
	steps := s.wholeOrder(p)
	for rank, st := range steps[:min(len(steps), laneRanks)] {
		bit, leap := rankBits*rank, st.from(board.Point{})
		column, row := uint64(leap.X)+l.reach, uint64(leap.Y)+l.reach
		l.dxs |= column << bit
		l.dys |= row << bit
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

// race makes fewer than so many moves (at least minLane) in a lane, perhaps none, and returns how
// many to weave before it is worth trying again.
func (s *Sprinter) race(moves int) (weave int) {
	sector, room := s.shape.sector(s.run.End)
	if room < minLane {
		return minLane
	}
	if s.lanes[sector] == nil {
		s.lanes[sector] = s.newLane(s.run.End)
	}
	l, codes := s.lanes[sector], s.unwritten(min(moves, room))
	end, tried := l.cross(s.set, s.run.End, codes)
	if tried == 0 {
		return 1
	}
	// A move counts only once the square that it reaches has been found to have
	// exits enough, and is marked. That has not happened for the last.
	end = end.Sub(s.stencil.Leaps[l.codes[codes[tried-1]%64]])
	var height, top int64
	for i, bit := range codes[:tried-1] {
		height += l.climbs[bit%64]
		top = max(top, height)
		codes[i] = l.codes[bit%64]
	}
	if top > 0 {
		after, way := l.summit(top)
		s.record(s.run.End.Add(way), after)
	}
	s.commit(tried-1, end, 2)
	return 1
}

// cross tries moves from block to block, and writes the rank bit of each.
func (l *lane) cross(set *visited.Set, at board.Point, ranks []byte) (end board.Point, tried int) {
	centre := board.Point{X: int64(l.reach), Y: int64(l.reach)}
	inside := visited.Side - 2*l.reach
	corner := at.Sub(centre) // of the frame
	for stuck := false; !stuck && tried < len(ranks); {
		block := visited.BlockOf(corner)
		x, y := uint64(corner.X)%visited.Side, uint64(corner.Y)%visited.Side
		var f frame
		if x < inside && y < inside {
			f = l.inBlock(set.Rows(block), x, y, ranks[tried:])
		} else {
			f = l.onSeam(set, block, x, y, ranks[tried:])
		}
		corner = corner.Add(board.Point{X: int64(f.x - x), Y: int64(f.y - y)})
		tried, stuck = tried+f.moves, f.stuck
	}
	return corner.Add(centre), tried
}

// A frame says where the frame's corner has come to, from the corner of the block that it began in.
type frame struct {
	x, y  uint64
	moves int
	stuck bool // the piece's square lacks exits, and has not been marked
}

// poor reports whether too few candidates are open.
func (l *lane) poor(open uint64) bool {
	for range l.spare {
		open &= open - 1
	}
	return open == 0
}

// inBlock moves while the frame lies within one block. Most moves of a long walk are made here.
func (l *lane) inBlock(rows *visited.Rows, x, y uint64, ranks []byte) frame {
	for m := range ranks {
		if x >= visited.Side-4 || y >= visited.Side-4 {
			return frame{x, y, m, false}
		}
		open := (l.open[0][byte(rows[y]>>x)] | l.open[1][byte(rows[y+1]>>x)]) |
			(l.open[3][byte(rows[y+3]>>x)] | l.open[4][byte(rows[y+4]>>x)]) | l.open[2][byte(rows[y+2]>>x)]
		if l.reach > 2 {
			if x >= visited.Side-6 || y >= visited.Side-6 {
				return frame{x, y, m, false}
			}
			open |= l.open[5][byte(rows[y+5]>>x)] | l.open[6][byte(rows[y+6]>>x)]
		}
		if open == 0 || l.spare > 0 && l.poor(open) {
			return frame{x, y, m, true}
		}
		rows[(y+l.reach)%visited.Side] |= 1 << ((x + l.reach) % visited.Side)
		bit := bits.TrailingZeros64(open) % 64
		ranks[m] = byte(bit)
		x, y = x-l.reach+l.dxs>>bit&7, y-l.reach+l.dys>>bit&7
	}
	return frame{x, y, len(ranks), false}
}

// onSeam moves while the frame begins in one block and laps over into the same others.
func (l *lane) onSeam(set *visited.Set, block board.Point, x, y uint64, ranks []byte) frame {
	const side = visited.Side
	inside := side - 2*l.reach
	// Where the frame does not lap over, the first block stands in, and its bits go unread.
	var lap board.Point
	lowX, lowY, spanX, spanY := uint64(0), uint64(0), inside, inside
	if x >= inside {
		lap.X, lowX, spanX = 1, inside, side-inside
	}
	if y >= inside {
		lap.Y, lowY, spanY = 1, inside, side-inside
	}
	quad := [2][2]*visited.Rows{
		{set.Rows(block), set.Rows(block.Add(board.Point{X: lap.X}))},
		{set.Rows(block.Add(board.Point{Y: lap.Y})), set.Rows(block.Add(lap))},
	}
	for m := range ranks {
		if x-lowX >= spanX || y-lowY >= spanY {
			return frame{x, y, m, false}
		}
		row := func(y uint64) byte {
			pair := &quad[y/side%2]
			return byte(pair[0][y%side]>>(x%side) | pair[1][y%side]<<1<<(^x%side))
		}
		open := (l.open[0][row(y)] | l.open[1][row(y+1)]) | (l.open[3][row(y+3)] | l.open[4][row(y+4)]) | l.open[2][row(y+2)]
		if l.reach > 2 {
			open |= l.open[5][row(y+5)] | l.open[6][row(y+6)]
		}
		if open == 0 || l.spare > 0 && l.poor(open) {
			return frame{x, y, m, true}
		}
		px, py := x+l.reach, y+l.reach
		quad[py/side%2][px/side%2][py%side] |= 1 << (px % side)
		bit := bits.TrailingZeros64(open) % 64
		ranks[m] = byte(bit)
		x, y = x-l.reach+l.dxs>>bit&7, y-l.reach+l.dys>>bit&7
	}
	return frame{x, y, len(ranks), false}
}
