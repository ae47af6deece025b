//go:build js

package main

import (
	"syscall/js"

	"github.com/knightwalk/knightwalk/internal/page/gallery"
)

func (a *app) bindDialogs() {
	a.onItem("app", "data-opens", a.openDialog)
	for _, id := range []string{"gallery", "reference", "help"} {
		a.bindDialog(id)
	}
	a.onItem("gallery", "data-rule", func(id string) {
		a.closeDialog()
		a.perform(id)
	})
	a.onItem("reference", "data-rule", func(text string) {
		a.closeDialog()
		a.panels.inviting = false
		a.setRule(a.tracks[0], text)
	})
	groups := gallery.Groups()
	a.onInput("gallery-search", func(search string) {
		found := false
		for _, group := range groups {
			for _, card := range group.Cards {
				matches := card.Matches(search)
				a.ID("card-" + card.ID).Show(matches)
				found = found || matches
			}
		}
		a.ID("gallery-empty").Show(!found)
	})
}

// bindDialog lets a click beside a dialog close it.
func (a *app) bindDialog(id string) {
	dialog := a.ID(id)
	dialog.On("pointerdown", func(e js.Value) {
		if e.Get("target").Equal(dialog.Value) {
			dialog.Call("close")
		}
	})
}

func (a *app) closeDialog() {
	if open := a.Call("querySelector", "dialog[open]"); !open.IsNull() {
		open.Call("close")
	}
}

func (a *app) openDialog(id string) {
	a.closeDialog()
	a.ID(id).Call("showModal")
	if touchScreen() { // a field with the focus would raise the keyboard over it
		a.ID(id).Call("querySelector", ".close").Call("focus")
	}
}
