//go:build js

package dom

import (
	"syscall/js"
	"time"
)

// Handler returns a JavaScript function that calls f with its first argument.
// It is never freed, so handlers are set once, and lists use OnItem.
func Handler(f func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(append(args, js.Undefined())[0])
		return nil
	})
}

// On listens for an event for as long as the page lives.
func (e *Element) On(event string, f func(js.Value)) {
	e.Call("addEventListener", event, Handler(f), map[string]any{"passive": false})
}

// OnClick listens for clicks.
func (e *Element) OnClick(f func()) { e.On("click", func(js.Value) { f() }) }

// OnItem listens for plain clicks on descendants that have an attribute, and passes its value.
func (e *Element) OnItem(attribute string, f func(value string, click js.Value)) {
	e.On("click", func(event js.Value) {
		item := event.Get("target").Call("closest", "["+attribute+"]")
		if !item.IsNull() && !event.Get("ctrlKey").Bool() && !event.Get("metaKey").Bool() {
			event.Call("preventDefault")
			f(item.Call("getAttribute", attribute).String(), event)
		}
	})
}

// Within reports whether an event came from within an element that matches a selector.
func Within(event js.Value, selector string) bool {
	target := event.Get("target")
	return target.Get("closest").Truthy() && !target.Call("closest", selector).IsNull()
}

// Settle calls done when a promise settles: with its value, or with why it was refused.
func Settle(promise js.Value, done func(result js.Value, ok bool)) {
	var kept, refused js.Func
	settle := func(ok bool) js.Func {
		return Handler(func(result js.Value) {
			kept.Release()
			refused.Release()
			done(result, ok)
		})
	}
	kept, refused = settle(true), settle(false)
	promise.Call("then", kept, refused)
}

// A Timer calls a function later.
type Timer struct {
	call    js.Func
	pending js.Value
}

// NewTimer returns a timer that is not running.
func NewTimer(f func()) *Timer { return &Timer{call: Handler(func(js.Value) { f() })} }

// Restart sets the timer anew. It never goes off early.
func (t *Timer) Restart(after time.Duration) {
	js.Global().Call("clearTimeout", t.pending)
	t.pending = js.Global().Call("setTimeout", t.call, after.Milliseconds()+1)
}

// Media returns the state of a CSS media query: its "matches" is live, and it fires "change".
func Media(query string) *Element { return Wrap(js.Global().Call("matchMedia", query)) }

// Matches reports whether a CSS media query holds.
func Matches(query string) bool { return Media(query).Get("matches").Bool() }
