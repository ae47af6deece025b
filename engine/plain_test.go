package engine_test

import (
	"cmp"
	"slices"

	"github.com/knightwalk/knightwalk/engine"
)

// A plainRule is a rule as Go values, for the plain walker. It takes only its
// board, leaps and start from the parsed text.
type plainRule struct {
	text    string
	visits  int64
	where   formula // nil for none
	least   []formula
	retreat bool
	list    formula
	limit   int64
}

// A formula is an expression, which considers one square of a walk.
type formula func(w *plainWalk, p, leap engine.Point) int64

// A plainWalk follows the manual word for word, with no thought of speed.
type plainWalk struct {
	plainRule
	board  engine.Board
	leaps  []engine.Point
	seen   map[engine.Point]int64
	path   []engine.Point
	failed bool // a formula has divided by zero

	steps   []engine.Step
	terms   []int64
	dodges  []int64
	outcome engine.Outcome
}

func walkPlainly(rule plainRule, parsed *engine.Rule) *plainWalk {
	w := &plainWalk{plainRule: rule, board: parsed.Board(), leaps: parsed.Leaps(), seen: map[engine.Point]int64{}}
	w.stand(parsed.Start(), false)
	for w.outcome == "" {
		w.move()
	}
	return w
}

func (w *plainWalk) moves() int64 { return int64(len(w.steps)) - 1 }

func (w *plainWalk) here() engine.Step { return w.steps[w.moves()] }

// last returns the leap just made and the number that it left.
func (w *plainWalk) last() (leap engine.Point, n int64) {
	if w.moves() == 0 {
		return leap, 0
	}
	before := w.steps[w.moves()-1]
	return w.here().At.Sub(before.At), before.Number
}

func (w *plainWalk) number(p engine.Point) int64 {
	if n, exists := w.board.Number(p); exists {
		return n
	}
	return -1
}

func (w *plainWalk) free(p engine.Point) bool { return w.number(p) >= 0 && w.seen[p] < w.visits }

func (w *plainWalk) around(p engine.Point, wanted func(engine.Point) bool) (squares []engine.Point) {
	for _, leap := range w.leaps {
		if wanted(p.Add(leap)) {
			squares = append(squares, p.Add(leap))
		}
	}
	return squares
}

func (w *plainWalk) stand(p engine.Point, back bool) {
	if !back {
		w.seen[p]++
		w.path = append(w.path, p)
	}
	w.steps = append(w.steps, engine.Step{Move: w.moves() + 1, At: p, Number: w.number(p), Back: back})
	leap, _ := w.last()
	if term := w.list(w, p, leap); w.failed {
		w.outcome = engine.Failed
	} else {
		w.terms = append(w.terms, term)
	}
}

// choose returns the open squares and the best of them, each by rising n, y and x.
func (w *plainWalk) choose() (open, best []engine.Point) {
	here := w.here().At
	open = w.around(here, func(p engine.Point) bool {
		return w.free(p) && (w.where == nil || w.where(w, p, p.Sub(here)) != 0)
	})
	slices.SortFunc(open, func(p, q engine.Point) int {
		return cmp.Or(cmp.Compare(w.number(p), w.number(q)), cmp.Compare(p.Y, q.Y), cmp.Compare(p.X, q.X))
	})
	best = slices.Clone(open)
	for i, score := range w.least {
		if len(best) == 0 || i > 0 && len(best) == 1 {
			break
		}
		scores, least := map[engine.Point]int64{}, score(w, best[0], best[0].Sub(here))
		for _, p := range best {
			scores[p] = score(w, p, p.Sub(here))
			least = min(least, scores[p])
		}
		best = slices.DeleteFunc(best, func(p engine.Point) bool { return scores[p] != least })
	}
	return open, best
}

func (w *plainWalk) move() {
	open, best := w.choose()
	squares, finite := w.board.Squares()
	stuck := !w.failed && len(open) == 0 && (!w.retreat || len(w.path) == 1)
	switch {
	case stuck && finite && int64(len(w.seen)) == squares:
		w.outcome = engine.Complete
	case stuck:
		w.outcome = engine.Trapped
	case w.moves() == w.limit:
		w.outcome = engine.Limit
	case w.failed:
		w.outcome = engine.Failed
	case len(open) == 0:
		w.path = w.path[:len(w.path)-1]
		w.stand(w.path[len(w.path)-1], true)
	default:
		if best[0] != open[0] && len(w.around(open[0], w.free)) == 0 {
			w.dodges = append(w.dodges, w.moves()+1)
		}
		w.stand(best[0], false)
	}
}

// status returns what the engine should report, but for an error's text.
func (w *plainWalk) status() engine.Status {
	here, start := w.here(), w.steps[0]
	s := engine.Status{
		Outcome: w.outcome, Moves: here.Move, End: here.Number, At: here.At, Distinct: int64(len(w.seen)),
		Largest: start.Number, Bounds: engine.Box{Min: start.At, Max: start.At},
	}
	for _, step := range w.steps {
		if step.Number > s.Largest {
			s.Largest, s.LargestMove = step.Number, step.Move
		}
		s.Bounds = grown(s.Bounds, step.At)
	}
	return s
}

// unvisited returns the first few numbers that the walk never stood on.
func (w *plainWalk) unvisited(count int) (numbers []int64) {
	squares, finite := w.board.Squares()
	if finite {
		count = min(count, int(squares)-len(w.seen))
	}
	for n := int64(0); len(numbers) < count; n++ {
		if p, exists := w.board.Square(n); exists && w.seen[p] == 0 {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

func grown(b engine.Box, p engine.Point) engine.Box {
	return engine.Box{
		Min: engine.Point{X: min(b.Min.X, p.X), Y: min(b.Min.Y, p.Y)},
		Max: engine.Point{X: max(b.Max.X, p.X), Y: max(b.Max.Y, p.Y)},
	}
}
