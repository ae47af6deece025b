package walk

import (
	"math"

	"github.com/knightwalk/knightwalk/engine/internal/pace"
	"github.com/knightwalk/knightwalk/engine/internal/rule"
	"github.com/knightwalk/knightwalk/engine/internal/sprint"
)

const (
	// burst is the number of moves between two looks at the memory budget.
	burst = sprint.MaxMoves
	// firstSprint spares a very short walk the setting up of a sprinter.
	firstSprint = 32
)

// sprint makes moves by a fast path, up to move until. A move that the
// sprinter declines is left to step, which so decides every ending and dodge.
func (w *Walker) sprint(until int64, slice *pace.Slice) {
	if w.sprinter == nil && w.termCost == 0 && w.reads&(rule.Total|rule.Crosses) == 0 {
		w.sprinter = sprint.New(w.plan, w.ground.Once, w.Trace != nil, w.Moves, w.memory)
	}
	if w.sprinter == nil {
		w.sprintFrom = math.MaxInt64
		return
	}
	want := int(min(until-w.Moves, burst-w.Moves%burst))
	run := w.sprinter.Run(w.At, w.Largest, want)
	moves := int64(len(run.Codes))
	if len(run.Codes) < want || want == 0 {
		w.sprintFrom = w.Moves + moves + 1
	}
	if moves == 0 {
		return
	}
	if run.Largest > w.Largest {
		w.Largest, w.LargestMove = run.Largest, w.Moves+int64(run.LargestMove)
	}
	last := run.Codes[moves-1]
	if moves > 1 {
		w.Moves, w.At = w.Moves+moves-1, run.End.Sub(w.plan.Leaps[last])
		w.Number, _ = w.plan.Board.Number(w.At)
	}
	w.replay(&w.Position, last, false)
	w.Distinct, w.term = w.Distinct+moves, w.Number
	if w.plan.Retreat {
		for _, code := range run.Codes {
			w.path.push(code)
		}
	}
	if w.history != nil {
		w.history.Append(run.Codes)
	}
	slice.Spend(run.Cost)
}

// flush must come before any look at the ground but that of the next move's choice.
func (w *Walker) flush() {
	if w.sprinter != nil {
		w.sprinter.Flush()
	}
}
