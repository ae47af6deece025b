//go:build js

package main

import (
	"syscall/js"

	"github.com/knightwalk/knightwalk/internal/worker/job"
	"github.com/knightwalk/knightwalk/wasm/dom"
)

// An errand runs one job at a time in the tools' worker, and shows its
// progress in the elements that the "errand" template makes.
type errand struct {
	app      *app
	name     string // begins the ids of its elements
	port     js.Value
	handlers [2]js.Func
	heard    bool     // the worker has said something
	file     js.Value // the Blob that it sent
	done     func(result job.Result, file js.Value)
}

func (a *app) newErrand(name string, done func(job.Result, js.Value)) *errand {
	e := &errand{app: a, name: name, done: done}
	e.handlers = [2]js.Func{dom.Handler(e.receive), dom.Handler(func(js.Value) {
		problem := "the work stopped unexpectedly, perhaps for lack of memory; ask for less, or use the command line"
		if !e.heard {
			problem = "the tools for this could not be downloaded; check the connection and try again"
		}
		e.finish(job.Result{Problem: problem})
	})}
	a.ID(name + "-cancel").OnClick(func() {
		e.reset()
		e.part("news").Text("Cancelled.")
	})
	return e
}

func (e *errand) part(name string) *dom.Element { return e.app.ID(e.name + "-" + name) }

// start cancels the job before, if any. The Blob is for a check.
func (e *errand) start(j job.Job, blob js.Value) {
	e.reset()
	e.port, e.heard = e.app.loader.Call("spawn", "tools"), false
	e.port.Set("onmessage", e.handlers[0])
	e.port.Set("onerror", e.handlers[1])
	if blob.Truthy() {
		dom.PostBlob(e.port, blob)
	}
	j.Memory = e.app.workers.memory
	dom.Post(e.port, j, nil)
	e.part("busy").Show(true)
	e.part("busy").Call("scrollIntoView", map[string]any{"block": "nearest"})
	e.part("count").Text("Getting ready…")
	e.part("progress").Call("removeAttribute", "value")
}

// reset ends the worker, which frees all its memory, and clears what it said.
func (e *errand) reset() {
	if e.port.Truthy() {
		e.port.Set("onmessage", nil)
		e.port.Set("onerror", nil)
		e.port.Call("terminate")
	}
	e.port, e.file = js.Undefined(), js.Undefined()
	if e.app.Get("activeElement").Equal(e.part("cancel").Value) { // which is about to be hidden
		e.part("start").Call("focus")
	}
	e.part("busy").Show(false)
	e.part("news").Fill()
	e.part("problem").Text("")
}

func (e *errand) receive(event js.Value) {
	e.heard = true
	if blob, ok := dom.ReadBlob(event); ok {
		e.file = blob
		return
	}
	var news job.News
	if dom.Read(event, &news); news.Result != nil {
		e.finish(*news.Result)
		return
	}
	p := news.Progress
	e.part("count").Text(p.String())
	if p.Total > 0 {
		e.part("progress").Set("value", float64(p.Done)/float64(p.Total))
	} else {
		e.part("progress").Call("removeAttribute", "value")
	}
}

func (e *errand) finish(result job.Result) {
	file := e.file
	if e.reset(); result.Problem != "" {
		e.part("problem").Text(sentence(result.Problem))
		return
	}
	e.done(result, file)
}
