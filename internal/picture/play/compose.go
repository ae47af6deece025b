package play

import (
	"math"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// A Look says what a picture shows, and in which colours.
type Look struct {
	Theme      *scene.Theme
	Marks      bool
	Numbers    bool // on the squares, where they are large enough to read
	Candidates bool // of the present move
	Piece      bool
	Unvisited  bool // pick out the squares never stood on
	// MostCells bounds the squares drawn one by one. A wider view shows plain ground.
	MostCells int
}

// A Sight is what is known of one run, at one point in its play.
type Sight struct {
	Board    engine.Board
	Summary  *Summary
	Moment   *Moment // its trail holds Position
	Position float64
	Detail   *Detail // may be nil
	Tiled    bool    // draw the path from Patches, not from the detail
	Patches  []scene.Patch
}

// A Composer builds scenes. It reuses its memory from one to the next.
type Composer struct {
	scene scene.Scene
	look  Look
	grid  grid
	tags  []view.Rect // where a move number may not go, on the screen
}

// Compose returns the picture of a run, or of two laid over each other on the
// first one's board. The scene is valid until the next call.
func (c *Composer) Compose(camera view.Camera, look Look, sights ...Sight) *scene.Scene {
	c.look, c.tags = look, c.tags[:0]
	c.scene.Reset(camera, look.Theme.Paper)
	board := sights[0].Board
	c.addGround(board)
	c.grid.lay(board, camera, look)
	walks := make([]drawing, len(sights))
	for i, sight := range sights {
		walks[i] = drawing{Sight: sight, Composer: c, plane: view.PlaneOf(sight.Board), ramp: &look.Theme.Ramp, weight: 1, paired: len(sights) > 1}
		if walks[i].paired {
			// The second is thinner, so that both show where they run together.
			walks[i].ramp, walks[i].weight = &look.Theme.Pair[i], 1.3-0.7*float64(i)
		}
		walks[i].addPath()
	}
	for _, w := range walks {
		if look.Marks {
			w.addMarks()
		}
		if look.Candidates {
			w.addChoice()
		}
		if look.Piece {
			w.addPiece()
		}
	}
	if first := walks[0]; len(walks) > 1 && look.Marks && first.over() && !c.grid.numbered() {
		first.addMark(End.Style(), first.Moment.Trail.Square(first.landed())) // where one walk is trapped, the other's dodge would hide it
	}
	c.grid.emit(&c.scene, look)
	return &c.scene
}

// addGround clips the view to the board's edges.
func (c *Composer) addGround(board engine.Board) {
	plane, polygon := view.PlaneOf(board), c.scene.Camera.View().Corners()
	for _, e := range board.Edges() {
		// An edge passes through the centres of the outermost squares.
		margin := (math.Abs(float64(e.A)) + math.Abs(float64(e.B))) / 2
		if plane.Hex() {
			margin = 0.7
		}
		polygon = clip(polygon, func(v view.Vec) float64 {
			b := plane.ToBoard(v)
			return float64(e.C) + margin - float64(e.A)*b.X - float64(e.B)*b.Y
		})
	}
	c.scene.Ground, c.scene.GroundColor = polygon, c.look.Theme.Ground
	if c.look.Unvisited && cellOpacity(c.scene.Camera, c.look.MostCells) == 0 {
		c.scene.GroundColor = c.look.Theme.Unvisited
	}
}

// clip keeps the part of a convex polygon where a linear function is not negative.
func clip(polygon []view.Vec, inside func(view.Vec) float64) []view.Vec {
	var kept []view.Vec
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		da, db := inside(a), inside(b)
		if da >= 0 {
			kept = append(kept, a)
		}
		if (da >= 0) != (db >= 0) {
			kept = append(kept, a.Toward(b, da/(da-db)))
		}
	}
	return kept
}

// A drawing adds one run to a scene.
type drawing struct {
	Sight
	*Composer
	plane  view.Plane
	ramp   *scene.Ramp
	weight float64 // of its line
	paired bool    // it shares the board with another walk
}

// landed is the last move that the piece has finished.
func (d *drawing) landed() int64 { return int64(d.Position) }

func (d *drawing) zoom() float64 { return d.scene.Camera.Zoom }

func (d *drawing) lineWidth() float64 { return max(1, d.weight*scene.PathWidth(d.zoom())) }

func (d *drawing) addPath() {
	d.grid.visit(d.Summary.Start, d.ramp.At(0))
	if d.Tiled {
		d.scene.Rasters = append(d.scene.Rasters, scene.Raster{
			Patches: d.Patches, Move: d.landed(), Total: d.Summary.Moves,
			Tinted: d.Summary.Tint != nil, Ramp: *d.ramp, Opacity: min(d.weight, 1),
		})
		return
	}
	if d.Detail == nil {
		return
	}
	area, width := d.plane.Box(d.scene.Camera.View()), d.lineWidth()
	for i := range d.Detail.Path {
		leap := &d.Detail.Path[i]
		if leap.Move > d.landed() {
			break
		}
		if leap.Misses(area) {
			continue
		}
		along := float64(leap.Move) / float64(d.Summary.Moves)
		if d.Summary.Tint != nil {
			along = float64(leap.Tint) / 255
		}
		line := scene.Line{From: d.plane.Place(leap.From), To: d.plane.Place(leap.To), Width: width, Color: d.ramp.At(along)}
		d.grid.visit(leap.To, line.Color)
		if d.grid.numbered() && !d.paired { // the numbers and marks come first
			line.Color = scene.Fade(line.Color, 0.55)
		}
		d.scene.Lines = append(d.scene.Lines, line)
	}
}

// Place returns where the piece is, also in the middle of a leap.
func (s Sight) Place() view.Vec {
	plane := view.PlaneOf(s.Board)
	from := plane.Place(s.Moment.Trail.Square(int64(s.Position)))
	to := plane.Place(s.Moment.Trail.Square(int64(math.Ceil(s.Position))))
	t := s.Position - math.Floor(s.Position)
	return from.Toward(to, t*t*(3-2*t))
}

func (d *drawing) addPiece() {
	const leastSize = 24
	theme, place := d.look.Theme, d.Place()
	square := d.Moment.Trail.Square(d.landed())
	air := d.Position - math.Floor(d.Position)
	if air > 0 {
		d.scene.Lines = append(d.scene.Lines, scene.Line{From: d.plane.Place(square), To: place, Width: d.lineWidth(), Color: theme.Accent})
	}
	piece := scene.Shape{Glyph: d.Summary.Piece, At: place, Size: 0.8 * d.zoom() * (1 + 0.7*air*(1-air)), Color: theme.Ink}
	if d.paired {
		piece.Color = d.ramp.At(0.5)
	}
	switch {
	case d.grid.numbered():
		// The piece stands a little higher, and its square's number moves out from under it.
		piece.Size *= 0.86
		piece.At.Y -= 0.13
		if cell := d.grid.at(square); cell != nil && air == 0 {
			cell.occupied = true
		}
	case piece.Size < leastSize && d.look.Marks && d.over():
		return // the end mark says it, and the piece would hide the blockers
	case piece.Size < leastSize:
		piece.Size = leastSize
		piece.At.Y -= 0.35 * (leastSize - 0.8*d.zoom()) / d.zoom()
	}
	d.scene.Pieces = outlined(d.scene.Pieces, piece, max(1.5, piece.Size/28), theme.Ground)
}

// over reports whether the piece stands where its walk ends.
func (d *drawing) over() bool { return d.Summary.Over() && d.landed() == d.Summary.Moves }
