//go:build js

package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/english"
	"github.com/knightwalk/knightwalk/internal/snapshot"
	"github.com/knightwalk/knightwalk/internal/worker/remote"
)

func (a *app) bindTransport() {
	a.onClick("play", a.togglePlay)
	a.onClick("big-play", func() {
		a.play()
		a.ID("play").Call("focus")
	})
	a.onClick("first", func() { a.seek(0) })
	a.onClick("last", func() { a.seek(snapshot.End) })
	a.onClick("back", func() { a.step(-1) })
	a.onClick("forward", func() { a.step(+1) })
	a.onInput("timeline", func(value string) {
		move, _ := strconv.ParseFloat(value, 64)
		a.seek(int64(move))
		a.stage.cut = a.stage.following()
	})
	a.onInput("speed", func(value string) {
		dial, _ := strconv.ParseFloat(value, 64)
		a.paced = true
		a.player.SetDial(dial / 100)
	})
}

// computing reports whether the workers are still at it.
func (a *app) computing() bool {
	if a.sweep != nil {
		return a.sweep.Outcome() == engine.Computing
	}
	return slices.ContainsFunc(a.walks(), func(w *remote.Walk) bool { return w.Outcome() == engine.Computing })
}

// syncPlayer tells the player how long the walks are, and the walks where the player is.
func (a *app) syncPlayer() {
	var moves int64
	for _, w := range a.walks() {
		moves = max(moves, w.Moves())
	}
	if a.computing() {
		moves = max(moves, a.player.Moves()) // a worker that replaces a dead one starts from nothing
	}
	a.player.SetWalk(moves, a.computing())
	a.choosePace()
	a.player.Highlight = 0
	if w := a.walk(); w != nil && w.Summary.Dodges > 0 && a.guide().Highlight != "" {
		a.player.Highlight = w.Summary.Ticks[0]
	}
	if goal := a.player.Goal(); goal > moves && goal != snapshot.End && a.walk() != nil && !a.computing() {
		a.notice = fmt.Sprintf("There is no move %s: this walk stops after %s, so you see its end.", english.Number(goal), english.Count(moves, "move"))
		a.player.GoTo(moves)
	}
	for _, w := range a.walks() {
		w.Fetch(a.player.Move())
	}
}

func (a *app) togglePlay() {
	if a.player.Playing() {
		a.player.Pause()
	} else {
		a.play()
	}
}

// choosePace stands in for a person who has set no speed: a walk seen from afar gets a show, and one seen close up a stroll.
func (a *app) choosePace() {
	const stroll = 2
	if p := &a.player; !a.paced && !p.Playing() {
		p.Speed = 0
		if a.stage.goal != aimTrail && a.closeUp() && p.Move() > 0 && !p.AtEnd() {
			p.Speed = stroll
		}
	}
}

func (a *app) play() {
	if a.sweep != nil {
		return
	}
	a.panels.inviting, a.tour.stops, a.quiz = false, nil, quiz{}
	again := a.player.AtEnd()
	a.choosePace()
	a.player.Play()
	if s := &a.stage; again && (s.goal == aimWhole || !a.paced) {
		s.aim(aimTrail, true)
	}
}

func (a *app) seek(move int64) {
	a.panels.inviting, a.notice = false, ""
	a.player.GoTo(move)
}

// visit goes to a move and brings the camera there.
func (a *app) visit(move int64) {
	a.seek(move)
	if a.stage.goal = aimNear; a.closeUp() {
		a.stage.goal = aimFollow
	}
}

func (a *app) step(by int64) {
	a.panels.inviting, a.notice = false, ""
	if a.player.Step(by); a.calm() {
		a.player.Pause()
	}
}

func (a *app) seekMark(direction int64) {
	if w := a.walk(); w != nil {
		w.NextMark(a.player.Move(), direction, func(move int64) {
			if a.seek(move); a.stage.goal == aimFree && a.closeUp() {
				a.stage.goal = aimFollow
			}
			a.address.follow()
		})
	}
}

func (a *app) showTransport() {
	p := &a.player
	label := "Play"
	if p.Playing() {
		label = "Pause"
	}
	a.ID("play").Attr("aria-label", label).Attr("title", label+" (Space)").Flag("data-playing", p.Playing())
	a.ID("big-play").Show(a.panels.inviting && a.sweep == nil)

	moves, at := strconv.FormatInt(p.Moves(), 10), p.Move()
	if p.Playing() { // each write costs a layout, so only those that move the thumb are made
		at -= at % max(p.Moves()/250, 1)
	}
	if timeline := a.ID("timeline").Attr("max", moves); timeline.Changed("at", fmt.Sprint(at, moves, p.Playing())) {
		timeline.SetInput(strconv.FormatInt(p.Move(), 10)).Attr("aria-valuetext", "move "+english.Number(p.Move())+" of "+english.Number(p.Moves()))
		timeline.Style("--played", strconv.FormatFloat(float64(p.Move())/float64(max(p.Moves(), 1)), 'f', 3, 64))
	}
	pace := english.Count(int64(math.Round(p.Pace())), "move")
	if speed := a.ID("speed"); speed.Changed("at", strconv.Itoa(int(p.Dial()*100+0.5))) {
		speed.Set("value", math.Round(p.Dial()*100))
	}
	a.ID("speed").Attr("aria-valuetext", pace+" a second")
	a.ID("pace").Text(english.Number(int64(math.Round(p.Pace()))) + "/s")
}

// showTicks marks each dodge or target on the timeline.
func (a *app) showTicks(w *remote.Walk) {
	var path strings.Builder
	for _, move := range w.Summary.Ticks {
		fmt.Fprintf(&path, "M%.1f 0v10", 1000*float64(move)/float64(max(a.player.Moves(), 1)))
	}
	a.ID("ticks").Attr("d", path.String())
}
