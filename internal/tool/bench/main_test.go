package main

import (
	"bytes"
	"encoding/json"
	"io"
	"testing"
)

func TestPlainWalkerTrapsTheKnight(t *testing.T) {
	if moves := plainWalk(leaps(leap{1, 2}), 9999); moves != 2015 {
		t.Errorf("%d moves, want those of A316667", moves)
	}
}

func TestAWorkIsMeasuredAgainstItsYardstick(t *testing.T) {
	chosen, err := choose([]work{
		{name: "yardstick", task: sweep("for a in 1..2; limit 10", 1), moves: 20},
		{name: "left out"},
		{name: "route", task: legs(300), moves: 5774, against: "yardstick"},
	}, []string{"route"})
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	if err := report(&out, chosen, true); err != nil {
		t.Fatal(err)
	}
	var base, r row
	lines := json.NewDecoder(&out)
	if lines.Decode(&base) != nil || lines.Decode(&r) != nil || r.Ratio != base.Seconds/r.Seconds {
		t.Errorf("%v, then %v", base, r)
	}
}

func TestAWrongResultIsNoMeasurement(t *testing.T) {
	if report(io.Discard, []work{{task: walk("", false), moves: 2016}}, false) == nil {
		t.Error("no error")
	}
}
