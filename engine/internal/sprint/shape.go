package sprint

import "github.com/knightwalk/knightwalk/engine/internal/board"

// A numbering is folded along a few creases: lines through the origin where
// rings turn a corner, begin, or meet a wall. Between creases a square's ring and
// its place in the ring are linear in x and y, and along a crease they change
// alike on both sides. So the order of the candidates, and which exist, depend
// only on how far the piece is from each crease, counted up to one leap.

// The creases are where one of these is 0.
const (
	formX = iota
	formY
	formSum  // x + y
	formDiff // x - y
	forms
)

func formsOf(p board.Point) [forms]int64 { return [forms]int64{p.X, p.Y, p.X + p.Y, p.X - p.Y} }

// A shape is a board's creases, as one piece meets them.
type shape struct {
	// far is, for each form, the least distance from which no leap reaches
	// its crease; 0 where the board has none.
	far    [forms]int64
	period int64 // the order repeats after so many rings: a power of 2
	walls  bool
}

// shapeOf returns !ok for a board that has no fast path.
func shapeOf(b *board.Board, leaps []board.Point) (s shape, ok bool) {
	var creases []int
	s.period = 1
	switch b.Name() {
	case "spiral":
		creases = []int{formSum, formDiff}
	case "spiral2", "spiral4":
		creases, s.period = []int{formX, formY, formSum, formDiff}, 4
	case "hex":
		creases = []int{formX, formY, formSum}
	case "diamond":
		creases = []int{formX, formY}
	case "antidiagonal":
		creases, s.walls = []int{formX, formY}, true
	case "zigzag", "wedge":
		creases, s.walls, s.period = []int{formX, formY}, true, 2
	case "shells":
		creases, s.walls = []int{formX, formY, formDiff}, true
	case "snake":
		creases, s.walls, s.period = []int{formX, formY, formDiff}, true, 2
	case "arches":
		creases, s.walls = []int{formY, formSum, formDiff}, true
	default:
		return s, false
	}
	for _, leap := range leaps {
		for _, f := range creases {
			s.far[f] = max(s.far[f], formsOf(leap)[f]+1)
		}
	}
	return s, true
}

func clamp(v, far int64) int64 { return min(max(v, -far), far) }

// central reports whether two creases are within a leap of p. Such a square shares its order with no other.
func (s *shape) central(p board.Point) bool {
	near := 0
	for f, v := range formsOf(p) {
		if max(v, -v) < s.far[f] {
			near++
		}
	}
	return near > 1
}

// sector returns which of the parts between creases holds p, and for how many
// moves the piece is sure to stay clear of the creases, which is 0 beside one.
func (s *shape) sector(p board.Point) (index, moves int) {
	moves = MaxMoves
	for f, v := range formsOf(p) {
		if s.far[f] == 0 {
			continue
		}
		if v < 0 {
			index, v = index|1<<f, -v
		}
		if step := s.far[f] - 1; v <= MaxMoves*step {
			moves = min(moves, int(max(v-1, 0)/step))
		}
	}
	return index, moves
}
