//go:build js

package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"syscall/js"
	"time"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/terms/compare"
	"github.com/knightwalk/knightwalk/wasm/dom"
)

func (a *app) bindEditors() {
	for _, t := range a.tracks {
		a.onInput(t.field, func(text string) {
			a.pick.tool = inspecting
			a.panels.inviting = false
			a.edited(t, t.history.Type(text, time.Now()))
		})
		// The browser's own undo knows nothing of what the controls have changed.
		a.ID(t.field).On("keydown", func(e js.Value) {
			key := strings.ToLower(e.Get("key").String())
			if (e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool()) && !e.Get("altKey").Bool() && (key == "z" || key == "y") {
				e.Call("preventDefault")
				a.undo(t, key == "z" && !e.Get("shiftKey").Bool())
				a.acted()
			}
		})
	}
	a.onClick("undo", func() { a.undo(a.tracks[0], true) })
	a.onClick("redo", func() { a.undo(a.tracks[0], false) })
}

func (a *app) undo(t *track, back bool) {
	if back {
		t.history.Undo()
	} else {
		t.history.Redo()
	}
	a.edited(t, true)
}

// showEditor shows a track's text, and behind it the same text with any error marked.
func (a *app) showEditor(t *track) {
	text, field := t.history.Text(), a.ID(t.field)
	if !field.Changed("state", text+"\x00"+fmt.Sprint(t.fault)) {
		return
	}
	field.SetInput(text).Attr("aria-invalid", fmt.Sprint(t.fault != nil))
	// The last space gives a final empty line its height, and an error at the end something to mark.
	backdrop := []any{text + " "}
	if fault := (*engine.RuleError)(nil); errors.As(t.fault, &fault) && fault.Line > 0 {
		start, end := min(fault.Start, len(text)), min(max(fault.End, fault.Start), len(text))
		marked := dom.New("mark", "", text[start:end])
		if strings.TrimSpace(text[start:end]) == "" {
			marked.Attr("class", "gap")
		}
		backdrop = []any{text[:start], marked, text[end:] + " "}
	}
	a.ID(t.field + "-backdrop").Fill(backdrop...)
}

func (a *app) showRule() {
	t := a.tracks[0]
	a.showEditor(t)
	a.ID("undo").Flag("disabled", !t.history.CanUndo())
	a.ID("redo").Flag("disabled", !t.history.CanRedo())
	a.ID("english").Text(t.english)
	a.ID("error").Text(a.message())

	entry := cmp.Or(t.entry, &engine.Entry{Title: "Your own rule"})
	a.ID("walk-id").Text(entry.ID)
	a.ID("walk-title").Text(entry.Title)
	if a.ID("walk-title").Changed("title", entry.ID) {
		a.Set("title", strings.TrimSpace(entry.ID+" "+entry.Title)+" · Knightwalk")
	}
	a.ID("credit").Show(t.entry != nil)
	a.ID("entry").Attr("href", "https://oeis.org/"+entry.ID)
	a.ID("author").Text(fmt.Sprintf("%s, %d", entry.Author, entry.Year))
	a.ID("video").Show(entry.Video != "").Attr("href", cmp.Or(entry.Video, "#"))
	a.ID("note").Text(entry.Note)
	a.showLikeness()
}

// message is the one thing that is wrong, if any.
func (a *app) message() string {
	switch first, second := a.tracks[0], a.tracks[1]; {
	case first.fault != nil:
		return first.fault.Error()
	case a.comparing && second.fault != nil:
		return "The second rule, " + second.fault.Error()
	case a.notice != "":
		return a.notice
	case a.sweep != nil && a.sweep.Outcome() == engine.Failed:
		return sentence(a.sweep.Problem())
	}
	for _, w := range a.walks() {
		if w.Outcome() == engine.Failed {
			return sentence(w.Summary.Problem)
		} else if w.Warning != "" {
			return sentence(w.Warning)
		}
	}
	return ""
}

// showLikeness answers "is this new?" as far as the gallery can.
func (a *app) showLikeness() {
	t := a.tracks[0]
	var opening []int64
	var likeness *compare.Likeness
	if a.sweep != nil {
		opening, likeness = a.sweep.Opening, a.sweep.Likeness
	} else {
		opening, likeness = t.walk.Opening, t.walk.Likeness
	}
	if t.entry != nil {
		likeness = &compare.Likeness{ID: t.entry.ID, Same: true}
	}
	text := ""
	if likeness != nil {
		text = likeness.Sentence()
	}
	a.ID("likeness").Text(text)
	search := compare.SearchAddress(opening)
	a.ID("search-oeis").Show(search != "").Attr("href", cmp.Or(search, "#"))
}

// sentence gives an error's text a capital and a full stop.
func sentence(text string) string {
	if text == "" {
		return ""
	}
	if !strings.ContainsAny(text[len(text)-1:], ".?!") {
		text += "."
	}
	if first := text[0]; 'a' <= first && first <= 'z' {
		text = string(first-'a'+'A') + text[1:]
	}
	return text
}
