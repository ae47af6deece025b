//go:build js

package main

import (
	"strings"
	"syscall/js"
	"time"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/english"
	"github.com/knightwalk/knightwalk/internal/snapshot"
	"github.com/knightwalk/knightwalk/internal/worker/job"
	"github.com/knightwalk/knightwalk/wasm/dom"
)

// mostPasted is the most text that goes into the field. Laying out more would freeze the tab.
const mostPasted = 100_000

// A checker is the Check panel.
type checker struct {
	errand *errand
	rule   *engine.Rule // that the panel tells of
	source string       // where the terms came from
	file   js.Value     // the last terms, unless they are in the field
	move   int64        // of the difference
}

func (a *app) bindCheck() {
	c := &a.checker
	c.errand = a.newErrand("check", func(result job.Result, _ js.Value) { a.showReport(result) })
	a.onClick("check-start", a.checkAgain)
	a.onClick("check-choose", func() { a.ID("check-file").Call("click") })
	a.onClick("check-go", func() { a.visit(c.move) })
	a.on("check-file", "change", func(js.Value) {
		a.checkFile(a.ID("check-file").Get("files").Index(0))
		a.ID("check-file").Set("value", "") // so that the same file, once edited, can be chosen again
	})
	a.on("check-terms", "input", func(e js.Value) {
		c.file = js.Undefined()
		if a.clearCheck(); e.Get("inputType").Equal(js.ValueOf("insertFromPaste")) {
			a.checkAgain()
		}
	})
	a.on("check-terms", "paste", func(e js.Value) {
		// The text is wrapped at once, so that it never enters this program's memory.
		if blob := textBlob(e.Get("clipboardData").Call("getData", "text/plain")); blob.Get("size").Int() > mostPasted {
			e.Call("preventDefault")
			a.checkBlob(blob, "The pasted terms")
		}
	})
	if !a.embedded {
		a.bindDrop()
	}
}

func textBlob(text js.Value) js.Value { return js.Global().Get("Blob").New([]any{text}) }

// bindDrop takes a file that is dropped anywhere on the page.
func (a *app) bindDrop() {
	onFiles := func(event string, f func(js.Value)) {
		dom.Wrap(a.Value).On(event, func(e js.Value) {
			if data := e.Get("dataTransfer"); data.Truthy() && data.Get("types").Call("includes", "Files").Bool() {
				e.Call("preventDefault")
				f(data)
			}
		})
	}
	// Browsers repeat dragover while a file hovers, but do not all say when it leaves the window.
	hide := dom.NewTimer(func() { a.ID("drop").Show(false) })
	onFiles("dragover", func(js.Value) {
		a.ID("drop").Show(true)
		hide.Restart(600 * time.Millisecond)
	})
	onFiles("drop", func(data js.Value) {
		a.ID("drop").Show(false)
		a.closeDialog()
		a.setTab(checkTab)
		a.checkFile(data.Get("files").Index(0))
		a.acted()
		a.ID("check-start").Call("focus")
	})
}

func (a *app) checkFile(file js.Value) {
	if file.Truthy() {
		a.checkBlob(file, file.Get("name").String())
	}
}

func (a *app) checkBlob(blob js.Value, source string) {
	a.checker.file, a.checker.source = blob, source
	a.ID("check-terms").SetInput("")
	a.checkAgain()
}

// checkAgain compares the present rule with the last terms that were given.
func (a *app) checkAgain() {
	c := &a.checker
	blob := c.file
	if !blob.Truthy() {
		blob, c.source = textBlob(a.ID("check-terms").Get("value")), ""
	}
	a.clearCheck()
	a.ID("check-source").Text(c.source)
	c.errand.start(job.Job{Link: snapshot.Snapshot{Rules: []string{a.tracks[0].text}}.Fragment(), Check: &job.Check{}}, blob)
}

func (a *app) clearCheck() {
	c := &a.checker
	c.errand.reset()
	c.rule = a.tracks[0].rule
	a.ID("check-go").Show(false)
	a.ID("check-source").Show(c.file.Truthy())
}

// showCheck takes away a report about a rule that has since changed.
func (a *app) showCheck() {
	if a.checker.rule != a.tracks[0].rule {
		a.clearCheck()
	}
}

func (a *app) showReport(result job.Result) {
	var lines []any
	for line := range strings.Lines(result.Report) {
		lines = append(lines, dom.New("p", "", strings.TrimSpace(line)))
	}
	a.ID("check-news").Fill(lines...).Flag("data-differs", result.Differs)
	if result.Move != nil && a.sweep == nil {
		a.checker.move = *result.Move
		a.ID("check-go").Show(true).Text("Go to move " + english.Number(*result.Move))
	}
	a.ID("check-news").Call("scrollIntoView", map[string]any{"block": "nearest"})
}
