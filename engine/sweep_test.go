package engine_test

import (
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/knightwalk/knightwalk/engine"
)

func startSweep(t testing.TB, text string, o engine.Options) *engine.Sweep {
	t.Helper()
	s, err := engine.NewSweep(ruleOf(t, text), o)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return s
}

// drain returns a sweep's remaining results, and the error that ended it unless that is io.EOF.
func drain(s *engine.Sweep) (all []engine.Result, err error) {
	for err == nil {
		var results []engine.Result
		results, err = s.Next()
		all = append(all, results...)
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return all, err
}

func TestSweepsGiveEachWalkInOrder(t *testing.T) {
	t.Parallel()
	const text = "for a in 2..9, b in 1..a - 1; piece (a, b); limit 20000; list end"
	r := ruleOf(t, text)
	var want []engine.Status
	for i := range r.Walks() {
		picked, err := r.Pick(i)
		if err != nil {
			t.Fatal(err)
		}
		want = append(want, finish(startWalk(t, picked.String(), engine.Options{})))
	}
	for _, o := range []engine.Options{{Jobs: 1}, {}, {Jobs: 50}, {Shard: 2, Shards: 5}, {Shard: 40, Shards: 41}} {
		results, err := drain(startSweep(t, text, o))
		next := o.Shard
		for _, got := range results {
			term, unknown := want[next].End, want[next].Outcome == engine.Limit
			if unknown {
				term = -1
			}
			if got.Index != int64(next) || got.Status != want[next] || got.Term != term || got.Unknown != unknown ||
				!slices.Equal(got.Setting, r.Setting(got.Index)) {
				t.Fatalf("%+v: %+v, want walk %d, %+v", o, got, next, want[next])
			}
			next += max(1, o.Shards)
		}
		if err != nil || next < len(want) {
			t.Errorf("%+v: ends before walk %d (error: %v)", o, next, err)
		}
	}
}

func TestAFailedWalkEndsItsSweep(t *testing.T) {
	for _, jobs := range []int{1, 4} {
		s := startSweep(t, "for a in 1..9; least n + 1 / (x - x + a - 4)", engine.Options{Jobs: jobs})
		results, err := drain(s)
		if _, again := s.Next(); len(results) != 3 || err == nil || again == nil || !strings.HasPrefix(again.Error(), "with a = 4: ") {
			t.Errorf("%d jobs: %d results, then %v, then %v", jobs, len(results), err, again)
		}
	}
}

func TestASweepKeepsToItsBudget(t *testing.T) {
	for _, jobs := range []int{1, 3} {
		s := startSequence(t, "for a in 1..9; piece (a, a); limit none", engine.Options{Jobs: jobs, Memory: 1 << 18})
		if _, err := values(s, math.MaxInt); !errors.Is(err, engine.ErrMemory) || s.Status().Outcome != engine.Stopped {
			t.Errorf("%d jobs: %v, %+v", jobs, err, s.Status())
		}
	}
}

func TestASequenceComputesLittleAhead(t *testing.T) {
	for text, most := range map[string]int64{"piece wazir": 2, "for a in 1..10^9; limit 10": 30} {
		s := startSequence(t, text, engine.Options{Jobs: 1})
		if terms, err := values(s, 3); len(terms) != 3 || err != nil || s.Status().Moves > most {
			t.Errorf("%s: %v (error: %v) took %d moves", text, terms, err, s.Status().Moves)
		}
		s.Close()
		if _, err := values(s, 1); err == nil {
			t.Errorf("%s: a closed sequence gives no error", text)
		}
	}
}

func TestSweepsThatAreRefused(t *testing.T) {
	for _, o := range []engine.Options{{Shard: 3, Shards: 3}, {Shard: -1, Shards: 3}, {Shard: 1}, {Shards: -1}, {Jobs: -1}} {
		if _, err := engine.NewSweep(ruleOf(t, "A323469"), o); err == nil {
			t.Errorf("%+v is accepted", o)
		}
	}
	if _, err := engine.NewSweep(ruleOf(t, ""), engine.Options{}); err == nil {
		t.Error("one walk is accepted")
	}
}
