package sprint

import (
	"math/bits"

	"github.com/knightwalk/knightwalk/engine/internal/board"
)

// A step is a leap, small enough that a whole order shares a cache line.
type step struct {
	dx, dy int16
	code   byte
}

func (st step) from(p board.Point) board.Point {
	return board.Point{X: p.X + int64(st.dx), Y: p.Y + int64(st.dy)}
}

// An order is the leaps to the existing candidates, by rising number, from
// every square with one key.
type order struct {
	key   uint64
	steps []step // nil in an empty slot
}

// orders is a hash table with linear probing. A Go map would double the cost of a move.
type orders struct {
	slots []order // a power of 2, at most a quarter full
	shift uint    // turns a hash into a slot
	count int
	bytes int64

	central []step  // the order of the last central square
	numbers []int64 // scratch for sorting
}

func newOrders() orders {
	var o orders
	o.resize(256)
	return o
}

func (o *orders) home(key uint64) uint64 { return key * 0x9e3779b97f4a7c15 >> (o.shift & 63) }

// find returns the slot that has the key, or else the one that should get it.
func (o *orders) find(key uint64) *order {
	for i := int(o.home(key)); ; i++ {
		if slot := &o.slots[i&(len(o.slots)-1)]; slot.key == key || slot.steps == nil {
			return slot
		}
	}
}

func (o *orders) resize(slots int) {
	old := o.slots
	o.slots, o.shift = make([]order, slots), uint(bits.LeadingZeros64(uint64(slots-1)))
	o.bytes += int64(slots-len(old)) * 32
	for _, entry := range old {
		if entry.steps != nil {
			*o.find(entry.key) = entry
		}
	}
}

func (o *orders) add(key uint64, steps []step) {
	if o.count++; 4*o.count > len(o.slots) {
		o.resize(4 * len(o.slots))
	}
	*o.find(key) = order{key, steps}
	o.bytes += int64(cap(steps)) * 6
}

// orderAt is the slow way to p's order, for when its key is not in its home slot.
func (s *Sprinter) orderAt(p board.Point, key uint64) []step {
	o := &s.orders
	if s.shape.central(p) {
		// It is used once, so the visited candidates need no place in it.
		o.central = s.sort(o.central[:0], p, s.set.Absent(p, &s.stencil, s.scratch))
		return o.central
	}
	steps := o.find(key).steps
	if steps == nil {
		steps = s.wholeOrder(p)
		o.add(key, steps)
	}
	return steps
}

func (s *Sprinter) wholeOrder(p board.Point) []step {
	for code := range s.scratch {
		s.scratch[code] = byte(code)
	}
	return s.sort(make([]step, 0, len(s.scratch)), p, s.scratch)
}

// sort appends to an empty order those of the leaps from p that reach a square.
func (s *Sprinter) sort(steps []step, p board.Point, codes []byte) []step {
	numbers := s.orders.numbers[:0]
	for _, code := range codes {
		leap := s.stencil.Leaps[code]
		n, exists := s.board.Number(p.Add(leap))
		if !exists {
			continue
		}
		i := len(steps)
		steps, numbers = append(steps, step{}), append(numbers, 0)
		for ; i > 0 && numbers[i-1] > n; i-- {
			steps[i], numbers[i] = steps[i-1], numbers[i-1]
		}
		steps[i], numbers[i] = step{int16(leap.X), int16(leap.Y), code}, n
	}
	s.orders.numbers = numbers
	s.run.Cost += len(codes) * (2 + len(codes)/8)
	return steps
}
