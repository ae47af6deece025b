//go:build js

package main

import (
	"fmt"
	"strconv"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/english"
	"github.com/knightwalk/knightwalk/internal/worker/remote"
)

func (a *app) bindStatus() {
	a.onClick("stop", func() { a.halt(true) })
	a.onClick("go-on", func() {
		a.halt(false)
		for i, w := range a.walks() {
			if w.Outcome() == engine.Limit {
				a.goOn(a.tracks[i])
			}
		}
	})
}

func (a *app) halt(halt bool) {
	if a.sweep != nil {
		a.sweep.Halt(halt)
	}
	for _, w := range a.walks() {
		w.Halt(halt)
	}
}

// A standing is what #status holds.
type standing struct {
	move, number, moves int64
	outcome             engine.Outcome
	text                string
	full                bool // it stopped at the memory budget, and only the command line can go on
}

func (a *app) showStatus() {
	var s standing
	if a.sweep != nil {
		s = sweepStanding(a.sweep)
	} else {
		s = walkStanding(a.tracks[0].walk, a.player.Move())
	}
	whole := func(n int64) string { return strconv.FormatInt(n, 10) }
	a.ID("status").Text(s.text).Attr("data-move", whole(s.move)).Attr("data-number", whole(s.number)).
		Attr("data-moves", whole(s.moves)).Attr("data-outcome", string(s.outcome))
	a.ID("stop").Show(a.computing())
	a.ID("go-on").Show(!a.computing() && !s.full && (s.outcome == engine.Limit || s.outcome == engine.Stopped))
	if a.ID("beyond").Show(s.full); s.full {
		a.ID("command").Text("knightwalk run " + english.ShellWord(a.tracks[0].rule.String()))
	}
}

func walkStanding(w *remote.Walk, move int64) standing {
	// The ending is held back until the piece can be shown where the player has it.
	if !w.Ready() {
		start, _ := w.Rule.Board().Number(w.Rule.Start())
		if w.Outcome() == engine.Failed && w.Moves() == 0 {
			return standing{number: start, outcome: engine.Failed, text: "Stopped by an error"}
		}
		return standing{number: start, outcome: engine.Computing, text: "Computing…"}
	}
	sum, shown := w.Summary, int64(w.Glance(float64(move)).Position)
	s := standing{move: shown, moves: sum.Moves, outcome: sum.Outcome, full: sum.Outcome == engine.Stopped && sum.Problem != ""}
	s.number, _ = w.Rule.Board().Number(w.Moment.Trail.Square(shown, w.Rule.Leaps()))
	if w.Moment.Why.Move != min(move, sum.Moves) && !w.Concluded() {
		s.outcome = engine.Computing
	}
	length := english.Count(sum.Moves+1, "square") + ", " + english.Count(sum.Moves, "move")
	if squares, finite := w.Rule.Board().Squares(); finite {
		length = english.Number(sum.Distinct) + " of " + english.Count(squares, "square") + ", " + english.Count(sum.Moves, "move")
	} else if sum.Distinct <= sum.Moves {
		length = english.Count(sum.Moves, "move") + " over " + english.Count(sum.Distinct, "square")
	}
	s.text = length + " · " + map[engine.Outcome]string{
		engine.Computing: "computing…",
		engine.Trapped:   fmt.Sprintf("trapped on %d", sum.End),
		engine.Complete:  "a complete tour",
		engine.Limit:     "at its limit, not trapped",
		engine.Stopped:   "stopped",
		engine.Failed:    "stopped by an error",
	}[sum.Outcome]
	return s
}

func sweepStanding(sweep *remote.Sweep) standing {
	table := sweep.Table
	s := standing{moves: table.Moves, outcome: sweep.Outcome(), full: sweep.Full()}
	s.text = english.Number(table.Done) + " of " + english.Count(table.Rule.Walks(), "walk") + ", " + english.Count(table.Moves, "move") + " · " +
		map[engine.Outcome]string{engine.Computing: "computing…", engine.Stopped: "stopped", engine.Failed: "stopped by an error", remote.Done: "done"}[s.outcome]
	return s
}

func (a *app) showFacts(w *remote.Walk) {
	sum := w.Summary
	largest := fmt.Sprintf("%d, move %s", sum.Largest, english.Number(sum.LargestMove))
	if _, listed := w.Rule.Clause("list"); !listed {
		largest = fmt.Sprintf("a(%d) = %d", sum.LargestMove+w.Rule.Offset(), sum.Largest)
	}
	facts := []string{"Largest", largest}
	if sum.Smallest != nil {
		facts = append(facts, "Smallest unvisited", strconv.FormatInt(sum.Smallest.Number, 10))
	}
	if sum.Dodges > 0 {
		facts = append(facts, "Dodges", english.Number(int64(sum.Dodges)))
	}
	if sum.Route {
		facts = append(facts, "Targets reached", english.Number(int64(sum.Arrivals)))
	}
	a.ID("facts").Fill(definitions(facts...)...)
}
