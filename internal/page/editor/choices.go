package editor

import (
	"fmt"
	"slices"

	"github.com/knightwalk/knightwalk/engine"
)

// A Choice is a common way to pick the next square: the values of three clauses, in canonical text.
type Choice struct {
	Name                string
	least, where, route string
}

const noTrap = "exits == 0"

// Choices returns the menu.
func Choices() []Choice {
	return []Choice{
		{Name: "the lowest number"},
		{Name: "the nearest number", least: "abs(n - here.n)"},
		{Name: "the nearest square", least: "dist2"},
		{Name: "the lowest that is no trap", least: noTrap},
		{Name: "the fewest ways onward (Warnsdorff)", least: "exits"},
		{Name: "the least crowded square", least: "crowd"},
		{Name: "the square nearest home", least: "x^2 + y^2"},
		{Name: "a prime, if it can", least: "not isprime(n)"},
		{Name: "the fewest divisors", least: "numdiv(n)"},
		{Name: "the most divisors", least: "-numdiv(n)"},
		{Name: "the lowest on another ring", where: "ring != here.ring"},
		{Name: "the lowest, never by the same leap twice", where: "dx != last.dx or dy != last.dy"},
		{Name: "each perfect power in turn", route: "ispower(n)"},
		{Name: "each prime in turn", route: "isprime(n)"},
	}
}

// ChoiceOf returns a rule's place in the menu, or -1.
func ChoiceOf(rule *engine.Rule) int {
	clause := func(name string) string { return Written(rule, name) }
	least := clause("least")
	// A329518 says the same by its crowd, which holds only where every square exists and takes one visit.
	if least == fmt.Sprintf("max(crowd, %d)", len(rule.Players()[0].Leaps)-1) && !Mixed(rule) && len(rule.Board().Edges()) == 0 && clause("block")+clause("visits") == "" {
		least = noTrap
	}
	return slices.IndexFunc(Choices(), func(c Choice) bool {
		return c.least == least && c.where == clause("where") && c.route == clause("route")
	})
}

// Edit makes the choice, and removes the clauses that cannot go with it.
func (c Choice) Edit() Edit {
	if c.route != "" {
		return clauses([2]string{"least"}, [2]string{"where"}, [2]string{"visits"}, [2]string{"retreat"}, [2]string{"reach"}, [2]string{"route", c.route})
	}
	return reaching(clauses([2]string{"lookahead"}, [2]string{"route"}, [2]string{"where", c.where}, [2]string{"least", c.least}))
}

// Possible reports, for each place in the menu, whether a rule can take that choice.
func Possible(rule *engine.Rule) (possible []bool) {
	text := rule.String()
	for _, c := range Choices() {
		_, err := c.Edit()(text, rule)
		possible = append(possible, err == nil)
	}
	return possible
}

// yieldingChoice makes an edit. If the menu's choice cannot go with it, the menu goes back to its first.
func yieldingChoice(edit Edit) Edit {
	return func(text string, rule *engine.Rule) (string, error) {
		if ChoiceOf(rule) < 0 {
			return reaching(edit)(text, rule)
		}
		return firstOf(reaching(edit), after(edit, [2]string{"lookahead"}, [2]string{"route"}, [2]string{"where"}, [2]string{"least"}))(text, rule)
	}
}

// keepingChoice makes an edit of other clauses, and keeps the menu's choice where its spelling no longer means it.
func keepingChoice(edit Edit) Edit {
	return func(text string, before *engine.Rule) (string, error) {
		text, err := edit(text, before)
		if err != nil {
			return text, err
		}
		now, err := engine.Parse(text)
		if choice := ChoiceOf(before); err == nil && choice >= 0 && ChoiceOf(now) < 0 {
			return Choices()[choice].Edit()(text, now)
		}
		return text, err
	}
}
