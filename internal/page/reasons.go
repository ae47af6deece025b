package page

import (
	"fmt"
	"strconv"
	"time"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/english"
	"github.com/knightwalk/knightwalk/internal/page/editor"
	"github.com/knightwalk/knightwalk/internal/picture/play"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/worker/remote"
)

// Reasons tell why each run made the present move.
type Reasons struct {
	Runs      []Why
	Terms     []Term // the first run's, around the move
	TermsNote string
	Announce  string // for a screen reader, which hears none while the run plays
}

// A Why is the reason for one move.
type Why struct {
	Name, Heading string
	Story         string // why the move was made and, if it is the last, why there is no other
	Brief         string // the more telling half of that
	Tables        []Table
	Facts         []play.Fact // of a route's leg
	Leg           []Term
}

// A Table lists the squares one leap from a square.
type Table struct {
	Folded   string // if it is of less interest, the title that it hides behind
	Rows     []Candidate
	Footnote string
}

// A Candidate is a row of a Table.
type Candidate struct {
	Verdict        engine.Verdict
	Badge          play.Key
	Number, Reason string
}

// A Term is a number in a row of them.
type Term struct {
	Text    string
	Move    int64 // that it leads to, or -1
	Present bool
}

type reasonsKey struct {
	shown         editor.Shown
	moments       [2]*play.Moment
	story         [2]string
	theme         *scene.Theme
	playing, quiz bool
}

func (d boardDisplay) reasons() *Reasons {
	key := reasonsKey{shown: d.rules.Shown(), theme: d.stage.theme, playing: d.play.Playing(), quiz: d.doing().mode == quizzed}
	for i, run := range d.runs.played {
		key.moments[i], key.story[i] = run.Moment, run.Summary.Story
	}
	// No one can read them sixty times a second, and showing them is dear.
	gap, now := 200*time.Millisecond, d.browser.Now()
	if !d.play.readable() {
		gap = time.Second
	}
	if last := &d.panel.reasoned; key.playing && last.key.playing && last.key.shown == key.shown && now.Sub(last.when) < gap {
		key = last.key
	}
	return d.panel.reasons.Get(key, func() *Reasons {
		d.panel.reasoned.key, d.panel.reasoned.when = key, now
		r := &Reasons{}
		for i, run := range d.runs.played {
			r.Runs = append(r.Runs, whyOf(run, d.name(i), key))
		}
		if !key.quiz { // the terms would give the answer away
			r.Terms, r.TermsNote = termsOf(d.runs.played[0])
		}
		if !key.playing {
			r.Announce = r.Runs[0].Heading + ". " + r.Runs[0].Story
		}
		return r
	})
}

// heading gives the move and the term together, since people confuse them by one.
func heading(run *remote.Played) string {
	to, terms := run.Moment.Why.To, run.Terms
	text := "Move " + english.Number(to.Move)
	if i := to.Move - terms.First; run.Rule.ListsMoves() && i < int64(len(terms.Values)) {
		return fmt.Sprintf("%s · a(%d) = %d", text, to.Move+run.Rule.Offset(), terms.Values[i])
	}
	return fmt.Sprintf("%s · on %d", text, to.Number)
}

func whyOf(run *remote.Played, name string, key reasonsKey) Why {
	e := &run.Moment.Why
	why := Why{Name: name, Heading: heading(run), Story: e.Summary, Brief: e.Summary}
	if story := run.Summary.Story; story != "" && e.Move == run.Moves() {
		why.Story, why.Brief = e.Summary+" "+story, story
	}
	if leg := e.Leg; leg != nil {
		const around = 12
		for _, step := range leg.Path {
			if e.Move-around <= step.Move && step.Move <= e.Move+around && (step.Move <= e.Move || !key.quiz) {
				why.Leg = append(why.Leg, Term{strconv.FormatInt(step.Number, 10), step.Move, step.Move == e.Move})
			}
		}
		why.Facts = []play.Fact{
			{Name: "Target", Value: strconv.FormatInt(leg.Target, 10)}, {Name: "Jumps", Value: english.Number(leg.Jumps)}, {Name: "Sum on the way", Value: english.Number(leg.Sum)},
		}
		return why
	}
	folded := ""
	if ending := run.Moment.Ending; ending != nil {
		why.Tables, folded = append(why.Tables, tableOf(ending, "", key.theme)), "What the last move was chosen from"
	}
	if e.Move > 0 {
		why.Tables = append(why.Tables, tableOf(e, folded, key.theme))
	}
	return why
}

func tableOf(e *engine.Explanation, folded string, theme *scene.Theme) Table {
	table := Table{Folded: folded}
	for _, c := range e.Candidates {
		row := Candidate{c.Verdict, play.BadgeOf(c.Verdict, theme), strconv.FormatInt(c.Number, 10), c.Reason}
		if c.Verdict == engine.Chosen {
			row.Reason = "chosen: " + row.Reason
		}
		if c.Verdict != engine.Missing {
			table.Rows = append(table.Rows, row)
		}
	}
	if missing := len(e.Candidates) - len(table.Rows); missing > 0 {
		table.Footnote = english.Count(int64(missing), "leap") + " would land on a blocked square or off the board."
	}
	return table
}

func termsOf(run *remote.Played) (list []Term, note string) {
	terms, more := run.Terms, Term{Text: "…", Move: -1}
	if len(terms.Values) == 0 {
		return nil, english.Sentence(terms.Note) + " No terms so far."
	}
	if terms.First > 0 {
		list = append(list, more)
	}
	for i, value := range terms.Values {
		term := Term{Text: strconv.FormatInt(value, 10), Move: -1}
		if run.Rule.ListsMoves() {
			term.Move = terms.First + int64(i)
		}
		term.Present = term.Move == run.Moment.Why.Move
		list = append(list, term)
	}
	if terms.More {
		list = append(list, more)
	}
	return list, ""
}
