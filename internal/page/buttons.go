package page

import (
	"maps"
	"slices"

	"github.com/knightwalk/knightwalk/internal/page/camera"
	"github.com/knightwalk/knightwalk/internal/picture/view"
	"github.com/knightwalk/knightwalk/internal/snapshot"
)

// A Button is an event with nothing more to it. It is the id of the element that is clicked.
type Button string

func (b Button) apply(p *Page) { buttons()[b](p) }

// Buttons lists them all.
func Buttons() []Button { return slices.Sorted(maps.Keys(buttons())) }

const zoomStep = 1.6

func buttons() map[Button]func(*Page) {
	return map[Button]func(*Page){
		"play":           (*Page).togglePlay,
		"first":          func(p *Page) { p.seek(0) },
		"last":           func(p *Page) { p.seek(snapshot.End) },
		"back":           func(p *Page) { p.stepBy(-1) },
		"forward":        func(p *Page) { p.stepBy(+1) },
		"previous-event": func(p *Page) { p.nextEvent(-1) },
		"next-event":     func(p *Page) { p.nextEvent(+1) },

		"zoom-in":  func(p *Page) { p.stage.ZoomBy(zoomStep) },
		"zoom-out": func(p *Page) { p.stage.ZoomBy(1 / zoomStep) },
		"fit":      func(p *Page) { p.stage.Glide(camera.Whole) },
		"follow":   func(p *Page) { p.stage.toggleFollow() },
		"recall":   (*Page).recall,

		"stop":  func(p *Page) { p.runs.halt(true) },
		"go-on": (*Page).goOn,
		"undo":  func(p *Page) { p.rewrite(true, p.rules.Undo) },
		"redo":  func(p *Page) { p.rewrite(true, p.rules.Redo) },

		"pick-start":    func(p *Page) { p.togglePicking(placingStart) },
		"pick-block":    func(p *Page) { p.togglePicking(blocking) },
		"square-close":  func(p *Page) { p.doing().selected = nil },
		"your-move":     (*Page).toggleQuiz,
		"tour":          (*Page).startGuide,
		"caption-back":  func(p *Page) { p.toStep(p.guidePlace().Previous, false) },
		"caption-next":  func(p *Page) { p.toStep(p.guidePlace().Next, true) },
		"caption-show":  (*Page).recall,
		"caption-close": (*Page).dismiss,

		"free-play":   (*Page).toggleFreePlay,
		"take-back":   func(p *Page) { p.takeBack(p.play.Move() - 1) },
		"start-again": func(p *Page) { p.takeBack(0) },
		"pass":        (*Page).pass,
		"take-over":   (*Page).takeOver,

		"compare-start": (*Page).addSecond,
		"compare-stop":  func(p *Page) { p.write(p.rules.Now().Alone()) },
		"side-by-side":  func(p *Page) { p.look.Overlay = false },
		"overlaid":      func(p *Page) { p.look.Overlay = true },
		"parting-go":    (*Page).toParting,

		"unvisited":   func(p *Page) { p.look.Unvisited = !p.look.Unvisited },
		"logarithmic": func(p *Page) { p.panel.logarithmic = !p.panel.logarithmic },

		"rows-earlier":  func(p *Page) { p.turnRows(-1) },
		"rows-later":    func(p *Page) { p.turnRows(+1) },
		"as-pictures":   func(p *Page) { p.showPictures(true) },
		"as-map":        func(p *Page) { p.showPictures(false) },
		"sheet-earlier": func(p *Page) { p.turnSheet(-1) },
		"sheet-later":   func(p *Page) { p.turnSheet(+1) },
		"sweep-back":    (*Page).backToSweep,

		"export-open":   (*Page).freeze, // so that the view that is exported is the one behind the dialog
		"export-cancel": func(p *Page) { p.jobs.export.Cancel() },
		"check-cancel":  func(p *Page) { p.jobs.check.Cancel() },
		"check-go":      (*Page).toDifference,
	}
}

// An action is an event that has no button.
type action func(*Page)

func (a action) apply(p *Page) { a(p) }

// Key returns the event of a key, by its name in lower case, or nil if it has none.
func Key(name string, shift bool) Event {
	pan := func(x, y float64) Event {
		return action(func(p *Page) {
			step := min(max(p.stage.Zoom, 40), 80) // close up, one square
			p.stage.Take(p.stage.Pan(view.Vec{X: x, Y: y}.Scale(step)))
		})
	}
	if event, ok := map[string]Button{"arrowleft": "previous-event", "arrowright": "next-event"}[name]; ok && shift {
		return event
	}
	return map[string]Event{
		" ": Button("play"), "home": Button("first"), "end": Button("last"), "arrowleft": Button("back"), "arrowright": Button("forward"),
		"+": Button("zoom-in"), "=": Button("zoom-in"), "-": Button("zoom-out"), "_": Button("zoom-out"), "0": Button("fit"), "f": Button("follow"),
		"w": pan(0, 1), "a": pan(1, 0), "s": pan(0, -1), "d": pan(-1, 0),
		"escape": Button("caption-close"), "backspace": Button("take-back"),
		"enter": action(func(p *Page) { p.display().tap(p.stage.Open().Center()) }),
	}[name]
}
