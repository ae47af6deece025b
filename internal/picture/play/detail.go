package play

import (
	"encoding/binary"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// A Query asks what there is in part of the plane.
type Query struct {
	Area    view.Rect
	Leaps   int  // the most leaps that the asker can draw one by one; 0 asks for none
	Squares bool // the asker draws the squares one by one, so they are few
}

// A Detail answers a Query.
type Detail struct {
	Query
	Whole bool   // Path holds every leap that crosses the area
	Path  []Leap `wire:"-"`
	Spots []Spot
}

// A Leap is one move. Where a player makes the same leap again, the first stands for all.
type Leap struct {
	From, To engine.Point
	Move     int64
	Tint     uint8
	Player   uint8 // from 1; 0 for a lone piece
}

// Misses reports whether the leap is sure not to cross a box.
func (l *Leap) Misses(b engine.Box) bool {
	return l.From.X < b.Min.X && l.To.X < b.Min.X || l.From.X > b.Max.X && l.To.X > b.Max.X ||
		l.From.Y < b.Min.Y && l.To.Y < b.Min.Y || l.From.Y > b.Max.Y && l.To.Y > b.Max.Y
}

// A Spot is a mark on a square.
type Spot struct {
	Mark  Mark
	At    engine.Point
	Move  int64 // from which it shows
	Early bool  // it shows as soon as the piece sets out on that move
	Range Range
	// Tagged writes the move beside it, on the side away from Avoid if that is set.
	Tagged bool
	Avoid  *engine.Point
}

// A Range is the distances from which a spot shows.
type Range uint8

// The ranges.
const (
	Always  Range = iota
	CloseUp       // where the squares show their numbers
	FarOut        // where they do not, and only if it is clear of the spot before
)

const packedLeap = 6 * 8

// PackPath returns the path as bytes, which cross between programs far faster than a list of structs.
func (d *Detail) PackPath() []byte {
	data := make([]byte, 0, packedLeap*len(d.Path))
	for _, l := range d.Path {
		for _, v := range [...]int64{l.From.X, l.From.Y, l.To.X, l.To.Y, l.Move, int64(l.Tint) | int64(l.Player)<<8} {
			data = binary.LittleEndian.AppendUint64(data, uint64(v))
		}
	}
	return data
}

// UnpackPath is the inverse of PackPath.
func (d *Detail) UnpackPath(data []byte) {
	d.Path = make([]Leap, len(data)/packedLeap)
	for i := range d.Path {
		field := func(k int) int64 { return int64(binary.LittleEndian.Uint64(data[i*packedLeap+8*k:])) }
		d.Path[i] = Leap{engine.Point{X: field(0), Y: field(1)}, engine.Point{X: field(2), Y: field(3)}, field(4), uint8(field(5)), uint8(field(5) >> 8)}
	}
}
