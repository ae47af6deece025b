package walk

import (
	"fmt"

	"github.com/knightwalk/knightwalk/engine/internal/pace"
	"github.com/knightwalk/knightwalk/engine/internal/route"
	"github.com/knightwalk/knightwalk/engine/internal/rule"
)

// A tour feeds a router's final moves to the walker.
type tour struct {
	config  route.Config
	router  *route.Router
	pending []route.Move // final, and not yet made
	work    int          // asked of the router at a time
	tested  int          // what finding targets has cost since the last Spend
}

func newTour(plan *rule.Plan) *tour {
	testCost := cost(plan.Route.Tree, len(plan.Leaps))
	t := &tour{work: max(1, min(10_000, 200*theoryCost/testCost))}
	env := rule.Env{Board: &plan.Board}
	t.config = route.Config{
		Board: plan.Board, Leaps: plan.Leaps, Start: plan.Start, Lookahead: plan.Lookahead,
		IsTarget: func(n int64) (bool, error) {
			t.tested += testCost
			env.N, env.Err = n, nil
			value := plan.Route.Eval(&env)
			return value != 0, env.Err
		},
	}
	t.router = route.New(t.config)
	return t
}

// followTour makes one move of a route, or ends it, or does some of the search.
func (w *Walker) followTour(slice *pace.Slice) {
	t := w.tour
	ending := t.router.Ending()
	switch {
	case len(t.pending) == 0 && ending == nil:
		t.pending = t.router.Advance(t.work)
		slice.Spend(t.work*lookCost + t.tested)
		t.tested = 0
	case len(t.pending) == 0 && ending.Err == nil:
		w.Outcome, w.Reason = Trapped, ending.Reason
	case w.Moves >= w.limit:
		w.Outcome = Limit
	case len(t.pending) == 0:
		w.Outcome, w.Err = Failed, fmt.Errorf("move %d: %w", w.Moves+1, ending.Err)
	default:
		move := t.pending[0]
		t.pending = t.pending[1:]
		w.moveBy(move.Leap, false, slice)
		if move.Arrives && w.Trace != nil {
			w.Arrivals = append(w.Arrivals, w.Moves)
		}
	}
}
