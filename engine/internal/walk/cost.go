package walk

import "github.com/knightwalk/knightwalk/engine/internal/rule"

// Costs, in the units of package pace.
const (
	lookCost   = 4     // whether one square is visited
	theoryCost = 5_000 // a function that may have to factor a large number
)

// cost bounds the work of one evaluation.
func cost(node *rule.Node, leaps int) int {
	units := 1
	switch {
	case node.Is(rule.Crowd), node.Is(rule.Exits):
		units = leaps * lookCost
	case node.Is(rule.Seen):
		units = lookCost
	case node.Op == rule.OpCall:
		units = callCost(node.Word) * len(node.Args)
	}
	for _, arg := range node.Args {
		units += cost(arg, leaps)
	}
	return units
}

func callCost(function string) int {
	switch function {
	case "abs", "sign", "min", "max", "if":
		return 1
	case "gcd", "issquare", "sumdigits", "nthdigit", "knightdist", "visited", "number":
		return 10
	case "ispower":
		return 200
	}
	return theoryCost
}

func uses(e *rule.Expr) rule.Names {
	if e == nil {
		return 0
	}
	return e.Uses
}

// choiceUses returns the names that choosing a move reads.
func choiceUses(plan *rule.Plan) rule.Names {
	names := uses(plan.Where)
	for _, e := range plan.Least {
		names |= e.Uses
	}
	return names
}
