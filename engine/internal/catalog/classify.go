package catalog

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/knightwalk/knightwalk/engine/internal/rule"
)

// classify works out from the rules each entry's kind, and which entries show
// one walk. Of those, the first with the fewest changes of view gets the card.
func classify(entries []Entry) error {
	walks, views := make([]string, len(entries)), make([]int, len(entries))
	cards := map[string]int{}
	for i := range entries {
		e := &entries[i]
		r, err := rule.Parse(e.Rule, nil)
		if err != nil {
			return fmt.Errorf("the rule of %s: %w", e.ID, err)
		}
		e.Kind = cmp.Or(e.Kind, kind(r))
		walks[i], views[i] = walkOf(r)
		if card, ok := cards[walks[i]]; !ok || views[i] < views[card] {
			cards[walks[i]] = i
		}
	}
	for i := range entries {
		if card := cards[walks[i]]; card != i {
			entries[i].VariantOf, entries[i].Kind = entries[card].ID, entries[card].Kind
		}
	}
	return nil
}

func kind(r *rule.Rule) string {
	has := func(keywords ...string) bool {
		for _, keyword := range keywords {
			if _, set := r.Clause(keyword); set {
				return true
			}
		}
		return false
	}
	switch {
	case has("for"):
		return "Sweeps"
	case has("where", "least", "visits", "retreat", "route"):
		return "Other choices"
	case has("board"):
		return "Other boards"
	case has("piece"):
		return "Other pieces"
	}
	return "The trapped knight"
}

// walkOf is the text of the clauses that decide the path, and a count of those
// that only change how it is shown.
func walkOf(r *rule.Rule) (walk string, views int) {
	var path []string
	for clause := range strings.SplitSeq(r.String(), "; ") {
		switch keyword, _, _ := strings.Cut(clause, " "); {
		case keyword == "list", keyword == "offset", keyword == "from" && !r.DependsOnFrom():
			views++
		case clause != "":
			path = append(path, clause)
		}
	}
	return strings.Join(path, "; "), views
}
