//go:build js

package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/english"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/snapshot"
	"github.com/knightwalk/knightwalk/internal/worker/remote"
	"github.com/knightwalk/knightwalk/wasm/dom"
)

// explained is what the panels last gave reasons for.
type explained struct {
	moments [2]*scene.Moment
	theme   *scene.Theme
	playing bool
}

func (a *app) bindWhy() {
	a.onNumbered("why", "data-move", a.visit)
	a.on("go", "submit", func(e js.Value) {
		e.Call("preventDefault")
		byNumber := e.Get("submitter").Equal(a.ID("go-number").Value)
		a.goTo(a.digits("go-to"), byNumber)
	})
}

func (a *app) goTo(typed string, byNumber bool) {
	n, err := snapshot.ParseMove(typed)
	switch w := a.walk(); {
	case err != nil || byNumber && n == snapshot.End:
		a.notice = "Type a whole number to go to, such as 2015."
	case !byNumber:
		a.visit(n)
	case w != nil:
		w.Find(n, func(move *int64) {
			if move == nil {
				a.notice = fmt.Sprintf("The piece does not stand on %d in these %s.", n, english.Count(w.Moves(), "move"))
				return
			}
			a.visit(*move)
			a.address.follow()
		})
	}
}

func (a *app) showWhy() {
	now := explained{theme: a.stage.theme, playing: a.player.Playing()}
	for i, w := range a.walks() {
		now.moments[i] = w.Moment
	}
	if now == a.panels.explained || a.throttled() {
		return
	}
	a.panels.explained = now
	w := a.walk()
	a.ID("why-move").Text(heading(w))
	a.ID("why-summary").Text(story(w))
	a.ID("why-detail").Fill(a.reasons(w)...)
	a.showTerms(w)
	a.showBothReasons()
	// A screen reader hears each move that the person stops on, and none while playing.
	if !now.playing {
		a.ID("announce").Text(heading(w) + ". " + story(w))
	}
}

// heading gives the move and the term together, since people confuse them by one.
func heading(w *remote.Walk) string {
	to := w.Moment.Why.To
	text := "Move " + english.Number(to.Move)
	if i := to.Move - w.Terms.First; w.Rule.ListsMoves() && i < int64(len(w.Terms.Values)) {
		return fmt.Sprintf("%s · a(%d) = %d", text, to.Move+w.Rule.Offset(), w.Terms.Values[i])
	}
	return fmt.Sprintf("%s · on %d", text, to.Number)
}

// story tells why the move was made and, if it is the last, why there is no other.
func story(w *remote.Walk) string {
	if why := &w.Moment.Why; w.Summary.Ending != nil && why.Move == w.Moves() {
		return why.Summary + " " + w.Summary.Ending.Story
	}
	return w.Moment.Why.Summary
}

func (a *app) reasons(w *remote.Walk) []any {
	why := &w.Moment.Why
	if leg := why.Leg; leg != nil {
		return legDetail(leg, why.Move)
	}
	// A score that is the square's number would say it twice.
	scored := slices.ContainsFunc(why.Candidates, func(c engine.Candidate) bool {
		return len(c.Scores) > 0 && !slices.Equal(c.Scores, []int64{c.Number})
	})
	var rows []any
	for _, c := range why.Candidates {
		if c.Verdict != engine.Missing && why.Move > 0 {
			rows = append(rows, a.candidateRow(c, scored))
		}
	}
	if len(rows) == 0 {
		return nil
	}
	head := []any{dom.New("th", "", "square"), dom.New("th", "", "why")}
	if scored {
		head = slices.Insert(head, 1, any(dom.New("th", "", "score")))
	}
	detail := []any{dom.New("table", "candidates", dom.New("thead", "", dom.New("tr", "", head...)), dom.New("tbody", "", rows...))}
	if missing := len(why.Candidates) - len(rows); missing > 0 {
		detail = append(detail, dom.New("p", "quiet", english.Count(int64(missing), "more leap")+" would land where there is no square."))
	}
	return detail
}

func (a *app) candidateRow(c engine.Candidate, scored bool) *dom.Element {
	badge := scene.BadgeOf(c.Verdict, a.stage.theme)
	icon := glyphIcon(badge.Glyph, badge.Color)
	reason := c.Reason
	if c.Verdict == engine.Chosen {
		reason = "chosen: " + reason
	}
	cells := []any{dom.New("td", "", icon, strconv.FormatInt(c.Number, 10)), dom.New("td", "", reason)}
	if scored {
		cells = slices.Insert(cells, 1, any(dom.New("td", "", strings.Trim(strings.ReplaceAll(fmt.Sprint(c.Scores), " ", ", "), "[]"))))
	}
	return dom.New("tr", string(c.Verdict), cells...)
}

func legDetail(leg *engine.Leg, move int64) []any {
	const around = 12
	var steps []any
	for _, step := range leg.Path {
		if move-around <= step.Move && step.Move <= move+around {
			steps = append(steps, moveButton(step.Number, step.Move, step.Move == move))
		}
	}
	facts := definitions("Target", strconv.FormatInt(leg.Target, 10), "Jumps", english.Number(leg.Jumps), "Sum on the way", english.Number(leg.Sum))
	return []any{dom.New("dl", "facts", facts...), dom.New("p", "terms", append([]any{dom.New("span", "quiet", "This leg")}, steps...)...)}
}

func moveButton(label, move int64, present bool) *dom.Element {
	button := dom.New("button", "", strconv.FormatInt(label, 10)).Attr("data-move", strconv.FormatInt(move, 10))
	return button.Attr("title", "move "+english.Number(move)).Attr("aria-current", strconv.FormatBool(present))
}

func (a *app) showTerms(w *remote.Walk) {
	terms, list := w.Terms, a.ID("terms")
	var items []any
	if terms.First > 0 {
		items = append(items, dom.New("span", "", "…"))
	}
	for i, value := range terms.Values {
		if move := terms.First + int64(i); w.Rule.ListsMoves() {
			items = append(items, moveButton(value, move, move == w.Moment.Why.Move))
		} else {
			items = append(items, dom.New("span", "", strconv.FormatInt(value, 10)))
		}
	}
	if terms.More {
		items = append(items, dom.New("span", "", "…"))
	}
	if len(terms.Values) == 0 {
		items = []any{dom.New("span", "quiet", sentence(terms.Note)+" No terms so far.")}
	}
	// Rebuilding the list must not drop the keyboard's focus.
	focused := list.Call("contains", a.Get("activeElement")).Bool()
	if present := list.Fill(items...).Call("querySelector", "[aria-current=true]"); focused && !present.IsNull() {
		present.Call("focus")
	}
}

// definitions returns the items of a <dl> for names and values in turn.
func definitions(pairs ...string) (items []any) {
	for pair := range slices.Chunk(pairs, 2) {
		items = append(items, dom.New("div", "", dom.New("dt", "", pair[0]), dom.New("dd", "", pair[1])))
	}
	return items
}
