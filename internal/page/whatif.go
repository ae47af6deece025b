package page

import (
	"cmp"
	"slices"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/page/camera"
	"github.com/knightwalk/knightwalk/internal/page/editor"
	"github.com/knightwalk/knightwalk/internal/worker/remote"
)

// Steer is "Go here instead": a move of the first run (0) or the second (1) goes to another
// number. The new walk becomes the first, and the old one stands beside it.
type Steer struct {
	Run          int
	Move, Number int64
}

func (e Steer) apply(p *Page) {
	if e.Run >= len(p.runs.played) {
		return
	}
	texts := p.rules.Now()
	if e.Run == 0 {
		texts = texts.With(1, texts.Good[0])
	} else {
		texts = texts.With(0, texts.Good[1])
	}
	texts, err := texts.Edited(0, editor.Steer(e.Move, e.Number))
	if err != nil {
		*p.noticed() = problemOf(err)
		return
	}
	texts.Comparing = true
	p.step(true, func() {
		p.rules.Set(texts)
		p.play.reset(e.Move)
		p.stage.Cut(camera.Near)
	})
	*p.doing(), p.panel.raised = activity{}, false
}

// vacant reports whether a piece that reaches a square could stand on it.
func vacant(c engine.Candidate) bool {
	return c.Verdict == engine.Open || c.Verdict == engine.Chosen || c.Verdict == engine.Forbidden
}

// steerable reports whether a steer to a candidate's number would lead to it. Where numbers repeat, it leads to the least y and x.
func steerable(why *engine.Explanation, c engine.Candidate) bool {
	return vacant(c) && !slices.ContainsFunc(why.Candidates, func(twin engine.Candidate) bool {
		return vacant(twin) && twin.Number == c.Number && cmp.Or(cmp.Compare(twin.At.Y, c.At.Y), cmp.Compare(twin.At.X, c.At.X)) < 0
	})
}

// offering reports whether moves may be changed just now. Not while they play: the offers would only flicker.
func (p *Page) offering() bool { return !p.play.Playing() && !p.doing().hasTurn() }

// offer returns the event that sends a move to a candidate instead, or nil if none can.
func offer(index int, run *remote.Played, why *engine.Explanation, c engine.Candidate) *Steer {
	limit, _ := run.Rule.Limit()
	// A steered move falls to the next player that is not out, so also to one that went out in this turn.
	passed := slices.ContainsFunc(run.Moment.Players, func(p engine.Player) bool { return p.Out && p.OutAfter == why.Move-1 })
	if !takesSteers(run.Rule) || why.Move == 0 || why.Move > limit || passed || c.Verdict == engine.Chosen || !steerable(why, c) {
		return nil
	}
	return &Steer{index, why.Move, c.Number}
}

// offerOn returns the offer of a square that was clicked, or zero. A slide reaches more squares than are listed, so the worker is asked.
func (p *Page) offerOn(s *selection) Steer {
	run := p.runs.played[s.pane]
	why := &run.Moment.Why
	if !p.offering() || why.Move == 0 {
		return Steer{}
	}
	q := question{run, run.Rule, why.Move, s.square}
	c := asked(&p.panel.considered, q, func(then func(engine.Candidate)) { run.Consider(q.move, q.square, then) })
	if c == nil {
		return Steer{}
	}
	return *cmp.Or(offer(s.pane, run, why, *c), &Steer{})
}
