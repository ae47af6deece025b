package walk

import "github.com/knightwalk/knightwalk/engine/internal/rule"

// lookCost is the work of asking whether one square is visited, in the units of package pace.
const lookCost = 4

// cost bounds the work of one evaluation.
func cost(node *rule.Node, leaps int) int {
	units := 1
	switch {
	case node.Is(rule.Crowd), node.Is(rule.Exits):
		units = leaps * lookCost
	case node.Is(rule.Seen):
		units = lookCost
	case node.Op == rule.OpCall:
		units = node.CallCost()
	}
	for _, arg := range node.Args {
		units += cost(arg, leaps)
	}
	return units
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
