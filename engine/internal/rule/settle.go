package rule

import (
	"cmp"
	"slices"

	"github.com/knightwalk/knightwalk/engine/internal/arith"
	"github.com/knightwalk/knightwalk/engine/internal/board"
	"github.com/knightwalk/knightwalk/internal/english"
)

// A settler works out a rule's constants for one setting of its sweep.
// It keeps its first error, and goes on with harmless values.
type settler struct {
	clauses *clauses
	env     Env
	err     *Error
}

func (s *settler) fail(at span, format string, args ...any) {
	if s.err == nil {
		s.err = errorAt(at, format, args...)
	}
}

func (s *settler) tired() bool { return s.env.cache.Work > maxWork }

// constant evaluates a tree that reads nothing of a walk.
func (s *settler) constant(n *Node) int64 {
	folded := s.fold(n)
	if folded.Op == OpConst {
		return folded.Value
	}
	// A fault kept it from folding, but that may lie in a branch not taken.
	return s.run(compile(folded), n.at)
}

func (s *settler) run(eval evaluator, at span) int64 {
	if s.tired() {
		s.fail(at, "this rule's constants take too long to work out; write them as plain numbers")
		return 0
	}
	s.env.Err = nil
	value := eval(&s.env)
	if s.env.Err != nil {
		s.fail(at, "%v", s.env.Err)
	}
	return value
}

// fold copies a tree with the sweep's names replaced and constant parts worked
// out. A part with a fault stays, since the walk may never evaluate it.
func (s *settler) fold(n *Node) *Node {
	switch n.Op {
	case OpConst, OpName:
		return n
	case OpVar:
		return &Node{Value: s.env.setting[n.Value], at: n.at}
	}
	folded, constant := *n, n.reads() == 0
	folded.Args = make([]*Node, len(n.Args))
	for i, arg := range n.Args {
		folded.Args[i] = s.fold(arg)
		constant = constant && folded.Args[i].Op == OpConst
	}
	if constant && !s.tired() {
		s.env.Err = nil
		if value := compile(&folded)(&s.env); s.env.Err == nil {
			return &Node{Value: value, at: n.at}
		}
	}
	return &folded
}

// foldClauses works out every value that is the same in all walks.
func (s *settler) foldClauses() {
	for k, c := range s.clauses {
		if c == nil || !key(k).constant() {
			continue
		}
		s.clauses[k] = c.mapped(func(n *Node) *Node {
			if n.swept() {
				return n
			}
			return &Node{Value: s.constant(n), at: n.at}
		})
	}
	if c := s.clauses[keyBlock]; c != nil && !c.swept() {
		order := func(a, b item) int { return cmp.Compare(a.args[0].Value, b.args[0].Value) }
		slices.SortFunc(c.items, order)
		c.items = slices.CompactFunc(c.items, func(a, b item) bool { return order(a, b) == 0 })
	}
}

// number is a clause's value: absent without the clause, and word if it holds its word.
func (s *settler) number(k key, absent, word, least, most int64) int64 {
	c := s.clauses[k]
	switch {
	case c == nil:
		return absent
	case c.word() != "":
		return word
	}
	value := s.constant(c.value())
	switch {
	case value < least:
		s.fail(c.value().at, "%q must be at least %s, not %d", k, english.Number(least), value)
	case value > most:
		s.fail(c.value().at, "%q must be at most %s, not %d", k, english.Number(most), value)
	default:
		return value
	}
	return absent
}

func (s *settler) plan() *Plan {
	cs := s.clauses
	p := &Plan{
		Board:     s.board(),
		Visits:    s.number(keyVisits, 1, Unlimited, 1, Unlimited),
		Where:     s.expr(cs[keyWhere].value()),
		Retreat:   cs[keyRetreat] != nil,
		Route:     s.expr(cs[keyRoute].value()),
		Lookahead: cs[keyLookahead].word() != "off",
		List:      cs.list(),
		Limit:     s.number(keyLimit, defaultLimit, Unlimited, 0, Unlimited),
	}
	p.Leaps, p.Start = s.leaps(p.Board.Hex()), s.start(&p.Board)
	p.Offset = s.number(keyOffset, cs.defaultOffset(&p.Board), 0, -maxOffset, maxOffset)
	if p.Where != nil && p.Where.Tree.Op == OpConst && p.Where.Tree.Value != 0 {
		p.Where = nil
	}
	number := &Node{Op: OpName, Name: N}
	for _, score := range cs[keyLeast].values() {
		p.Least = append(p.Least, s.expr(score))
	}
	if p.Least == nil {
		p.Least = []*Expr{s.expr(number)}
	}
	if p.Route != nil {
		p.targets = new(sharedEnv)
	}
	if p.List == ListTerm {
		p.Term = s.expr(cmp.Or(cs[keyList].value(), number))
	}
	if p.List == ListUnvisited && p.Board.Repeats() {
		s.fail(cs[keyList].items[0].at, `"list unvisited" does not go with the product board, where numbers repeat`)
	}
	return p
}

func (cs *clauses) defaultOffset(b *board.Board) int64 {
	if cs[keyFor] != nil {
		return cs[keyFor].value().Value
	}
	return b.First()
}

func (s *settler) expr(n *Node) *Expr {
	if n == nil {
		return nil
	}
	tree := s.fold(n)
	return &Expr{Eval: compile(tree), Tree: tree, Uses: tree.uses()}
}

func (s *settler) board() board.Board {
	var blocked []int64
	for _, n := range s.clauses[keyBlock].values() {
		number := s.constant(n)
		if number < 0 {
			s.fail(n.at, "no square has a negative number, so %d cannot be blocked", number)
		}
		blocked = append(blocked, number)
	}
	first, size := s.number(keyFrom, 1, 0, 0, 1), s.number(keySize, 0, 0, 1, Unlimited)
	b, _ := board.New(cmp.Or(s.clauses[keyBoard].word(), defaultBoard), first, size, blocked)
	if first == 0 && b.Repeats() {
		s.fail(s.clauses[keyFrom].at, `"from 0" does not go with the product board, whose numbers are x * y`)
	}
	return b
}

func (s *settler) leaps(hex bool) []board.Point {
	c := s.clauses[keyPiece]
	if c == nil {
		return images(pieceLeaps(defaultPiece), hex)
	}
	var leaps [][2]int64
	for _, it := range c.items {
		if it.word != "" {
			leaps = append(leaps, pieceLeaps(it.word)...)
			continue
		}
		a, b := s.constant(it.args[0]), s.constant(it.args[1])
		if max(arith.Magnitude(a), arith.Magnitude(b)) > maxReach || hex && arith.Magnitude(a+b) > maxReach {
			s.fail(it.at, "a leap, however it is turned, may go at most %s along an axis", english.Number(maxReach))
		}
		leaps = append(leaps, [2]int64{a, b})
	}
	all := images(leaps, hex)
	if len(all) > maxLeaps {
		s.fail(c.at, "a piece may have at most %d leaps after turns and mirrors, and this one has %d", maxLeaps, len(all))
	}
	return all
}

func firstSquare(b *board.Board) board.Point {
	if b.Repeats() {
		return board.Point{X: 1, Y: 1}
	}
	return board.Point{}
}

func (s *settler) start(b *board.Board) board.Point {
	c, p := s.clauses[keyStart], firstSquare(b)
	if c == nil {
		if _, blocked := b.Blocked(p); blocked {
			s.fail(s.clauses[keyBlock].at, `the start, square %d, is blocked; choose another with "start"`, b.First())
		}
		return p
	}
	it := c.items[0]
	if len(it.args) == 1 {
		return s.startNumbered(b, s.constant(it.args[0]), it.at)
	}
	p = board.Point{X: s.constant(it.args[0]), Y: s.constant(it.args[1])}
	n, exists := b.Number(p)
	switch _, blocked := b.Blocked(p); {
	case blocked:
		s.fail(it.at, "the start, (%d, %d), is blocked", p.X, p.Y)
	case !exists && max(arith.Magnitude(p.X), arith.Magnitude(p.Y)) < 1<<30:
		s.fail(it.at, "the start, (%d, %d), does not exist on this board", p.X, p.Y)
	case !exists || n > maxStart:
		s.fail(it.at, "the start must be a square numbered at most 10^15, and (%d, %d) is not", p.X, p.Y)
	}
	return p
}

func (s *settler) startNumbered(b *board.Board, n int64, at span) board.Point {
	if b.Repeats() && n != 1 {
		s.fail(at, `numbers repeat on the product board, so give the start as a square: "start (x, y)"`)
		return board.Point{}
	}
	p, exists := b.Square(n)
	switch {
	case n > maxStart:
		s.fail(at, "the start must be a square numbered at most 10^15, and %d is not", n)
	case slices.Contains(b.Blocks(), n):
		s.fail(at, "the start, square %d, is blocked", n)
	case !exists:
		s.fail(at, "the start, square %d, does not exist on this board", n)
	}
	return p
}
