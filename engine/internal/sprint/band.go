package sprint

import (
	"math"
	"math/bits"

	"github.com/knightwalk/knightwalk/engine/internal/board"
	"github.com/knightwalk/knightwalk/engine/internal/visited"
)

const (
	side      = visited.Side
	gateWords = 8
	minBand   = 4 * side
)

// A band is a working copy of the squares along a sector's frontier, kept from lap
// to lap. It has a word for each place, in which bit ring % 64 is set if that square
// is open. Each group of words holds its own 64 rings. So the band bends with the
// frontier, yet neighbouring words always line up, and there is no seam.
type band struct {
	axes
	set    *visited.Set
	words  []uint64
	first  int64 // the place of words[0]
	groups []group
	gates  []gate
	depth  int64 // the most that a leap changes the ring
}

// A gate stands for gateWords words. It says at which rings a frame that begins
// on one of them lies in the band: from a floor, for a span. The zero gate admits none.
type gate uint64

func gateOf(floor, span int64) gate { return gate(span<<32) | gate(uint32(floor)) }

func (g gate) admits(ring int64) bool { return uint32(ring)-uint32(g) < uint32(g>>32) }

func (b *band) bytes() int64 { return 8 * int64(len(b.words)+2*len(b.groups)+len(b.gates)) }

// admit opens the gate for the frame that begins at some place and ring.
func (b *band) admit(place, ring, moves int64) {
	if i := place - b.first; i < 0 || i >= int64(len(b.words))-side {
		b.lay(place, moves)
	}
	start, span := (place-b.first)&^(gateWords-1), side-2*b.depth
	floor, roof := int64(math.MinInt64), int64(math.MaxInt64)
	for g := start / side; g <= (start+gateWords+frameWords)/side; g++ {
		if uint64(ring-b.groups[g].floor) >= uint64(span) {
			b.load(g, ring-span/2)
		}
		floor, roof = max(floor, b.groups[g].floor), min(roof, b.groups[g].floor+span)
	}
	b.gates[start/gateWords] = gateOf(floor, roof-floor)
}

// lay empties the band and puts it over a place, with all of that side of the ring.
// If the walk's moves are too few for so long a frontier, it takes only a stretch.
func (b *band) lay(place, moves int64) {
	b.storeAll()
	whole := int64(2) << bits.Len64(uint64(max(place, -place)+side))
	size := min(whole, max(minBand, int64(4)<<(bits.Len64(uint64(moves))/2)))
	if b.first = -size / 2; size < whole {
		b.first += place
	}
	if size != int64(len(b.words)) {
		b.words, b.groups, b.gates = make([]uint64, size), make([]group, size/side), make([]gate, size/gateWords)
	}
	clear(b.gates)
	for g := range b.groups {
		b.groups[g].floor = unloaded
	}
}

// touch notes that visits were made in the words from low to high.
func (b *band) touch(low, high int64) {
	for g := low / side; g <= high/side; g++ {
		b.groups[g].ahead |= wordsOf(g, low, high)
	}
}

// wordsOf returns a bit for each word of a group that is from low to high.
func wordsOf(g, low, high int64) uint64 {
	return ^uint64(0) << uint64(max(low-g*side, 0)) & (^uint64(0) >> uint64(max(g*side+side-1-high, 0)))
}

func (b *band) storeAll() {
	for g := range b.groups {
		b.store(int64(g))
	}
}

// storeNear stores the groups that may have a visit within so many places and rings of p.
func (b *band) storeNear(p board.Point, places, rings int64) {
	i, ring := b.place(p)-b.first, b.ring(p)
	for g := max(i-places, 0) / side; g*side <= i+places && g < int64(len(b.groups)); g++ {
		if near := b.groups[g]; near.floor <= ring+rings && ring-rings < near.floor+side && near.ahead&wordsOf(g, i-places, i+places) != 0 {
			b.store(g)
		}
	}
}

// take closes a square that has been added to the set.
func (b *band) take(p board.Point) {
	place, ring := b.place(p), b.ring(p)
	if i := uint64(place - b.first); i < uint64(len(b.words)) && uint64(ring-b.groups[i/side].floor) < side {
		b.words[i] &^= 1 << (ring & (side - 1))
	}
}
