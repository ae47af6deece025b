package export

import (
	"image/color"
	"slices"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/paint"
	"github.com/knightwalk/knightwalk/internal/picture/play"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/picture/view"
	"github.com/knightwalk/knightwalk/internal/worker/job"
)

// blankSide is how many squares a board to print has along each side.
const blankSide = 15

// setBlank prepares a numbered board to walk with a pencil.
func (s *played) setBlank(p job.Picture) *setting {
	look := play.Look{Theme: printTheme(), Marks: true, Numbers: true, MostCells: mostCells}
	c, area := s.tracks[0].caption(), blankArea(s.Rule)
	sight := play.Sight{Board: s.Rule.Board(), Summary: s.tracks[0].summary()}
	sight.Detail = s.tracks[0].source.Detail(play.Query{Area: area, Squares: true})
	// The person finds the rest with a pencil.
	spoils := func(mark play.Mark) bool { return mark != play.Start && mark != play.Target }
	sight.Detail.Spots = slices.DeleteFunc(sight.Detail.Spots, func(s play.Spot) bool { return spoils(s.Mark) })
	words := legend{captions: []caption{c}, keys: markKeys(slices.DeleteFunc(sight.Summary.Marks, spoils), "")}
	size := area.Grow(0.5).Size()
	l := s.lay(p, look.Theme, words, 1, min(max(size.Y/size.X, 0.45), 1.4))
	// The squares are drawn large and then shrunk, so that numbers of any length have room.
	camera := view.Camera{Center: area.Center(), Zoom: view.MaxZoom, Size: size.Scale(view.MaxZoom)}
	board := &l.boards[0]
	*board = board.Inset(int(0.04 * float64(min(board.Dx(), board.Dy()))))
	density := min(float64(board.Dx())/camera.Size.X, float64(board.Dy())/camera.Size.Y)
	board.Min.X += (board.Dx() - int(camera.Size.X*density)) / 2
	board.Max.X, board.Max.Y = board.Min.X+int(camera.Size.X*density), board.Min.Y+int(camera.Size.Y*density)
	l.blank.Paper = look.Theme.Ground
	picture := new(play.Composer).Compose(camera, look, sight)
	// Half a hexagon at the edge would show half a number.
	whole := area.Grow(0.01)
	picture.Cells = slices.DeleteFunc(picture.Cells, func(s scene.Shape) bool { return !whole.Holds(s.At) })
	picture.Labels = slices.DeleteFunc(picture.Labels, func(l scene.Label) bool { return !whole.Holds(l.At) })
	return &setting{sheet: func(float64) *paint.Sheet { return l.sheet(paint.Pane{Scene: picture, Density: density}) }}
}

// printTheme spends little ink, and has numbers dark enough to photocopy.
func printTheme() *scene.Theme {
	theme := scene.ThemeFor(false)
	gray := func(level uint8) color.NRGBA { return color.NRGBA{level, level, level, 255} }
	theme.Paper, theme.Ground, theme.Faint = gray(255), gray(255), gray(40)
	theme.Squares = [3]color.NRGBA{gray(248), gray(222), gray(236)}
	return theme
}

// blankArea holds the centres of the squares to show: those around the start, moved inward from the board's edges.
func blankArea(rule *engine.Rule) view.Rect {
	const reach = blankSide - 1
	board, start := rule.Board(), rule.Start()
	plane := view.PlaneOf(board)
	middle := plane.Place(start)
	near := view.Rect{Min: middle, Max: middle}
	for dy := int64(-reach); dy <= reach; dy++ {
		for dx := int64(-reach); dx <= reach; dx++ {
			square := engine.Point{X: start.X + dx, Y: start.Y + dy}
			if _, exists := board.Number(square); exists {
				near = near.Union(view.Rect{Min: plane.Place(square), Max: plane.Place(square)})
			}
		}
	}
	span := func(middle, low, high float64) (from, to float64) {
		from = max(min(middle-reach/2, high-reach), low)
		return from, min(from+reach, high)
	}
	left, right := span(middle.X, near.Min.X, near.Max.X)
	top, bottom := span(middle.Y, near.Min.Y, near.Max.Y)
	return view.Rect{Min: view.Vec{X: left, Y: top}, Max: view.Vec{X: right, Y: bottom}}
}
