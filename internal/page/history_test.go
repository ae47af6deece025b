package page

import (
	"testing"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/page/editor"
	"github.com/knightwalk/knightwalk/internal/worker/remote"
)

func TestTypedTextSurvives(t *testing.T) {
	for _, text := range []string{"piece camel; least abs(n - ", "piece zebra # my idea"} {
		for _, away := range []Event{Show{ID: "A362027"}, Example("piece king; limit 9")} {
			b := open(t, "#rule=A316667")
			b.calm = true
			b.Do(Type{0, text}) // and no time passes
			b.Do(away)
			is(b, "after Back, the text", b.back().Editors[0].Text, text)
			is(b, "after a reload, the text", b.reload().Editors[0].Text, text)
		}
		b := open(t, "#rule=A316667")
		b.Do(Type{0, text})
		is(b, "after a reload at once, the text", b.reload().Editors[0].Text, text)
	}
}

func TestAMenuKeepsAHalfTypedText(t *testing.T) {
	b := open(t, "#rule=A316667").do(Type{0, "piece camel; least abs(n - "}, Control(editor.Board("diamond")))
	is(b, "the text", b.Editors[0].Text, "piece camel; least abs(n -; board diamond ")
	is(b, "the menu", b.Controls.Board, "diamond")

	b.do(Type{0, "piece @"}, Control(editor.Board("hex")))
	is(b, "the text", b.Editors[0].Text, "piece @")
	b.says(b.Error, "Mend the rule's text first")
}

func TestASecondRuleIsAStep(t *testing.T) {
	b := open(t, "#rule=A362027").do(CompareTab, Button("compare-start"))
	is(b, "after Back, comparing", b.back().Comparison.On, false)

	b.do(Button("compare-start"), Type{1, "piece zebra"}, Type{0, "for a in 1..2; start a"})
	is(b, "beside a sweep, comparing", b.Comparison.On, false)
	is(b, "after Undo, comparing", b.do(Button("undo")).Comparison.On, true)
	is(b, "the second rule", b.Editors[1].Text, "piece zebra")
}

func TestTheTabAndTheScaleSurviveAReload(t *testing.T) {
	b := open(t, "#rule=A362027").do(PlotTab, Button("logarithmic")).reload()
	is(b, "the tab", b.Tab, PlotTab)
	is(b, "Logarithmic", b.Look.Logarithmic, true)
}

func TestASweepStaysAsItWasLeft(t *testing.T) {
	b := begin(t, "#rule=for a in 1..4000; start a", desktop)
	b.until("some rows", func() bool { return b.Results.Later }).do(Button("stop"), Button("rows-later"))
	left, table := b.Status, b.Results.Rows[0]
	is(b, "the outcome", left.Outcome, engine.Stopped)
	for _, wayBack := range []func(){func() { b.back() }, func() { b.do(Button("sweep-back")) }, func() { b.do(Button("undo")) }} {
		is(b, "the moves", b.do(OpenRow(1)).Status.Moves, 879) // A309918(2) is 880 squares
		is(b, "the way back", b.Status.WayBack, true)
		wayBack()
		is(b, "the status", b.Status, left)
		is(b, "the rows", b.Results.Rows[0], table)
	}
	if from := b.opened[len(b.opened)-1].From; from == 1 {
		t.Error("the sweep begins again")
	}
	is(b, "the outcome", b.do(Button("go-on")).Status.Outcome, remote.Done)
	b.says(b.Status.Text, "4,000 of 4,000 walks")
	b.says(b.Results.Shortest.Setting, "a = 76")
}

func TestABadLinkSaysThatAnotherWalkIsShown(t *testing.T) {
	for link, cause := range map[string]string{"#s=gaFykadBMzE2NjY3FmTv": "damaged", "#rule=piece zebar": `did you mean "zebra"`} {
		b := open(t, link)
		b.says(b.Error, cause)
		b.says(b.do(Button("forward")).Error, notTheLinks)
		b.says(b.do(Type{0, "piece king; limit 9"}).Error, "")
	}
}

func TestTheAddressIsWrittenAtRest(t *testing.T) {
	b := begin(t, "", desktop)
	b.until("the end of the show", func() bool { return b.Status.Move == 23014 }).settle()
	is(b, "the count of addresses", b.visits, 1)
	is(b, "the count of entries", len(b.entries), 1)
}
