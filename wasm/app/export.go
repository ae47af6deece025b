//go:build js

package main

import (
	"errors"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/knightwalk/knightwalk/internal/snapshot"
	"github.com/knightwalk/knightwalk/internal/worker/job"
	"github.com/knightwalk/knightwalk/wasm/dom"
)

// The kinds of export, by the values of their radio buttons.
const (
	pictureKind = "picture"
	termsKind   = "terms"
	draftKind   = "draft"
	boardKind   = "board"
)

// An exporter is the Export dialog.
type exporter struct {
	*app
	errand *errand
	saved  js.Value // the address of the last file, which keeps it in memory
}

func (a *app) bindExport() {
	x := &exporter{app: a}
	x.errand = a.newErrand("export", x.deliver)
	a.bindDialog("export")
	a.onClick("export-open", x.open)
	a.ID("export").On("close", func(js.Value) {
		x.errand.reset()
		x.keep(js.Undefined())
	})
	a.ID("export-form").On("input", func(js.Value) {
		x.errand.reset()
		x.showChoices()
	})
	a.ID("export-form").On("submit", func(e js.Value) {
		e.Call("preventDefault")
		if j, err := x.job(); err != nil {
			x.errand.finish(job.Result{Problem: err.Error()})
		} else {
			x.errand.start(j, js.Undefined())
		}
	})
	a.ID("print-sheet").On("load", func(js.Value) { js.Global().Call("print") })
}

// open pauses, so that the view that is exported is the one behind the dialog.
func (x *exporter) open() {
	x.player.Pause()
	if x.sweep != nil && x.kind() == boardKind {
		x.ID("export-kind-"+pictureKind).Set("checked", true)
	}
	x.ID("export-dark").Set("checked", dom.Media("(prefers-color-scheme: dark)").Get("matches"))
	x.showChoices()
	x.openDialog("export")
}

func (x *exporter) kind() string {
	return x.ID("export-form").Get("elements").Get("kind").Get("value").String()
}

func (x *exporter) showChoices() {
	chosen := x.kind()
	for _, kind := range []string{pictureKind, termsKind, draftKind, boardKind} {
		x.ID("export-" + kind).Show(kind == chosen)
	}
	usual := "2400"
	if x.ID("export-format").Input() == string(job.GIF) {
		usual = "800"
	}
	x.ID("export-size").Attr("placeholder", usual+", or width x height")
	if x.ID("export-start").Text("Save"); chosen == boardKind {
		x.ID("export-start").Text("Print")
	}
}

// job reads the form.
func (x *exporter) job() (j job.Job, err error) {
	shot := x.snapshot()
	switch x.kind() {
	case termsKind:
		j.Terms = &job.Terms{Format: x.ID("export-terms-format").Input()}
		j.Terms.Count, err = x.count()
	case draftKind:
		j.Draft = &job.Draft{ID: strings.TrimSpace(x.ID("export-id").Input())}
	case boardKind:
		j.Picture, shot = &job.Picture{Format: job.SVG, Size: job.Size{Width: 900}, Blank: true}, snapshot.Snapshot{Rules: shot.Rules[:1]}
	default:
		j.Picture, err = x.picture()
		switch part := x.ID("export-part").Input(); {
		case part == "whole" || x.sweep != nil:
			shot.Move, shot.Camera = snapshot.End, nil
		case part == "so-far":
			shot.Camera = nil
		}
	}
	j.Link = pageAddress() + shot.Fragment()
	return j, err
}

func (x *exporter) count() (int64, error) {
	typed := x.digits("export-terms-count")
	count, err := strconv.ParseInt(typed, 10, 64)
	if typed != "" && (err != nil || count < 1) {
		return 0, errors.New("type how many terms as a whole number, such as 500, or leave the field empty")
	}
	return count, nil
}

func (x *exporter) picture() (p *job.Picture, err error) {
	pane := x.paneSize()
	p = &job.Picture{
		Format: job.Format(x.ID("export-format").Input()), Window: job.Size{Width: int(pane.X), Height: int(pane.Y)},
		Dark: x.ID("export-dark").Checked(), NoMarks: !x.ID("export-marks").Checked(), NoLegend: !x.ID("export-legend").Checked(),
		Numbers: job.Numbers(x.ID("export-numbers").Input()),
	}
	if size := strings.TrimSpace(x.ID("export-size").Input()); size != "" {
		err = p.Size.UnmarshalText([]byte(size))
	}
	return p, err
}

// keep gives a Blob an address, and lets the one before go.
func (x *exporter) keep(blob js.Value) {
	urls := js.Global().Get("URL")
	if x.saved.Truthy() {
		urls.Call("revokeObjectURL", x.saved)
	}
	if x.saved = js.Undefined(); blob.Truthy() {
		x.saved = urls.Call("createObjectURL", blob)
	}
	x.ID("print-sheet").Call("removeAttribute", "src")
}

func (x *exporter) deliver(result job.Result, file js.Value) {
	x.keep(file)
	// The link stays, for a browser that allows a download only straight from a click.
	link := dom.New("a", "", result.Name).Attr("href", x.saved.String()).Attr("download", result.Name)
	x.ID("export-news").Fill("Made ", link, ". "+strings.Join(result.Notes, " "))
	if x.kind() != boardKind {
		link.Call("click")
		return
	}
	x.ID("print-sheet").Set("alt", "A numbered board. "+x.tracks[0].english)
	x.ID("print-sheet").Set("src", x.saved)
}
