package play

import (
	"encoding/binary"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// A Query asks what there is in part of the plane.
type Query struct {
	Area     view.Rect
	Leaps    int  // the most leaps that the asker can draw one by one; 0 asks for none
	MostDots int  // of each kind
	Squares  bool // the asker draws the squares one by one, so they are few
}

// A Detail answers a Query.
type Detail struct {
	Query
	Whole  bool   // Path holds every leap that crosses the area
	Path   []Leap `wire:"-"`
	Spots  []Spot
	Dots   []Dot `wire:"-"`
	Merged bool  // a dot may stand for several events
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
	FarOut        // where they do not
)

const packedLeap, packedDot = 6 * 8, 4 * 8

// PackPath returns the path and the dots as bytes, which cross between programs far faster than lists of structs.
func (d *Detail) PackPath() []byte {
	data := make([]byte, 0, 8+packedLeap*len(d.Path)+packedDot*len(d.Dots))
	pack := func(values ...int64) {
		for _, v := range values {
			data = binary.LittleEndian.AppendUint64(data, uint64(v))
		}
	}
	pack(int64(len(d.Path)))
	for _, l := range d.Path {
		pack(l.From.X, l.From.Y, l.To.X, l.To.Y, l.Move, int64(l.Tint)|int64(l.Player)<<8)
	}
	for _, dot := range d.Dots {
		pack(int64(dot.Mark), dot.At.X, dot.At.Y, dot.Move)
	}
	return data
}

// UnpackPath is the inverse of PackPath.
func (d *Detail) UnpackPath(data []byte) {
	next := func() (v int64) {
		v, data = int64(binary.LittleEndian.Uint64(data)), data[8:]
		return v
	}
	point := func() engine.Point { return engine.Point{X: next(), Y: next()} }
	d.Path = make([]Leap, next())
	for i := range d.Path {
		from, to, move, rest := point(), point(), next(), next()
		d.Path[i] = Leap{from, to, move, uint8(rest), uint8(rest >> 8)}
	}
	d.Dots = make([]Dot, len(data)/packedDot)
	for i := range d.Dots {
		d.Dots[i] = Dot{Mark(next()), point(), next()}
	}
}
