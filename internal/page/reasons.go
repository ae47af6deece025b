package page

import (
	"fmt"
	"slices"
	"strconv"
	"time"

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
	Mover         *play.Key // if there are several players
	Story         string    // why the move was made and, if it is the last, why there is no other
	Brief         string    // the more telling half of that
	Tables        []Table
	Facts         []play.Fact // of a route's leg
	Leg           []Term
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
	offering      bool
}

func (d boardDisplay) reasons() *Reasons {
	key := reasonsKey{shown: d.rules.Shown(), theme: d.stage.theme, playing: d.play.Playing(), quiz: d.doing().mode == quizzed, offering: d.offering()}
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
		for i := range d.runs.played {
			r.Runs = append(r.Runs, d.why(i, key))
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
	if i := slices.Index(terms.Moves, to.Move); i >= 0 {
		return fmt.Sprintf("%s · a(%d) = %d", text, terms.First+int64(i)+run.Rule.Offset(), terms.Values[i])
	}
	return fmt.Sprintf("%s · on %d", text, to.Number)
}

func (d boardDisplay) why(index int, key reasonsKey) Why {
	run := d.runs.played[index]
	e := &run.Moment.Why
	why := Why{Name: d.name(index), Heading: heading(run), Story: e.Summary, Brief: e.Summary}
	if player := e.To.Player; player > 0 && player <= len(run.Summary.Players) {
		why.Mover = &play.Key{Name: playerName(run.Rule, player), Glyph: run.Summary.Players[player-1].Glyph, Color: run.Summary.Theme(key.theme).Player(player)}
	}
	if story := run.Summary.Story; story != "" && e.Move == run.Moves() {
		why.Story, why.Brief = e.Summary+" "+story, story
	} else {
		for _, out := range run.Moment.Outs {
			why.Story += " " + out.Summary
		}
		why.Brief = why.Story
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
	why.Tables = d.tables(index)
	return why
}

func termsOf(run *remote.Played) (list []Term, note string) {
	terms, more := run.Terms, Term{Text: "…", Move: -1}
	if len(terms.Values) == 0 && (!terms.More || terms.Note != "") {
		return nil, english.Sentence(terms.Note) + " No terms so far."
	}
	if terms.First > 0 {
		list = append(list, more)
	}
	for i, value := range terms.Values {
		move := terms.Moves[i]
		list = append(list, Term{Text: strconv.FormatInt(value, 10), Move: move, Present: move == run.Moment.Why.Move})
	}
	if terms.More {
		list = append(list, more)
	}
	return list, english.Sentence(terms.Note)
}
