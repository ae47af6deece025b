// Package art holds the outlines of everything drawn on a board: digits,
// squares, marks and pieces. One outline serves every painter, as an SVG path
// or as a distance field. It imports only the standard library.
package art

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"
)

// A Glyph is one outline. The glyph of digit d is Glyph(d).
type Glyph uint8

// The glyphs after the digits, in the order of glyphs.txt.
const (
	Minus Glyph = 10 + iota
	LetterM
	LetterO
	LetterV
	LetterE
	Block
	Tile
	TileFrame
	Hexagon
	HexagonFrame
	Disc
	Ring
	Octagon
	Square
	Diamond
	Triangle
	Wedge
	Plus
	Cross
	Star
	Bar
	Tick
	Slash
	Pill
	Arrow
	Stop
	Knight
	King
	Rook
	Bishop
	Queen
	Leaper
	Count // how many glyphs there are
)

// Box is the side of the square in which an outline is drawn.
const Box = 100

// DigitAdvance is the distance from one digit to the next, as a share of their size.
const DigitAdvance = 0.6

// An Outline is a glyph as SVG knows it.
type Outline struct {
	Name string
	Pen  float64 // the width of a round pen, or 0 to fill by the even-odd rule
	Path string
}

//go:embed glyphs.txt
var glyphFile string

var outlines = sync.OnceValue(func() []Outline {
	var all []Outline
	for line := range strings.Lines(glyphFile) {
		if !strings.HasPrefix(line, "#") {
			fields := strings.SplitN(strings.TrimSpace(line), " ", 3)
			all = append(all, Outline{Name: fields[0], Pen: number(fields[1]), Path: fields[2]})
		}
	}
	return all
})

// Outline returns the glyph's outline.
func (g Glyph) Outline() Outline { return outlines()[g] }

func number(text string) float64 {
	v, err := strconv.ParseFloat(text, 64)
	if err != nil {
		panic("art: glyphs.txt: " + err.Error())
	}
	return v
}
