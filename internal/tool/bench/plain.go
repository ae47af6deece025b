package main

import (
	"math"
	"slices"
)

// This file is the yardstick: the plain program that a careful person writes in
// an hour. It numbers every candidate, and keeps a bit for each number. Never tune it.

type leap struct{ dx, dy int }

// leaps returns every turn and mirror image of the given leaps.
func leaps(kinds ...leap) (all []leap) {
	for _, l := range kinds {
		for range 4 {
			l = leap{-l.dy, l.dx}
			for _, image := range []leap{l, {l.dy, l.dx}} {
				if !slices.Contains(all, image) {
					all = append(all, image)
				}
			}
		}
	}
	return all
}

// spiralNumber counts back from the last square of the ring, its lower right corner.
func spiralNumber(x, y int) int {
	ring := max(x, -x, y, -y)
	last := (2*ring + 1) * (2*ring + 1)
	switch {
	case y == -ring:
		return last - ring + x
	case x == -ring:
		return last - 3*ring - y
	case y == ring:
		return last - 5*ring - x
	}
	return last - 7*ring + y
}

// plainWalk takes the lowest unvisited number until there is none, or for the most moves, and returns its moves.
func plainWalk(piece []leap, most int64) (moves int64) {
	var stood []uint64
	for x, y, number := 0, 0, 1; ; moves++ {
		for len(stood) <= number/64 {
			stood = append(stood, 0)
		}
		stood[number/64] |= 1 << (number % 64)
		lowest, taken := 0, leap{}
		for _, l := range piece {
			n := spiralNumber(x+l.dx, y+l.dy)
			open := n/64 >= len(stood) || stood[n/64]&(1<<(n%64)) == 0
			if open && (lowest == 0 || n < lowest) {
				lowest, taken = n, l
			}
		}
		if lowest == 0 || moves == most {
			return moves
		}
		x, y, number = x+taken.dx, y+taken.dy, lowest
	}
}

func plainCarpenter(most int64) task {
	return func() (int64, error) { return plainWalk(leaps(leap{1, 2}, leap{0, 2}), most), nil }
}

func plainLeapers() (moves int64, err error) {
	for a := 2; a <= 50; a++ {
		for b := 1; b < a; b++ {
			moves += plainWalk(leaps(leap{a, b}), math.MaxInt64)
		}
	}
	return moves, nil
}
