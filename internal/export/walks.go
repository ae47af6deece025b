package export

import (
	"fmt"
	"math"

	"github.com/knightwalk/knightwalk/assets/art"
	"github.com/knightwalk/knightwalk/internal/english"
	"github.com/knightwalk/knightwalk/internal/picture/paint"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/picture/view"
	"github.com/knightwalk/knightwalk/internal/snapshot"
	"github.com/knightwalk/knightwalk/internal/worker/job"
)

const (
	// mostLeaps is how many are drawn one by one. More are painted from tiles, which an SVG cannot hold.
	mostLeaps     = 250_000
	mostFilmLeaps = 30_000 // each frame draws them all again
	// mostCells is never reached: a square must be large enough to see before it is drawn.
	mostCells = 1 << 22
	// numberZoom is enough for numbers of six digits.
	numberZoom = 42
)

func (s *Subject) overlaid() bool { return len(s.tracks) == 2 && s.shot.Look.Overlay }

// A stage is the walks of a picture under their camera.
type stage struct {
	*Subject
	camera    view.Camera
	density   float64
	look      scene.Look
	vector    bool
	sights    []scene.Sight
	tiles     []func(view.Rect) []scene.Patch
	composers [2]scene.Composer
}

func (s *Subject) setWalks(p job.Picture) (*setting, error) {
	st := &stage{Subject: s, vector: p.Format == job.SVG, look: scene.Look{
		Theme: scene.ThemeFor(p.Dark), Marks: !p.NoMarks, Piece: !p.NoMarks, Numbers: p.Numbers != job.NumbersOff,
		Unvisited: s.shot.Look.Unvisited, MostCells: mostCells,
	}}
	boards := len(s.tracks)
	if s.overlaid() {
		boards = 1
	}
	l := s.lay(p, st.look.Theme, s.walksLegend(st.look), boards, s.shape(p.Window))
	set := &setting{}
	st.aim(l, p.Window)
	if p.Numbers == job.NumbersOn && !st.comeClose(l) {
		set.notes = append(set.notes, fmt.Sprintf("The squares are too small for their numbers, which need a picture about %s pixels long.",
			english.Number(int64(100*math.Ceil(float64(max(l.blank.Size.X, l.blank.Size.Y))*numberZoom/(st.camera.Zoom*st.density)/100)))))
	}
	for _, t := range s.tracks {
		if err := st.add(t, p.Format); err != nil {
			return nil, err
		}
		set.steps = max(set.steps, t.move)
	}
	if s.shot.Move != snapshot.End && s.shot.Move > set.steps {
		set.notes = append(set.notes, fmt.Sprintf("There is no move %s, so the picture shows the last, %s.", english.Number(s.shot.Move), english.Number(set.steps)))
	}
	set.sheet = func(share float64) *paint.Sheet { return l.sheet(st.panes(part(set.steps, share))...) }
	return set, nil
}

func (s *Subject) bounds() view.Rect {
	first, last := s.tracks[0], s.tracks[len(s.tracks)-1]
	return first.source.Bounds(first.move).Union(last.source.Bounds(last.move))
}

// shape is the height of what a board is to show, over its width.
func (s *Subject) shape(window job.Size) float64 {
	size := s.bounds().Grow(1).Size()
	if s.shot.Camera != nil {
		size = view.Vec{X: float64(window.Width), Y: float64(window.Height)}
	}
	return min(max(size.Y/size.X, 0.45), 1.4)
}

// aim shows the whole of the walks or, with a link's camera, at least what the page's window did.
func (st *stage) aim(l layout, window job.Size) {
	pin, first := st.shot.Camera, st.tracks[0]
	if pin == nil {
		st.density = l.scale
		st.camera = view.Camera{Size: l.room(st.density)}.Fit(st.bounds())
		return
	}
	pixels, plane := l.room(1), view.PlaneOf(st.Rule.Board())
	st.density = min(pixels.X/float64(window.Width), pixels.Y/float64(window.Height))
	center := plane.Place(first.walk.Step(first.move).At).Add(plane.FromBoard(view.Vec{X: pin.DX, Y: pin.DY}))
	// No picture is finer than its pixels, which also bounds the squares that it draws.
	shrink := min(st.density, 1)
	st.density /= shrink
	st.camera = view.Camera{Size: l.room(st.density)}.At(center, pin.Zoom*shrink)
}

// comeClose makes lines, marks and text finer, on the same view, until the numbers fit. It reports whether they do.
func (st *stage) comeClose(l layout) bool {
	square := st.camera.Zoom * st.density
	if st.camera.Zoom < numberZoom && square >= numberZoom {
		st.density = square / numberZoom
		st.camera.Zoom, st.camera.Size = numberZoom, l.room(st.density)
	}
	return st.camera.Zoom >= numberZoom
}

func (st *stage) add(t *track, format job.Format) error {
	look, leaps := st.look, mostLeaps
	if format == job.GIF && !look.ShowsCells(st.camera) {
		leaps = mostFilmLeaps
	}
	look.Unvisited = look.Unvisited && !st.vector // which needs the leaps, to make dots of them
	sight := t.source.Sketch(st.camera, look, t.move, leaps)
	if sight.Tiled && st.vector {
		return fmt.Errorf("this view has more than %s, too many for an SVG; export a PNG instead", english.Count(mostLeaps, "leap"))
	}
	if st.shot.Camera == nil {
		sight.Summary = t.summary()
	}
	level := scene.LevelFor(st.camera.Zoom, st.density, st.look.Unvisited)
	if crowded(sight.Summary) {
		level = scene.LevelFor(st.camera.Zoom*st.density, 1, st.look.Unvisited)
	}
	st.sights, st.tiles = append(st.sights, sight), append(st.tiles, tilesOf(t.source, level, sight.Summary.Bounds))
	return nil
}

// crowded reports whether a walk fills its ground. Its pattern then shows best
// in the finest line that the pixels allow, in which a sparse walk would be lost.
func crowded(s *scene.Summary) bool {
	size := s.Bounds.Grow(1).Size()
	return float64(s.Distinct) > 0.1*size.X*size.Y && 20*min(size.X, size.Y) > max(size.X, size.Y)
}

// tilesOf draws tiles as they are asked for, and keeps only those of the last area.
func tilesOf(source *scene.Source, level scene.Level, bounds view.Rect) func(view.Rect) []scene.Patch {
	var kept map[scene.TileKey]*scene.Tile
	return func(area view.Rect) (patches []scene.Patch) {
		used := map[scene.TileKey]*scene.Tile{}
		for key, clip := range level.Cover(area, bounds) {
			if used[key] = kept[key]; used[key] == nil {
				used[key] = source.Tile(key)
			}
			if used[key].Pix != nil {
				patches = append(patches, scene.Patch{Tile: used[key], Clip: clip})
			}
		}
		kept = used
		return patches
	}
}

// panes shows the walks after a move.
func (st *stage) panes(move int64) []paint.Pane {
	for i, t := range st.tracks {
		at := min(move, t.move)
		st.sights[i].Moment, st.sights[i].Position = t.source.Moment(at), float64(at)
	}
	if len(st.tracks) == 2 && !st.overlaid() {
		return []paint.Pane{st.pane(0, 1), st.pane(1, 2)}
	}
	return []paint.Pane{st.pane(0, len(st.tracks))}
}

// pane lays a run of the walks on one board.
func (st *stage) pane(first, end int) paint.Pane {
	picture := st.composers[first].Compose(st.camera, st.look, st.sights[first:end]...)
	pane := paint.Pane{Scene: picture, Density: st.density}
	for i := first; i < end; i++ {
		if st.sights[i].Tiled {
			pane.Patches = append(pane.Patches, st.tiles[i])
		}
	}
	switch zoom := st.camera.Zoom; {
	case st.look.Unvisited && !st.look.ShowsCells(st.camera):
		dot(picture)
	case end-first == 1 && crowded(st.sights[first].Summary):
		for i := range picture.Lines {
			picture.Lines[i].Width = min(picture.Lines[i].Width, max(0.18*zoom, 1/st.density))
		}
	}
	return pane
}

// dot turns the leaps into the squares at their ends, so that the ground shows only where none was visited.
func dot(s *scene.Scene) {
	square := func(at view.Vec, line scene.Line) {
		s.Cells = append(s.Cells, scene.Shape{Glyph: art.Block, At: at, Size: s.Camera.Zoom, Grow: 0.2, Color: line.Color})
	}
	for i, line := range s.Lines {
		if i == 0 {
			square(line.From, line)
		}
		square(line.To, line)
	}
	s.Lines = nil
}
