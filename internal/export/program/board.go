package program

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/export/syntax"
)

// boardNames lists the boards that the rule's runs are on.
func (w *writer) boardNames() (names []string) {
	for _, item := range w.Choices(w.Items("board")[0]) {
		if !slices.Contains(names, item.Word) {
			names = append(names, item.Word)
		}
	}
	return names
}

func (w *writer) mayBe(board string) bool { return slices.Contains(w.boardNames(), board) }

// byBoard is the expression that suits the board, of those that write gives.
func (w *writer) byBoard(write func(board string) string) string {
	names := w.boardNames()
	if len(slices.Compact(mapped(names, write))) == 1 {
		return write(names[0])
	}
	cases := mapped(names, func(name string) string { return strconv.Quote(name) + ": " + cmp.Or(write(name), "True") })
	return wrapped("{", cases, "}[") + w.constant("board") + "]"
}

// onHex is one expression on hexagons and another on squares.
func (w *writer) onHex(hexagons, squares string) string {
	if len(w.boardNames()) > 1 && w.mayBe("hex") {
		return fmt.Sprintf(`(%s if %s == "hex" else %s)`, hexagons, w.constant("board"), squares)
	}
	return either(w.mayBe("hex"), hexagons, squares)
}

func (w *writer) defineBoard() {
	less, more := "", ""
	if from := w.Value("from"); from != nil {
		less, more = " - 1"+only(from.Swept(), " + "+w.constant("from")), " + 1"+only(from.Swept(), " - "+w.constant("from"))
	}
	w.borrow("number(x, y)", "(x, y)"+less)
	w.borrow("square(n)", "(n"+more+")")
	w.borrow("ring(x, y)", "(x, y)")
	w.define(under("def exists(x, y):", "return "+w.existence()))
	w.define(under("def number_at(x, y):", "return number(x, y)"+only(w.existence() != "", " if exists(x, y) else -1")))
	w.define(under("def dist2(dx, dy):", "return "+w.onHex("dx * dx + dx * dy + dy * dy", "dx * dx + dy * dy")))
	w.define("blocked = " + wrapped("{", mapped(w.Items("block"), fixed.value), "}"))

	numbers := "count(" + w.constant("from") + ")"
	if w.Has("size") { // no board of that size has a higher number
		numbers = fmt.Sprintf("range(%s, 4 * %s**2 + 1)", w.constant("from"), w.side())
	}
	w.define(under("def squares():  # by rising number", "return "+
		either(w.existence() == "", "map(square, "+numbers+")", "(p for p in map(square, "+numbers+") if exists(*p))")))
}

// borrow defines a function as the board's own of that name, which is called as given.
func (w *writer) borrow(head, call string) {
	name, parameters, _ := strings.Cut(head, "(")
	if boards := w.boardNames(); len(boards) == 1 && call == "("+parameters {
		w.define(strings.Replace(w.fixed[boards[0]+"_"+name], boards[0]+"_", "", 1))
		return
	}
	w.define(under("def "+head+":", "return "+w.byBoard(func(board string) string { return board + "_" + name })+call))
}

// side is the larger of the values of size.
func (w *writer) side() string {
	if sides := w.Items("size"); len(sides) > 1 {
		return fixed.apply("max", sides)
	}
	return fixed.write(w.Value("size"), syntax.Atom, false)
}

// existence is the condition that (x, y) is a square, or "" if all are.
func (w *writer) existence() string {
	var within string
	switch sides := w.Items("size"); {
	case !w.Has("size"):
	case len(sides) == 1:
		within = "ring(x, y) < " + fixed.operand(sides[0])
	default: // a corner is on the first square
		below := " < "
		if corner := w.byBoard(func(board string) string { return either(board == "product", "1", "0") }); corner != "0" {
			below = " - " + corner + below
		}
		within = "x" + below + fixed.operand(sides[0]) + " and y" + below + fixed.operand(sides[1])
	}
	return all(w.byBoard(walls), within, only(w.Has("block"), "number(x, y) not in blocked"))
}

// walls is the condition that (x, y) is on an endless board, whose edges all run along an axis.
func walls(board string) string {
	bare, _ := engine.Parse("board " + board) // the name is the engine's
	return all(mapped(bare.Board().Edges(), func(e engine.Edge) string { return fmt.Sprint(either(e.A != 0, "x", "y"), " >= ", -e.C) })...)
}

// exists is the condition on a square, given as arguments, or "" if there is none.
func (w *writer) exists(square string) string { return only(w.existence() != "", "exists("+square+")") }

// start writes the first square.
func (w *writer) start() string {
	switch start := w.Items("start")[0]; {
	case w.Has("start") && start.Kind == syntax.Pair:
		return strings.Join(mapped(start.Args, fixed.value), ", ")
	case w.Has("start") && (start.Swept() || w.Value("from").Swept() || len(w.boardNames()) > 1):
		return "square(" + fixed.value(start) + ")"
	case w.Has("start"):
		return fmt.Sprintf("%d, %d  # square %s", w.Start().X, w.Start().Y, start.Word)
	}
	return strings.Trim(w.byBoard(func(board string) string { return either(board == "product", "(1, 1)", "(0, 0)") }), "()")
}

// checkStart is for a sweep, whose later starts the parser has not seen.
func (w *writer) checkStart() string {
	return only(w.Has("for") && w.existence() != "", `assert exists(x0, y0), "the start is not on the board"`)
}
