package remote

import (
	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/chart"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/terms/compare"
	"github.com/knightwalk/knightwalk/internal/worker/host"
)

// A Walk is what the page knows of a walk in a worker. Its exported fields are
// nil until the worker has told them, and each is replaced, never changed.
type Walk struct {
	Rule     *engine.Rule
	Summary  *scene.Summary
	Moment   *scene.Moment // the latest, which may lag behind the player
	Terms    *host.Terms   // around that moment
	Opening  []int64
	Likeness *compare.Likeness
	Parting  *compare.Parting
	Series   *chart.Series
	Warning  string

	line    *Line
	changed func(picture bool)
	edition int64 // counts the summaries that changed the picture
	eye     eye
}

// OpenWalk starts a walk on a line. After each reply it calls changed, and tells whether the picture may have.
func OpenWalk(line *Line, rule *engine.Rule, memory int64, changed func(picture bool)) *Walk {
	w := &Walk{Rule: rule, line: line, changed: changed}
	line.open(host.Open{Rule: rule.String(), Memory: memory}, w.hear)
	return w
}

func (w *Walk) hear(news host.Reply) {
	switch {
	case news.Summary != nil:
		w.Summary = news.Summary
		w.edition++
	case news.Opening != nil:
		w.Opening = news.Opening
	case news.Likeness != nil:
		w.Likeness = news.Likeness
	case news.Parting != nil:
		w.Parting = news.Parting
	case news.Series != nil:
		w.Series = news.Series
	case news.Warning != "":
		w.Warning = news.Warning
	default:
		return
	}
	w.changed(news.Summary != nil)
}

func (w *Walk) ask(request host.Request, then func(host.Reply)) {
	w.line.ask(request, func(reply host.Reply) {
		then(reply)
		w.changed(true)
	})
}

// Outcome is how the walk has ended, if it has.
func (w *Walk) Outcome() engine.Outcome {
	if w.Summary == nil {
		return engine.Computing
	}
	return w.Summary.Outcome
}

// Tinting reports whether the walk is still being coloured.
func (w *Walk) Tinting() bool {
	return w.Summary != nil && w.Summary.Tint != nil && w.Summary.Tint.Growing
}

// Moves is how many moves are known.
func (w *Walk) Moves() int64 {
	if w.Summary == nil {
		return 0
	}
	return w.Summary.Moves
}

// Halt stops the computing, or lets it go on.
func (w *Walk) Halt(halt bool) { w.line.order(host.Request{Halt: &halt}) }

// Extend goes on under a rule that differs only in its higher limit.
func (w *Walk) Extend(rule *engine.Rule) {
	limit, _ := rule.Limit()
	w.Rule = rule
	w.line.order(host.Request{Extend: limit})
}

// Color colours the walk by an expression, or by move if that is empty.
func (w *Walk) Color(expression string) {
	w.Warning = ""
	w.line.order(host.Request{Color: &expression})
}

// Plot starts or stops the reports of Series.
func (w *Walk) Plot(on bool) { w.line.order(host.Request{Plot: &on}) }

// Against asks for the Parting from another rule.
func (w *Walk) Against(other *engine.Rule) {
	text := other.String()
	w.Parting = nil
	w.line.order(host.Request{Against: &text})
}

// Visits asks when the piece stood on a square.
func (w *Walk) Visits(square engine.Point, then func(*host.Visits)) {
	w.ask(host.Request{Square: &square}, func(r host.Reply) { then(r.Visits) })
}

// Find asks for the first move onto a number. The answer is nil if there is none.
func (w *Walk) Find(number int64, then func(*int64)) {
	w.ask(host.Request{Find: &number}, func(r host.Reply) { then(r.Move) })
}

// NextMark asks for the nearest marked move after (+1) or before (-1) a move.
func (w *Walk) NextMark(move, direction int64, then func(int64)) {
	w.ask(host.Request{Mark: &[2]int64{move, direction}}, func(r host.Reply) { then(*r.Move) })
}

// Explain asks why a move went where it did, without going there.
func (w *Walk) Explain(move int64, then func(engine.Explanation)) {
	w.ask(host.Request{Moment: &move}, func(r host.Reply) { then(r.Moment.Why) })
}
