package route

import (
	"slices"

	"github.com/knightwalk/knightwalk/engine/internal/board"
)

// A node is a square in a search, with the best path from it to the search's root.
type node struct {
	at     board.Point
	sum    Sum // of the path's numbers, without its own
	number int64
	parent int32 // the path's next square, as an index into the layer before
	leap   uint8 // from here to there
}

const nodeBytes = 48

// A layer holds the nodes that are equally many jumps from the root. It has its
// own hash table because emptying a built-in map costs as much as its largest size.
type layer struct {
	nodes []node
	slots []int32 // 1 + an index into nodes, or 0; at most a quarter full
}

func (l *layer) slot(p board.Point) *int32 {
	i := int((uint64(p.X)*0x9e3779b97f4a7c15 + uint64(p.Y)*0xc2b2ae3d27d4eb4f) >> 40)
	for ; ; i++ {
		if s := &l.slots[i&(len(l.slots)-1)]; *s == 0 || l.nodes[*s-1].at == p {
			return s
		}
	}
}

func (l *layer) find(p board.Point) *node {
	if s := *l.slot(p); s != 0 {
		return &l.nodes[s-1]
	}
	return nil
}

func (l *layer) add(n node) {
	l.nodes = append(l.nodes, n)
	if 4*len(l.nodes) > len(l.slots) {
		l.index(2 * len(l.slots))
	} else {
		*l.slot(n.at) = int32(len(l.nodes))
	}
}

func (l *layer) index(slots int) {
	l.slots = slices.Grow(l.slots[:0], slots)[:slots]
	clear(l.slots)
	for i, n := range l.nodes {
		*l.slot(n.at) = int32(i + 1)
	}
}

// empty readies the layer for about as many nodes as it had.
func (l *layer) empty() {
	slots := 64
	for slots < 4*len(l.nodes) {
		slots *= 2
	}
	l.nodes = l.nodes[:0]
	l.index(slots)
}

// narrow keeps the nodes with the least sums.
func (l *layer) narrow(width int) {
	slices.SortFunc(l.nodes, func(a, b node) int {
		return a.sum.plus(sumOf(a.number)).compare(b.sum.plus(sumOf(b.number)))
	})
	l.nodes = l.nodes[:width]
	l.index(len(l.slots))
}

// A trail remembers, in four bytes for each node of the finished layers, how to
// go on towards the root. It grows by pages, so that it never copies itself.
type trail struct {
	pages [][]uint32
	size  int
}

const trailPage = 1 << 12

func (t *trail) add(parent int, leap uint8) {
	if t.size == len(t.pages)*trailPage {
		t.pages = append(t.pages, make([]uint32, trailPage))
	}
	t.pages[t.size/trailPage][t.size%trailPage] = uint32(t.size-parent)<<8 | uint32(leap)
	t.size++
}

func (t *trail) at(i int) (parent int, leap uint8) {
	link := t.pages[i/trailPage][i%trailPage]
	return i - int(link>>8), uint8(link)
}

// empty lets go of all but one page, as most legs are short.
func (t *trail) empty() {
	if len(t.pages) > 1 {
		t.pages = [][]uint32{t.pages[0]}
	}
	t.size = 0
}
