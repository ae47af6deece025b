//go:build js

package main

import (
	"errors"
	"fmt"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/page/editor"
	"github.com/knightwalk/knightwalk/internal/picture/view"
	"github.com/knightwalk/knightwalk/internal/snapshot"
	"github.com/knightwalk/knightwalk/internal/worker/remote"
)

// A track is a rule in its editor, and the walk of the last text that was a rule.
type track struct {
	field   string // the id of its text field
	history editor.History
	fault   error // of the text in the field
	text    string
	rule    *engine.Rule
	entry   *engine.Entry // if the catalogue has the rule
	english string
	walk    *remote.Walk
	strikes int // how often a worker has died on this rule
}

var errComparedSweep = errors.New("only single walks can be compared: pick one walk of the sweep")

// read takes the text in a track's field, and reports whether it is a new rule.
func (a *app) read(t *track) (changed bool) {
	text := t.history.Text()
	rule, err := engine.Parse(text)
	if err == nil && t == a.tracks[1] && rule.Kind() == engine.KindSweep {
		err = errComparedSweep
	}
	if t.fault = err; err != nil {
		return false
	}
	changed = t.rule == nil || rule.String() != t.rule.String()
	t.adopt(text, rule)
	return changed
}

func (t *track) adopt(text string, rule *engine.Rule) {
	t.text, t.rule, t.english, t.entry, t.strikes = text, rule, rule.English(), nil, 0
	if entry, ok := rule.Entry(); ok {
		t.entry = &entry
	}
}

// edited shows the whole walk of a text that the person has changed.
func (a *app) edited(t *track, newStep bool) {
	a.address.prepare(newStep)
	if !a.read(t) {
		return
	}
	a.address.advance()
	a.start(t)
	a.player.GoTo(snapshot.End)
	if a.pick.tool == inspecting { // else the board stays put, for the next click
		a.stage.aim(aimWhole, true)
	}
}

// setRule replaces a track's text as one step.
func (a *app) setRule(t *track, text string) {
	t.history.Set(text)
	a.edited(t, true)
}

// perform opens a rule and plays it from its first move.
func (a *app) perform(text string) {
	a.address.prepare(true)
	a.comparing, a.paced, a.pick.tool = false, false, inspecting
	a.forget()
	a.tracks[0].history.Set(spelledOut(text))
	a.edited(a.tracks[0], false)
	a.closeSecond()
	a.player.GoTo(0)
	a.stage.aim(aimTrail, true)
	if a.panels.inviting = a.calm(); !a.calm() {
		a.play()
	}
}

// spelledOut turns a bare A-number into its clauses, so that there is something to edit.
func spelledOut(text string) string {
	if rule, err := engine.Parse(text); err == nil && len(text) == len("A000000") {
		if entry, ok := rule.Entry(); ok && entry.ID[1:] == text[1:] {
			return entry.Rule
		}
	}
	return text
}

// forget drops what was being said about the walk.
func (a *app) forget() { a.notice, a.tour, a.quiz, a.pick.square = "", tour{}, quiz{}, nil }

// start sets a track's rule going from nothing.
func (a *app) start(t *track) {
	a.forget()
	a.player = view.Player{Speed: a.player.Speed}
	a.open(t)
}

// open gives a track's rule to the workers.
func (a *app) open(t *track) {
	first := a.tracks[0]
	if t == first && t.rule.Kind() == engine.KindSweep {
		a.comparing, a.panels.rows, a.pick.tool = false, 0, inspecting
		lines := a.workers.lines(int(min(t.rule.Walks(), int64(a.workers.cores))))
		a.sweep, t.walk, a.tracks[1].walk = remote.OpenSweep(lines, t.rule, a.workers.memory, func() { a.heard(true) }), nil, nil
		return
	}
	count := int64(1)
	if a.comparing {
		count = 2
	}
	slot := 0
	if t != first {
		slot = 1
	}
	// A worker's memory never shrinks, so one that has held a long walk is replaced.
	if t.walk != nil && t.walk.Moves() > 20_000_000 {
		a.workers.dismiss(slot)
	}
	a.sweep, t.walk = nil, remote.OpenWalk(a.workers.lines(int(count))[slot], t.rule, a.workers.memory/count, a.heard)
	if a.look.Color != "" {
		t.walk.Color(a.look.Color)
	}
	if t == first && a.panels.tab == exploreTab {
		t.walk.Plot(true)
	}
	if len(a.walks()) == 2 {
		first.walk.Against(a.tracks[1].rule)
	}
}

// closeSecond frees the second walk unless it is being compared.
func (a *app) closeSecond() {
	if second := a.tracks[1]; !a.comparing && second.walk != nil {
		second.walk, second.rule, second.fault = nil, nil, nil
		a.workers.dismiss(1)
	}
}

// goOn lets a walk that has reached its limit go ten times as far. The rule says so, so that links reach as far.
func (a *app) goOn(t *track) {
	limit := max(10*t.walk.Moves(), 100)
	text, err := engine.Edit(t.text, "limit", fmt.Sprint(limit))
	rule, parseErr := engine.Parse(text)
	if err = errors.Join(err, parseErr); err != nil {
		a.notice = err.Error()
		return
	}
	t.history.Set(text)
	t.fault, a.notice = nil, ""
	t.adopt(text, rule)
	t.walk.Extend(rule)
	a.player.GoTo(snapshot.End)
}
