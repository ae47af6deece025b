package visited

import "github.com/knightwalk/knightwalk/engine/internal/board"

// Full reports whether a block is known to be full; one that has just filled may not be yet.
func (s *Set) Full(block board.Point) bool { return s.full != nil && s.full.Has(block) }

// Block returns a copy of a block.
func (s *Set) Block(block board.Point) (rows Rows) {
	c := s.slot(block)
	if c.rows != nil {
		return *c.rows
	}
	c.few.paint(&rows)
	return rows
}

// Rows returns the Rows of p's block, giving it some if need be. The caller may add
// squares to them until the next Add or Tidy, and should call Tidy now and then.
func (s *Set) Rows(p board.Point) *Rows {
	if rows := s.cache.rows(p); rows != nil {
		return rows
	}
	c := s.slot(BlockOf(p))
	if c.rows == nil {
		s.unlist(c)
	}
	return c.rows
}

// Warm reads the rows around p, if they are at hand, so that the processor has them
// ready when needed. The result means nothing; keep it, or the reads are optimised away.
func (s *Set) Warm(p board.Point) uint64 {
	if rows := s.cache.rows(p); rows != nil {
		return rows[(p.Y-2)&mask] | rows[(p.Y+5)&mask]
	}
	return 0
}
