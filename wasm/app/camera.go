//go:build js

package main

import (
	"math"
	"strconv"

	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/picture/view"
	"github.com/knightwalk/knightwalk/internal/snapshot"
)

// An aim is what the camera keeps in view.
type aim int

const (
	aimFree   aim = iota // the person steers
	aimTrail             // the walk as far as the piece, pulling back as it grows
	aimWhole             // all of the walk
	aimNear              // the piece, close up
	aimFollow            // the piece, at the person's zoom
	aimPinned            // what a link says, once the piece has come to the link's move
)

func (s *stage) aim(goal aim, cut bool) { s.goal, s.cut = goal, cut }

func (s *stage) following() bool { return s.goal == aimNear || s.goal == aimFollow }

func (a *app) bindCamera() {
	a.onClick("zoom-in", func() { a.zoomBy(1.6) })
	a.onClick("zoom-out", func() { a.zoomBy(1 / 1.6) })
	a.onClick("fit", a.fit)
	a.onClick("follow", a.toggleFollow)
}

func (a *app) fit() { a.stage.aim(aimWhole, false) }

func (a *app) toggleFollow() {
	switch s := &a.stage; {
	case s.following():
		s.goal = aimFree
	case a.closeUp():
		s.goal = aimFollow
	default:
		s.goal = aimNear
	}
}

func (a *app) closeUp() bool { return a.stage.camera.Zoom >= 20 }

// zoomBy zooms about the middle, which leaves a followed piece followed.
func (a *app) zoomBy(factor float64) {
	s := &a.stage
	follow := s.following()
	a.moveCamera(s.camera.ZoomAt(s.camera.Size.Scale(0.5), factor))
	if follow {
		s.goal = aimFollow
	}
}

// moveCamera hands the camera to the person.
func (a *app) moveCamera(to view.Camera) {
	a.stage.camera, a.panels.inviting = to, false
	a.stage.aim(aimFree, false)
}

// steer moves the camera toward its goal, and reports whether it has further to go.
func (a *app) steer(seconds float64) (gliding bool) {
	s := &a.stage
	if s.camera.Size = a.paneSize(); !a.ready() || s.goal == aimFree {
		return false
	}
	goal := a.cameraGoal()
	// A glide would lose a fast piece, and keep the screen busy while a long walk is computed.
	lost := s.following() && a.player.Playing() && !s.camera.View().Holds(goal.Center)
	if s.cut || lost || s.goal == aimPinned || a.computing() && !a.player.Playing() || a.calm() {
		s.camera = goal
	} else {
		var arrived bool
		s.camera, arrived = s.camera.Approach(goal, seconds)
		gliding = !arrived
	}
	if !a.arrived() {
		return gliding
	}
	s.cut = false
	switch {
	case s.goal == aimPinned && math.Hypot(s.pin.DX, s.pin.DY) < 0.01, s.goal == aimNear && !gliding:
		s.goal = aimFollow
	case s.goal == aimPinned:
		s.goal = aimFree
	}
	return gliding
}

// arrived reports whether each walk shows the move that was asked for, or has no such move.
func (a *app) arrived() bool {
	for _, w := range a.walks() {
		if !w.Ready() || !w.Moment.Trail.Holds(float64(min(a.player.Move(), w.Moves()))) {
			return false
		}
	}
	return a.player.Goal() == a.player.Move() || !a.computing()
}

func (a *app) cameraGoal() view.Camera {
	s, first := &a.stage, a.walks()[0]
	piece, reach := first.Glance(a.player.Position()).Place(), scene.Reach(first.Rule)
	switch {
	case s.goal == aimPinned:
		return s.camera.At(piece.Add(a.plane().FromBoard(view.Vec{X: s.pin.DX, Y: s.pin.DY})), s.pin.Zoom)
	case s.goal == aimFollow:
		return s.camera.At(piece, s.camera.Zoom)
	case s.goal == aimNear, s.goal == aimTrail && a.player.Lingering():
		return s.camera.Near(piece, reach)
	}
	squares, finite := first.Rule.Board().Squares()
	whole := s.goal == aimWhole || finite && squares <= 400 // a small board is best seen still
	bounds := view.Rect{Min: piece, Max: piece}
	for _, w := range a.walks() {
		if whole {
			bounds = bounds.Union(w.Summary.Bounds)
		} else {
			bounds = bounds.Union(w.Moment.Bounds)
		}
	}
	if !whole && !a.player.AtEnd() {
		// Room for the next leaps, and for what a fast piece adds before the camera catches up.
		bounds = bounds.Grow(reach + 0.02*bounds.Size().Len())
	}
	return s.camera.Fit(bounds)
}

func (a *app) plane() view.Plane { return view.PlaneOf(a.tracks[0].rule.Board()) }

// cameraSnapshot returns the camera as a link holds it: relative to the piece.
func (a *app) cameraSnapshot() *snapshot.Camera {
	s, w := &a.stage, a.walk()
	switch {
	case s.goal == aimPinned:
		return &s.pin
	case w == nil || s.cut || !a.arrived():
		return nil
	}
	offset := a.plane().ToBoard(s.camera.Center.Sub(w.Glance(float64(a.player.Move())).Place()))
	return &snapshot.Camera{DX: offset.X, DY: offset.Y, Zoom: s.camera.Zoom}
}

func (a *app) showCamera() {
	s := &a.stage
	center := a.plane().ToBoard(s.camera.Center)
	// Adding zero turns -0 into 0.
	decimal := func(v float64) string { return strconv.FormatFloat(v+0, 'f', -1, 64) }
	a.ID("stage").Attr("data-zoom", decimal(s.camera.Zoom)).Attr("data-x", decimal(center.X)).Attr("data-y", decimal(center.Y))
	a.ID("follow").Pressed(s.following())
}
