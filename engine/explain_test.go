package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/knightwalk/knightwalk/engine"
)

func explain(t *testing.T, w *engine.Walk, move int64) engine.Explanation {
	t.Helper()
	e, err := w.Explain(move)
	if err != nil {
		t.Fatalf("%s: move %d: %v", w.Rule(), move, err)
	}
	return e
}

func numbersOf(e engine.Explanation, wanted func(engine.Candidate) bool) (numbers []int64) {
	for _, c := range e.Candidates {
		if wanted(c) {
			numbers = append(numbers, c.Number)
		}
	}
	return numbers
}

// checkExplanation holds the explanation of a move, or of the ending, to what the walk did.
func checkExplanation(t *testing.T, w *engine.Walk, move int64) {
	t.Helper()
	e := explain(t, w, move)
	var chosen, want []engine.Point
	for _, c := range e.Candidates {
		if c.Verdict == engine.Chosen {
			chosen = append(chosen, c.At)
		}
		first := append(slices.Collect(w.Visits(c.At)), move)[0]
		if first >= move {
			first = -1
		}
		if c.VisitedAt != first || c.Reason == "" {
			t.Fatalf("%s: move %d: %+v was first visited at %d", w.Rule(), move, c, first)
		}
	}
	to := w.Step(move)
	if to.Move == move && !to.Back {
		want = []engine.Point{to.At}
	}
	_, limited := w.Rule().Clause("reach")
	whole, placed := w.Rule().Leaps() != nil && !limited, to.Move == move || len(w.Rule().Players()) == 1
	if !slices.Equal(chosen, want) || placed && e.To != to || e.Dodge != slices.Contains(w.Dodges(), move) ||
		whole && len(e.Candidates) != len(w.Rule().Leaps()) || e.Summary == "" {
		t.Fatalf("%s: the walk reached %+v, but the explanation is %+v", w.Rule(), to, e)
	}
}

func TestEveryMoveIsExplained(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"A362027", "A329518; limit 2100", "A327602; limit 300", "size 3; retreat", "A377015; limit 300"} {
		w := traced(t, text)
		for move := range w.Status().Moves + 1 {
			checkExplanation(t, w, move+1)
		}
	}
}

func TestLegs(t *testing.T) {
	// A327602 goes from 32 by 18 and 16 to 36. The shorter limit ends the walk within that leg.
	for _, text := range []string{"A327602; limit 100", "A327602; limit 18"} {
		w := traced(t, text)
		leg := explain(t, w, 18).Leg
		var path []int64
		for _, step := range leg.Path {
			path = append(path, step.Number)
		}
		if leg.Target != 36 || leg.First != 17 || leg.Last != 19 || leg.Jumps != 3 || leg.Sum != 34 ||
			!slices.Equal(path, []int64{32, 18, 16, 36}) || !slices.Contains(w.Arrivals(), 16) {
			t.Errorf("%s: %+v, arrivals %v", text, leg, w.Arrivals())
		}
	}
}

func TestMovesThatCannotBeExplained(t *testing.T) {
	computing := startWalk(t, "", engine.Options{Trace: true})
	computing.Advance(10)
	for _, c := range []struct {
		walk *engine.Walk
		move int64
		want string
	}{
		{computing, -1, "the start is move 0"},
		{computing, 11, "not computed yet"},
		{traced(t, ""), 2017, "ends after move 2015"},
	} {
		if _, err := c.walk.Explain(c.move); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("move %d: %v, want %q", c.move, err, c.want)
		}
	}
}
