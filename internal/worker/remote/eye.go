package remote

import (
	"math"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/picture/view"
	"github.com/knightwalk/knightwalk/internal/worker/host"
)

const (
	// mostLeaps is how many lines a frame can afford. More are drawn from tiles.
	mostLeaps = 9000
	// A walk over at most wholeSquares is drawn as lines at every zoom.
	wholeSquares = 7000
	// tilesAFrame bounds the uploads that land on one frame.
	tilesAFrame = 8
)

// An eye holds what has been fetched for the view. At most one moment and one
// detail are asked for at a time, so a fast player never queues up stale questions.
type eye struct {
	momentBusy    bool
	momentEdition int64
	concluded     bool
	detail        *scene.Detail
	detailBusy    bool
	detailEdition int64
	tiles         scene.Cache
	tilesBusy     map[scene.TileKey]bool
	wanting       bool
}

// Fetch asks for the moment at a move, unless it is at hand.
func (w *Walk) Fetch(move int64) {
	move = min(move, w.Moves())
	fresh := w.Moment != nil && w.Moment.Why.Move == move && w.eye.momentEdition == w.edition
	if fresh || w.eye.momentBusy || w.Summary == nil {
		return
	}
	w.eye.momentBusy, w.eye.momentEdition = true, w.edition
	ended := w.Outcome() != engine.Computing
	w.ask(host.Request{Moment: &move}, func(r host.Reply) {
		w.eye.momentBusy, w.Moment, w.Terms = false, r.Moment, r.Terms
		w.eye.concluded = ended
	})
}

// Ready reports whether there is anything to show.
func (w *Walk) Ready() bool { return w.Moment != nil }

// Concluded reports whether the moment at hand was fetched after the walk had ended.
func (w *Walk) Concluded() bool { return w.eye.concluded }

// Settled reports whether all that the last sight wanted has come.
func (w *Walk) Settled() bool {
	return w.Ready() && !w.eye.momentBusy && !w.eye.detailBusy && !w.eye.wanting && !w.Tinting()
}

// Glance returns a ready walk at a position, or at the latest known one if the
// worker has yet to answer. It has the piece and no path.
func (w *Walk) Glance(position float64) scene.Sight {
	if position = min(position, float64(w.Moves())); !w.Moment.Trail.Holds(position) {
		position = float64(w.Moment.Why.Move)
	}
	return scene.Sight{Rule: w.Rule, Summary: w.Summary, Moment: w.Moment, Position: position}
}

// A Gaze is how a walk is being looked at.
type Gaze struct {
	Camera  view.Camera
	Look    scene.Look
	Density float64 // device pixels to a CSS pixel
	Zooming bool    // the zoom is still changing
	Hurried bool    // the picture will not last, so a rough one is better
}

// Sight is a Glance with as much of the path as is at hand. It asks for the rest.
func (w *Walk) Sight(position float64, gaze Gaze) scene.Sight {
	sight := w.Glance(position)
	cells, inView := gaze.Look.ShowsCells(gaze.Camera), gaze.Camera.View()
	lines := cells || w.Summary.Distinct <= wholeSquares && !gaze.Look.Unvisited
	w.fetchDetail(inView, lines, cells && w.Rule.IsRoute())
	sight.Detail = w.eye.detail
	// Close up, a stand-in tile is a blur, so the lines at hand do until the right ones come.
	sight.Tiled = !lines || sight.Detail != nil && !sight.Detail.Whole
	w.eye.wanting = false
	if sight.Tiled {
		sight.Patches = w.fetchTiles(gaze.level(), inView)
	}
	return sight
}

// level matches texels to pixels when the zoom rests. While it changes, it
// moves in octaves, so that tiles last for more than a frame.
func (g Gaze) level() scene.Level {
	across := g.Camera.Size.Scale(1.0 / scene.TileSide)
	fits := func(density float64) bool { return (across.X*density+2)*(across.Y*density+2) <= scene.MostTilesInView }
	density, zoom := g.Density, g.Camera.Zoom
	for !fits(density) {
		density *= 0.9
	}
	if g.Hurried {
		zoom /= math.Sqrt2
	}
	if g.Zooming || g.Hurried {
		density = min(density, 1)
		zoom = math.Exp2(math.Round(math.Log2(zoom)))
		if !fits(density * zoom / g.Camera.Zoom) {
			zoom /= 2
		}
	}
	return scene.LevelFor(zoom, density, g.Look.Unvisited)
}

func (w *Walk) fetchDetail(inView view.Rect, lines, targets bool) {
	e := &w.eye
	size := inView.Size()
	query := scene.Query{Area: inView.Grow(min(size.X, size.Y)/6 + 4), Targets: targets}
	if lines {
		query.Leaps = mostLeaps
	}
	if d := e.detail; e.detailBusy || d != nil && e.detailEdition == w.edition && d.Leaps == query.Leaps && d.Targets == targets &&
		d.Area.Contains(inView) && d.Area.Size().X < 1.6*query.Area.Size().X {
		return
	}
	e.detailBusy, e.detailEdition = true, w.edition
	w.ask(host.Request{Detail: &query}, func(r host.Reply) {
		r.Detail.UnpackPath(r.Bulk)
		e.detailBusy, e.detail = false, r.Detail
	})
}

func (w *Walk) fetchTiles(level scene.Level, inView view.Rect) []scene.Patch {
	e, edition := &w.eye, w.edition
	patches, wanted := e.tiles.Cover(level, inView, w.Summary.Bounds, edition)
	e.wanting = len(wanted) > 0
	if e.tilesBusy == nil {
		e.tilesBusy = map[scene.TileKey]bool{}
	}
	for _, key := range wanted {
		if len(e.tilesBusy) == tilesAFrame {
			break
		}
		if e.tilesBusy[key] {
			continue
		}
		e.tilesBusy[key] = true
		w.line.ask(host.Request{Tile: &key}, func(r host.Reply) {
			r.Tile.Pix = r.Bulk
			e.tiles.Add(r.Tile, edition)
			// One frame for a batch, not for each tile: frames take the cores from the worker.
			if delete(e.tilesBusy, key); len(e.tilesBusy) == 0 {
				w.changed(true)
			}
		})
	}
	return patches
}
