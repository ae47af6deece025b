// Package sprint holds the fast paths of a lone leaper. They need no numbering,
// because the order of a square's candidates is the same all over a part of the
// board. Whatever is rare, or fails, they decline and leave to the general walker.
//
// It may import board, rule and visited.
//
// # Glossary
//
// The board:
//
//	crease    a line through the origin along which the numbering turns, begins a ring or meets a wall
//	form      x, y, x + y or x - y: a crease is where one of them is 0
//	sector    the part of the board between neighbouring creases
//	place     a square's position along its ring, within a sector
//	obstacle  a ring that lacks a square, because of block or size
//	inner     the rings in which no number can be a new largest
//
// The paths, from the most general to the fastest:
//
//	order     a square's leaps, by the rising numbers of the squares that they reach
//	key       the same for all squares that have the same order
//	judge     the path for any where, least and visits, which narrows the open candidates of an order
//	view      an order, with what a judge knows of each candidate
//	weave     the path that looks up each square's order, and takes the first open candidate
//	home      the visited squares near the origin as one array, where weave needs no search
//	lane      the path for short leaps inside one sector, which finds a move by a few bit operations
//	glide     a lane's innermost loop
//	ease      how many unvisited neighbours give a candidate the best possible score
//
// A lane's memory:
//
//	band      a copy of a sector's frontier: a word for each place, with a bit for each of 64 rings
//	group     64 words of a band, which share their lowest ring, the floor
//	frame     the 5 or 7 words of a band around the piece
//	gate      the places and rings at which a frame lies wholly in loaded groups
//	shore     the strip beside a crease, where a lane also writes each visit to the visited set
package sprint
