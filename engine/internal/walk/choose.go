package walk

import (
	"errors"
	"fmt"

	"github.com/knightwalk/knightwalk/engine/internal/board"
	"github.com/knightwalk/knightwalk/engine/internal/pace"
	"github.com/knightwalk/knightwalk/engine/internal/rule"
)

// safeNumber is so low that no square one leap from it, on any board, has a number that overflows.
const safeNumber = 1 << 32

// An option is a candidate that is still in the running.
type option struct {
	at   board.Point
	n    int64 // valid once the chooser has numbered it
	code byte
}

// A round is one expression that narrows the options: where, or one of least.
type round struct {
	eval   func(*rule.Env) int64
	cost   int
	filter bool // where: it keeps what is not 0, and not what is least
}

// A chooser picks one move, for the walk and for its explanations alike. One
// move of a slow rule can outlast a slice, so it can pause after any evaluation.
type chooser struct {
	ground *ground
	env    rule.Env
	rounds []round
	eager  bool                                   // number every option, not only the finalists
	watch  func(round int, o option, value int64) // told of each evaluation; may be nil

	codes    []byte
	options  []option
	numbered bool
	lowest   option // the lowest-numbered open candidate; valid if eager

	// Where a paused choice goes on: options[:kept] have passed this round so
	// far, with the score best, and options[next:] await it.
	busy              bool
	round, next, kept int
	best              int64
}

func newChooser(plan *rule.Plan, g *ground, eager bool) chooser {
	c := chooser{
		ground:  g,
		env:     rule.Env{Board: &plan.Board, Ground: g},
		eager:   eager || choiceUses(plan)&rule.N != 0,
		codes:   make([]byte, len(plan.Leaps)),
		options: make([]option, 0, len(plan.Leaps)),
	}
	if plan.Where != nil {
		c.rounds = append(c.rounds, round{plan.Where.Eval, cost(plan.Where.Tree, len(plan.Leaps)), true})
	}
	for _, e := range plan.Least {
		c.rounds = append(c.rounds, round{e.Eval, cost(e.Tree, len(plan.Leaps)), false})
	}
	return c
}

// choose narrows c.options to the move from a position, or to nothing if there
// is none. If it is not done, call it again with the same position.
func (c *chooser) choose(from *Position, slice *pace.Slice) (done bool, err error) {
	if !c.busy {
		slice.Spend(len(c.codes) * lookCost)
		if err := c.gather(from); err != nil {
			return true, err
		}
	}
	for ; c.round < len(c.rounds); c.round++ {
		r := &c.rounds[c.round]
		if c.next == 0 && !r.filter && !c.beginLeast() {
			break
		}
		if done, err := c.narrow(r, slice); !done || err != nil {
			c.busy = !done
			return done, err
		}
	}
	c.busy = false
	c.breakTie()
	return true, nil
}

// gather starts a choice with the candidates that exist and have a visit left.
func (c *chooser) gather(from *Position) error {
	g := c.ground
	from.fill(&c.env)
	c.round, c.next, c.kept = 0, 0, 0
	c.numbered = c.eager || from.Number > safeNumber
	c.options = c.options[:0]
	for _, code := range g.Spent.Absent(from.At, &g.stencil, c.codes) {
		o := option{at: from.At.Add(g.stencil.Leaps[code]), code: code}
		if !g.exists(o.at) {
			continue
		}
		if c.numbered {
			var fits bool
			if o.n, fits = g.board.Number(o.at); !fits {
				return fmt.Errorf("move %d, square (%d, %d): %w", from.Moves+1, o.at.X, o.at.Y, errNumberOverflow)
			}
		}
		c.options = append(c.options, o)
	}
	return nil
}

var errNumberOverflow = errors.New("overflow: the square's number does not fit in 64 bits")

// beginLeast reports whether the present round of least is needed: the first
// scores every open candidate, and the later ones only ties.
func (c *chooser) beginLeast() bool {
	if c.round > 0 && !c.rounds[c.round-1].filter {
		return len(c.options) > 1
	}
	if c.eager && len(c.options) > 0 {
		c.lowest = lowestOf(c.options)
	}
	return true
}

func (c *chooser) narrow(r *round, slice *pace.Slice) (done bool, err error) {
	env, options := &c.env, c.options
	kept, best := c.kept, c.best
	for i := c.next; i < len(options); i++ {
		o := options[i]
		env.N, env.X, env.Y = o.n, o.at.X, o.at.Y
		env.DX, env.DY = o.at.X-env.HereX, o.at.Y-env.HereY
		value := r.eval(env)
		if env.Err != nil {
			return true, fault(env, env.Moves+1)
		}
		if c.watch != nil {
			c.watch(c.round, o, value)
		}
		passes := value != 0
		if !r.filter {
			if i == 0 || value < best {
				kept, best = 0, value
			}
			passes = value == best
		}
		if passes {
			options[kept] = o
			kept++
		}
		if slice.Spend(r.cost); slice.Over() && i+1 < len(options) {
			c.next, c.kept, c.best = i+1, kept, best
			return false, nil
		}
	}
	c.options, c.next, c.kept = options[:kept], 0, 0
	return true, nil
}

// breakTie leaves the option with the least n, y and x.
func (c *chooser) breakTie() {
	if len(c.options) == 0 {
		return
	}
	if !c.numbered {
		for i := range c.options {
			c.options[i].n, _ = c.ground.board.Number(c.options[i].at)
		}
	}
	c.options[0] = lowestOf(c.options)
	c.options = c.options[:1]
}

// lowestOf takes the first of equals, because leaps come by rising y and then x.
func lowestOf(options []option) option {
	lowest := 0
	for i := range options {
		if options[i].n < options[lowest].n {
			lowest = i
		}
	}
	return options[lowest]
}

// dodged reports whether the choice just made by an eager chooser is a dodge.
func (c *chooser) dodged() bool {
	return c.options[0].code != c.lowest.code && c.ground.Exits(c.lowest.at) == 0
}

// fault takes the error out of env, and adds the move and the square.
func fault(env *rule.Env, move int64) error {
	err := env.Err
	env.Err = nil
	n, _ := env.Board.Number(board.Point{X: env.X, Y: env.Y})
	return fmt.Errorf("move %d, square %d at (%d, %d): %w", move, n, env.X, env.Y, err)
}
