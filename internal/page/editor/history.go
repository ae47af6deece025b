// Package editor is what the page's controls do to a rule's text, and the
// memory that undoes it. It imports only the engine.
package editor

import "time"

const (
	// pause ends a burst of typing, which is undone as one.
	pause     = 1200 * time.Millisecond
	mostTexts = 500
)

// A History is a text and its earlier and later versions.
type History struct {
	text         string
	past, future []string
	typed        time.Time // when the text was last typed into; zero if it was set otherwise
}

// Text returns the present text.
func (h *History) Text() string { return h.text }

// Set replaces the text in one step.
func (h *History) Set(text string) {
	h.typed = time.Time{}
	if text != h.text {
		h.past = append(h.past[max(len(h.past)-mostTexts, 0):], h.text)
		h.text, h.future = text, nil
	}
}

// Type replaces the text by a keystroke, and reports whether that began a new step.
func (h *History) Type(text string, now time.Time) (began bool) {
	if began = now.Sub(h.typed) > pause; began {
		h.Set(text)
	}
	h.text, h.typed = text, now
	return began
}

// Forget drops all but the present text.
func (h *History) Forget() { *h = History{text: h.text} }

// CanUndo reports whether there is an earlier text.
func (h *History) CanUndo() bool { return len(h.past) > 0 }

// CanRedo reports whether there is a later text.
func (h *History) CanRedo() bool { return len(h.future) > 0 }

// Undo goes back one step, if there is one.
func (h *History) Undo() { h.shift(&h.past, &h.future) }

// Redo goes forward one step, if there is one.
func (h *History) Redo() { h.shift(&h.future, &h.past) }

func (h *History) shift(from, to *[]string) {
	if n := len(*from); n > 0 {
		*to = append(*to, h.text)
		h.text, h.typed, *from = (*from)[n-1], time.Time{}, (*from)[:n-1]
	}
}
