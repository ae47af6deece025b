//go:build js

package main

import (
	"strconv"
	"strings"
	"syscall/js"

	"github.com/knightwalk/knightwalk/assets/guides"
	"github.com/knightwalk/knightwalk/internal/picture/view"
	"github.com/knightwalk/knightwalk/internal/snapshot"
	"github.com/knightwalk/knightwalk/internal/worker/remote"
	"github.com/knightwalk/knightwalk/wasm/dom"
)

// An app is the state of the page. Every handler changes it and then calls
// update, which restates all of the HTML and asks for a frame.
type app struct {
	*dom.Document
	loader   js.Value
	embedded bool
	guides   map[string]guides.Guide

	tracks    [2]*track // the second counts only when comparing
	comparing bool
	sweep     *remote.Sweep // set when the first rule is a sweep, which then has no walk
	workers   pool
	player    view.Player
	paced     bool // the person has set the speed
	look      snapshot.Look
	notice    string // for #error, until the rule changes

	stage   stage
	gesture gesture
	address address
	panels  panels
	tour    tour
	quiz    quiz
	pick    pick
	checker checker
}

func newApp(loader js.Value) *app {
	a := &app{Document: dom.NewDocument(), loader: loader, guides: guides.All(), embedded: loader.Get("embedded").Bool()}
	a.tracks = [2]*track{{field: "rule"}, {field: "rule2"}}
	for _, bind := range []func(){
		a.bindWorkers, a.bindStage, a.bindGestures, a.bindCamera, a.bindKeys, a.bindTransport, a.bindEditors, a.bindControls,
		a.bindPanels, a.bindWhy, a.bindStatus, a.bindExplore, a.bindSweep, a.bindPick, a.bindGuide, a.bindQuiz,
		a.bindDialogs, a.bindShare, a.bindExport, a.bindCheck, a.bindAddress,
	} {
		bind()
	}
	a.openAddress(js.Global().Get("location").Get("href").String())
	a.update()
	return a
}

// on handles an event on the element with an id, and then updates the page.
func (a *app) on(id, event string, f func(js.Value)) {
	a.ID(id).On(event, func(e js.Value) {
		f(e)
		a.acted()
	})
}

func (a *app) onClick(id string, f func()) { a.on(id, "click", func(js.Value) { f() }) }

// onInput handles each change of a form control.
func (a *app) onInput(id string, f func(value string)) {
	a.on(id, "input", func(js.Value) { f(a.ID(id).Input()) })
}

// onItem handles clicks on the descendants of an element that have an attribute.
func (a *app) onItem(id, attribute string, f func(value string)) {
	a.ID(id).OnItem(attribute, func(value string) {
		f(value)
		a.acted()
	})
}

// onNumbered is onItem for an attribute that holds a number.
func (a *app) onNumbered(id, attribute string, f func(int64)) {
	a.onItem(id, attribute, func(value string) {
		if n, err := strconv.ParseInt(value, 10, 64); err == nil {
			f(n)
		}
	})
}

// digits returns the number typed in a field, without what parts its thousands.
func (a *app) digits(id string) string {
	return strings.NewReplacer(",", "", " ", "", "_", "").Replace(a.ID(id).Input())
}

// acted follows anything that the person did.
func (a *app) acted() {
	a.address.follow()
	a.stage.attention.Restart(attentionSpan)
	a.update()
}

// update brings the HTML up to date, and the board with the next frame.
func (a *app) update() {
	a.restate()
	a.wake()
}

// restate is update without the frame. A camera that needs no glide moves at once, so that the DOM never lags.
func (a *app) restate() {
	a.syncPlayer()
	a.steer(0)
	a.show()
}

func (a *app) wake() { a.loader.Call("wake") }

// walks returns the walks on the board: none for a sweep, and two when comparing.
func (a *app) walks() []*remote.Walk {
	switch {
	case a.sweep != nil || a.tracks[0].walk == nil:
		return nil
	case a.comparing && a.tracks[1].walk != nil:
		return []*remote.Walk{a.tracks[0].walk, a.tracks[1].walk}
	}
	return []*remote.Walk{a.tracks[0].walk}
}

// walk returns the first walk, or nil if there is a sweep or nothing to show yet.
func (a *app) walk() *remote.Walk {
	if walks := a.walks(); len(walks) > 0 && walks[0].Ready() {
		return walks[0]
	}
	return nil
}

// calm reports whether the person has asked for less motion.
func (a *app) calm() bool { return a.loader.Call("calm").Bool() }

// touchScreen reports whether the main pointer is a finger.
func touchScreen() bool { return dom.Media("(pointer: coarse)").Get("matches").Bool() }
