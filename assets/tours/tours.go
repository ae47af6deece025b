// Package tours holds what the page says about the core walks: captions while
// they play, and a guided tour of each. It imports nothing.
package tours

// A Guide is what there is to say about one entry of the catalogue.
type Guide struct {
	Captions  []Caption
	Highlight string // said while the show lingers at the first dodge
	Tour      []Stop
}

// A Caption shows while the piece is between two moves, both included.
type Caption struct {
	From, To int64
	Text     string
}

// A Stop is one step of a tour.
type Stop struct {
	Move  int64
	Whole bool // show the walk so far, not the piece close up
	Text  string
}
