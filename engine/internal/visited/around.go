package visited

import "github.com/knightwalk/knightwalk/engine/internal/board"

// A Stencil is a piece's leaps, ready for looking all around a square at once.
type Stencil struct {
	Leaps []board.Point
	Reach int64 // the longest leap along an axis
}

// NewStencil returns the stencil of these leaps.
func NewStencil(leaps []board.Point) Stencil {
	st := Stencil{Leaps: leaps}
	for _, leap := range leaps {
		st.Reach = max(st.Reach, leap.X, -leap.X, leap.Y, -leap.Y)
	}
	return st
}

// Absent returns the indexes of the leaps from p that land outside the set,
// rising. It writes them in codes, which must have room for every leap.
func (s *Set) Absent(p board.Point, st *Stencil, codes []byte) []byte {
	count := 0
	x, y := p.X&mask, p.Y&mask
	if rows := s.cache.rows(p); rows != nil && min(x, y, mask-x, mask-y) >= st.Reach {
		for i, leap := range st.Leaps {
			codes[count] = byte(i)
			count += int(^rows[(y+leap.Y)&mask] >> ((x + leap.X) & mask) & 1)
		}
		return codes[:count]
	}
	for i, leap := range st.Leaps {
		q := p.Add(leap)
		codes[count] = byte(i)
		if rows := s.cache.rows(q); rows != nil {
			count += int(^rows[q.Y&mask] >> (q.X & mask) & 1)
		} else if !s.Has(q) {
			count++
		}
	}
	return codes[:count]
}
