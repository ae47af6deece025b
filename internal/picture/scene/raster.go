package scene

import (
	"math"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// Tile draws one tile of the walk so far.
func (s *Source) Tile(key TileKey) *Tile {
	s.CatchUp()
	c := &canvas{key: key, corner: key.Rect().Min, dotSize: max(key.Scale, key.Pen), tints: s.tints, texels: s.texels}
	area := s.plane.Box(key.around(key.Rect()))
	switch cell := float64(int64(1) << s.overview.shift); {
	case key.Lines:
		s.drawLines(c, area)
	case s.overview.first != nil && (cell == 1 || cell*key.Scale <= 2):
		s.drawOverview(c)
	default:
		s.drawDots(c, area)
	}
	if !key.Lines { // no move leads to the start
		c.dot(c.texel(s.plane.Place(s.walk.Rule().Start())), 0, 0)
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
	for stretch := range s.walk.Stretches(area, 0) {
		if rect := s.plane.Rect(stretch.Bounds); rect.Size().Len()*c.key.Scale < 1 {
			c.dot(c.texel(rect.Center()), stretch.First+1, stretch.First+int64(len(stretch.Codes)))
			continue
		}
		for move, at := range s.squares(stretch) {
			if holds(area, at) {
				c.dot(c.texel(s.plane.Place(at)), move, move)
			}
		}
	}
}

// drawOverview gives each texel the earliest move of the overview's cells that it touches.
func (s *Source) drawOverview(c *canvas) {
	o := &s.overview
	origin, cell := o.origin(), float64(int64(1)<<o.shift)
	// inCells takes a point of the tile, in texels, to the overview's grid.
	inCells := func(x, y float64) view.Vec {
		square := s.plane.ToBoard(c.corner.Add(view.Vec{X: x, Y: y}.Scale(1 / c.key.Scale)))
		return square.Sub(view.Vec{X: float64(origin.X) - 0.5, Y: float64(origin.Y) - 0.5}).Scale(1 / cell)
	}
	step := 1 / (c.key.Scale * cell)
	// A texel reaches as far as makes the smallest dot a pen wide.
	reach := max(c.key.Pen*step-1, 0) / 2
	for y := range TileSide {
		middle := inCells(0.5, float64(y)+0.5)
		rise := reach * math.Abs(s.plane.ToBoard(view.Vec{Y: 1}).Y)
		top, bottom := cellsWithin(middle.Y-rise, middle.Y+rise)
		for x := 0; x < TileSide && top < bottom; x++ {
			left, right := cellsWithin(middle.X+float64(x)*step-reach, middle.X+float64(x)*step+reach)
			if first, last, ok := o.span(left, right, top, bottom); ok {
				c.put(x, y, first, last, 1)
			}
		}
	}
}

// cellsWithin returns the half-open run of the overview's cells that hold some of a range.
func cellsWithin(low, high float64) (first, end int) {
	if high < 0 || low >= overviewSide {
		return 0, 0
	}
	first, end = 0, overviewSide
	if low > 0 {
		first = int(low)
	}
	if high < overviewSide {
		end = int(high) + 1
	}
	return first, end
}

func holds(b engine.Box, p engine.Point) bool {
	return b.Min.X <= p.X && p.X <= b.Max.X && b.Min.Y <= p.Y && p.Y <= b.Max.Y
}

// A canvas is a tile being drawn.
type canvas struct {
	key     TileKey
	corner  view.Vec
	dotSize float64
	tints   *Tints
	texels  *[TileSide * TileSide]ink // blank before and after
	inked   bool
}

type ink struct {
	first, last int64
	coverage    float64
}

func (c *canvas) texel(place view.Vec) view.Vec { return place.Sub(c.corner).Scale(c.key.Scale) }

func (c *canvas) put(x, y int, first, last int64, coverage float64) {
	c.inked = true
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

// dot inks a square.
func (c *canvas) dot(at view.Vec, first, last int64) {
	half := c.dotSize / 2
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
	if !c.inked {
		return tile
	}
	defer clear(c.texels[:])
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
