//go:build js

package main

import (
	"errors"
	"syscall/js"
	"time"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/snapshot"
	"github.com/knightwalk/knightwalk/wasm/dom"
)

// firstWalk is what the page opens with.
const firstWalk = "A329518"

// An address keeps the address bar in step with the page. A new rule gets an
// entry in the browser's history; everything else rewrites the present one.
type address struct {
	timer    *dom.Timer
	fragment func() string
	leaving  string // the state to leave behind in the present entry, if the next rule is to get its own
}

func (a *app) bindAddress() {
	a.address.fragment = func() string { return a.snapshot().Fragment() }
	a.address.timer = dom.NewTimer(a.address.write)
	window := dom.Wrap(js.Global())
	// The event's address, not the bar's: a write that was due may have come between.
	window.On("hashchange", func(e js.Value) {
		a.openAddress(e.Get("newURL").String())
		a.update()
	})
	// Ebitengine answers a lost WebGL context by reloading the page.
	a.ID("stage").On("contextlost", func(js.Value) {
		state := map[string]any{"draft": a.tracks[0].history.Text(), "playing": a.player.Playing()}
		writeHistory("replaceState", state, a.address.fragment())
	})
}

// follow writes the address soon. Safari refuses more than about three writes a second.
func (ad *address) follow() { ad.timer.Start(400 * time.Millisecond) }

func (ad *address) write() {
	ad.timer.Stop()
	writeHistory("replaceState", nil, ad.fragment())
}

// writeHistory shrugs off the exception with which a browser refuses a burst of writes. The next write mends it.
func writeHistory(method string, state any, fragment string) {
	defer func() { _ = recover() }()
	js.Global().Get("history").Call(method, state, "", fragment)
}

// prepare is called before a rule changes. Keystrokes within one step share an entry.
func (ad *address) prepare(newStep bool) {
	if newStep {
		ad.leaving = ad.fragment()
	}
}

// advance is called once the rule has changed.
func (ad *address) advance() {
	if ad.leaving != "" {
		writeHistory("replaceState", nil, ad.leaving)
		writeHistory("pushState", nil, ad.fragment())
		ad.leaving = ""
	}
}

func (a *app) snapshot() snapshot.Snapshot {
	s := snapshot.Snapshot{Rules: []string{a.tracks[0].text}, Move: a.player.Goal(), Camera: a.cameraSnapshot(), Look: a.look}
	if len(a.walks()) == 2 {
		s.Rules = append(s.Rules, a.tracks[1].text)
	}
	if a.walk() != nil && !a.computing() {
		s.Move = a.player.Move()
	}
	return s
}

// openAddress shows what an address says.
func (a *app) openAddress(address string) {
	a.address.timer.Stop()
	a.stage.attention.Restart(attentionSpan)
	link, err := snapshot.Parse(address)
	opened := a.tracks[0].rule != nil
	switch {
	case err == nil:
		a.restore(link)
	case !errors.Is(err, snapshot.ErrNoLink):
		if !opened {
			a.restore(snapshot.Snapshot{Rules: []string{firstWalk}})
		}
		a.player.Pause()
		a.notice = sentence(err.Error()) + " The walk on the board is not the one from that link."
	case !opened:
		a.restore(snapshot.Snapshot{Rules: []string{firstWalk}})
		if !a.calm() && !a.embedded {
			a.play()
		}
	}
	if state := js.Global().Get("history").Get("state"); !opened && state.Truthy() && state.Get("draft").Type() == js.TypeString {
		a.tracks[0].history.Set(state.Get("draft").String())
		if a.read(a.tracks[0]); state.Get("playing").Truthy() {
			a.play()
		}
	}
}

// restore shows a snapshot, paused.
func (a *app) restore(link snapshot.Snapshot) {
	if _, err := engine.Parse(link.Rules[0]); err != nil && a.tracks[0].rule != nil {
		a.tracks[0].history.Set(link.Rules[0]) // as if it had been typed
		a.read(a.tracks[0])
		return
	}
	// A link to another move of the same walks does not compute them again.
	afresh := a.tracks[0].rule == nil || a.comparing != (len(link.Rules) == 2) || a.look.Color != link.Look.Color
	a.comparing, a.look, a.address.leaving = len(link.Rules) == 2, link.Look, ""
	a.ID("color").SetInput(link.Look.Color)
	a.closeSecond()
	a.forget()
	for i, text := range link.Rules {
		t := a.tracks[i]
		if t.history.Set(spelledOut(text)); t.rule == nil {
			t.history.Forget()
			// The default rule stands on the board if the text is no rule.
			plain, _ := engine.Parse("")
			t.adopt("", plain)
		}
		if changed := a.read(t); (changed || afresh) && (i == 0 || a.comparing) {
			a.start(t)
		}
	}
	if a.tracks[0].fault != nil {
		link = snapshot.Snapshot{}
	}
	a.player.GoTo(link.Move)
	if a.comparing {
		a.setTab(compareTab)
	}
	a.panels.inviting = true
	switch {
	case link.Camera != nil:
		a.stage.pin = *link.Camera
		a.stage.aim(aimPinned, true)
	case link.Move == 0:
		a.stage.aim(aimTrail, true)
	case link.Move == snapshot.End:
		a.stage.aim(aimWhole, true)
	default:
		a.stage.aim(aimNear, true)
	}
}
