package scene

import "image/color"

// A Ramp is a run of colours whose lightness rises evenly.
type Ramp [6]color.NRGBA

// At returns the colour a fraction t along the ramp.
func (r *Ramp) At(t float64) color.NRGBA {
	t = min(max(t, 0), 1) * float64(len(r)-1)
	i := min(int(t), len(r)-2)
	return Mix(r[i], r[i+1], t-float64(i))
}

// Mix returns the colour a fraction t of the way from a to b.
func Mix(a, b color.NRGBA, t float64) color.NRGBA {
	between := func(x, y uint8) uint8 { return uint8(float64(x) + (float64(y)-float64(x))*t + 0.5) }
	return color.NRGBA{between(a.R, b.R), between(a.G, b.G), between(a.B, b.B), between(a.A, b.A)}
}

// Fade returns c with its opacity multiplied.
func Fade(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A)*opacity + 0.5)
	return c
}

// A Theme is the colours of a picture, apart from the marks'.
type Theme struct {
	Paper, Ground color.NRGBA
	Squares       [3]color.NRGBA // a square board takes the first two
	Ink, Faint    color.NRGBA
	Accent        color.NRGBA // the present move
	Unvisited     color.NRGBA
	Ramp          Ramp
	Pair          [2]Ramp // for two runs laid over each other
	Players       Palette
}

// ThemeFor returns the dark theme or the light one.
func ThemeFor(dark bool) *Theme {
	if dark {
		return &Theme{
			Paper: RGB(0x090b10), Ground: RGB(0x10131b),
			Squares: [3]color.NRGBA{RGB(0x171b26), RGB(0x212736), RGB(0x1c212e)},
			Ink:     RGB(0xf2f4f8), Faint: RGB(0x8f99ad), Accent: RGB(0xff9d4d), Unvisited: RGB(0x9a5a1c),
			Ramp:    ramp(0xc23b7e, 0x9655dc, 0x5580f0, 0x22aee0, 0x3fd9bb, 0xb8f2c4),
			Pair:    [2]Ramp{between(0x3d7bf5, 0x8fdcff), between(0xe8632c, 0xffd28a)},
			Players: palette(0.64, 0x4d94fe, 0xff823d, 0x2cd1a9, 0xcd4585, 0xf4e050, 0x6f55e4, 0xb0dcff, 0x7e7917),
		}
	}
	return &Theme{
		Paper: RGB(0xe4e0d6), Ground: RGB(0xf7f5ef),
		Squares: [3]color.NRGBA{RGB(0xffffff), RGB(0xece7db), RGB(0xf3efe6)},
		Ink:     RGB(0x191c26), Faint: RGB(0x6b6e78), Accent: RGB(0xd9540b), Unvisited: RGB(0xffc98a),
		Ramp:    ramp(0x6b1254, 0x56309f, 0x2b5cc4, 0x1185b8, 0x12a294, 0x55b562),
		Pair:    [2]Ramp{between(0x173f9e, 0x2f95e0), between(0xb43a08, 0xf29a2e)},
		Players: palette(0.4, 0x2f52c3, 0xd94a0f, 0x278e6a, 0x81127b, 0x564b14, 0xd263b5, 0x192745, 0x318aff),
	}
}

// RGB returns an opaque colour from its hexadecimal form.
func RGB(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

func ramp(stops ...uint32) (r Ramp) {
	for i := range r {
		r[i] = RGB(stops[i])
	}
	return r
}

func between(first, last uint32) (r Ramp) {
	for i := range r {
		r[i] = Mix(RGB(first), RGB(last), float64(i)/float64(len(r)-1))
	}
	return r
}
