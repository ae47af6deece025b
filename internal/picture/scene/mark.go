package scene

import (
	"image/color"

	"github.com/knightwalk/knightwalk/assets/art"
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
		PassedBlocker:     {"its blockers", art.Triangle, rgb(0xa64dff), 6},
		ForcedBlocker:     {"its blockers", art.Plus, rgb(0xff8ad0), 7},
		EndBlocker:        {"its blockers", art.Square, rgb(0x2b6bff), 7},
		Target:            {"target", art.Star, rgb(0xffb020), 9},
		SmallestUnvisited: {"smallest unvisited", art.Ring, rgb(0xff7a1a), 12},
		Passed:            {"trap passed over", art.Cross, rgb(0x9a9a9a), 7},
		Dodge:             {"dodge, and its move", art.Diamond, rgb(0xffdd00), 10},
		Forced:            {"forced last move", art.Wedge, rgb(0xff8ad0), 9},
		Start:             {"start", art.Disc, rgb(0x1fc742), 11},
		End:               {"end", art.Octagon, rgb(0xf5222d), 11},
	}[m]
}

// Legend returns the marks that a walk's pictures can show, in the order of its story.
func (s *Summary) Legend() []Mark {
	legend := []Mark{Start}
	add := func(shown bool, marks ...Mark) {
		if shown {
			legend = append(legend, marks...)
		}
	}
	add(s.Route, Target)
	add(s.Dodges > 0, Dodge, Passed, PassedBlocker)
	if s.Ending != nil {
		add(s.Ending.Forced, Forced, ForcedBlocker)
		add(true, End)
		add(len(s.Ending.Blockers) > 0, EndBlocker)
	}
	add(s.Smallest != nil, SmallestUnvisited)
	return legend
}
