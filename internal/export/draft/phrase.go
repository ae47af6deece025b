package draft

import (
	"strings"

	"github.com/knightwalk/knightwalk/internal/export/syntax"
)

// A measure is a usual expression in words: as a value of a square, and as what follows "the square" for its two extremes.
type measure struct{ value, least, most string }

func counting(things string) measure {
	return measure{"number of " + things, "with the fewest " + things, "with the most " + things}
}

// measures is keyed by formula.
var measures = map[string]measure{
	"m":         {"number", "with the lowest number", "with the highest number"},
	"x":         {value: "x-coordinate"},
	"y":         {value: "y-coordinate"},
	"r":         {"ring", "in the innermost ring", "in the outermost ring"},
	"L":         {"squared length of the move", "nearest to the piece", "farthest from the piece"},
	"s":         counting("visits"),
	"c":         counting("visited squares one leap away"),
	"e":         counting("onward moves"),
	"A":         {value: "place in the order of taking (from 1, or 0 if it is never taken)"},
	"p":         {value: "player"},
	"|m - m0|":  {"difference between its number and that under the piece", "whose number is closest to that of the current square", "whose number is farthest from that of the current square"},
	"x^2 + y^2": {"squared distance from the origin", "closest to the origin", "farthest from the origin"},
	"|x| + |y|": {value: "taxicab distance from the origin"},
	"K(x,y)":    {value: "distance from the origin in knight moves"},
	"tau(m)":    counting("divisors"),
	"omega(m)":  counting("distinct prime factors"),
	"gpf(m)":    {value: "greatest prime factor"},
	"ds(m)":     {value: "digit sum"},
}

// usual is the measure that a tree is, if any. It leaves nothing to explain.
func (s *speaker) usual(n *syntax.Node) measure {
	aside := speaker{Rule: s.Rule, letters: s.letters}
	found := measures[aside.formula(n)]
	if aside.formula(n) == "x^2 + y^2" && s.Board().Hex() { // which is then no distance
		return measure{}
	}
	return found
}

// value follows "the" and precedes "of the square".
func (s *speaker) value(n *syntax.Node) string {
	if value := s.usual(n).value; value != "" {
		return value
	}
	return "value of " + s.formula(n)
}

// best follows "the square", for the one with the least score.
func (s *speaker) best(score *syntax.Node) string {
	negated := score.Negated() != nil
	if negated {
		score = score.Negated()
	}
	if score.Condition() {
		return s.such(score, negated) + ", if there is one"
	}
	if usual := s.usual(score); usual.least != "" {
		return either(negated, usual.most, usual.least)
	}
	return either(negated, "with the largest ", "with the smallest ") + s.value(score)
}

// such follows "square" for one of which a condition holds, or does not.
func (s *speaker) such(n *syntax.Node, holds bool) string {
	condition := s.condition(n, holds)
	if simple := !strings.Contains(condition, " and ") && !strings.Contains(condition, " or "); simple {
		if rest, ok := strings.CutPrefix(condition, "its "); ok {
			return "whose " + rest
		}
		if rest, ok := strings.CutPrefix(condition, "it "); ok {
			return "that " + rest
		}
	}
	return "such that " + condition
}

// condition says that a tree is not 0 if it holds, and else that it is 0. The square is "it".
func (s *speaker) condition(n *syntax.Node, holds bool) string {
	is := either(holds, " is ", " is not ")
	switch {
	case n.Is("not"):
		return s.condition(n.Args[0], !holds)
	case n.Is("and"), n.Is("or"):
		return strings.Join(each(n.Args, func(arg *syntax.Node) string { return s.part(arg, holds, n.Is("and") == holds) }), either(n.Is("and") == holds, " and ", " or "))
	case n.Binding() == syntax.Comparison:
		return s.comparison(n, holds)
	case n.Is("isprime"), n.Is("issquare"), n.Is("ispower"):
		subject := "its number"
		if !n.Args[0].Is("n") {
			subject = s.formula(n.Args[0])
		}
		return subject + is + map[string]string{"isprime": "prime", "issquare": "a perfect square", "ispower": "a perfect power"}[n.Word]
	case n.Is("visited"):
		return "the square at (" + s.arguments(n.Args) + ")" + either(holds, " has", " has not") + " been visited"
	case n.Is("common") && len(n.Args) == 2:
		return s.formula(n.Args[0]) + " and " + s.formula(n.Args[1]) + either(holds, " share a digit", " share no digit")
	case n.Is("%") && n.Args[1].Is("2"):
		return s.formula(n.Args[0]) + either(holds, " is odd", " is even")
	}
	if said, ok := map[string][2]string{
		"seen":    {"it has been visited", "it has not been visited"},
		"exits":   {"it is not a dead end", "it is a dead end"},
		"crosses": {"it is reached by crossing the path", "it is reached without crossing the path"},
		"dodged":  {"it was taken to avoid a dead end", "it was not taken to avoid a dead end"},
		"arrival": {"it is ever taken", "it is never taken"},
	}[n.Word]; ok && n.Kind == syntax.Name {
		return either(holds, said[0], said[1])
	}
	return s.formula(n) + either(holds, " != 0", " = 0")
}

// part is one side of a conjunction, or else of a disjunction. It has brackets if it is itself of the other sort.
func (s *speaker) part(n *syntax.Node, holds, conjunction bool) string {
	for n.Is("not") {
		n, holds = n.Args[0], !holds
	}
	mixed := (n.Is("and") || n.Is("or")) && (n.Is("and") == holds) != conjunction
	return either(mixed, "("+s.condition(n, holds)+")", s.condition(n, holds))
}

func (s *speaker) comparison(n *syntax.Node, holds bool) string {
	if n.Args[0].Is("exits") && n.Args[1].Is("0") && (n.Is("==") || n.Is("!=") || n.Is(">")) {
		return s.condition(n.Args[0], holds != n.Is("=="))
	}
	signs := map[string][2]string{"==": {"=", "!="}, "!=": {"!=", "="}, "<": {"<", ">="}, "<=": {"<=", ">"}, ">": {">", "<="}, ">=": {">=", "<"}}[n.Word]
	return s.formula(n.Args[0]) + " " + either(holds, signs[0], signs[1]) + " " + s.formula(n.Args[1])
}

// many writes "1 move" or "n moves".
func (s *speaker) many(n *syntax.Node, noun string) string {
	return s.term(n, syntax.Product) + " " + noun + either(n.Is("1"), "", "s")
}
