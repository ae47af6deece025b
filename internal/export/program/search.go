package program

import (
	"cmp"
	"slices"

	"github.com/knightwalk/knightwalk/internal/export/syntax"
)

const endless = `"endlessly many squares to choose from"`

// defineSearch defines the options of a piece that slides or flies. It goes outward, and
// where the least number or length wins, it stops once nothing further out can.
func (w *writer) defineSearch() {
	w.defineReached()
	near := "max(k - max(abs(x0), abs(y0)), 0)"
	w.define(under("def floor(k):  # no square k or more steps away has a lower number", "return "+near+only(!w.mayBe("product"), "**2 // 4")))

	first, bounded := w.Items("least")[0], w.Has("reach") || w.Has("size")
	listed := slices.ContainsFunc(w.pieces(), func(n *syntax.Node) bool {
		return n.Any(func(m *syntax.Node) bool { return m.Kind == syntax.Variable && w.Sort(m) == syntax.Pieces })
	})
	if w.Has("choice") && (bounded || listed) || !first.Is("n") && !first.Is("dist2") {
		// Without a bound this is a sweep, which the parser has checked only as far as its first piece.
		leaper := only(!bounded, "assert not ("+joined(" or ", only(w.every.slides != nil, "slides"), only(w.every.flies != nil, "flies"))+"), "+endless)
		w.define(under("def search():", leaper, "return list(set("+those("k, x, y in reached()", w.open())+"))"))
		return
	}
	score, floor := "number(x, y)", "floor(k)"
	if first.Is("dist2") {
		score, floor = "dist2(x - x0, y - y0)", either(w.mayBe("hex"), "3 * k * k // 4", "k * k")
	}
	var best string
	if w.Has("choice") {
		best = "assert " + w.landed().operand(w.Value("choice")) + " == 1, " + endless
	}
	outward := block("found, best = set(), inf",
		under("for k, x, y in reached():",
			under("if "+floor+" > best:", "break"),
			under("if "+all(w.free("x", "y"), w.inReach(), score+" <= best", only(w.Has("where"), "allowed(x, y)"))+":",
				"found.add((x, y))", "best = "+score)),
		"return list(found)")
	if w.every.flies == nil || !first.Is("n") || w.Has("reach") {
		w.define(under("def search():  # the squares that may be the best", best, outward))
		return
	}
	lowest := "return list(islice(((x, y) for x, y in squares() if " + all("(x, y) != (x0, y0)", w.open()) + "), 1))"
	w.define(under("def search():  # the squares that may be the best", best, either(w.alwaysFlies(), lowest, block(under("if flies:", lowest), outward))))
}

func (w *writer) alwaysFlies() bool { return !w.ownPieces() && w.every.flight() == "True" }

// defineReached defines the squares that the mover reaches, as (k, x, y) by rising k: each is at least k from it along an axis.
func (w *writer) defineReached() {
	onLine := all(w.exists("x, y"), w.inReach())
	w.define(under("def line(dx, dy):",
		under("for k in count(1):",
			"x, y = x0 + k * dx, y0 + k * dy",
			only(onLine != "", under("if not ("+onLine+"):", "return")),
			"yield k, x, y",
			only(w.Has("until"), under("if ends_slide(x, y):", "return")))))

	furthest := cmp.Or(only(w.Has("reach"), "range(1, "+successor(w.Items("reach")[0])+")"), "count(1)")
	if w.Has("size") && !w.Has("reach") {
		furthest = "range(1, 2 * " + w.side() + ")"
	}
	w.define(under("def flight():  # every other square",
		under("for k in "+furthest+":",
			under("for i in range(-k, k):",
				under("for dx, dy in (i, -k), (k, i), (-i, k), (-k, -i):", "yield k, x0 + dx, y0 + dy")))))

	leaps := only(w.every.leaps != nil, "[(0, x0 + dx, y0 + dy) for dx, dy in leaps]")
	lines := only(w.every.slides != nil, "*(line(dx, dy) for dx, dy in slides)")
	flight := only(w.every.flies != nil, either(w.alwaysFlies(), "flight()", "flight() if flies else []"))
	sources := joined(", ", leaps, lines, flight)
	w.define(under("def reached():  # as (k, x, y), by rising distance k", "return "+either(sources == flight, flight, "merge("+sources+")")))
}
