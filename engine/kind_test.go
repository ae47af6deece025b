package engine_test

import (
	"math"
	"slices"
	"testing"

	"github.com/knightwalk/knightwalk/engine"
)

func TestARuleSaysItsKindAndItsList(t *testing.T) {
	type typed struct {
		kind engine.Kind
		list engine.List
	}
	for text, want := range map[string]typed{
		"":                                   {engine.KindWalk, engine.ListNumbers},
		"A327602":                            {engine.KindWalk, engine.ListNumbers},
		"list moves":                         {engine.KindWalk, engine.ListValues},
		"retreat; list traps":                {engine.KindWalk, engine.ListTraps},
		"list unvisited":                     {engine.KindWalk, engine.ListUnvisited},
		"for a in 1..2; start a":             {engine.KindSweep, engine.ListSquares},
		"for a in 1..2; start a; list moves": {engine.KindSweep, engine.ListMoves},
		"for a in 1..2; start a; list end":   {engine.KindSweep, engine.ListEnd},
	} {
		rule, err := engine.Parse(text)
		if err != nil || (typed{rule.Kind(), rule.List()}) != want {
			t.Errorf("%q: %v, want %v", text, err, want)
		}
	}
}

func TestTheSquaresOfAStretchAreItsSteps(t *testing.T) {
	w := traced(t, "")
	const far = math.MaxInt32
	for _, stride := range []int64{1, 3, 4} {
		for s := range w.Stretches(engine.Box{Min: engine.Point{X: -far, Y: -far}, Max: engine.Point{X: far, Y: far}}, 0) {
			var want []engine.Point
			for move := s.First; move < s.Last(); move += stride {
				want = append(want, w.Step(min(move+stride, s.Last())).At)
			}
			if !slices.Equal(w.AppendSquares(nil, s, int(stride)), want) {
				t.Errorf("the stretch from move %d, by %d", s.First, stride)
			}
		}
	}
}

func TestASweepSkipsToAWalk(t *testing.T) {
	rule, _ := engine.Parse("for a in 1..7; start a")
	sweep, err := engine.NewSweep(rule, engine.Options{Shard: 1, Shards: 2})
	if err != nil {
		t.Fatal(err)
	}
	sweep.SkipTo(2)
	var terms []int64
	for err == nil {
		var results []engine.Result
		results, err = sweep.Next()
		for _, r := range results {
			terms = append(terms, r.Index, r.Term)
		}
	}
	if !slices.Equal(terms, []int64{3, 857, 5, 857}) { // A309918(4) and (6)
		t.Errorf("walks and terms: %v", terms)
	}
}
