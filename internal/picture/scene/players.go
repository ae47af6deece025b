package scene

import (
	"image/color"
	"math"
)

// A Palette is a colour for each player.
type Palette [64]color.NRGBA

// Player returns the colour of a player, counted from 1.
func (t *Theme) Player(i int) color.NRGBA { return t.Players[max(i-1, 0)%len(t.Players)] }

// palette begins with colours that were chosen to stay apart for colour-blind people. The rest
// go round the hues by the golden angle, and take three lightnesses in turn, from the least given.
func palette(lightness float64, chosen ...uint32) (p Palette) {
	const goldenAngle, chroma = 2.39996, 0.15
	for i := range p {
		if i < len(chosen) {
			p[i] = RGB(chosen[i])
			continue
		}
		sin, cos := math.Sincos(goldenAngle * float64(i))
		p[i] = oklab(lightness+0.1*float64(i%3), chroma*cos, chroma*sin)
	}
	return p
}

// oklab returns about the colour at a place in the Oklab space, where like steps look alike.
func oklab(lightness, a, b float64) color.NRGBA {
	cube := func(v float64) float64 { return v * v * v }
	l, m, s := cube(lightness+0.3963*a+0.2158*b), cube(lightness-0.1056*a-0.0639*b), cube(lightness-0.0895*a-1.2915*b)
	level := func(linear float64) uint8 { return uint8(255 * math.Pow(min(max(linear, 0), 1), 1/2.2)) }
	return color.NRGBA{level(4.0767*l - 3.3077*m + 0.231*s), level(-1.2684*l + 2.6098*m - 0.3413*s), level(-0.0042*l - 0.7034*m + 1.7076*s), 0xff}
}
