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
	"github.com/knightwalk/knightwalk/internal/worker/job"
)

const (
	// mostLeaps is how many are drawn one by one. More are painted from tiles, which an SVG cannot hold.
	mostLeaps = 250_000
	// mostCells is never reached: a square must be large enough to see before it is drawn.
	mostCells = 1 << 22
	// numberZoom is enough for numbers of six digits.
	numberZoom = 42
)

// A framing is the runs of a picture under their camera.
type framing struct {
	*played
	camera    view.Camera
	density   float64
	look      play.Look
	sights    []play.Sight
	tiles     []func(view.Rect) []scene.Patch
	composers [2]play.Composer
}

func (s *played) look(p job.Picture) play.Look {
	return play.Look{
		Theme: s.theme(), Marks: !p.NoMarks, Piece: !p.NoMarks, Numbers: p.Numbers != job.NumbersOff,
		Unvisited: s.shot.Look.Unvisited, MostCells: mostCells, Vector: p.Format == job.SVG,
	}
}

func (s *played) setBoards(p job.Picture) (*setting, error) {
	f := &framing{played: s, look: s.look(p)}
	p.Window = s.window(p.Window)
	words := s.legend(f.look, s.possible())
	lay := func() layout { return s.lay(p, f.look.Theme, words, s.boards(), s.shape(p.Window)) }
	l, inset := f.layInset(lay(), &words, lay)
	set := &setting{}
	f.aim(l, p.Window)
	if p.Numbers == job.NumbersOn && !f.comeClose(l) {
		set.notes = append(set.notes, fmt.Sprintf("The squares are too small for their numbers, which need a picture about %s pixels long.",
			english.Number(int64(100*math.Ceil(float64(max(l.blank.Size.X, l.blank.Size.Y))*numberZoom/(f.camera.Zoom*f.density)/100)))))
	}
	for _, t := range s.tracks {
		if err := f.add(t); err != nil {
			return nil, err
		}
	}
	panes := f.panes()
	shown := f.composers[0].Shown().With(f.composers[1].Shown())
	if !inset.Empty() {
		enlarged, signs := f.inset(inset, l.scale)
		l.blank.Panes, shown = append(l.blank.Panes, enlarged...), shown.With(signs)
	}
	if !p.NoLegend { // only now is it known which marks had room
		words.keys = s.legend(f.look, shown).keys
		l.reword(words, f.look.Theme)
	}
	set.notes, set.sheet = append(set.notes, s.notes()...), func(float64) *paint.Sheet { return l.sheet(panes...) }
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

// aim shows the whole of the walks, or a link's view.
func (f *framing) aim(l layout, window job.Size) {
	if f.shot.Camera != nil {
		f.camera, f.density = f.linkedView(l, window)
		return
	}
	f.density = l.scale
	f.camera = view.Camera{Size: l.room(f.density)}.Fit(f.bounds())
}

// linkedView shows at least what the page's window did with the link's camera.
func (s *played) linkedView(l layout, window job.Size) (camera view.Camera, density float64) {
	pin, first := s.shot.Camera, s.tracks[0]
	pixels, plane := l.room(1), view.PlaneOf(s.Rule.Board())
	density = min(pixels.X/float64(window.Width), pixels.Y/float64(window.Height))
	center := plane.Place(first.source.Moment(first.move).Why.To.At).Add(plane.FromBoard(view.Vec{X: pin.DX, Y: pin.DY}))
	// No picture is finer than its pixels, which also bounds the squares that it draws.
	shrink := min(density, 1)
	density /= shrink
	return view.Camera{Size: l.room(density)}.At(center, pin.Zoom*shrink), density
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

func (f *framing) add(t *track) error {
	look := f.look
	look.Unvisited = look.Unvisited && !look.Vector // which needs the leaps, to make dots of them
	sight, err := f.sketch(t, look, mostLeaps)
	if err != nil {
		return err
	}
	sight.Summary, sight.Side = t.summary(), f.side(len(f.sights))
	level := levelOf(sight.Summary, f.look, f.camera.Zoom, f.density, t.move)
	f.sights, f.tiles = append(f.sights, sight), append(f.tiles, tilesOf(t.source, level, sight.Summary.Bounds))
	return nil
}

// levelOf is the run's own level, but finer if it is crowded.
func levelOf(run *play.Summary, look play.Look, zoom, density float64, move int64) scene.Level {
	if crowded(run) {
		zoom, density = zoom*density, 1
	}
	return run.Level(look, zoom, density, move)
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
	case look.Vector && tooMany:
		err = fmt.Errorf("this view has more than %s, too many for an SVG; export a PNG instead", english.Count(mostLeaps, "leap"))
	case (look.Vector || cells) && !tooMany: // tiles could not show the same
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

// panes lays each walk on a board of its own, or both on one.
func (f *framing) panes() (panes []paint.Pane) {
	each := len(f.sights) / f.boards()
	for i := range f.boards() {
		pane := paint.Pane{Scene: f.composers[i].Compose(f.camera, f.look, f.sights[i:i+each]...), Density: f.density}
		for j := i; j < i+each; j++ {
			if f.sights[j].Tiled {
				pane.Patches = append(pane.Patches, f.tiles[j])
			}
		}
		refine(pane.Scene, f.look, f.sights[i:i+each], f.density)
		panes = append(panes, pane)
	}
	return panes
}

// refine makes the lines of a scene look as its tiles would.
func refine(picture *scene.Scene, look play.Look, sights []play.Sight, density float64) {
	switch {
	case sights[0].Summary.Placed:
	case look.Unvisited && !look.ShowsCells(picture.Camera):
		dot(picture)
	case len(sights) == 1 && crowded(sights[0].Summary):
		for i := range picture.Lines {
			picture.Lines[i].Width = min(picture.Lines[i].Width, max(0.18*picture.Camera.Zoom, 1/density))
		}
	}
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
