package scene

import (
	"math"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/view"
)

// Tile draws one tile of the walk so far.
func (s *Source) Tile(key TileKey) *Tile {
	s.CatchUp()
	c := &canvas{key: key, corner: key.Rect().Min, tints: s.tints}
	area := s.plane.Box(key.around(key.Rect()))
	switch cell := float64(int64(1) << s.overview.shift); {
	case key.Lines:
		s.drawLines(c, area)
	case s.overview.first != nil && (cell == 1 || cell*key.Scale <= 2):
		s.drawOverview(c, area)
	default:
		s.drawDots(c, area)
	}
	return c.pack()
}

func (s *Source) drawLines(c *canvas, area engine.Box) {
	// With tints, a later pass over a leap changes its colour.
	for leap := range s.crossings(area, s.tints == nil) {
		c.line(c.texel(s.plane.Place(leap.From)), c.texel(s.plane.Place(leap.To)), leap.Move)
	}
}

func (s *Source) drawDots(c *canvas, area engine.Box) {
	c.dot(c.texel(s.plane.Place(s.walk.Rule().Start())), 1, 0, 0)
	for stretch := range s.walk.Stretches(area, 0) {
		if rect := s.plane.Rect(stretch.Bounds); rect.Size().Len()*c.key.Scale < 1 {
			c.dot(c.texel(rect.Center()), 1, stretch.First+1, stretch.First+int64(len(stretch.Codes)))
			continue
		}
		for move, at := range s.squares(stretch) {
			if holds(area, at) {
				c.dot(c.texel(s.plane.Place(at)), 1, move, move)
			}
		}
	}
}

func (s *Source) drawOverview(c *canvas, area engine.Box) {
	o := &s.overview
	origin, cell := o.origin(), float64(int64(1)<<o.shift)
	index := func(v, origin int64) int64 { return min(max((v-origin)>>o.shift, 0), overviewSide-1) }
	left, right := index(area.Min.X, origin.X), index(area.Max.X, origin.X)
	for y, bottom := index(area.Min.Y, origin.Y), index(area.Max.Y, origin.Y); y <= bottom; y++ {
		for x := left; x <= right; x++ {
			first := int64(o.first[y*overviewSide+x]) - 1
			if first < 0 {
				continue
			}
			last := first
			if o.last != nil {
				last = int64(o.last[y*overviewSide+x])
			}
			middle := view.Vec{X: float64(origin.X+x<<o.shift) + (cell-1)/2, Y: float64(origin.Y+y<<o.shift) + (cell-1)/2}
			c.dot(c.texel(s.plane.FromBoard(middle)), cell, first, last)
		}
	}
}

func holds(b engine.Box, p engine.Point) bool {
	return b.Min.X <= p.X && p.X <= b.Max.X && b.Min.Y <= p.Y && p.Y <= b.Max.Y
}

// A canvas is a tile being drawn.
type canvas struct {
	key    TileKey
	corner view.Vec
	tints  *Tints
	texels *[TileSide * TileSide]ink // nil until something is drawn
}

type ink struct {
	first, last int64
	coverage    float64
}

func (c *canvas) texel(place view.Vec) view.Vec { return place.Sub(c.corner).Scale(c.key.Scale) }

func (c *canvas) put(x, y int, first, last int64, coverage float64) {
	if c.texels == nil {
		c.texels = new([TileSide * TileSide]ink)
	}
	t := &c.texels[y*TileSide+x]
	if t.coverage == 0 || first < t.first {
		t.first = first
	}
	if last > t.last {
		t.last = last
	}
	if coverage > t.coverage {
		t.coverage = coverage
	}
}

// dot inks a block that is some squares wide.
func (c *canvas) dot(at view.Vec, squares float64, first, last int64) {
	half := squares * c.key.Scale / 2
	if half < c.key.Pen/2 {
		half = c.key.Pen / 2
	}
	left, right := within(at.X-half, at.X+half, TileSide)
	for y, bottom := within(at.Y-half, at.Y+half, TileSide); y < bottom; y++ {
		for x := left; x < right; x++ {
			c.put(x, y, first, last, 1)
		}
	}
}

func (c *canvas) line(from, to view.Vec, move int64) {
	for texel, coverage := range Stroke(from, to, c.key.Pen, TileSide, TileSide) {
		c.put(texel.X, texel.Y, move, move, coverage)
	}
}

func (c *canvas) pack() *Tile {
	tile := &Tile{Key: c.key}
	if c.texels == nil {
		return tile
	}
	var latest int64
	tile.Base = math.MaxInt64
	for i := range c.texels {
		if t := &c.texels[i]; t.coverage > 0 {
			tile.Base, latest = min(tile.Base, t.first), max(latest, t.first)
		}
	}
	for (latest-tile.Base)>>tile.Shift >= 1<<stampBits {
		tile.Shift++
	}
	tile.Pix = make([]byte, 4*len(c.texels))
	for i := range c.texels {
		if t := &c.texels[i]; t.coverage > 0 {
			stamp, p := (t.first-tile.Base)>>tile.Shift, tile.Pix[4*i:]
			p[0], p[1], p[2], p[3] = byte(stamp>>12), byte(stamp>>4), byte(stamp<<4)|byte(t.coverage*15+0.5), c.tints.at(t.last)
		}
	}
	return tile
}
