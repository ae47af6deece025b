//go:build js

package main

import (
	"syscall/js"
	"time"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/worker/host"
	"github.com/knightwalk/knightwalk/internal/worker/remote"
	"github.com/knightwalk/knightwalk/wasm/dom"
)

const (
	watchEvery = 500 * time.Millisecond
	// A worker that owes an answer is given up after so many silent watches.
	// One that is still busy with an old rule gets far less.
	patience, patienceForOldWork = 20, 2
	mostStrikes                  = 3
)

// A pool is the Web Workers that the page walks in.
type pool struct {
	loader  js.Value
	cores   int
	memory  int64 // the budget of all walks together, in bytes
	workers []*worker
	watch   *dom.Timer
	died    func(slot int)
}

type worker struct {
	port     js.Value
	line     *remote.Line
	handlers [2]js.Func
	started  bool // it has said something
	silence  int  // watches since then, while it owed an answer
}

func (a *app) bindWorkers() {
	navigator := js.Global().Get("navigator")
	a.workers = pool{loader: a.loader, cores: 2, memory: 512 << 20, died: a.revive}
	if cores := navigator.Get("hardwareConcurrency"); cores.Truthy() {
		a.workers.cores = cores.Int()
	}
	// Small devices and phones kill a tab well before a gigabyte.
	if gigabytes := navigator.Get("deviceMemory"); gigabytes.Truthy() {
		a.workers.memory = min(a.workers.memory, int64(gigabytes.Float()*(128<<20)))
	}
	if touchScreen() {
		a.workers.memory = min(a.workers.memory, 320<<20)
	}
	a.workers.watch = dom.NewTimer(a.watchWorkers)
}

// lines returns the lines to exactly so many workers, starting and dismissing some as need be.
func (p *pool) lines(count int) []*remote.Line {
	for slot := count; slot < len(p.workers); slot++ {
		p.dismiss(slot)
	}
	lines := make([]*remote.Line, count)
	for slot := range count {
		if slot == len(p.workers) {
			p.workers = append(p.workers, nil)
		}
		if p.workers[slot] == nil {
			p.workers[slot] = p.hire(slot)
		}
		lines[slot] = p.workers[slot].line
	}
	return lines
}

func (p *pool) hire(slot int) *worker {
	w := &worker{port: p.loader.Call("spawn", "worker")}
	w.line = remote.NewLine(func(request host.Request) {
		dom.Post(w.port, request, nil)
		p.watch.Start(watchEvery)
	})
	w.handlers[0] = dom.Handler(func(event js.Value) {
		var reply host.Reply
		reply.Bulk = dom.Read(event, &reply)
		w.started, w.silence = true, 0
		w.line.Receive(reply)
	})
	w.handlers[1] = dom.Handler(func(js.Value) { p.died(slot) })
	w.port.Set("onmessage", w.handlers[0])
	w.port.Set("onerror", w.handlers[1])
	return w
}

func (p *pool) dismiss(slot int) {
	if slot >= len(p.workers) || p.workers[slot] == nil {
		return
	}
	w := p.workers[slot]
	w.port.Set("onmessage", nil)
	w.port.Set("onerror", nil)
	w.port.Call("terminate")
	for _, handler := range w.handlers {
		handler.Release()
	}
	p.workers[slot] = nil
}

// watchWorkers replaces a worker that has fallen silent. It stops when none owes anything.
func (a *app) watchWorkers() {
	for slot, w := range a.workers.workers {
		computing := slot < len(a.walks()) && a.walks()[slot].Outcome() == engine.Computing
		if w == nil || !w.line.Waiting() && !computing {
			continue
		}
		a.workers.watch.Start(watchEvery)
		if w.silence++; w.started && (w.silence > patience || w.silence > patienceForOldWork && !w.line.Opened()) {
			a.revive(slot)
		}
	}
}

// revive starts a dead worker's job again. A walk is a pure function of its
// rule, so the player and the camera find themselves where they were.
func (a *app) revive(slot int) {
	t := a.tracks[0]
	if a.sweep == nil {
		t = a.tracks[min(slot, 1)]
	}
	a.workers.dismiss(slot)
	switch t.strikes++; {
	case t.strikes < mostStrikes:
		a.open(t)
	case t.walk != nil:
		t.walk.Summary, t.walk.Moment = &scene.Summary{Outcome: engine.Failed, Problem: gaveUp}, nil
	default:
		a.sweep.Halt(true)
		a.notice = gaveUp
	}
	a.update()
}

const gaveUp = "The engine stopped three times on this rule. Reload the page to try again, or run the rule on the command line."
