package play

import (
	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// tracedSquares is how far the opening of a show traces the numbering.
const tracedSquares = 36

var neighbours = [...]engine.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}}

// Stride returns by how much the numbers rise from one square to the next along the
// board's own line: 1, or more where several arms take them in turn. It is 0 if there is no line.
func Stride(board engine.Board) int64 {
	if board.Repeats() {
		return 0
	}
	for stride := int64(1); stride <= 4; stride++ {
		touching := 0
		for n := int64(17); n < 25; n++ {
			a, first := board.Square(n)
			b, second := board.Square(n + stride)
			if step := b.Sub(a); first && second && max(step.X, -step.X, step.Y, -step.Y) == 1 {
				touching++
			}
		}
		if touching > 4 {
			return stride
		}
	}
	return 1 // the board is too small to tell
}

// addNumbering joins each square to the next in the numbering, faintly, and leaves the numbers clear.
func (c *Composer) addNumbering(board engine.Board) {
	g, zoom := &c.grid, c.scene.Camera.Zoom
	if !g.numbered() {
		return
	}
	stride, faint := Stride(board), scene.Fade(c.look.Theme.Faint, 0.3)
	for square := range view.Squares(g.box) {
		from := g.at(square)
		for i := 0; i < len(neighbours) && from != nil && stride > 0; i++ {
			next := square.Add(neighbours[i])
			if to := g.at(next); to == nil || to.number != from.number+stride {
				continue
			}
			a, b := g.plane.Place(square), g.plane.Place(next)
			clear := g.textSize / zoom * 0.75
			if a.Y == b.Y {
				clear = scene.Label{Value: from.number + stride, Size: g.textSize}.Width()/zoom/2 + 0.1
			}
			t := min(clear/b.Sub(a).Len(), 0.45)
			line := scene.Line{From: a.Toward(b, t), To: a.Toward(b, 1-t), Width: max(1.5, zoom/28), Color: faint}
			if done := c.look.Traced*tracedSquares - float64(from.number-1); c.look.Traced > 0 && done > 0 {
				line.To, line.Width, line.Color = line.From.Toward(line.To, min(done, 1)), 2*line.Width, c.look.Theme.Accent
				from.fill = scene.Mix(from.plain, c.look.Theme.Accent, 0.16)
			}
			c.scene.Lines = append(c.scene.Lines, line)
			break
		}
	}
}
