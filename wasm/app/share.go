//go:build js

package main

import (
	"html"
	"syscall/js"

	"github.com/knightwalk/knightwalk/wasm/dom"
)

func (a *app) bindShare() {
	a.ID("share").OnClick(a.share)
	a.onClick("shared-close", func() {
		a.ID("shared").Show(false)
		a.ID("share").Call("focus")
	})
	for _, event := range []string{"pointerdown", "focusin"} {
		a.ID("app").On(event, func(e js.Value) {
			if e.Get("target").Call("closest", "#share, #shared").IsNull() {
				a.ID("shared").Show(false)
			}
		})
	}
	a.onClick("copy-embed", func() { a.copy("embed-code", "The embed code") })
	a.onClick("copy-link", func() { a.copy("link", "The link") })
}

// pageAddress is the page's own address, without a query or a fragment.
func pageAddress() string {
	location := js.Global().Get("location")
	return location.Get("origin").String() + location.Get("pathname").String()
}

// share pauses, so that the link, the address bar and the board all show the same move.
func (a *app) share() {
	a.player.Pause()
	if a.stage.goal != aimPinned && !a.stage.cut && a.stage.moving {
		a.stage.goal = aimFree
	}
	a.update()
	a.stage.moving = false
	a.address.write()
	fragment := js.Global().Get("location").Get("hash").String()
	link, title := pageAddress()+fragment, a.Get("title").String()
	a.ID("link").SetInput(link)
	a.ID("embed-code").SetInput(`<iframe src="` + html.EscapeString(pageAddress()+"?embed"+fragment) + `" title="` + html.EscapeString(title) +
		`" width="720" height="540" style="border:0;max-width:100%" loading="lazy"></iframe>`)
	a.ID("shared").Show(true)
	a.copy("link", "The link")

	navigator := js.Global().Get("navigator")
	if navigator.Get("share").Truthy() && touchScreen() {
		// If the sheet is closed or refused, the link is still in the page.
		dom.Settle(navigator.Call("share", map[string]any{"title": title, "url": link}), func(js.Value, bool) {})
	}
}

// copy puts a field's text on the clipboard, or selects it if the browser refuses.
func (a *app) copy(field, what string) {
	done := func(_ js.Value, ok bool) {
		if ok {
			a.ID("shared-note").Text(what + " is copied.")
			return
		}
		a.ID("shared-note").Text("The browser would not copy it. " + what + " is selected below: copy it from there.")
		a.ID(field).Call("focus")
		a.ID(field).Call("select")
	}
	if clipboard := js.Global().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		dom.Settle(clipboard.Call("writeText", a.ID(field).Input()), done)
	} else {
		done(js.Undefined(), false)
	}
}
