// Package paint paints scenes without a browser: as an image, or as a sheet
// with text in PNG, GIF or SVG. It imports scene, view, the art and the Go fonts.
package paint

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/knightwalk/knightwalk/assets/art"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// Image paints a scene with `density` pixels to each pixel of its camera.
func Image(s *scene.Scene, density float64) *image.RGBA {
	size := s.Camera.Size.Scale(density)
	picture := image.NewRGBA(image.Rect(0, 0, int(math.Round(size.X)), int(math.Round(size.Y))))
	new(painter).pane(picture, &Pane{Scene: s, Area: picture.Rect, Density: density})
	return picture
}

// A painter keeps its glyphs from one pane, band or frame to the next.
type painter struct {
	image   *image.RGBA // the part of the pane that is being painted
	corner  view.Vec    // of the pane
	camera  view.Camera
	density float64
	fields  [art.Count][]float32
	faces   faces
}

// sheet paints the part of a sheet that an image covers.
func (p *painter) sheet(part *image.RGBA, s *Sheet) {
	draw.Draw(part, part.Rect, image.NewUniform(s.Paper), image.Point{}, draw.Src)
	for i := range s.Panes {
		if pane := &s.Panes[i]; pane.Area.Overlaps(part.Rect) {
			p.pane(part.SubImage(pane.Area).(*image.RGBA), pane)
		}
	}
}

func (p *painter) pane(part *image.RGBA, pane *Pane) {
	s := pane.Scene
	p.image, p.corner, p.camera, p.density = part, vec(pane.Area.Min), s.Camera, pane.Density
	draw.Draw(part, part.Rect, image.NewUniform(s.Paper), image.Point{}, draw.Src)
	p.polygon(s.Ground, s.GroundColor)
	p.shapes(s.Cells)
	for i, raster := range s.Rasters {
		if pane.Patches != nil {
			raster.Patches = pane.Patches[i](view.Rect{Min: p.place(part.Rect.Min), Max: p.place(part.Rect.Max)})
		}
		p.raster(&raster)
	}
	for _, line := range s.Lines {
		p.line(line)
	}
	p.shapes(s.Marks)
	for _, label := range s.Labels {
		p.label(label)
	}
	p.shapes(s.Pieces)
	for _, text := range pane.Texts {
		p.text(text)
	}
}

func vec(p image.Point) view.Vec { return view.Vec{X: float64(p.X), Y: float64(p.Y)} }

func (p *painter) pixel(place view.Vec) view.Vec {
	return p.camera.ToScreen(place).Scale(p.density).Add(p.corner)
}

func (p *painter) place(pixel image.Point) view.Vec {
	return p.camera.ToPlane(vec(pixel).Sub(p.corner).Scale(1 / p.density))
}

// pixels returns the pixels of the image whose centres lie between two corners.
func (p *painter) pixels(from, to view.Vec) image.Rectangle {
	r := p.image.Rect
	edge := func(v float64, low, high int) int {
		return int(math.Ceil(min(max(v, float64(low)), float64(high)) - 0.5))
	}
	return image.Rect(edge(from.X, r.Min.X, r.Max.X), edge(from.Y, r.Min.Y, r.Max.Y), edge(to.X, r.Min.X, r.Max.X), edge(to.Y, r.Min.Y, r.Max.Y))
}

// misses reports whether the image has no row within some CSS pixels of a place.
func (p *painter) misses(place view.Vec, reach float64) bool {
	y, pixels := p.pixel(place).Y, reach*p.density+1
	return y+pixels < float64(p.image.Rect.Min.Y) || y-pixels > float64(p.image.Rect.Max.Y)
}

// blend lays a colour over a pixel of the opaque image.
func (p *painter) blend(x, y int, c color.NRGBA, coverage float64) {
	a := uint32(coverage*float64(c.A) + 0.5)
	pix := p.image.Pix[p.image.PixOffset(x, y):]
	for i, v := range [...]uint8{c.R, c.G, c.B} {
		pix[i] = uint8((uint32(v)*a + uint32(pix[i])*(255-a) + 127) / 255)
	}
}

// polygon fills a convex polygon, row by row.
func (p *painter) polygon(corners []view.Vec, c color.NRGBA) {
	for y := p.image.Rect.Min.Y; y < p.image.Rect.Max.Y; y++ {
		row, left, right := float64(y)+0.5, math.Inf(1), math.Inf(-1)
		for i := range corners {
			a, b := p.pixel(corners[i]), p.pixel(corners[(i+1)%len(corners)])
			if (a.Y <= row) != (b.Y <= row) {
				x := a.Toward(b, (row-a.Y)/(b.Y-a.Y)).X
				left, right = min(left, x), max(right, x)
			}
		}
		if left < right {
			run := p.pixels(view.Vec{X: left, Y: float64(y)}, view.Vec{X: right, Y: float64(y + 1)})
			draw.Draw(p.image, run, image.NewUniform(c), image.Point{}, draw.Src)
		}
	}
}

func (p *painter) line(l scene.Line) {
	r := p.image.Rect
	from, to := p.pixel(l.From).Sub(vec(r.Min)), p.pixel(l.To).Sub(vec(r.Min))
	for at, coverage := range scene.Stroke(from, to, l.Width*p.density, r.Dx(), r.Dy()) {
		p.blend(r.Min.X+at.X, r.Min.Y+at.Y, l.Color, coverage)
	}
}

func (p *painter) label(l scene.Label) {
	if p.misses(l.At, l.Size) {
		return
	}
	if l.Back.A > 0 {
		p.line(l.Pill(p.camera.Zoom))
	}
	for digit := range l.Digits(p.camera.Zoom) {
		p.shape(digit)
	}
}

func (p *painter) shapes(shapes []scene.Shape) {
	for _, shape := range shapes {
		p.shape(shape)
	}
}

func (p *painter) shape(s scene.Shape) {
	if p.fields[s.Glyph] == nil {
		p.fields[s.Glyph] = s.Glyph.Field()
	}
	center, scale := p.pixel(s.At), s.Size*p.density/art.FieldBox
	reach := view.Vec{X: 1, Y: 1}.Scale(s.Reach(p.density))
	area := p.pixels(center.Sub(reach), center.Add(reach))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			at := view.Vec{X: float64(x) + 0.5, Y: float64(y) + 0.5}.Sub(center).Scale(1 / scale)
			if coverage := 0.5 + s.Grow*p.density - scale*sample(p.fields[s.Glyph], at); coverage > 0 {
				p.blend(x, y, s.Color, min(coverage, 1))
			}
		}
	}
}

// sample interpolates a distance field at an offset from its middle.
func sample(field []float32, at view.Vec) float64 {
	const side = art.FieldSide
	x, y := min(max(at.X+(side-1)/2.0, 0), side-1.001), min(max(at.Y+(side-1)/2.0, 0), side-1.001)
	i, fx, fy := int(y)*side+int(x), float32(x-math.Floor(x)), float32(y-math.Floor(y))
	top, bottom := field[i]+(field[i+1]-field[i])*fx, field[i+side]+(field[i+side+1]-field[i+side])*fx
	return float64(top + (bottom-top)*fy)
}

// raster paints tiles that were made for this scale, a texel to a pixel.
func (p *painter) raster(r *scene.Raster) {
	for _, patch := range r.Patches {
		tile := patch.Tile
		corner, cutoff := p.pixel(tile.Key.Rect().Min), tile.Cutoff(r.Move)
		first, step := tile.Along(r.Total)
		scale := tile.Key.Scale / (p.camera.Zoom * p.density)
		texel := func(pixel int, corner float64) int {
			return min(max(int((float64(pixel)+0.5-corner)*scale), 0), scene.TileSide-1)
		}
		area := p.pixels(p.pixel(patch.Clip.Min), p.pixel(patch.Clip.Max))
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if tile.Blended {
					if stamp, hue := tile.Blot(texel(x, corner.X), texel(y, corner.Y)); stamp <= cutoff {
						p.blend(x, y, hue, r.Opacity)
					}
					continue
				}
				stamp, coverage, tint := tile.Texel(texel(x, corner.X), texel(y, corner.Y))
				if coverage == 0 || stamp > cutoff {
					continue
				}
				along := tint
				if !r.Tinted {
					along = first + step*float64(stamp)
				}
				hue := r.Shading.At(along)
				if r.Palette != nil {
					hue = r.Palette[int(255*tint+0.5)]
				}
				p.blend(x, y, hue, coverage*r.Opacity)
			}
		}
	}
}
