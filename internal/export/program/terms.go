package program

import (
	"slices"
	"strconv"
	"strings"

	"github.com/knightwalk/knightwalk/internal/export/syntax"
)

// bySquare reports whether the terms go through the board, and not through the moves.
func (w *writer) bySquare() bool { return w.Has("by") || w.Text("list") == "unvisited" }

func (w *writer) sorts() bool { return strings.Contains(w.Text("then"), "sorted") }

// endingMatters reports whether the terms depend on whether a run ends by itself or at its limit.
func (w *writer) endingMatters() bool { return w.Has("for") || w.bySquare() || w.sorts() }

// limited reports whether the program counts up to the limit. It leaves out a default that only cuts the terms short.
func (w *writer) limited() bool {
	return !w.Value("limit").Is("none") && (w.Has("limit") || w.endingMatters())
}

// listed gives the term of a square, if it has one.
func (w *writer) listed(s scope) string {
	return provided(s.test(w.Value("when")), "yield "+s.term(w.Items("list")[0]))
}

// onArrival is what a walk does about its terms on each square.
func (w *writer) onArrival() string {
	switch {
	case w.Has("for"), w.Text("list") == "traps":
		return ""
	case w.bySquare():
		return "yield x0, y0" + only(w.Uses("player", "list", "when"), ", player")
	}
	return w.listed(w.landed())
}

// atEnd is what a run does when it has no move.
func (w *writer) atEnd() string {
	if !w.Has("for") {
		return "return"
	}
	return "return " + map[string]string{"squares": "moves + 1", "moves": "moves", "end": "number(x0, y0)", "largest": "largest"}[w.Text("list")]
}

// atLimit is what a run does at its limit, where the ending matters.
func (w *writer) atLimit() string {
	switch {
	case w.Has("for") && !w.Has("then"):
		return "return -1  # given up"
	case w.Has("for"): // "then" hides the -1, which is right only if the walk never ends
		return block(`print("gave up on a walk, and took -1 for it", file=sys.stderr)`, "return -1")
	case !w.sorts() && (w.Has("by") || w.Has("place")):
		return "sys.exit()  # the next term is not yet settled"
	}
	return `sys.exit("the terms are not known within the limit on moves")`
}

// squareTerms writes the function that lists the squares of a walk by rising number, which walks on as far as each needs.
func (w *writer) squareTerms() string {
	if !w.Has("by") {
		return under("def sequence():", "reached = set(walk())", "return (number(*p) for p in squares() if p not in reached)")
	}
	player := only(w.Uses("player", "list", "when"), ", player")
	listed := w.listed(w.candidate())
	return under("def sequence():",
		"first, steps = {}, enumerate(walk(), 1)",
		under("for x, y in squares():",
			under("if (x, y) not in first:",
				under("for arrival, (x0, y0"+player+") in steps:",
					"first.setdefault((x0, y0), "+either(player == "", "arrival", "(arrival, player)")+")",
					under("if (x0, y0) == (x, y):", "break"))),
			"arrival"+player+" = first.get((x, y), "+either(player == "", "0", "(0, 0)")+")",
			prelude(listed), listed))
}

// sweep writes the function that gives a term for each setting.
func (w *writer) sweep(call string) string {
	body := "yield " + call
	for _, item := range slices.Backward(w.Items("for")) {
		body = under("for "+fixed.value(item.Args[0])+" in "+w.values(item.Args[0], item.Args[1])+":", body)
	}
	return under("def sequence():", body)
}

// values writes a range.
func (w *writer) values(name, over *syntax.Node) string {
	if over.Kind != syntax.List {
		return "range(" + fixed.value(over.Args[0]) + ", " + successor(over.Args[1]) + ")"
	}
	return wrapped("[", mapped(over.Args, func(item *syntax.Node) string {
		switch w.Sort(name) {
		case syntax.Pieces:
			return w.pieceItem(item, over.Args)
		case syntax.Boards:
			return either(item.Kind == syntax.Name, strconv.Quote(item.Word), fixed.value(item))
		}
		return fixed.value(item)
	}), "]")
}

// next is a tree plus one.
func next(n *syntax.Node) *syntax.Node {
	if value, err := strconv.ParseUint(n.Word, 10, 64); err == nil {
		return &syntax.Node{Kind: syntax.Number, Word: strconv.FormatUint(value+1, 10)}
	}
	if n.Is("-") && n.Negated() == nil && n.Args[1].Is("1") {
		return n.Args[0]
	}
	return &syntax.Node{Kind: syntax.Operator, Word: "+", Args: []*syntax.Node{n, {Kind: syntax.Number, Word: "1"}}}
}

func successor(n *syntax.Node) string { return fixed.value(next(n)) }

// reworked applies the steps of then to some terms.
func (w *writer) reworked(terms string) string {
	for _, step := range w.Items("then") {
		switch step.Word {
		case "sums":
			terms = "accumulate(" + terms + ")"
		case "sorted":
			terms = "sorted(set(" + terms + "))"
		case "differences", "records":
			terms = step.Word + "(" + terms + ")"
		}
	}
	return terms
}
