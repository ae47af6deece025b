// Package visited remembers which squares a walk has stood on, in memory that
// follows the ground covered and not its distance from square 1.
//
// It may import only board.
package visited

import "github.com/knightwalk/knightwalk/engine/internal/board"

// The plane is cut into blocks of Side by Side squares.
const (
	Shift = 6
	Side  = 1 << Shift
	mask  = Side - 1
)

const (
	cacheSide  = 16 // the cache maps a torus of this many blocks each way
	slabBlocks = 32
	entryBytes = 48 // a map entry, with its share of empty slots
	blockBytes = Side * Side / 8
)

// Rows is one block: bit x of word y is the square at (x, y) from its corner.
type Rows [Side]uint64

// A Set is a set of squares. A block of it is stored in one of three ways:
// a few squares are listed in its entry, more get Rows, and a full block is one
// square of a coarser Set, so that a filled region costs next to nothing.
type Set struct {
	blocks map[board.Point]entry
	slabs  []*[slabBlocks]Rows
	spare  []int // indexes of Rows not in use, all zero
	full   *Set  // in block coordinates; nil until a block fills
	ones   Rows  // stands in for every full block
	cache  [cacheSide * cacheSide]slot
}

// A slot caches one block. Rows is nil for a listed or an empty one.
type slot struct {
	block board.Point
	rows  *Rows
	few   entry
}

// NewSet returns an empty set.
func NewSet() *Set {
	s := &Set{blocks: map[board.Point]entry{}}
	for y := range s.ones {
		s.ones[y] = ^uint64(0)
	}
	// Every other slot starts out naming block (0, 0), which is not its own.
	s.cache[0].block.X = 1
	return s
}

// BlockOf returns the block that holds p.
func BlockOf(p board.Point) board.Point {
	return board.Point{X: p.X >> Shift, Y: p.Y >> Shift}
}

// Has reports whether p is in the set.
func (s *Set) Has(p board.Point) bool {
	c := s.slot(BlockOf(p))
	if c.rows != nil {
		return c.rows[p.Y&mask]>>(p.X&mask)&1 != 0
	}
	return c.few.has(cellOf(p))
}

// Add puts p in the set.
func (s *Set) Add(p board.Point) {
	c := s.slot(BlockOf(p))
	if c.rows == nil {
		cell := cellOf(p)
		if c.few.has(cell) {
			return
		}
		if c.few.count() < maxListed {
			c.few = c.few.with(cell)
			s.blocks[c.block] = c.few
			return
		}
		s.unlist(c)
	}
	row := &c.rows[p.Y&mask]
	*row |= 1 << (p.X & mask)
	if *row == ^uint64(0) {
		s.retireIfFull(c)
	}
}

// Bytes estimates the memory that the set holds.
func (s *Set) Bytes() int64 {
	if s == nil {
		return 0
	}
	return int64(len(s.blocks))*entryBytes + int64(len(s.slabs))*slabBlocks*blockBytes + s.full.Bytes()
}

func (s *Set) slot(block board.Point) *slot {
	c := &s.cache[uint64(block.Y)%cacheSide*cacheSide+uint64(block.X)%cacheSide]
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
	}
}

func (s *Set) rowsAt(index int) *Rows {
	return &s.slabs[index/slabBlocks][index%slabBlocks]
}

// unlist gives Rows to a block that is listed or empty.
func (s *Set) unlist(c *slot) {
	if len(s.spare) == 0 {
		for i := range slabBlocks {
			s.spare = append(s.spare, len(s.slabs)*slabBlocks+i)
		}
		s.slabs = append(s.slabs, new([slabBlocks]Rows))
	}
	index := s.spare[len(s.spare)-1]
	s.spare = s.spare[:len(s.spare)-1]
	c.rows = s.rowsAt(index)
	c.few.paint(c.rows)
	c.few = 0
	s.blocks[c.block] = entryOfRows(index)
}

func (s *Set) retireIfFull(c *slot) {
	if c.rows == &s.ones || *c.rows != s.ones {
		return
	}
	*c.rows = Rows{}
	s.spare = append(s.spare, s.blocks[c.block].index())
	delete(s.blocks, c.block)
	if s.full == nil {
		s.full = NewSet()
	}
	s.full.Add(c.block)
	c.rows = &s.ones
}
