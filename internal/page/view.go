package page

import (
	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/page/task"
	"github.com/knightwalk/knightwalk/internal/picture/play"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// A View describes the page, apart from the picture on the board. A part that is
// a pointer is nil if it is not shown, and the same pointer until it changes.
type View struct {
	Title            Title
	Editors          [2]Editor
	CanUndo, CanRedo bool
	Error            string
	Notes            []string // how a rule was read that may have been meant otherwise, and what of it had no effect
	About            *About
	Status           Status
	Controls         *Controls
	Tab              Tab
	Tabs             []Tab
	Raised           bool
	Stage            Stage
	Legend           *Legend
	Jobs             Jobs

	// Of runs on a board.
	Player     Player
	Caption    Caption
	Guesses    *[]Square
	Card       *Card
	CardAt     *Anchor // nil while its square is out of sight
	Pointer    *Pointer
	Reasons    *Reasons
	Summary    *play.Summary // for its facts
	Plot       *Plot
	Look       Look
	Comparison Comparison

	// Of a sweep.
	Results *Results
	Sheet   *Sheet
	Tip     *Tip
}

// A Title names the first rule.
type Title struct{ ID, Name, Window string }

// An Editor is the field of a rule.
type Editor struct {
	Text            string
	Invalid, Marked bool
	Start, End      int  // of the mark, in bytes
	Veiled          bool // an invitation stands in place of the text, until someone asks for that
}

// About is what is said of the first rule.
type About struct {
	English, Likeness string
	Entry             *engine.Entry // that it is, by its text or by its terms
	Search            string        // the address of a search for its terms
	Notes             string
}

// Status is how the first run stands, and what can be done about any.
type Status struct {
	Text                string
	Outcome             engine.Outcome
	Move, Number, Moves int64
	CanStop, CanGoOn    bool
	Command             string // that goes further than the page's memory allows
	WayBack             bool   // to the sweep that this walk is a row of
	Dead                bool   // the engine has given up before anything was drawn
}

// Stage is the board's element.
type Stage struct {
	Zoom, X, Y           float64
	Drawn, Busy          bool
	Split, Stacked       bool
	Following, Picking   bool
	PickStart, PickBlock bool
	Quiz, HasGuide       bool
	FreePlay, CanPlay    bool
}

// A Legend explains what is in view.
type Legend struct {
	Ramps []Ramp
	Wheel *scene.Ramp // of directions
	Keys  []play.Key
}

// A Ramp is the legend's run of colours.
type Ramp struct {
	Name, Low, High string
	Colors          scene.Shading
}

// Jobs are the export and the check.
type Jobs struct {
	Export, Check         task.State
	ExportRule, CheckRule string // which rule is used, if not the text in the field
	Source                string // of the terms, unless they are in the field
	Difference            string // the label of the button that goes to it
}

// Player is the buttons, the timeline and the dial.
type Player struct {
	Playing     bool
	Move, Moves int64
	Across      float64 // where the move lies on the timeline, from 0 to 1
	Ticks       string  // SVG path data, in a box 1000 wide and 10 high
	Dial        int     // from 0 to 100
	Pace        int64   // moves a second
}

// A Caption is the words over the board.
type Caption struct {
	Text        string
	Guided      bool
	Count       string
	First, Last bool   // there is no step before, or after
	Astray      bool   // the step's squares are out of sight
	Free        bool   // it has the buttons of free play, whose steps are moves
	Pass        string // the label of the one that leaves a move to the rule, if that is needed
}

// An Anchor is a point of the board that a card stands above or below.
type Anchor struct {
	At    view.Vec
	Clear float64 // how far it keeps away
	Above bool
}

// A Card tells of the square that was clicked.
type Card struct {
	Number, Place, Story string
	Moves                []int64
	Offer                Steer // zero if the present move cannot be sent there
}

// A Tip tells of the walk under the pointer.
type Tip struct {
	Anchor
	Row
}

// A Pointer shows the way to a piece that is out of sight.
type Pointer struct {
	At      view.Vec
	Degrees float64 // clockwise from the right
}

// A Plot is the terms against their index.
type Plot struct {
	Path, Label, High, Low, First, Last string
	Sparse                              bool
}

// Look is the settings of the Plot tab.
type Look struct {
	Color                         string // as typed
	Palette                       string
	ByMove, ByVisits, ByDirection bool
	Unvisited, Logarithmic        bool
	Cursor                        float64 // across the plot, from 0 to 1; below 0 if the present move has no place there
}
