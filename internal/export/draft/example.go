package draft

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/terms/check"
)

// example works one move through.
func (e walkAccount) example() (string, error) {
	why, err := e.tellingMove()
	if err != nil {
		return "", err
	}
	term := slices.IndexFunc(e.terms, func(t engine.Term) bool { return t.Step.Move == why.Move })
	if e.Rule.List() == engine.ListDerived && term < 0 { // that move gives no term, so take the first that does
		if term = slices.IndexFunc(e.terms, func(t engine.Term) bool { return t.Step.Move > 0 }); term >= 0 {
			if why, err = e.walk.Explain(e.terms[term].Step.Move); err != nil {
				return "", err
			}
		}
	}
	lines := []string{fmt.Sprintf("Move %d: %s", why.Move, withoutCommas(why.Summary))}
	if term >= 0 && e.Rule.List() != engine.ListTraps {
		t := e.terms[term]
		lines[0] = strings.TrimSpace(fmt.Sprintf("a(%d) = %d. %s %s", t.Index, t.Value, lines[0], check.Origin(e.Rule, t)))
	}
	if why.Leg != nil {
		var path []int64
		for _, step := range why.Leg.Path {
			path = append(path, step.Number)
		}
		return fmt.Sprintf("%s\nThe leg to %d is %s.", lines[0], why.Leg.Target, listed(path)), nil
	}
	slices.SortStableFunc(why.Candidates, func(a, b engine.Candidate) int { return cmp.Compare(a.Number, b.Number) })
	var candidates []string
	for _, c := range why.Candidates {
		if c.Verdict != engine.Missing {
			candidates = append(candidates, fmt.Sprintf("  %d: %s", c.Number, withoutCommas(c.Reason)))
		}
	}
	if why.Move > 0 {
		lines = slices.Concat(lines, []string{e.candidatesHeading(why)}, candidates)
	}
	return strings.Join(lines, "\n"), nil
}

func (e walkAccount) candidatesHeading(why engine.Explanation) string {
	if piece := e.Rule.Players()[max(why.To.Player, 1)-1]; piece.Anywhere || len(piece.Slides) > 0 {
		return fmt.Sprintf("Among the squares that it can reach from %d are:", why.From.Number)
	}
	return fmt.Sprintf("The squares one leap from %d are:", why.From.Number)
}

// tellingMove picks the move that shows the rule best: the first early one that is not
// steered and does not go to the lowest unvisited square, else the first dodge, else the second.
func (e walkAccount) tellingMove() (engine.Explanation, error) {
	const early, usual = 200, 2
	moves := e.walk.Status().Moves
	for move := int64(1); move <= min(moves, early) && !e.Rule.IsRoute(); move++ {
		why, err := e.walk.Explain(move)
		if err != nil || !why.Steered && slices.ContainsFunc(why.Candidates, func(c engine.Candidate) bool {
			return c.Number < why.To.Number && (c.Verdict == engine.Open || c.Verdict == engine.Forbidden)
		}) {
			return why, err
		}
	}
	if dodges := e.walk.Dodges(); len(dodges) > 0 {
		return e.walk.Explain(dodges[0])
	}
	return e.walk.Explain(min(moves, usual))
}

// withoutCommas takes the commas out of the numbers in a sentence.
func withoutCommas(text string) string {
	digit := func(i int) bool { return 0 <= i && i < len(text) && '0' <= text[i] && text[i] <= '9' }
	var kept []byte
	for i := range len(text) {
		if text[i] != ',' || !digit(i-1) || !digit(i+1) {
			kept = append(kept, text[i])
		}
	}
	return string(kept)
}
