package program

import "github.com/knightwalk/knightwalk/internal/export/syntax"

// gameState is walkState for a placement game.
var gameState = []string{"placed", "tracks", "arrivals"}

// game writes the body of the function that plays a placement game.
func (w *writer) game() (body string, state []string) {
	w.defineAttacks()
	allowed := w.candidate().test(w.Value("where"))
	w.define(under("def allowed("+w.asked()+"):", prelude(allowed), "return "+allowed))
	if w.Value("players").Is("any") {
		w.definePlayOfAny()
	} else {
		w.definePlayInTurn()
	}
	setUp := assign("placed", "{}", only(w.every.slides != nil, "tracks"), "set()", only(w.Uses("arrival", "list", "when"), "arrivals"), "{}")
	return block(setUp, w.gameTerms()), gameState
}

// asked is the arguments of allowed.
func (w *writer) asked() string { return "x, y" + only(w.Uses("player", "where"), ", player") }

func (w *writer) isAllowed() string { return only(w.Has("where"), "allowed("+w.asked()+")") }

func (w *writer) defineAttacks() {
	w.define(under("def attacks(other, x, y):", w.takeUp("other"), "return "+joined(" or \\\n    ",
		only(w.every.leaps != nil, "any(placed.get((x + dx, y + dy)) == other for dx, dy in leaps)"),
		only(w.every.slides != nil, "any((other, track(x, y, dx, dy)) in tracks for dx, dy in slides)"))))
}

// place puts the player's piece on (x, y), and tells of the move.
func (w *writer) place() string {
	return block(
		only(w.limited() && w.endingMatters() && !w.Has("for"), under("if len(placed) > "+w.constant("limit")+":", w.atLimit())),
		"placed[x, y] = player",
		only(w.Uses("arrival", "list", "when"), "arrivals[x, y] = len(placed)"),
		only(w.every.slides != nil, block(w.takeUp("player"), "tracks.update((player, track(x, y, dx, dy)) for dx, dy in slides)")),
		"yield player, x, y",
		only(w.limited() && !w.endingMatters(), under("if len(placed) > "+w.constant("limit")+":", "return")))
}

const mustBegin = `assert placed, "there is no first square"`

func (w *writer) definePlayOfAny() {
	w.define(under("def play():",
		under("for x, y in squares():", provided(w.isAllowed(), "player = next(i for i in count(1) if not attacks(i, x, y))", w.place())),
		only(w.Has("where") || w.Has("block"), mustBegin)))
	w.define(under("def settled(x, y):", "return (x, y) in placed"+only(w.Has("where"), " or not "+w.isAllowed())))
}

// feared lists the players whose attacks a player avoids, as other.
func (w *writer) feared() string {
	fear := fixed.write(w.Items("fear")[0], syntax.Or, true)
	if count := w.Value("players"); !w.Has("fear") {
		fear = only(count != nil, "other != player")
		if !w.ownPieces() && count.Swept() {
			fear += " or " + fixed.operand(count) + " == 1"
		}
	}
	return "for other in " + w.playerNumbers() + only(fear != "", " if "+fear)
}

func (w *writer) definePlayInTurn() {
	w.define(under("def is_open(player, x, y):",
		"return "+all("(x, y) not in placed", w.isAllowed())+" and \\\n    not any(attacks(other, x, y) "+w.feared()+")"))

	choose := "p = next((p for p in ahead if is_open(player, *p)), None)"
	if w.Has("steer") {
		w.defineSteerTable()
		steered := all("len(placed) in steer", only(w.limited(), "len(placed) <= "+w.constant("limit")))
		choose = block(under("if "+steered+":", "p = square(steer[len(placed)])",
			"assert "+all(w.exists("*p"), "p not in placed")+`, "the square is not free"`), under("else:", choose))
	}
	if w.Has("start") {
		choose = block(under("if not placed:", "p = "+w.start(), only(w.Has("for") && w.existence() != "", `assert exists(*p), "the start is not on the board"`)), under("else:", choose))
	}
	w.define(under("def play():  # a square that is closed to a player stays so, and none looks back",
		"players = deque((i, squares()) for i in "+w.playerNumbers()+")",
		under("while players:",
			"player, ahead = players.popleft()", choose,
			under("if p:  # or else the player is out", "players.append((player, ahead))", "x, y = p", w.place()),
			only(w.Has("where") || w.Has("block"), mustBegin))))

	later := only(w.Has("steer"), " and \\\n    not any(n == number(x, y) for move, n in steer.items() if move >= len(placed))")
	w.define(under("def settled(x, y):", "return "+only(later != "", "(x, y) in placed or ")+"not any(is_open(i, x, y) for i in "+w.playerNumbers()+")"+later))
}

func (w *writer) gameTerms() string {
	if w.Has("for") {
		term := map[string]string{"squares": "len(numbers)", "moves": "len(numbers) - 1", "end": "numbers[-1]", "largest": "max(numbers)"}[w.Text("list")]
		return block("numbers = []",
			under("for player, x, y in play():", only(w.limited(), under("if len(numbers) > "+w.constant("limit")+":", w.atLimit())), "numbers.append(number(x, y))"),
			"return "+term)
	}
	s := w.candidate()
	if !w.bySquare() {
		s["moves"] = "(len(placed) - 1)"
		listed, totals := w.listed(s), w.Uses("total", "list", "when")
		return block(only(totals, "total = 0"), under("for player, x, y in play():", only(totals, "total += number(x, y)"), prelude(listed), listed))
	}
	s["player"], s["arrival"] = "placed.get((x, y), 0)", "arrivals.get((x, y), 0)"
	listed := under("if (x, y) not in placed:", "yield number(x, y)")
	if w.Has("by") {
		listed = w.listed(s)
	}
	return block("plays = play()", "next(plays)",
		under("for x, y in squares():", under("while not settled(x, y) and next(plays, None):", "pass"), prelude(listed), listed))
}
