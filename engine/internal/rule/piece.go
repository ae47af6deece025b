package rule

import (
	"cmp"
	"slices"

	"github.com/knightwalk/knightwalk/engine/internal/board"
)

// pieces gives each named piece's leaps, before turns and mirrors.
var pieces = []struct {
	name  string
	leaps [][2]int64
}{
	{"knight", [][2]int64{{1, 2}}},
	{"wazir", [][2]int64{{0, 1}}},
	{"ferz", [][2]int64{{1, 1}}},
	{"dabbaba", [][2]int64{{0, 2}}},
	{"alfil", [][2]int64{{2, 2}}},
	{"camel", [][2]int64{{1, 3}}},
	{"zebra", [][2]int64{{2, 3}}},
	{"giraffe", [][2]int64{{1, 4}}},
	{"antelope", [][2]int64{{3, 4}}},
	{"king", [][2]int64{{0, 1}, {1, 1}}},
	{"priest", [][2]int64{{1, 2}, {1, 1}}},
	{"carpenter", [][2]int64{{1, 2}, {0, 2}}},
	{"gnu", [][2]int64{{1, 2}, {1, 3}}},
	{"squirrel", [][2]int64{{1, 2}, {0, 2}, {2, 2}}},
	{"leopard", [][2]int64{{1, 2}, {1, 1}, {2, 2}}},
	{"civet", [][2]int64{{1, 2}, {0, 2}, {1, 1}}},
	{"spider", [][2]int64{{1, 2}, {0, 2}, {1, 1}, {2, 2}}},
}

// PieceNames lists the named pieces, the knight first.
func PieceNames() []string {
	names := make([]string, len(pieces))
	for i, p := range pieces {
		names[i] = p.name
	}
	return names
}

func pieceLeaps(name string) [][2]int64 {
	for _, p := range pieces {
		if p.name == name {
			return p.leaps
		}
	}
	return nil
}

// Piece is the name of the piece that has exactly the plan's leaps, or "".
func (p *Plan) Piece() string {
	for _, named := range pieces {
		if slices.Equal(p.Leaps, images(named.leaps, p.Board.Hex())) {
			return named.name
		}
	}
	return ""
}

// images lists every turn and mirror image of some leaps once, by rising y and then x.
func images(leaps [][2]int64, hex bool) []board.Point {
	var all []board.Point
	for _, leap := range leaps {
		x, y := leap[0], leap[1]
		for range 6 { // a whole turn on hexagons, and more than one on squares
			all = append(all, board.Point{X: x, Y: y}, board.Point{X: y, Y: x})
			if hex {
				x, y = -y, x+y
			} else {
				x, y = -y, x
			}
		}
	}
	slices.SortFunc(all, func(a, b board.Point) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
	return slices.Clip(slices.Compact(all))
}
