package sprint

import (
	"math/bits"

	"github.com/knightwalk/knightwalk/engine/internal/board"
	"github.com/knightwalk/knightwalk/engine/internal/visited"
)

const side = visited.Side

// A frame is the square of rows around the piece, as it moves along a lane.
// It has four fields, the most that the compiler keeps in registers.
type frame struct {
	x, y        uint64 // its least corner, from that of a block
	height, top int64  // the piece's height, and the greatest of a marked square
}

// cross tries moves from block to block, until codes is full or the piece's square lacks exits.
func (l *lane) cross(set *visited.Set, at board.Point, codes []byte) (end board.Point, tried int, top int64) {
	centre := board.Point{X: int64(l.reach), Y: int64(l.reach)}
	corner, inside := at.Sub(centre), side-2*l.reach
	var f frame
	for made := 1; made > 0 && tried < len(codes); tried += made {
		x, y := uint64(corner.X)%side, uint64(corner.Y)%side
		f.x, f.y = x, y
		if x < inside && y < inside {
			l.warmth += set.Warm(corner.Add(l.ahead))
			if f, made = l.inBlock(set.Rows(corner), f, codes[tried:]); made > side/8 {
				l.ahead = board.Point{X: int64(f.x-x) * 3 / 2, Y: int64(f.y-y) * 3 / 2}
			}
		} else {
			quad := quadAt(set, corner, x >= inside, y >= inside)
			f, made = l.onSeam(&quad, f, codes[tried:])
		}
		corner = corner.Add(board.Point{X: int64(f.x - x), Y: int64(f.y - y)})
	}
	return corner.Add(centre), tried, f.top
}

// quadAt returns, by y and x, the blocks under a frame. Where the frame does not
// lap over, a block stands in for its neighbour, and those bits go unread.
func quadAt(set *visited.Set, corner board.Point, overX, overY bool) [2][2]*visited.Rows {
	first, across, up := set.Rows(corner), board.Point{X: side}, board.Point{Y: side}
	switch {
	case !overY:
		row := [2]*visited.Rows{first, set.Rows(corner.Add(across))}
		return [2][2]*visited.Rows{row, row}
	case !overX:
		above := set.Rows(corner.Add(up))
		return [2][2]*visited.Rows{{first, first}, {above, above}}
	}
	return [2][2]*visited.Rows{
		{first, set.Rows(corner.Add(across))},
		{set.Rows(corner.Add(up)), set.Rows(corner.Add(up).Add(across))},
	}
}

// inBlock moves while the frame lies within one block. Most moves of a long walk are made here.
func (l *lane) inBlock(rows *visited.Rows, f frame, codes []byte) (frame, int) {
	for m := range codes {
		x, y := f.x, f.y
		if x >= side-4 || y >= side-4 {
			return f, m
		}
		open := (l.row(0, rows[y]>>x) | l.row(1, rows[y+1]>>x)) | (l.row(3, rows[y+3]>>x) | l.row(4, rows[y+4]>>x)) | l.row(2, rows[y+2]>>x)
		if l.reach > 2 {
			if x >= side-6 || y >= side-6 {
				return f, m
			}
			open |= l.row(5, rows[y+5]>>x) | l.row(6, rows[y+6]>>x)
		}
		if open == 0 || l.spare > 0 && l.poor(open) {
			return f, m
		}
		rows[(y+l.reach)%side] |= 1 << ((x + l.reach) % side)
		f, codes[m] = l.leap(f, open)
	}
	return f, len(codes)
}

// onSeam moves while the frame laps over from one block into the same others.
func (l *lane) onSeam(quad *[2][2]*visited.Rows, f frame, codes []byte) (frame, int) {
	inside := side - 2*l.reach
	overX, overY := f.x >= inside, f.y >= inside
	for m := range codes {
		x, y := f.x, f.y
		if x|y >= side || x >= inside != overX || y >= inside != overY {
			return f, m
		}
		squares := func(y uint64) uint64 {
			pair := &quad[y/side%2]
			return pair[0][y%side]>>(x%side) | pair[1][y%side]<<1<<(^x%side)
		}
		open := (l.row(0, squares(y)) | l.row(1, squares(y+1))) | (l.row(3, squares(y+3)) | l.row(4, squares(y+4))) | l.row(2, squares(y+2))
		if l.reach > 2 {
			open |= l.row(5, squares(y+5)) | l.row(6, squares(y+6))
		}
		if open == 0 || l.spare > 0 && l.poor(open) {
			return f, m
		}
		x, y = x+l.reach, y+l.reach
		quad[y/side%2][x/side%2][y%side] |= 1 << (x % side)
		f, codes[m] = l.leap(f, open)
	}
	return f, len(codes)
}

// row returns the rank bits of the open candidates in one row of the frame.
func (l *lane) row(index int, squares uint64) uint64 { return l.open[index][squares%rowPatterns] }

// poor reports whether too few candidates are open.
func (l *lane) poor(open uint64) bool {
	for range l.spare {
		open &= open - 1
	}
	return open == 0
}

// leap moves the frame to the first open candidate, and returns that leap's code.
func (l *lane) leap(f frame, open uint64) (frame, byte) {
	bit := bits.TrailingZeros64(open) & 63
	return frame{
		x:      f.x + uint64(l.dxs<<bit>>(64-rankBits)),
		y:      f.y + uint64(l.dys<<bit>>(64-rankBits)),
		height: f.height + l.climbs[bit],
		top:    max(f.top, f.height),
	}, l.codes[bit]
}
