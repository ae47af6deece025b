package play

import (
	"math"

	"github.com/knightwalk/knightwalk/assets/art"
	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// addChoice shows what the present move was chosen from, or the leg that it is part of; at an ending, what closes it in.
func (d *drawing) addChoice() {
	why, accent := &d.Moment.Why, d.accent()
	if why.Leg != nil {
		for i := 1; i < len(why.Leg.Path); i++ {
			d.addLine(why.Leg.Path[i-1].At, why.Leg.Path[i].At, 1+1.2*d.lineWidth(), accent)
		}
	}
	if why.Move != int64(math.Ceil(d.Position)) || len(d.grid.cells) == 0 {
		return
	}
	landed := why.Move == d.landed()
	for i := 0; i < len(d.Moment.Outs) && landed; i++ {
		d.addTrap(&d.Moment.Outs[i])
	}
	if ending := d.Moment.Ending; ending == nil || !landed {
		d.addSlides(why, scene.Fade(d.look.Theme.Ink, 0.3))
		for _, c := range why.Candidates {
			if c.Verdict == engine.Chosen || c.Verdict != engine.Missing && why.Leg == nil {
				d.addCandidate(why, c)
			}
		}
	} else if d.Moment.Outs == nil {
		d.addTrap(ending)
	}
	if landed && why.Move > 0 {
		d.addLeap(why.From.At, why.To.At, 1.2*d.lineWidth(), accent)
	}
}

// addTrap joins a piece that has no move to the squares that it cannot go to.
func (d *drawing) addTrap(why *engine.Explanation) {
	hue := scene.Fade(d.look.Theme.Ink, 0.6)
	d.addSlides(why, hue)
	for _, c := range why.Candidates {
		if _, blocked := d.Board.Blocked(c.At); !slides(c) && (c.Verdict != engine.Missing || blocked) {
			d.addLine(why.From.At, c.At, 1.5, hue)
		}
	}
}

// inviting reports whether the piece waits for the person to choose its move.
func (d *drawing) inviting() bool { return d.Next != nil && float64(d.Next.Move-1) == d.Position }

// addInvitation shows alike all the squares that the person may choose, so as not to give the rule's choice away.
func (d *drawing) addInvitation() {
	if len(d.grid.cells) == 0 {
		return
	}
	from, hue := d.Next.From.At, d.colorOf(d.Next.To.Player)
	_, frame := d.grid.glyphs()
	d.addSlides(d.Next, scene.Fade(hue, 0.6))
	for _, c := range d.Next.Candidates {
		if c.Verdict != engine.Open && c.Verdict != engine.Chosen && c.Verdict != engine.Forbidden {
			continue
		}
		if !slides(c) && !d.Summary.Placed {
			d.addLine(from, c.At, 1, scene.Fade(hue, 0.6))
		}
		if cell := d.grid.at(c.At); cell != nil {
			cell.fill, d.shown.Open, d.shown.invited = scene.Mix(cell.plain, hue, 0.2), true, hue
			d.scene.Marks = append(d.scene.Marks, scene.Shape{Glyph: frame, At: d.plane.Place(c.At), Size: d.zoom(), Color: hue})
		}
	}
	if cell := d.grid.at(from); cell != nil && d.Summary.Players != nil && !d.Summary.Placed { // whose turn it is
		d.scene.Marks = append(d.scene.Marks, scene.Shape{Glyph: frame, At: d.plane.Place(from), Size: d.zoom(), Grow: 1, Color: d.look.Theme.Ink})
	}
}

func (d *drawing) addCandidate(why *engine.Explanation, candidate engine.Candidate) {
	theme, place, zoom := d.look.Theme, d.plane.Place(candidate.At), d.zoom()
	badge, cell := BadgeOf(candidate.Verdict, theme), d.grid.at(candidate.At)
	switch candidate.Verdict {
	case engine.Chosen:
		badge.Color = d.accent()
	case engine.Open:
		if !slides(candidate) {
			d.addLine(why.From.At, candidate.At, 1, scene.Fade(theme.Ink, 0.45))
		}
	}
	if cell == nil {
		return
	}
	_, frame := d.grid.glyphs()
	strength := 0.9
	switch candidate.Verdict {
	case engine.Open:
		d.shown.Open = true
		cell.fill = scene.Mix(cell.fill, theme.Ink, 0.04) // a square with a fill of its own has its number in full ink
	case engine.Visited:
		d.shown.Visited, strength = d.shown.Visited || d.grid.numbered(), 0.45
	case engine.Forbidden:
		d.shown.Marks[RuledOut] = true
	default:
	}
	d.scene.Marks = append(d.scene.Marks, scene.Shape{Glyph: frame, At: place, Size: zoom, Color: scene.Fade(badge.Color, strength)})
	switch {
	case !d.grid.numbered():
	case candidate.Verdict != engine.Open:
		sign := scene.Shape{Glyph: badge.Glyph, At: place.Add(d.corner()), Size: 0.2 * zoom, Color: badge.Color}
		if badge.Glyph == art.Minus { // which is a small glyph
			sign.Size *= 2.2
		}
		d.scene.Marks = outlined(d.scene.Marks, sign, 1, theme.Ground)
	case why.Measure != "" && zoom >= 34 && !d.paired: // overlaid, the other piece's number may stand just there
		d.shown.Measure = why.Measure
		figure := scene.Label{Value: candidate.Measure, At: place.Add(view.Vec{Y: 0.31}), Size: max(8, 0.19*zoom), Color: theme.Ground, Back: theme.Faint}
		d.scene.Labels = append(d.scene.Labels, figure)
	}
}
