// Package syntax gives the clauses of a rule as trees, for those who write the rule in
// another language. The engine keeps its own trees private, so this reads the canonical
// text, which is regular and has been checked. It imports only the engine.
package syntax

import (
	"regexp"
	"slices"
	"strconv"

	"github.com/knightwalk/knightwalk/engine"
)

// A Node is one item of a clause, or a part of one.
type Node struct {
	Kind Kind
	Word string // the digits, the name, the function or the operator
	Args []*Node
}

// A Kind is a sort of Node.
type Kind int

// The kinds.
const (
	Number   Kind = iota // never negative
	Name                 // any word of the language that stands alone
	Variable             // a sweep's name
	Call
	Operator // also "slide", "to", "in" and ".."
	Pair     // (a, b)
	List     // [a, b, ...]
)

// A Rule is a rule with its clauses as trees.
type Rule struct {
	*engine.Rule
}

// Has reports whether the rule has a clause.
func (r Rule) Has(clause string) bool {
	_, set := r.Clause(clause)
	return set
}

// Text is what follows a clause's keyword, or its default.
func (r Rule) Text(clause string) string {
	text, _ := r.Clause(clause)
	return text
}

var token = regexp.MustCompile(`\d+|[\pL_][\pL\d_]*(\.\pL+)?|[<>=!]=|\.\.|\S`)

// Items returns what the commas of a clause part, or those of its default.
func (r Rule) Items(clause string) []*Node {
	text, set := r.Clause(clause)
	p := parser{tokens: token.FindAllString(text, -1)}
	if set { // a sweep's name hides no word of a default
		p.variables = r.Variables()
	}
	if len(p.tokens) == 0 {
		return nil
	}
	items := p.items()
	r.unhide(clause, items)
	return items
}

// Value is a clause's first item, or nil if the rule leaves the clause out.
func (r Rule) Value(clause string) *Node {
	if !r.Has(clause) {
		return nil
	}
	return r.Items(clause)[0]
}

// Uses reports whether any of some clauses holds a name, or calls a function.
func (r Rule) Uses(word string, clauses ...string) bool {
	return slices.ContainsFunc(clauses, func(clause string) bool {
		return r.Has(clause) && (&Node{Kind: List, Args: r.Items(clause)}).Any(func(n *Node) bool { return n.Is(word) })
	})
}

// Is reports whether the node is a certain name, call or operator. A nil node is none.
func (n *Node) Is(word string) bool { return n != nil && n.Kind != Variable && n.Word == word }

// Any reports whether the node, or one under it, matches.
func (n *Node) Any(match func(*Node) bool) bool {
	return n != nil && (match(n) || slices.ContainsFunc(n.Args, func(arg *Node) bool { return arg.Any(match) }))
}

// Swept reports whether the tree holds a sweep's name.
func (n *Node) Swept() bool { return n.Any(func(m *Node) bool { return m.Kind == Variable }) }

// AtLeast reports whether the node is a plain number, and no less than a bound.
func (n *Node) AtLeast(bound int64) bool {
	value, err := strconv.ParseInt(n.Word, 10, 64)
	return n.Kind == Number && err == nil && value >= bound
}

// Negated returns x if the node is -x, and else nil.
func (n *Node) Negated() *Node {
	if n.Is("-") && len(n.Args) == 1 {
		return n.Args[0]
	}
	return nil
}

// Condition reports whether the value is always 0 or 1.
func (n *Node) Condition() bool {
	return n.Kind == Operator && n.Binding() <= Comparison || n.Is("isprime") || n.Is("issquare") || n.Is("visited") || n.Is("crosses")
}

// How tightly the operators bind, the loosest first.
const (
	Loosest = iota
	keyword
	span
	Or
	And
	Not
	Comparison
	Sum
	Product
	Sign
	Power
	Atom
)

var infix = map[string]int{
	"in": keyword, "to": keyword, "..": span, "or": Or, "and": And,
	"==": Comparison, "!=": Comparison, "<": Comparison, "<=": Comparison, ">": Comparison, ">=": Comparison,
	"+": Sum, "-": Sum, "*": Product, "/": Product, "%": Product, "^": Power,
}

var prefix = map[string]int{"not": Not, "-": Sign, "slide": Sign}

// Binding is how tightly the node holds together when it is written out.
func (n *Node) Binding() int {
	switch {
	case n.Kind != Operator:
		return Atom
	case len(n.Args) == 1:
		return prefix[n.Word]
	}
	return infix[n.Word]
}
