package visited

import "github.com/knightwalk/knightwalk/engine/internal/board"

// The cache has a power of 4 slots, enough for the blocks along a walk's frontier.
const (
	minSlots  = 1 << 6
	maxSlots  = 1 << 14
	slotBytes = 32
	// rowStride spreads both a square of blocks and a column of them over the slots.
	rowStride = 181
)

// A slot caches one block. Rows is nil for a listed or an empty one.
type slot struct {
	block board.Point
	rows  *Rows
	few   entry
}

func newCache(slots int) []slot {
	cache := make([]slot, slots)
	// Every other slot starts out naming block (0, 0), which is not its own.
	cache[0].block.X = 1
	return cache
}

func (s *Set) slotFor(block board.Point) *slot {
	return &s.cache[int(block.X+block.Y*rowStride)&(len(s.cache)-1)]
}

func (s *Set) slot(block board.Point) *slot {
	c := s.slotFor(block)
	if c.block != block {
		s.fetch(c, block)
	}
	return c
}

func (s *Set) fetch(c *slot, block board.Point) {
	*c = slot{block: block}
	switch e, ok := s.blocks[block]; {
	case ok && e.count() > 0:
		c.few = e
	case ok:
		c.rows = s.rowsAt(e.index())
	case s.Full(block):
		c.rows = &s.ones
	default:
		s.unpack(c)
	}
}

// Cached returns the Rows of p's block if they are at hand, else nil. Unlike
// Has it is small enough to be inlined. The caller may add squares to them.
func (s *Set) Cached(p board.Point) *Rows {
	block := BlockOf(p)
	if c := s.slotFor(block); c.block == block {
		return c.rows
	}
	return nil
}
