package export

import (
	"math"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/director"
	"github.com/knightwalk/knightwalk/internal/picture/paint"
	"github.com/knightwalk/knightwalk/internal/picture/play"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/picture/view"
	"github.com/knightwalk/knightwalk/internal/worker/job"
)

// mostFilmLeaps is how many are drawn one by one. Each frame draws them all again.
const mostFilmLeaps = 50_000

// Paces, in moves a second.
const (
	readablePace = 8   // faster, a move's candidates are only a flicker
	blurredPace  = 240 // faster, the piece is nowhere in particular
)

// A reel is the film of runs on a board: the director's cues, turned into sheets.
type reel struct {
	*played
	layout    layout
	look      play.Look
	script    director.Script
	dolly     *director.Dolly
	takes     []*take
	titles    *titles // nil for none
	composers [2]play.Composer
	held      struct { // the last frame, which serves again while nothing moves
		cue    director.Cue
		camera view.Camera
		sheet  *paint.Sheet
	}
}

func (s *played) setFilm(p job.Picture) (*setting, error) {
	r := &reel{played: s, look: s.look(p)}
	r.layout, r.titles = s.layFilm(p, r.look)
	r.look.Numbering, r.look.NoTags, r.look.Soft, r.look.FinePrint = true, true, true, r.layout.scale > 1.2
	leaps, err := r.affordable()
	if err != nil {
		return nil, err
	}
	for i, t := range s.tracks {
		r.takes = append(r.takes, &take{track: t, leaps: leaps, sight: play.Sight{Board: t.rule.Board(), Summary: t.summary(), Side: s.side(i)}})
	}
	set := director.Set{Size: r.layout.room(r.layout.scale), Covered: r.covered}
	set.Closest, set.Ending = r.closest(set.Size, s.Rule.Start()), r.ending(set.Size)
	story := director.Story{Moves: s.lastMove(), Intro: play.Stride(s.Rule.Board()) > 0 && r.look.Numbers, Ends: set.Ending != nil, Rests: true}
	r.script = director.Direct(story, p.Seconds)
	r.dolly = director.NewDolly(r.script, set)
	return &setting{film: r.sheetAt, notes: s.notes()}, nil
}

// affordable returns how many leaps of each run the budget has room for, beside the tiles.
func (r *reel) affordable() (int, error) {
	always, tiles := paintingBytes(r.picture)
	size, runs := r.layout.room(r.layout.scale), int64(len(r.tracks))
	left, err := r.work.Spare(always + runs*cellBytes*int64(size.X*size.Y/(11*11)))
	if err == nil && r.lastMove() > min(left/runs/leapBytes, mostFilmLeaps) {
		left, err = r.work.Spare(always + runs*tiles)
	}
	return int(min(left/runs/leapBytes, mostFilmLeaps)), err
}

// covered is the ground of the runs through a move, with room for the next.
func (r *reel) covered(move int64) view.Rect {
	first, last := r.takes[0], r.takes[len(r.takes)-1]
	if director.SeenWhole(r.Rule.Board()) {
		return r.bounds()
	}
	ground := first.source.Moment(min(move, first.move)).Bounds
	if last != first {
		ground = ground.Union(last.source.Moment(min(move, last.move)).Bounds)
	}
	return ground.Grow(min(first.sight.Summary.Reach, 2))
}

// closest is the zoom of a close view of a square, which always shows the numbers.
func (r *reel) closest(size view.Vec, square engine.Point) float64 {
	return max(min(1.5*view.CloseZoom, min(size.X, size.Y)/7), 1.25*r.look.NumbersZoom(size, play.LargestNear(r.Rule.Board(), square)))
}

// ending returns the last shot: a link's own view, or else how the longest run ends. It is nil if there is nothing to come nearer to.
func (r *reel) ending(size view.Vec) *view.Camera {
	if r.shot.Camera != nil {
		camera, density := r.linkedView(r.layout, r.window(r.picture.Window))
		return new(view.Camera{Size: size}.At(camera.Center, camera.Zoom*density/r.layout.scale))
	}
	longest := r.takes[0]
	if last := r.takes[len(r.takes)-1]; last.move > longest.move {
		longest = last
	}
	if !longest.sight.Summary.Over() || director.SeenWhole(r.Rule.Board()) {
		return nil
	}
	whole := view.Camera{Size: size}.Fit(r.bounds())
	end, around := longest.ending()
	near := view.Camera{Size: size}.Fit(around)
	if near.Zoom = min(near.Zoom, r.closest(size, end)); near.Zoom < 1.2*whole.Zoom {
		return nil
	}
	return &near
}

func (r *reel) sheetAt(seconds float64) *paint.Sheet {
	if cue, camera := r.script.At(seconds), r.dolly.At(seconds); r.held.sheet == nil || cue != r.held.cue || camera != r.held.camera {
		r.held.cue, r.held.camera, r.held.sheet = cue, camera, r.frame(cue, camera)
	}
	return r.held.sheet
}

func (r *reel) frame(cue director.Cue, camera view.Camera) *paint.Sheet {
	look := r.look
	look.Traced, look.Candidates = cue.Traced, look.Marks && cue.Pace < readablePace && cue.Position > 0
	sights := make([]play.Sight, len(r.takes))
	for i, t := range r.takes {
		sights[i] = t.at(cue.Position, camera, look, r.layout.scale)
	}
	var panes []paint.Pane
	var shown play.Shown
	for i := range r.boards() {
		own := sights[i : i+len(sights)/r.boards()]
		picture := r.composers[i].Compose(camera, look, own...)
		refine(picture, look, own, r.layout.scale)
		if len(own) == 1 {
			r.takes[i].underlay(picture, look, r.layout.scale)
		}
		for j, piece := range picture.Pieces {
			picture.Pieces[j].Color = scene.Fade(piece.Color, min(max(2-2*cue.Pace/blurredPace, 0), 1))
		}
		panes, shown = append(panes, paint.Pane{Scene: picture, Density: r.layout.scale}), shown.With(r.composers[i].Shown())
	}
	sheet := r.layout.sheet(panes...)
	if r.titles != nil {
		sheet.Panes = append(sheet.Panes, r.titles.pane(int64(cue.Position), shown))
	}
	return sheet
}

// A take is one run of a film. It keeps what it drew the last frame from, for as long as that serves.
type take struct {
	*track
	leaps       int
	sight       play.Sight
	tiles, dots layer
}

// at returns the run at a position, as a camera sees it.
func (t *take) at(position float64, camera view.Camera, look play.Look, density float64) play.Sight {
	s := &t.sight
	s.Position = min(position, float64(t.move))
	if move := int64(math.Ceil(s.Position)); s.Moment == nil || s.Moment.Why.Move != move {
		s.Moment = t.source.Moment(move)
	}
	// The colours run up to the present move, so they do not tell how many are to come.
	s.RampEnd = max(int64(s.Position), min(t.move, 8))
	wanted := s.Summary.Query(camera, look, t.leaps)
	if d := s.Detail; d == nil || d.Leaps != wanted.Leaps || d.Squares != wanted.Squares || !d.Area.Contains(wanted.Area) || d.Area.Size().X > 1.4*wanted.Area.Size().X {
		size := wanted.Area.Size()
		wanted.Area = wanted.Area.Grow(min(size.X, size.Y) / 10)
		s.Detail = t.source.Detail(wanted)
	}
	if s.Tiled = !s.Detail.Whole; s.Tiled {
		s.Patches = t.tiles.cover(t, t.level(look, camera.Zoom, density), camera)
	} else {
		s.Patches, t.tiles = nil, layer{}
	}
	return *s
}

// level moves in steps, so that a tile lasts for many frames. Lines and blends are drawn
// a little too fine and then shrunk. Dots come in octaves, where a square is a whole number of texels.
func (t *take) level(look play.Look, zoom, density float64) scene.Level {
	octaves := math.Log2(zoom * density)
	level := levelOf(t.sight.Summary, look, math.Exp2(math.Ceil(2*octaves)/2)/density, density, math.MaxInt64)
	if !level.Lines && !t.sight.Summary.Placed {
		level = levelOf(t.sight.Summary, look, math.Exp2(math.Round(octaves)), 1, math.MaxInt64)
	}
	return level
}

// underlay lets the dots of a far view rise under the last of the lines, which would else change to them all at once.
func (t *take) underlay(picture *scene.Scene, look play.Look, density float64) {
	const from, to = 3.6, 2 // pixels a square
	opacity := (from - picture.Camera.Zoom*density) / (from - to)
	if len(picture.Rasters) == 0 || !t.tiles.level.Lines || opacity <= 0 {
		t.dots = layer{}
		return
	}
	under := picture.Rasters[0]
	under.Patches, under.Opacity = t.dots.cover(t, t.level(look, to, 1), picture.Camera), min(opacity, 1)
	picture.Rasters = append(picture.Rasters[:0], under, picture.Rasters[0])
}

// A layer keeps the tiles in view, at one level.
type layer struct {
	level scene.Level
	tiles func(view.Rect) []scene.Patch
}

func (l *layer) cover(t *take, level scene.Level, camera view.Camera) []scene.Patch {
	if l.tiles == nil || l.level != level {
		l.level, l.tiles = level, tilesOf(t.source, level, t.sight.Summary.Bounds)
	}
	return l.tiles(camera.View())
}
