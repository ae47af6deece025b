package export

import (
	"cmp"
	"fmt"
	"math"

	"github.com/knightwalk/knightwalk/assets/art"
	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/english"
	"github.com/knightwalk/knightwalk/internal/picture/paint"
	"github.com/knightwalk/knightwalk/internal/picture/play"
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

func (s *played) overlaid() bool { return len(s.tracks) == 2 && s.shot.Look.Overlay }

// A framing is the runs of a picture under their camera.
type framing struct {
	*played
	camera    view.Camera
	density   float64
	look      play.Look
	vector    bool
	sights    []play.Sight
	tiles     []func(view.Rect) []scene.Patch
	composers [2]play.Composer
}

func (s *played) setBoards(p job.Picture) (*setting, error) {
	f := &framing{played: s, vector: p.Format == job.SVG, look: play.Look{
		Theme: s.theme(), Marks: !p.NoMarks, Piece: !p.NoMarks, Numbers: p.Numbers != job.NumbersOff,
		Unvisited: s.shot.Look.Unvisited, MostCells: mostCells, Vector: p.Format == job.SVG,
	}}
	p.Window = s.window(p.Window)
	boards := len(s.tracks)
	if s.overlaid() {
		boards = 1
	}
	l := s.lay(p, f.look.Theme, s.legend(f.look), boards, s.shape(p.Window))
	set := &setting{}
	f.aim(l, p.Window)
	if p.Numbers == job.NumbersOn && !f.comeClose(l) {
		set.notes = append(set.notes, fmt.Sprintf("The squares are too small for their numbers, which need a picture about %s pixels long.",
			english.Number(int64(100*math.Ceil(float64(max(l.blank.Size.X, l.blank.Size.Y))*numberZoom/(f.camera.Zoom*f.density)/100)))))
	}
	for i, t := range s.tracks {
		if err := f.add(t, p.Format); err != nil {
			return nil, err
		}
		set.steps = max(set.steps, t.move)
		if note := t.summary().Note; note != "" {
			set.notes = append(set.notes, s.letter(i)+note)
		}
	}
	if s.shot.Move != snapshot.End && s.shot.Move > set.steps {
		set.notes = append(set.notes, fmt.Sprintf("There is no move %s, so the picture shows the last, %s.", english.Number(s.shot.Move), english.Number(set.steps)))
	}
	set.sheet = func(share float64) *paint.Sheet { return l.sheet(f.panes(part(set.steps, share))...) }
	return set, nil
}

// window is the size of the page's board in which a link's view was seen.
func (s *played) window(chosen job.Size) job.Size {
	var linked job.Size
	if c := s.shot.Camera; c != nil {
		linked = job.Size{Width: c.Window[0], Height: c.Window[1]}
	}
	window := cmp.Or(chosen, linked, job.Size{Width: 900, Height: 700})
	return job.Size{Width: max(window.Width, leastSide), Height: max(window.Height, leastSide)} // less would show one colour
}

func (s *played) bounds() view.Rect {
	first, last := s.tracks[0], s.tracks[len(s.tracks)-1]
	return first.summary().Bounds.Union(last.summary().Bounds)
}

// shape is the height of what a board is to show, over its width.
func (s *played) shape(window job.Size) float64 {
	size := s.bounds().Grow(1).Size()
	if s.shot.Camera != nil {
		size = view.Vec{X: float64(window.Width), Y: float64(window.Height)}
	}
	return min(max(size.Y/size.X, 0.45), 1.4)
}

// aim shows the whole of the walks or, with a link's camera, at least what the page's window did.
func (f *framing) aim(l layout, window job.Size) {
	pin, first := f.shot.Camera, f.tracks[0]
	if pin == nil {
		f.density = l.scale
		f.camera = view.Camera{Size: l.room(f.density)}.Fit(f.bounds())
		return
	}
	pixels, plane := l.room(1), view.PlaneOf(f.Rule.Board())
	f.density = min(pixels.X/float64(window.Width), pixels.Y/float64(window.Height))
	center := plane.Place(first.source.Moment(first.move).Why.To.At).Add(plane.FromBoard(view.Vec{X: pin.DX, Y: pin.DY}))
	// No picture is finer than its pixels, which also bounds the squares that it draws.
	shrink := min(f.density, 1)
	f.density /= shrink
	f.camera = view.Camera{Size: l.room(f.density)}.At(center, pin.Zoom*shrink)
}

// comeClose makes lines, marks and text finer, on the same view, until the numbers fit. It reports whether they do.
func (f *framing) comeClose(l layout) bool {
	square := f.camera.Zoom * f.density
	if f.camera.Zoom < numberZoom && square >= numberZoom {
		f.density = square / numberZoom
		f.camera.Zoom, f.camera.Size = numberZoom, l.room(f.density)
	}
	return f.camera.Zoom >= numberZoom
}

func (f *framing) add(t *track, format job.Format) error {
	look, leaps := f.look, int64(mostLeaps)
	if format == job.GIF && !look.ShowsCells(f.camera) {
		leaps = mostFilmLeaps
	}
	look.Unvisited = look.Unvisited && !f.vector // which needs the leaps, to make dots of them
	sight, err := f.sketch(t, look, leaps)
	if err != nil {
		return err
	}
	sight.Summary, sight.Side = t.summary(), f.side(len(f.sights))
	level := sight.Summary.Level(f.look, f.camera.Zoom, f.density, t.move)
	if crowded(sight.Summary) {
		level = sight.Summary.Level(f.look, f.camera.Zoom*f.density, 1, t.move)
	}
	f.sights, f.tiles = append(f.sights, sight), append(f.tiles, tilesOf(t.source, level, sight.Summary.Bounds))
	return nil
}

// sketch gives the path as lines if it has at most so many leaps in view, and the budget has room for them. Else it needs tiles.
func (f *framing) sketch(t *track, look play.Look, leaps int64) (play.Sight, error) {
	need, tiles := paintingBytes(f.picture)
	runs, cells := int64(len(f.tracks)), look.ShowsCells(f.camera)
	if squares := f.camera.View().Grow(1).Size(); cells {
		need += runs * cellBytes * int64(squares.X*squares.Y)
	}
	left, err := f.work.Spare(need)
	if err != nil {
		return play.Sight{}, err
	}
	affordable := min(leaps, left/runs/leapBytes)
	sight := play.Sketch(t.source, t.rule.Board(), f.camera, look, t.move, int(affordable))
	tooMany := affordable == leaps || f.shot.Camera == nil && t.move == sight.Summary.Moves && sight.Summary.Distinct > leaps+1
	switch {
	case !sight.Tiled:
	case f.vector && tooMany:
		err = fmt.Errorf("this view has more than %s, too many for an SVG; export a PNG instead", english.Count(mostLeaps, "leap"))
	case (f.vector || cells) && !tooMany: // tiles could not show the same
		err = fmt.Errorf("%w: it has room to draw %s, and this view has more", engine.ErrMemory, english.Count(affordable, "leap"))
	default:
		_, err = f.work.Spare(need + runs*tiles)
	}
	return sight, err
}

// crowded reports whether a walk fills its ground. Its pattern then shows best
// in the finest line that the pixels allow, in which a sparse walk would be lost.
func crowded(s *play.Summary) bool {
	size := s.Bounds.Grow(1).Size()
	return float64(s.Distinct) > 0.1*size.X*size.Y && 20*min(size.X, size.Y) > max(size.X, size.Y)
}

// tilesOf draws tiles as they are asked for, and keeps only those of the last area.
func tilesOf(source play.Source, level scene.Level, bounds view.Rect) func(view.Rect) []scene.Patch {
	var kept map[scene.TileKey]*scene.Tile
	return func(area view.Rect) (patches []scene.Patch) {
		used := map[scene.TileKey]*scene.Tile{}
		for key := range level.Cover(area, bounds) {
			used[key] = kept[key]
		}
		kept = used // before any is drawn, so that the old ones make room
		for key, clip := range level.Cover(area, bounds) {
			if kept[key] == nil {
				kept[key] = source.Tile(key)
			}
			patches = scene.AppendPatch(patches, kept[key], clip)
		}
		return patches
	}
}

// panes shows the walks after a move.
func (f *framing) panes(move int64) []paint.Pane {
	for i, t := range f.tracks {
		at := min(move, t.move)
		f.sights[i].Moment, f.sights[i].Position = t.source.Moment(at), float64(at)
	}
	if len(f.tracks) == 2 && !f.overlaid() {
		return []paint.Pane{f.pane(0, 1), f.pane(1, 2)}
	}
	return []paint.Pane{f.pane(0, len(f.tracks))}
}

// pane lays a run of the walks on one board.
func (f *framing) pane(first, end int) paint.Pane {
	picture := f.composers[first].Compose(f.camera, f.look, f.sights[first:end]...)
	pane := paint.Pane{Scene: picture, Density: f.density}
	for i := first; i < end; i++ {
		if f.sights[i].Tiled {
			pane.Patches = append(pane.Patches, f.tiles[i])
		}
	}
	switch zoom := f.camera.Zoom; {
	case f.sights[first].Summary.Placed:
	case f.look.Unvisited && !f.look.ShowsCells(f.camera):
		dot(picture)
	case end-first == 1 && crowded(f.sights[first].Summary):
		for i := range picture.Lines {
			picture.Lines[i].Width = min(picture.Lines[i].Width, max(0.18*zoom, 1/f.density))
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
