package editor_test

import (
	"strings"
	"testing"
	"time"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/page/editor"
	"github.com/knightwalk/knightwalk/internal/tool/ruletest"
)

func apply(t *testing.T, text string, edit editor.Edit) (*engine.Rule, error) {
	t.Helper()
	rule := ruletest.Parse(t, text)
	text, err := edit(text, rule)
	if err != nil {
		return nil, err
	}
	return engine.Parse(text)
}

func TestControls(t *testing.T) {
	at := func(x, y int64) engine.Point { return engine.Point{X: x, Y: y} }
	for _, c := range []struct {
		text string
		edit editor.Edit
		want string // the canonical text, or after "!" a part of the error
	}{
		{"", editor.Board(editor.Chessboard), "board shells; size 8"},
		{"board shells; size 8", editor.Board("hex"), "board hex"},
		{"size 5", editor.Board("hex"), "board hex; size 5"},
		{"from 0; start 7", editor.Board("product"), "board product"},
		{"start 500", editor.Board(editor.Chessboard), "board shells; size 8"},
		{"start 7", editor.Board("diamond"), "board diamond; start 7"},
		{"", editor.Leap(at(0, -2)), "piece carpenter"},
		{"piece carpenter", editor.Leap(at(-2, 1)), "piece dabbaba"},
		{"", editor.Leap(at(4, 4)), "piece (1, 2) + (4, 4)"},
		{"board hex; piece wazir", editor.Leap(at(-1, 2)), "board hex; piece king"},
		{"", editor.Leap(at(2, 1)), "!at least one leap"},
		{"", editor.Start(at(2, -1)), "start 10"},
		{"board product", editor.Start(at(2, 3)), "board product; start (2, 3)"},
		{"board shells", editor.Start(at(-1, 0)), "!no square"},
		{"block 2", editor.Block(at(1, 1)), "block 2, 3"},
		{"block 2", editor.Block(at(1, 0)), ""},
		{"A329518", editor.Retreat(true), "least max(crowd, 7); retreat"},
		{"A323808", editor.Retreat(false), ""},
		{"size 4", editor.Clause("size", ""), ""},
	} {
		rule, err := apply(t, c.text, c.edit)
		if problem, fails := strings.CutPrefix(c.want, "!"); fails {
			if err == nil || !strings.Contains(err.Error(), problem) {
				t.Errorf("%q: got error %v, want %q", c.text, err, problem)
			}
		} else if err != nil || rule.String() != c.want {
			t.Errorf("%q: got %v, %v; want %q", c.text, rule, err, c.want)
		}
	}
}

func TestAnyChoiceCanFollowAnyOther(t *testing.T) {
	for _, text := range []string{"", "retreat; visits 2; where n > 1; least -x", "A327602; lookahead off"} {
		for i, choice := range editor.Choices() {
			if rule, err := apply(t, text, choice.Edit()); err != nil || editor.ChoiceOf(rule) != i {
				t.Errorf("%q then %q: got %v, %v", text, choice.Name, rule, err)
			}
		}
	}
}

func TestABurstOfTypingIsUndoneAsOne(t *testing.T) {
	var h editor.History[string]
	now := time.Unix(1, 0)
	h.Set("one")
	for i, text := range []string{"t", "tw", "two"} {
		if began := h.Type(text, now.Add(time.Duration(i)*time.Second)); began != (i == 0) {
			t.Errorf("typing %q began a step: %v", text, began)
		}
	}
	h.Type("three", now.Add(time.Minute))
	for _, step := range []struct {
		do   func()
		want string
	}{{h.Undo, "two"}, {h.Undo, "one"}, {h.Undo, ""}, {h.Undo, ""}, {h.Redo, "one"}, {h.Redo, "two"}, {h.Redo, "three"}, {h.Redo, "three"}} {
		if step.do(); h.Now() != step.want {
			t.Fatalf("got %q, want %q", h.Now(), step.want)
		}
	}
}
