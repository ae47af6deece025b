package sweep

import (
	"strconv"

	"github.com/knightwalk/knightwalk/engine"
)

// Inherit takes the rows that still stand from the table of a rule which differs only in a lower limit. Any other gives none.
func (t *Table) Inherit(old *Table) {
	if !Furthers(t.Rule, old.Rule) {
		return
	}
	_, steered := t.Rule.Clause("steer") // a steer that was past the limit may now free a trapped piece
	for _, row := range old.Rows {
		if row.Ending == Endless || row.Ended() && (!steered || !atLimit(old.Rule, row)) {
			t.Add(row)
		}
	}
}

// Furthers reports whether a sweep differs from an old one only in a higher limit.
func Furthers(rule, old *engine.Rule) bool {
	limit, _ := rule.Clause("limit")
	raised, err := old.With("limit " + limit)
	return err == nil && raised.String() == rule.String() && raises(old, limit)
}

// FurtherLimit is the limit with which a sweep goes on: ten times its own, in every walk.
func FurtherLimit(rule *engine.Rule) string {
	text, _ := rule.Clause("limit")
	if limit, err := strconv.ParseInt(text, 10, 64); err == nil {
		return strconv.FormatInt(max(10*limit, 100), 10)
	}
	return "10 * (" + text + ")"
}

// raises reports whether a limit is known to be no lower than a sweep's own, in every walk.
func raises(rule *engine.Rule, limit string) bool {
	text, _ := rule.Clause("limit")
	own, ownErr := strconv.ParseInt(text, 10, 64)
	other, otherErr := strconv.ParseInt(limit, 10, 64)
	if ownErr == nil && otherErr == nil || limit == "none" {
		return own < other || limit == "none"
	}
	further, err := rule.With("limit " + FurtherLimit(rule))
	if err != nil {
		return false
	}
	text, _ = further.Clause("limit")
	return text == limit
}

func atLimit(rule *engine.Rule, row Row) bool {
	walk, _ := rule.Pick(row.Index) // it has been walked
	limit, _ := walk.Limit()
	return row.Moves == limit
}
