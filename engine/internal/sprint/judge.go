package sprint

import (
	"math"
	"math/bits"

	"github.com/knightwalk/knightwalk/engine/internal/board"
	"github.com/knightwalk/knightwalk/engine/internal/rule"
	"github.com/knightwalk/knightwalk/engine/internal/visited"
)

// A judge chooses by any where and least. The candidates are the bits of one word, by
// rising number. Each expression narrows them, and the lowest that is left is the move.
//
// It evaluates just what the general walker does, and declines a move on which that
// fails. Only where nothing can fail does it stop as soon as the winner is known.
type judge struct {
	env      *rule.Env
	where    *test  // nil for none
	scores   []test // those before n, after which there is no tie
	numbered bool   // they read here.n or last.n
	cost     int    // of a move at most, but for the work that env counts
	safety   rule.Safety

	views    []*view // for each order, once it is needed
	unshared view
	bytes    int64
}

// A test is one expression, with what is known of it.
type test struct {
	eval     func(*rule.Env) int64
	numbered bool  // it reads n
	rises    bool  // it never falls as n rises
	decides  bool  // nothing but n comes after it
	floor    int64 // of its values, while it is safe
}

// A view is an order, as a stencil.
type view struct {
	visited.Stencil
	codes []byte
}

func newJudge(c *Config, scores []*rule.Expr, orders int) *judge {
	j := &judge{env: c.Env, cost: c.MoveCost, views: make([]*view, orders), safety: c.Plan.Safety(nil)}
	testOf := func(e *rule.Expr, decides bool) test {
		t := test{eval: e.Eval, numbered: e.Uses&rule.N != 0, rises: e.Tree.Is(rule.Ring), decides: decides}
		if j.numbered = j.numbered || e.Uses&(rule.HereN|rule.LastN) != 0; decides {
			j.safety = c.Plan.Safety(e)
			t.floor = j.safety.Floor
		}
		return t
	}
	if where := c.Plan.Where; where != nil {
		j.where = new(testOf(where, len(scores) == 0))
	}
	for i, e := range scores {
		j.scores = append(j.scores, testOf(e, i == len(scores)-1))
	}
	return j
}

// viewAt returns the view from p, and for how many more moves it is sure to serve.
func (s *Sprinter) viewAt(p board.Point) (v *view, lasts int) {
	j := s.judge
	key, shared := s.keyAt(p)
	if !shared {
		j.unshared.fill(s.orderAt(p))
		return &j.unshared, 0
	}
	known := &j.views[uint32(key)/uint32(len(s.scratch))]
	if *known == nil {
		*known = new(view)
		(*known).fill(s.orderAt(p))
		j.bytes += (*known).MostBytes()
	}
	if s.shape.period == 1 && key < int(s.shape.sectors) {
		lasts = max(s.shape.room(p)-1, 0)
	}
	return *known, lasts
}

func (v *view) fill(order []step) {
	leaps, codes := v.Leaps[:0], v.codes[:0]
	for _, st := range order {
		if st != (step{}) {
			leaps, codes = append(leaps, st.from(board.Point{})), append(codes, st.code)
		}
	}
	*v = view{visited.NewStencil(leaps), codes}
}

// weigh makes up to so many moves by the judge, and reports whether it declined none.
func (s *Sprinter) weigh(moves int) bool {
	j, env, at := s.judge, s.judge.env, s.run.End
	moves = min(moves, 1+maxCost/j.cost)
	safe := s.Ahead(j.safety, at, s.moves) >= int64(moves)
	codes, work, made := s.unwritten(moves), env.Work(), 0
	var v *view
	for lasts := 0; made < moves && env.Work()-work < maxCost; lasts-- {
		if lasts <= 0 {
			v, lasts = s.viewAt(at)
		}
		env.HereX, env.HereY = at.X, at.Y
		place, ok := s.choose(v, safe)
		if !ok {
			moves = -1
			break
		}
		leap := v.Leaps[place]
		at, codes[made] = at.Add(leap), v.codes[place]
		if made++; !s.tally.Visit(at) {
			s.run.Repeats++
		} else if s.board.Ring(at) > s.inner {
			s.record(at, made)
		}
		if s.hasLanes {
			s.inform(at)
		}
		if env.Moves, env.LastDX, env.LastDY = env.Moves+1, leap.X, leap.Y; j.numbered {
			env.LastN = env.HereN
			env.HereN, _ = s.board.Number(at)
		}
	}
	s.Made.Judge += int64(made)
	s.run.Cost += int(env.Work() - work)
	s.commit(made, at, j.cost)
	return moves >= 0
}

// choose returns the place in a view of the move from the square that env has as here.
func (s *Sprinter) choose(v *view, safe bool) (place int, ok bool) {
	j, env := s.judge, s.judge.env
	open := uint64(1)<<len(v.Leaps) - 1
	if s.spent != nil {
		open = s.spent.Open(board.Point{X: env.HereX, Y: env.HereY}, &v.Stencil)
	}
	if j.where != nil {
		open = j.where.allowed(env, v.Leaps, open, safe)
	}
	best := open
	for i := range j.scores {
		if best = j.scores[i].least(env, v.Leaps, best, safe); best&(best-1) == 0 {
			break
		}
	}
	if best == 0 || env.Err != nil {
		env.Err = nil
		return 0, false
	}
	place, lowest := bits.TrailingZeros64(best), bits.TrailingZeros64(open)
	return place, !s.dodges || place == lowest || s.hasExit(v, lowest)
}

// hasExit tells whether to pass over a candidate is no dodge.
func (s *Sprinter) hasExit(v *view, place int) bool {
	env := s.judge.env
	p := v.Leaps[place].Add(board.Point{X: env.HereX, Y: env.HereY})
	// The last leap of an order leads outward, where most squares are open.
	return !s.shape.walls && !s.tally.Spent.Has(p.Add(v.Leaps[len(v.Leaps)-1])) || env.Ground.Exits(p) > 0
}

// consider makes a candidate the square that expressions speak of.
func (t *test) consider(env *rule.Env, leap board.Point) {
	env.DX, env.DY, env.X, env.Y = leap.X, leap.Y, env.HereX+leap.X, env.HereY+leap.Y
}

// allowed returns the candidates for which where is not 0, or just the first if that wins.
func (t *test) allowed(env *rule.Env, leaps []board.Point, open uint64, safe bool) uint64 {
	for rest := open; rest != 0; rest &= rest - 1 {
		if t.consider(env, leaps[bits.TrailingZeros64(rest)]); t.numbered {
			env.N, _ = env.Board.Number(board.Point{X: env.X, Y: env.Y})
		}
		if t.eval(env) == 0 {
			open ^= rest & -rest
		} else if safe && t.decides {
			break
		}
	}
	return open
}

// least returns the candidates that have the least score, or at least the first of them if that wins.
func (t *test) least(env *rule.Env, leaps []board.Point, open uint64, safe bool) (tied uint64) {
	best, enough := int64(math.MaxInt64), safe && t.decides
	for ; open != 0; open &= open - 1 {
		if t.consider(env, leaps[bits.TrailingZeros64(open)]); t.numbered {
			env.N, _ = env.Board.Number(board.Point{X: env.X, Y: env.Y})
		}
		score := t.eval(env)
		if enough && score == t.floor {
			return open & -open
		} else if t.rises && score > best {
			break
		}
		// Written so that it compiles to no branch, which the processor could not guess.
		bit := open & -open
		if score > best {
			bit = 0
		}
		if score < best {
			tied = 0
		}
		tied, best = tied|bit, min(best, score)
	}
	return tied
}
