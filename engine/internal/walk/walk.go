// Package walk moves a piece by a rule, a slice at a time. It lists the walk's
// terms and, from a trace, tells why each move was chosen.
//
// It may import board, checkpoint, pace, route, rule, sprint, trace and visited.
package walk

import (
	"errors"
	"fmt"

	"github.com/knightwalk/knightwalk/engine/internal/pace"
	"github.com/knightwalk/knightwalk/engine/internal/rule"
	"github.com/knightwalk/knightwalk/engine/internal/sprint"
	"github.com/knightwalk/knightwalk/engine/internal/trace"
	"github.com/knightwalk/knightwalk/engine/internal/visited"
)

// ErrMemory is wrapped by the error of a walk that reached its memory budget.
var ErrMemory = errors.New("the memory budget is spent")

// An Outcome says whether and how a walk has ended.
type Outcome uint8

// The outcomes. Checkpoints hold their values.
const (
	Computing Outcome = iota
	Trapped
	Complete
	Limit
	Stopped
	Failed
)

// Status is a walk's result so far.
type Status struct {
	Position
	Largest, LargestMove int64
	Distinct             int64 // different squares stood on
	Outcome              Outcome
	Reason               string // a trapped route: why
	AllTargets           bool   // a trapped route: the reason is that no target is left
	Err                  error  // set when Stopped or Failed
}

// Options are the choices that do not change a walk's moves.
type Options struct {
	Trace  bool
	Memory int64           // bytes; 0 for no budget
	Spares *visited.Spares // shared by walks that are discarded when they end; may be nil
}

// A Walker computes one walk.
type Walker struct {
	Status
	// With Options.Trace: every move, and those that dodge or reach a target.
	Trace            *trace.Trace
	Dodges, Arrivals []int64

	plan    *rule.Plan
	limit   int64
	memory  int64
	ground  *ground
	chooser chooser
	path    path
	routing *routing // nil unless the walk is a route
	again   *Walker  // without a trace: made by Traced

	sprinter   *sprint.Sprinter // made at the first sprint
	sprintFrom int64            // the next move at which to try one

	term        int64 // the listed expression's value here
	termFailed  bool
	termCost    int // 0 if the term is simply the number
	holes       holeCursor
	noHoleBelow int64 // see SmallestUnvisited
}

// New returns a walker that stands on the start.
func New(plan *rule.Plan, o Options) *Walker {
	w := newWalker(plan, o)
	w.At = plan.Start
	w.Number, _ = plan.Board.Number(plan.Start)
	w.Largest, w.Distinct = w.Number, 1
	w.ground.Visit(w.At)
	w.evaluateTerm()
	return w
}

// newWalker returns a walker that stands nowhere yet.
func newWalker(plan *rule.Plan, o Options) *Walker {
	w := &Walker{plan: plan, limit: plan.Limit, memory: o.Memory, ground: newGround(plan), sprintFrom: firstSprint}
	w.ground.Once.Spares = o.Spares
	w.chooser = newChooser(plan, w.ground, o.Trace)
	if o.Trace {
		w.Trace = trace.New(plan.Start, plan.Leaps)
	}
	if plan.Route != nil {
		w.routing = newRouting(plan)
	}
	if plan.Term != nil && !plan.Term.Tree.Is(rule.N) {
		w.termCost = cost(plan.Term.Tree, len(plan.Leaps))
	}
	return w
}

// Discard gives memory to Options.Spares. The walker must not be used again.
func (w *Walker) Discard() { w.ground.Once.Discard() }

// Plan returns the rule that the walker follows.
func (w *Walker) Plan() *rule.Plan { return w.plan }

// Advance walks until the slice is over, the walk ends, or move until is made.
func (w *Walker) Advance(until int64, slice *pace.Slice) {
	for w.Outcome == Computing && w.Moves < until {
		switch {
		case (w.Moves%burst == 0 || w.routing != nil) && w.overBudget():
			w.Outcome, w.Err = Stopped, fmt.Errorf("%w after %d moves", ErrMemory, w.Moves)
		case w.routing != nil:
			w.followRoute(slice)
		case w.Moves >= w.sprintFrom:
			w.sprint(min(until, w.limit), slice)
		default:
			w.step(slice)
		}
		if slice.Over() {
			return
		}
	}
}

// Extend raises the limit, and lets a walk that ended there go on.
func (w *Walker) Extend(limit int64) {
	if limit <= w.limit {
		return
	}
	w.limit = limit
	if w.Outcome == Limit {
		w.Outcome = Computing
	}
}

// Bytes estimates the memory that the walker holds.
func (w *Walker) Bytes() int64 {
	bytes := w.ground.Bytes() + w.path.bytes() + w.chooser.env.Bytes() + 8*int64(cap(w.Dodges)+cap(w.Arrivals))
	if w.Trace != nil {
		bytes += w.Trace.Bytes()
	}
	if w.sprinter != nil {
		bytes += w.sprinter.Bytes()
	}
	if w.routing != nil {
		bytes += w.routing.router.Memory()
	}
	return bytes
}

func (w *Walker) overBudget() bool { return w.memory > 0 && w.Bytes() > w.memory }

// step makes one move, or ends the walk, or does a slice of the choice.
func (w *Walker) step(slice *pace.Slice) {
	c := &w.chooser
	done, err := c.choose(&w.Position, slice)
	switch {
	case !done:
	case err == nil && len(c.options) == 0 && w.path.length == 0:
		w.Outcome = Trapped
		if w.covered() {
			w.Outcome = Complete
		}
	case w.Moves >= w.limit: // also when the move past the limit would fail
		w.Outcome = Limit
	case err != nil:
		w.Outcome, w.Err = Failed, err
	case len(c.options) == 0:
		w.moveBy(byte(len(w.plan.Leaps)-1)-w.path.pop(), true, slice)
	default:
		o := c.options[0]
		if w.Trace != nil && c.dodged() {
			w.Dodges = append(w.Dodges, w.Moves+1)
		}
		if w.plan.Retreat {
			w.path.push(o.code)
		}
		w.moveTo(o.code, o.n, false, slice)
	}
}

// covered reports whether the walk has stood on every square of a finite board.
func (w *Walker) covered() bool {
	squares, finite := w.plan.Board.Squares()
	return finite && w.Distinct == squares
}

func (w *Walker) moveBy(code byte, back bool, slice *pace.Slice) {
	number, _ := w.plan.Board.Number(w.At.Add(w.plan.Leaps[code]))
	w.moveTo(code, number, back, slice)
}

func (w *Walker) moveTo(code byte, number int64, back bool, slice *pace.Slice) {
	w.leap(w.plan.Leaps[code], number, back)
	if !back && w.ground.Visit(w.At) {
		w.Distinct++
	}
	if number > w.Largest {
		w.Largest, w.LargestMove = number, w.Moves
	}
	if w.Trace != nil {
		w.Trace.Append([]byte{code})
		if back {
			w.Trace.MarkBack()
		}
	}
	w.evaluateTerm()
	slice.Spend(lookCost + w.termCost)
}

// evaluateTerm runs whether or not anyone lists the terms, so that a fault in
// the listed expression ends the walk in the same way for every caller.
func (w *Walker) evaluateTerm() {
	if w.term = w.Number; w.termCost == 0 {
		return
	}
	var err error
	if w.term, err = w.termOf(w.plan.Term, &w.chooser.env); err != nil {
		w.Outcome, w.Err, w.termFailed = Failed, err, true
	}
}
