//go:build js

// Command app is the page's Go side: it turns input into changes of state,
// and state into HTML and scenes. Workers do the walking.
package main

import (
	"syscall/js"

	"github.com/knightwalk/knightwalk/wasm/render"
)

func main() {
	// The loader leaves its services here: see web/js/main.js.
	loader := js.Global().Get("knightwalk")
	loader.Call("adoptCanvas")
	a := newApp(loader)
	if err := render.Run(a.frame); err != nil {
		loader.Call("fail", "The board cannot be drawn: "+err.Error()+".")
	}
}
