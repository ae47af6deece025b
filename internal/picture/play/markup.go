package play

import (
	"cmp"
	"image/color"
	"math"
	"math/bits"
	"slices"

	"github.com/knightwalk/knightwalk/assets/art"
	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// outlined appends a shape over a wider copy of itself.
func outlined(shapes []scene.Shape, shape scene.Shape, width float64, edge color.NRGBA) []scene.Shape {
	under := shape
	under.Grow, under.Color = width, edge
	return append(shapes, under, shape)
}

// addMarks marks what has happened up to the present move.
func (d *drawing) addMarks() {
	if d.Detail == nil {
		return
	}
	var squares [Marks][]engine.Point
	var tagged []Spot
	for _, spot := range d.Detail.Spots {
		if !d.shows(spot, squares[spot.Mark]) {
			continue
		}
		if squares[spot.Mark] = append(squares[spot.Mark], spot.At); spot.Tagged {
			tagged = append(tagged, spot)
		}
	}
	squares[End] = slices.Compact(squares[End]) // many players may end on the start
	if !d.paired {
		d.addClearings(slices.Concat(squares[Passed], squares[Forced], squares[End]))
	}
	for m := range Marks {
		first := len(d.scene.Marks)
		for _, square := range squares[m] {
			d.addMark(m, square)
		}
		// Far out the marks of a kind overlap, and one's outline must not hide another.
		slices.SortStableFunc(d.scene.Marks[first:], func(a, b scene.Shape) int { return cmp.Compare(b.Grow, a.Grow) })
	}
	for _, spot := range tagged {
		d.addTag(spot)
	}
}

// addClearings pales the path around traps, where small marks would be lost in it.
func (d *drawing) addClearings(traps []engine.Point) {
	size := 2*d.Summary.Reach*d.zoom() + 12
	if len(d.grid.cells) > 0 || size < 20 || size > 120 {
		return
	}
	for _, trap := range traps {
		d.scene.Marks = append(d.scene.Marks, scene.Shape{Glyph: art.Disc, At: d.plane.Place(trap), Size: size, Color: scene.Fade(d.look.Theme.Ground, 0.78)})
		at := d.scene.Camera.ToScreen(d.plane.Place(trap))
		d.tags = append(d.tags, view.Rect{Min: at, Max: at}.Grow(size/4))
	}
}

// shows reports whether a spot is to be drawn, after those of its kind that are.
func (d *drawing) shows(spot Spot, before []engine.Point) bool {
	closeUp := d.grid.numbered() && d.Detail.Squares
	switch {
	case spot.Move > d.landed() && (!spot.Early || spot.Move > int64(math.Ceil(d.Position))):
		return false
	case spot.Mark == SmallestUnvisited && d.Next != nil: // it would look like a square to choose
		return false
	case spot.Range == FarOut && !closeUp && len(before) > 0: // marks that overlap would run into a thick line
		return d.plane.Place(spot.At).Sub(d.plane.Place(before[len(before)-1])).Len()*d.zoom() > spot.Mark.Style().least
	}
	return spot.Range == Always || closeUp == (spot.Range == CloseUp)
}

// addMark covers a square with a mark or, where that would hide a number, dyes it and puts the mark in its corner.
func (d *drawing) addMark(mark Mark, square engine.Point) {
	style := mark.Style()
	shape := scene.Shape{Glyph: style.Glyph, At: d.plane.Place(square), Size: max(style.least, 0.72*d.zoom()), Color: style.Color}
	if !d.scene.Camera.View().Grow(shape.Size / d.zoom()).Holds(shape.At) {
		return
	}
	d.shown.Marks[mark] = d.shown.Marks[mark] || d.scene.Camera.View().Holds(shape.At)
	if cell := d.grid.at(square); cell != nil && d.grid.numbered() {
		if cell.marks&(1<<mark) != 0 { // by another run on the same board
			return
		}
		if cell.inverse = cell.inverse || mark == Passed; !cell.inverse { // a trap is the point of a dodge, so nothing is bolder
			cell.fill = scene.Mix(cell.plain, style.Color, style.dye)
		}
		shape.Size = 0.24 * d.zoom()
		shape.At = shape.At.Add(view.Vec{X: 0.2*float64(bits.OnesCount16(cell.marks)) - d.corner().X, Y: d.corner().Y})
		cell.marks |= 1 << mark
	}
	if style.least >= Dodge.Style().least { // no move number may hide it
		at := d.scene.Camera.ToScreen(shape.At)
		d.tags = append(d.tags, view.Rect{Min: at, Max: at}.Grow(0.4*shape.Size))
	}
	d.scene.Marks = AppendMark(d.scene.Marks, shape, d.look.Theme)
}

// AppendMark appends a mark's shape with the edge that sets it off from the path.
func AppendMark(shapes []scene.Shape, mark scene.Shape, theme *scene.Theme) []scene.Shape {
	edge := theme.Ground
	if mark.Glyph == art.Diamond || mark.Glyph == art.Star || mark.Glyph == art.Arrow {
		edge = tagInk() // a pale colour needs a dark edge on a light ground
	} else if scene.Black(mark.Color) {
		edge = theme.Faint
	}
	return outlined(shapes, mark, 1.1, edge)
}

// corner is where a badge lies from the centre of its square, in the upper right.
func (d *drawing) corner() view.Vec {
	if d.plane.Hex() {
		return view.Vec{X: 0.14, Y: -0.31}
	}
	return view.Vec{X: 0.3, Y: -0.3}
}

func tagInk() color.NRGBA { return scene.RGB(0x14161c) }

// addTag writes a spot's move beside it, on the first side that is free.
func (d *drawing) addTag(spot Spot) {
	tag := scene.Label{Value: spot.Move, Move: true, Size: 10, Color: tagInk(), Back: spot.Mark.Style().Color}
	if d.grid.numbered() {
		tag.Size = min(max(8, 0.2*d.zoom()), 16)
	}
	camera := d.scene.Camera
	at := camera.ToScreen(d.plane.Place(spot.At))
	d.links = append(d.links, link{view.Rect{Min: at, Max: at}.Grow(max(12, d.zoom()/2)), spot.Move})
	half := view.Vec{X: tag.Width()/2 + 0.3*tag.Size, Y: 0.7 * tag.Size}
	gap := max(10, 0.48*d.zoom())
	sides := []view.Vec{{Y: -gap - half.Y}, {Y: gap + half.Y}, {X: gap + half.X}, {X: -gap - half.X}}
	if d.grid.numbered() { // on the square's edge, where it hides no number; the upper one has the marks
		sides = []view.Vec{{Y: d.zoom() / 2}, {Y: -d.zoom() / 2}}
	} else if spot.Avoid != nil { // away from the trap, so as to hide none of its blockers
		trap := d.plane.Place(*spot.Avoid).Sub(d.plane.Place(spot.At))
		toward := func(side view.Vec) float64 { return (side.X*trap.X + side.Y*trap.Y) / side.Len() }
		slices.SortStableFunc(sides, func(a, b view.Vec) int { return cmp.Compare(toward(a), toward(b)) })
	}
	for _, side := range sides {
		middle := at.Add(side)
		rect := view.Rect{Min: middle.Sub(half), Max: middle.Add(half)}
		taken := slices.ContainsFunc(d.tags, func(other view.Rect) bool { _, overlap := rect.Intersect(other); return overlap })
		if !taken && (view.Rect{Max: camera.Size}).Contains(rect) {
			tag.At = camera.ToPlane(middle)
			d.tags, d.links, d.scene.Labels = append(d.tags, rect), append(d.links, link{rect.Grow(4), spot.Move}), append(d.scene.Labels, tag)
			return
		}
	}
}
