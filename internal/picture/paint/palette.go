package paint

import (
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
)

// An rgb is an opaque colour, as 0xrrggbb.
type rgb uint32

func rgbAt(pix []byte) rgb { return rgb(pix[0])<<16 | rgb(pix[1])<<8 | rgb(pix[2]) }

// distance is squared, and weighs the channels roughly as the eye does.
func (c rgb) distance(d rgb) int {
	r, g, b := int(c>>16)-int(d>>16), int(c>>8&255)-int(d>>8&255), int(c&255)-int(d&255)
	return 3*r*r + 4*g*g + 2*b*b
}

// A census counts the pixels of each colour.
type census map[rgb]int

func (c census) add(picture *image.RGBA) {
	for i := 0; i < len(picture.Pix); i += 4 {
		c[rgbAt(picture.Pix[i:])]++
	}
}

// A palette is a GIF's colours, less the transparent one, which comes after them.
type palette struct {
	colors  []rgb
	nearest map[rgb]uint8
}

// palette takes colours one by one, each time the one that is worst served so
// far. Counting by the square root keeps backgrounds exact, and yet finds room
// for a mark of a few pixels in a colour of its own.
func (c census) palette() *palette {
	p := &palette{nearest: map[rgb]uint8{}}
	all := slices.Sorted(maps.Keys(c))
	weights, gaps := make([]float64, len(all)), make([]int, len(all))
	for i, shade := range all {
		weights[i], gaps[i] = math.Sqrt(float64(c[shade])), 1<<20
	}
	for len(p.colors) < min(255, len(all)) {
		worst := 0
		for i := range all {
			if weights[i]*float64(gaps[i]) > weights[worst]*float64(gaps[worst]) {
				worst = i
			}
		}
		p.colors = append(p.colors, all[worst])
		for i, shade := range all {
			gaps[i] = min(gaps[i], shade.distance(all[worst]))
		}
	}
	return p
}

func (p *palette) index(c rgb) uint8 {
	best, known := p.nearest[c]
	if !known {
		for i, shade := range p.colors {
			if c.distance(shade) < c.distance(p.colors[best]) {
				best = uint8(i)
			}
		}
		p.nearest[c] = best
	}
	return best
}

func (p *palette) transparent() uint8 { return uint8(len(p.colors)) }

func (p *palette) model() (model color.Palette) {
	for _, c := range p.colors {
		model = append(model, color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 255})
	}
	return append(model, color.RGBA{})
}
