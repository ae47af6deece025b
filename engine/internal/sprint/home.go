package sprint

import (
	"math/bits"

	"github.com/knightwalk/knightwalk/engine/internal/board"
	"github.com/knightwalk/knightwalk/engine/internal/visited"
)

// The radius of the visited set's home. A piece with lanes weaves only at the
// creases, which far out are a small share of its moves.
const (
	minHome        = 128
	maxHome        = 4096
	maxHomeOfLanes = 512
	homeBytesAMove = 256
)

// loud is what a form that is not quiet adds to a key: enough to end the loops.
const loud = 2 * central

// A home holds all that the loops read while the piece is in the visited set's home.
type home struct {
	words          []uint64
	origin, stride int64
	orders         []step
	leaps          []board.Point
	spiral         bool

	// quiet tabulates shape.share, less loud, for each form from -bounds to bounds. There
	// every leap lands in the home and no number is a new largest. Its middle is for 0.
	quiet  [][forms]uint32
	middle int64
	bounds [forms]int64
	inner  int64 // the Sprinter's, when quiet was cut
}

// atHome does what firstOpen does, move after move, while the orders are known
// and the squares left behind are quiet.
func (s *Sprinter) atHome(at board.Point, codes []byte) (end board.Point, made int) {
	h, distance := &s.home, max(at.X, -at.X, at.Y, -at.Y)
	if distance+s.stencil.Reach >= s.set.Home().Radius() && !s.settle(distance) {
		return at, 0
	}
	if h.inner != s.inner {
		s.cutQuiet()
	}
	key := s.shape.shareSum(at)
	if key < 2*central {
		return h.byOrder(at, key, codes)
	}
	if h.spiral {
		return h.byNumber(at, codes)
	}
	return at, 0
}

// settle widens the home so that it holds the leaps from a square at some
// distance along an axis, if the moves made justify the memory.
func (s *Sprinter) settle(distance int64) bool {
	radius := max(minHome, int64(1)<<bits.Len64(uint64(distance+s.stencil.Reach)))
	if radius > s.maxHome || visited.HomeBytes(radius) > homeBytesAMove*s.moves {
		return false
	}
	s.set.Settle(radius)
	h := &s.home
	*h = home{orders: s.orders, leaps: s.stencil.Leaps, spiral: s.board.Name() == "spiral"}
	h.words, h.origin, h.stride = s.set.Home().Words()
	h.quiet, h.middle, h.bounds = make([][forms]uint32, 4*radius+1), 2*radius, [forms]int64{-1, -1, -1, -1}
	s.cutQuiet()
	return true
}

// cutQuiet widens the quiet squares. It relies on this: on every board a ring is the largest of abs x, abs y,
// and whichever of abs(x + y) and abs(x - y) count.
func (s *Sprinter) cutQuiet() {
	h, radius := &s.home, s.set.Home().Radius()
	axes := min(s.inner, radius-s.stencil.Reach-1)
	diagonal := func(y int64) int64 {
		if s.board.Ring(board.Point{X: 1, Y: y}) == 2 {
			return min(s.inner, 2*axes)
		}
		return 2 * axes
	}
	h.inner = s.inner
	for f, bound := range [forms]int64{axes, axes, diagonal(1), diagonal(-1)} {
		for v := h.bounds[f] + 1; v <= bound; v++ {
			h.quiet[h.middle+v][f], h.quiet[h.middle-v][f] = s.shape.share(f, v)-loud, s.shape.share(f, -v)-loud
			h.bounds[f] = v
		}
	}
}

// key is shape.shareSum for a quiet square of the home, and at least loud for another.
func (h *home) key(x, y int64) uint32 {
	quiet, from := h.quiet, h.middle+x
	return forms*loud + quiet[from][formX] + quiet[h.middle+y][formY] + quiet[from+y][formSum] + quiet[from-y][formDiff]
}

func (h *home) word(x, y int64) *uint64 { return &h.words[x>>visited.Shift*h.stride+h.origin+y] }

// byOrder moves while the piece's square has a shared order. It calls
// nothing, so that its variables stay in registers.
func (h *home) byOrder(at board.Point, key uint32, codes []byte) (end board.Point, made int) {
	x, y, words := at.X, at.Y, h.words
moves:
	for made < len(codes) && key < 2*central {
		row, first := h.origin+y, int(key%central)
		for _, st := range h.orders[first : first+len(h.leaps)] {
			toX := x + int64(st.dx)
			i := toX>>visited.Shift*h.stride + (row + int64(st.dy))
			if word := words[i]; word&(1<<(toX&(side-1))) == 0 {
				words[i] = word | 1<<(toX&(side-1))
				x, y, codes[made] = toX, y+int64(st.dy), st.code
				made++
				key = h.key(x, y)
				continue moves
			}
		}
		break
	}
	return board.Point{X: x, Y: y}, made
}

// byNumber moves while the piece is near both creases of the spiral, where a
// long leaper makes one move in twenty. It numbers the candidates without a branch.
func (h *home) byNumber(at board.Point, codes []byte) (end board.Point, made int) {
	const taken = 1 << 62
	for made < len(codes) {
		lowest := int64(taken)
		for code, leap := range h.leaps {
			x, y := at.X+leap.X, at.Y+leap.Y
			// A ring's numbers lie on both sides of that of its upper left corner, 4r² from the first.
			ring, before := larger(larger(x, -x), larger(y, -y)), (-x-y)>>63
			n := 4*ring*ring + ((2*ring + x - y) ^ before) - before
			lowest = -larger(-lowest, -(int64(*h.word(x, y)>>(x&(side-1))&1)*taken | n<<8 | int64(code)))
		}
		if lowest == taken {
			break
		}
		at, codes[made] = at.Add(h.leaps[byte(lowest)]), byte(lowest)
		*h.word(at.X, at.Y) |= 1 << (at.X & (side - 1))
		if made++; max(at.X, -at.X, at.Y, -at.Y) > h.bounds[formX] || h.key(at.X, at.Y) < 2*central {
			break
		}
	}
	return at, made
}

// larger is max in arithmetic, which the compiler cannot turn into a branch.
func larger(a, b int64) int64 { return a - (a-b)&((a-b)>>63) }
