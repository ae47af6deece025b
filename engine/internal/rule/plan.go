package rule

import (
	"math"
	"sync"

	"github.com/knightwalk/knightwalk/engine/internal/board"
)

// A Plan is a checked rule for one walk, with every constant settled. It never
// changes, so goroutines may share it; each needs its own Env.
type Plan struct {
	Board board.Board
	// Leaps holds every turn and mirror image once, by rising y and then x.
	// So the opposite of Leaps[i] is Leaps[len(Leaps)-1-i].
	Leaps     []board.Point
	Start     board.Point // exists on Board
	Visits    int64       // at least 1; Unlimited for "any"
	Where     *Expr       // nil when every square is allowed
	Least     []*Expr     // never empty; the last ties go to n, y, x
	Retreat   bool
	Route     *Expr // nil unless the walk is a route; uses only n
	Lookahead bool
	List      List
	Term      *Expr // set exactly when List is ListTerm
	Offset    int64 // in a sweep, the sweep's
	Limit     int64 // Unlimited for "none"

	targets *sharedEnv // for IsTarget
}

// Unlimited stands for "visits any" and "limit none".
const Unlimited = math.MaxInt64

// A List says what a sequence's terms are.
type List uint8

// The kinds of list. Those from ListSquares on give one term for each walk of a sweep.
const (
	ListTerm List = iota
	ListTraps
	ListUnvisited
	ListSquares
	ListMoves
	ListEnd
	ListLargest
)

// An Expr is a compiled expression.
type Expr struct {
	// Eval computes the value. On a fault it sets Env.Err, and the value means nothing.
	Eval func(*Env) int64
	// Tree has the sweep's names replaced and constants folded.
	Tree *Node
	// Uses tells which parts of an Env need filling.
	Uses Names
}

// IsTarget reports whether n is a target of the route. A fault counts as no.
func (p *Plan) IsTarget(n int64) bool {
	if start, _ := p.Board.Number(p.Start); p.Route == nil || n <= start {
		return false
	}
	p.targets.Lock()
	defer p.targets.Unlock()
	env := &p.targets.env
	env.N, env.Err = n, nil
	return p.Route.Eval(env) != 0 && env.Err == nil
}

// sharedEnv keeps its sieves between the questions of any goroutine.
type sharedEnv struct {
	sync.Mutex
	env Env
}
