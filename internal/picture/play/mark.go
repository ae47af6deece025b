package play

import (
	"image/color"

	"github.com/knightwalk/knightwalk/assets/art"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
)

// A Mark is a kind of square worth pointing out. Later kinds are drawn over earlier ones.
type Mark int

// The marks.
const (
	PassedBlocker Mark = iota
	ForcedBlocker
	EndBlocker
	Target
	SmallestUnvisited
	Passed
	Dodge
	Forced
	Start
	End
	Marks // how many kinds there are
)

// A Style is how a mark looks and what the legend calls it. The colours are
// those of the OEIS's pictures; the shapes tell them apart without colour.
type Style struct {
	Name  string
	Glyph art.Glyph
	Color color.NRGBA
	least float64 // its size, however far away the camera is
}

// Style returns the mark's style.
func (m Mark) Style() Style {
	return [Marks]Style{
		PassedBlocker:     {"its blockers", art.Triangle, scene.RGB(0xa64dff), 6},
		ForcedBlocker:     {"its blockers", art.Plus, scene.RGB(0xff8ad0), 7},
		EndBlocker:        {"its blockers", art.Square, scene.RGB(0x2b6bff), 7},
		Target:            {"target", art.Star, scene.RGB(0xffb020), 9},
		SmallestUnvisited: {"smallest unvisited", art.Ring, scene.RGB(0xff7a1a), 12},
		Passed:            {"trap passed over", art.Cross, scene.RGB(0x9a9a9a), 7},
		Dodge:             {"dodge, and its move", art.Diamond, scene.RGB(0xffdd00), 10},
		Forced:            {"forced last move", art.Wedge, scene.RGB(0xff8ad0), 9},
		Start:             {"start", art.Disc, scene.RGB(0x1fc742), 11},
		End:               {"end", art.Octagon, scene.RGB(0xf5222d), 11},
	}[m]
}
