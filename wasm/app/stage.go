//go:build js

package main

import (
	"slices"
	"strconv"
	"syscall/js"
	"time"

	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/picture/view"
	"github.com/knightwalk/knightwalk/internal/snapshot"
	"github.com/knightwalk/knightwalk/internal/worker/remote"
	"github.com/knightwalk/knightwalk/wasm/dom"
	"github.com/knightwalk/knightwalk/wasm/render"
)

const (
	// mostCells is how many squares a frame can afford to draw one by one.
	mostCells = 3600
	// zoomRest is how long the zoom must rest before tiles are cut to match it.
	zoomRest = 150 * time.Millisecond
	// attentionSpan is how long after an action every reply is drawn at once.
	attentionSpan = 400 * time.Millisecond
)

// A stage is the board's part of the page.
type stage struct {
	size    view.Vec // in CSS pixels
	density float64
	theme   *scene.Theme
	camera  view.Camera // of each pane
	goal    aim
	cut     bool            // jump to the goal, without a glide
	pin     snapshot.Camera // for aimPinned

	composers [2]scene.Composer
	moving    bool // the last frame asked for another
	lastFrame time.Time
	lastZoom  float64
	zooming   *dom.Timer
	attention *dom.Timer // runs for a while after the person has done something
	later     *dom.Timer // a frame that can wait
	mapped    mapState
}

func (a *app) bindStage() {
	s := &a.stage
	s.camera.Zoom, s.zooming = view.CloseZoom, dom.NewTimer(a.wake)
	s.attention, s.later = dom.NewTimer(func() {}), dom.NewTimer(a.wake)
	dark := dom.Media("(prefers-color-scheme: dark)")
	adapt := func() {
		s.theme = scene.ThemeFor(dark.Get("matches").Bool())
		size := a.loader.Call("stageSize")
		s.size = view.Vec{X: size.Get("width").Float(), Y: size.Get("height").Float()}
		s.density = size.Get("density").Float()
		s.cut = s.cut || !a.player.Playing()
	}
	adapt()
	readapt := func(js.Value) {
		adapt()
		a.update()
	}
	dark.On("change", readapt)
	a.ID("stage").On("stagesize", readapt)
}

// labouring reports whether the workers are busy and nobody is handling the page.
func (a *app) labouring() bool {
	busy := a.computing() || slices.ContainsFunc(a.walks(), (*remote.Walk).Tinting)
	return busy && !a.player.Playing() && !a.stage.attention.Running()
}

// heard follows a worker's reply. Without a graphics card, drawing takes the
// cores from the workers, so a long computation is drawn only twice a second.
func (a *app) heard(picture bool) {
	if a.stage.moving && a.ready() {
		a.syncPlayer() // the frame that is on its way restates the rest
		return
	}
	if a.restate(); picture && a.labouring() {
		a.stage.later.Start(500 * time.Millisecond)
	} else if picture {
		a.wake()
	}
}

// split reports whether two walks are shown side by side.
func (a *app) split() bool { return len(a.walks()) == 2 && !a.look.Overlay }

const paneGap = 2

// paneCorner returns where a pane begins. Two panes split the stage's longer side.
func (a *app) paneCorner(pane int) view.Vec {
	switch size := a.stage.size; {
	case pane == 0 || !a.split():
		return view.Vec{}
	case size.X >= size.Y:
		return view.Vec{X: float64(int(size.X+paneGap) / 2)}
	default:
		return view.Vec{Y: float64(int(size.Y+paneGap) / 2)}
	}
}

func (a *app) paneSize() view.Vec { return a.stage.size.Sub(a.paneCorner(1)) }

// frame lets time pass, and returns what to paint. With nothing to paint, the last picture stays.
func (a *app) frame() []render.Pane {
	s, now := &a.stage, time.Now()
	seconds := 1.0 / 60
	if s.moving {
		seconds = min(now.Sub(s.lastFrame).Seconds(), 1)
	}
	playing := a.player.Tick(seconds)
	a.syncPlayer()
	gliding := a.steer(seconds)
	if s.moving || playing || gliding {
		a.address.follow()
	}
	s.moving, s.lastFrame = playing || gliding, now
	if s.moving {
		a.wake()
	}
	panes := a.panes()
	a.show()
	if len(panes) > 0 {
		a.ID("app").Flag("data-drawn", true)
	}
	a.ID("stage").Attr("aria-busy", strconv.FormatBool(!a.settled()))
	return panes
}

// settled reports whether the picture is final: nothing moves, and nothing is on its way.
func (a *app) settled() bool {
	for _, w := range a.walks() {
		if !w.Settled() {
			return false
		}
	}
	return !a.stage.moving && !a.stage.zooming.Running() && !a.computing()
}

// readable reports whether the moves come slowly enough to follow. Faster, their candidates are only a flicker.
func (a *app) readable() bool { return !a.player.Playing() || a.player.Pace() < 12 }

func (a *app) sceneLook() scene.Look {
	return scene.Look{
		Theme: a.stage.theme, Marks: true, Numbers: true, Piece: true, Unvisited: a.look.Unvisited,
		Candidates: a.readable() && !a.quiz.on, MostCells: mostCells / len(a.walks()),
	}
}

func (a *app) panes() []render.Pane {
	s := &a.stage
	if a.sweep != nil {
		return a.mapPanes()
	}
	if !a.ready() {
		return nil
	}
	s.mapped = mapState{}
	if s.camera.Zoom != s.lastZoom && s.lastZoom != 0 && !a.labouring() {
		s.zooming.Restart(zoomRest)
	}
	s.lastZoom = s.camera.Zoom
	gaze := remote.Gaze{Camera: s.camera, Look: a.sceneLook(), Density: s.density, Zooming: s.zooming.Running(), Hurried: a.labouring()}
	var sights []scene.Sight
	for _, w := range a.walks() {
		sights = append(sights, w.Sight(a.player.Position(), gaze))
	}
	if !a.split() {
		return []render.Pane{{Scene: s.composers[0].Compose(s.camera, gaze.Look, sights...), Density: s.density}}
	}
	panes := make([]render.Pane, 2)
	for i := range panes {
		panes[i] = render.Pane{Scene: s.composers[i].Compose(s.camera, gaze.Look, sights[i]), Corner: a.paneCorner(i), Density: s.density}
	}
	return panes
}

// ready reports whether there are walks, and each has something to show.
func (a *app) ready() bool {
	walks := a.walks()
	return len(walks) > 0 && walks[0].Ready() && walks[len(walks)-1].Ready()
}
