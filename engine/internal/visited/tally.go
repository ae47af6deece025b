package visited

import (
	"math"

	"github.com/knightwalk/knightwalk/engine/internal/board"
)

// Any is the allowance of a square that may be stood on without end.
const Any = math.MaxInt64

// A Tally counts the visits to each square, up to an allowance.
type Tally struct {
	// Once holds the squares stood on, and Spent those with no visit left.
	// With an allowance of 1 they are the same set.
	Once, Spent *Set

	allowance int64
	counts    map[board.Point]int64 // above 1 and below the allowance; nil when not kept
}

// NewTally returns an empty tally. With the allowance Any, counts cost memory
// and decide nothing, so they are kept only if exact is set; else Count stops at 1.
func NewTally(allowance int64, exact bool) *Tally {
	t := &Tally{Once: NewSet(), allowance: allowance}
	t.Spent = t.Once
	if allowance > 1 {
		t.Spent = NewSet()
		if exact || allowance != Any {
			t.counts = map[board.Point]int64{}
		}
	}
	return t
}

// Count returns how often p has been stood on.
func (t *Tally) Count(p board.Point) int64 {
	switch {
	case !t.Once.Has(p):
		return 0
	case t.Spent.Has(p):
		return t.allowance
	}
	return max(1, t.counts[p])
}

// Visit counts a visit to p, which must have one left, and reports whether it is the first.
func (t *Tally) Visit(p board.Point) (first bool) {
	if t.allowance == 1 || !t.Once.Has(p) {
		t.Once.Add(p)
		return true
	}
	if t.counts != nil {
		t.Raise(p, max(1, t.counts[p])+1)
	}
	return false
}

// Raise sets the count of p, which must not fall.
func (t *Tally) Raise(p board.Point, count int64) {
	if count == 0 {
		return
	}
	t.Once.Add(p)
	if count >= t.allowance {
		delete(t.counts, p)
		t.Spent.Add(p)
	} else if count > 1 && t.counts != nil {
		t.counts[p] = count
	}
}

// Ceiling returns the highest value that Count can have.
func (t *Tally) Ceiling() int64 {
	if t.counts == nil {
		return 1
	}
	return t.allowance
}

// Bytes estimates the memory that the tally holds.
func (t *Tally) Bytes() int64 {
	bytes := t.Once.Bytes() + int64(len(t.counts))*entryBytes
	if t.Spent != t.Once {
		bytes += t.Spent.Bytes()
	}
	return bytes
}
