package syntax

import (
	"slices"

	"github.com/knightwalk/knightwalk/engine"
)

// A Sort is what a sweep's name runs over.
type Sort int

// The sorts.
const (
	Numbers Sort = iota
	Pieces
	Boards
)

// unhide turns back into words of the language those that only look like a sweep's names.
func (r Rule) unhide(clause string, items []*Node) {
	for i, item := range items {
		switch {
		case clause == "for": // a range sees only the names before its own
			item.Args[1].Any(func(n *Node) bool {
				if n.Kind == Variable && !slices.Contains(r.Variables()[:i], n.Word) {
					n.Kind = Name
				}
				return false
			})
		case clause == "board":
			r.unhideUnless(Boards, item)
		case clause == "piece", clause == "players" && len(items) > 1:
			r.unhideUnless(Pieces, item)
		}
	}
}

func (r Rule) unhideUnless(sort Sort, n *Node) {
	if n.Kind == Variable && r.Sort(n) != sort {
		n.Kind = Name
	}
	for i := 0; n.Kind == Operator && i < len(n.Args); i++ {
		r.unhideUnless(sort, n.Args[i])
	}
}

// Choices lists what a node can stand for: the items of its list if it is the name of one, and else itself.
func (r Rule) Choices(n *Node) (choices []*Node) {
	if n.Kind == Variable {
		for _, item := range r.Items("for") {
			if name, over := item.Args[0], item.Args[1]; name.Word == n.Word && over.Kind == List {
				for _, choice := range over.Args {
					choices = append(choices, r.Choices(choice)...)
				}
				return choices
			}
		}
	}
	return []*Node{n}
}

// Sort is what a sweep's name, or an item of its list, stands for.
func (r Rule) Sort(n *Node) Sort {
	switch first := r.Choices(n)[0]; {
	case first.Kind == Name && slices.Contains(engine.Boards(), first.Word):
		return Boards
	case first.Kind == Name, first.Kind == Pair, first.Is("slide"):
		return Pieces
	case first.Is("+"):
		return r.Sort(first.Args[0])
	}
	return Numbers
}
