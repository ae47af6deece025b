package program

import (
	"slices"
	"strings"
)

// walkState names the variables of a walk, which the definitions that read them must lie among.
var walkState = []string{"x0", "y0", "last_dx", "last_dy", "last_n", "moves", "total", "player", "visited", "lines"}

// walk writes the body of the function that makes a walk. The piece stands on (x0, y0).
func (w *writer) walk() (body string, state []string) {
	w.defineChoice()
	state = walkState
	if w.ownPieces() {
		state = append(words(w.ways()), state...)
	}
	// The rule's own expressions say what must be kept track of.
	var read []string
	for _, code := range []string{w.options(), w.pick("_"), w.onArrival(), w.atEnd(), only(w.Has("steer"), w.isSteered()+" steered")} {
		needs := w.needs(code, state)
		read = append(read, words(block(code, block(needs.inner...)))...)
	}
	k := walker{w, func(name string) string {
		return only(slices.Contains(read, name) || name == "moves" && w.limited(), name)
	}}
	return block(k.setUp(), under("while True:", k.arrive(), k.turn(), k.move())), state
}

// A walker writes a walk, and keeps only the variables that are read.
type walker struct {
	*writer
	kept func(name string) string // the name, or ""
}

func (w walker) several() bool { return w.Has("players") }

// own names what each player has for itself.
func (w walker) own() string {
	return joined(", ", "x0, y0", w.kept("last_dx"), w.kept("last_dy"), w.kept("last_n"))
}

func (w walker) setUp() string {
	counters := joined(" = ", w.kept("last_dx"), w.kept("last_dy"), w.kept("last_n"), w.kept("moves"), w.kept("total"), w.kept("dodged"), w.kept("largest"))
	return block(
		"x0, y0 = "+w.start(), w.checkStart(),
		only(counters != "", counters+" = 0"),
		assign("visited", either(w.Has("visits"), "Counter()", "set()"), w.kept("lines"), "[]", only(w.Has("retreat"), "path, back"), "[], False"),
		assign(w.kept("player"), either(w.several(), w.startingPlayer(), "1")),
		w.takeUp("1"),
		only(w.several(), "players = deque((i, "+w.own()+") for i in "+w.playerNumbers()+")"))
}

// startingPlayer is the value of player on the start: 0, unless a sweep makes it a lone piece.
func (w walker) startingPlayer() string {
	if count := w.Value("players"); !w.ownPieces() && count.Swept() {
		return "int(" + fixed.operand(count) + " == 1)"
	}
	return "0"
}

func (w walker) arrive() string {
	return block(
		provided(only(w.Has("retreat"), "not back"),
			either(w.Has("visits"), "visited[x0, y0] += 1", "visited.add((x0, y0))"),
			only(w.kept("total") != "", "total += number(x0, y0)")),
		only(w.kept("largest") != "", "largest = max(largest, number(x0, y0))"),
		w.onArrival(),
		only(w.limited() && !w.endingMatters(), under("if moves == "+w.constant("limit")+":", "return")))
}

// turn finds the options of the next player that has any, or ends the walk.
func (w walker) turn() string {
	options := w.options()
	if w.Has("steer") {
		options = block(under("if "+w.isSteered()+":", "options = steered(steer[moves + 1])"), under("else:", options))
	}
	ending := w.atEnd()
	if w.several() {
		options = block(only(strings.Contains(ending, "x0"), "end = number(x0, y0)"), "options = []",
			under("while players and not options:  # a player with no move is out for good",
				"player, "+w.own()+" = players.popleft()", w.takeUp("player"), options))
		ending = strings.ReplaceAll(ending, "number(x0, y0)", "end")
	}
	return block(options,
		under("if not options"+only(w.Has("retreat"), " and not path")+":", ending),
		only(w.limited() && w.endingMatters(), under("if moves == "+w.constant("limit")+":", w.atLimit())))
}

func (w walker) move() string {
	// The square that is left is of use only to some rules.
	keepsLeft := w.kept("last_dx")+w.kept("last_dy")+w.kept("last_n")+w.kept("lines")+w.kept("dodged") != ""
	to := either(keepsLeft, "x, y", "x0, y0")
	choose, undodged := w.pick(to), assign(w.kept("dodged"), "0")
	if w.kept("dodged") != "" {
		lowest := either(w.mayBe("product"), "(number(*p), p[::-1])", "number(*p)")
		choose = block(choose, "lowest = min(options, key=lambda p: "+lowest+")",
			"dodged = number(*lowest) if lowest != (x, y) and exits(*lowest) == 0 else 0")
	}
	if w.Has("steer") { // the rule is not asked, as it might fail
		choose = block(under("if moves + 1 in steer:", to+" = options[0]", undodged), under("else:", choose))
	}
	if w.Has("retreat") {
		choose = block("back = not options",
			under("if back:", only(w.Text("list") == "traps", "yield number(x0, y0)"), to+" = path.pop()", undodged),
			under("else:", "path.append((x0, y0))", choose))
	}
	return block(choose,
		only(w.kept("lines") != "", "lines.append(((x0, y0), (x, y)))"),
		assign(w.kept("last_dx"), "x - x0", w.kept("last_dy"), "y - y0", w.kept("last_n"), "number(x0, y0)"),
		only(keepsLeft, "x0, y0 = x, y"),
		only(w.kept("moves") != "", "moves += 1"),
		only(w.several(), "players.append((player, "+w.own()+"))"))
}
