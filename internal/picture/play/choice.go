package play

import (
	"image/color"
	"math"

	"github.com/knightwalk/knightwalk/assets/art"
	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// A Badge is how a candidate is marked.
type Badge struct {
	Glyph art.Glyph
	Color color.NRGBA
}

// BadgeOf returns the badge of a verdict other than Missing.
func BadgeOf(verdict engine.Verdict, theme *scene.Theme) Badge {
	switch verdict {
	case engine.Chosen:
		return Badge{art.Tick, theme.Accent}
	case engine.Open:
		return Badge{art.Ring, theme.Ink}
	case engine.Forbidden:
		return Badge{art.Bar, End.Style().Color}
	default:
		return Badge{art.Cross, theme.Faint}
	}
}

// addChoice shows what the present move was chosen from, or the leg that it is part of.
func (d *drawing) addChoice() {
	why, accent := &d.Moment.Why, d.look.Theme.Accent
	if why.Leg != nil {
		for i := 1; i < len(why.Leg.Path); i++ {
			from, to := d.plane.Place(why.Leg.Path[i-1].At), d.plane.Place(why.Leg.Path[i].At)
			d.scene.Lines = append(d.scene.Lines, scene.Line{From: from, To: to, Width: 1 + 1.2*d.lineWidth(), Color: accent})
		}
	}
	if why.Move != int64(math.Ceil(d.Position)) || why.Move == 0 || len(d.grid.cells) == 0 {
		return
	}
	for _, candidate := range why.Candidates {
		if candidate.Verdict == engine.Chosen || candidate.Verdict != engine.Missing && why.Leg == nil {
			d.addCandidate(why.From.At, candidate)
		}
	}
	if why.Move == d.landed() {
		from, to := d.plane.Place(why.From.At), d.plane.Place(why.To.At)
		d.scene.Lines = append(d.scene.Lines, scene.Line{From: from, To: to, Width: 1.2 * d.lineWidth(), Color: accent})
	}
}

func (d *drawing) addCandidate(from engine.Point, candidate engine.Candidate) {
	theme, place, zoom := d.look.Theme, d.plane.Place(candidate.At), d.zoom()
	badge := BadgeOf(candidate.Verdict, theme)
	_, frame := d.grid.glyphs()
	d.scene.Marks = append(d.scene.Marks, scene.Shape{Glyph: frame, At: place, Size: zoom, Color: scene.Fade(badge.Color, 0.9)})
	if candidate.Verdict == engine.Open {
		d.scene.Lines = append(d.scene.Lines, scene.Line{From: d.plane.Place(from), To: place, Width: 1, Color: scene.Fade(theme.Ink, 0.45)})
		if cell := d.grid.at(candidate.At); cell != nil {
			cell.fill = scene.Mix(cell.fill, theme.Ink, 0.04) // a square with a fill of its own has its number in full ink
		}
	}
	if !d.grid.numbered() {
		return
	}
	corner := place.Add(d.corner())
	d.scene.Marks = outlined(d.scene.Marks, scene.Shape{Glyph: badge.Glyph, At: corner, Size: 0.2 * zoom, Color: badge.Color}, 1, theme.Ground)
	// The piece covers the chosen square, and a score that is the square's number would say it twice.
	if scores := candidate.Scores; zoom >= 40 && candidate.Verdict == engine.Open && len(scores) > 0 && scores[0] != candidate.Number {
		score := scene.Label{Value: scores[0], At: place.Add(view.Vec{Y: 0.3}), Size: max(8, 0.19*zoom), Color: theme.Ground, Back: theme.Faint}
		d.scene.Labels = append(d.scene.Labels, score)
	}
}
