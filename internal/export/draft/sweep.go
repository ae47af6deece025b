package draft

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/export"
	"github.com/knightwalk/knightwalk/internal/picture/sweep"
	"github.com/knightwalk/knightwalk/internal/terms/check"
)

// A sweepAccount is what a draft says of a sweep.
type sweepAccount struct {
	*entry
	table *sweep.Table
}

// known returns the walks before the first whose term is unknown, since a b-file has no gaps.
func (e sweepAccount) known() []sweep.Row {
	rows := e.table.Rows
	if i := slices.IndexFunc(rows, func(r sweep.Row) bool { return r.Ending == sweep.Limit }); i >= 0 {
		return rows[:i]
	}
	return rows
}

func (e sweepAccount) takeTerms(context.Context, export.Work) error {
	var values []int64
	for _, row := range e.known() {
		values = append(values, row.Term)
	}
	walks := len(values)
	values, err := e.Rule.Then(values, int64(walks) == e.Rule.Walks())
	e.nextUnknown = len(values) < export.UsualTerms && walks < len(e.table.Rows)
	if e.nextUnknown && len(values) == 0 {
		return fmt.Errorf(`the first term is unknown, as the walk with %s reached the limit; set a higher "limit" in the rule`, e.table.Setting(int64(walks)))
	}
	for i, value := range values[:min(len(values), export.UsualTerms)] {
		e.terms = append(e.terms, engine.Term{Index: e.Rule.Offset() + int64(i), Value: value})
	}
	return err
}

// finite is false, as a sweep's range is the author's choice.
func (sweepAccount) finite() bool { return false }

func (e sweepAccount) picture() (name, key string) {
	return "Map of the " + counted(e.Rule.Walks(), "walk"), ""
}

func (e sweepAccount) comments() []string {
	count, last := int64(len(e.terms)), e.terms[len(e.terms)-1]
	walks, from := count, "from"
	steps, reworked := e.Rule.Clause("then")
	if reworked {
		walks, from = int64(len(e.known())), "made from the walks with"
	}
	lines := []string{fmt.Sprintf("The b-file has %s, %s %s to %s; the last is a(%d) = %d. %s", counted(count, "term"),
		from, e.table.Setting(0), e.table.Setting(walks-1), last.Index, last.Value, e.largestTerm())}
	if e.nextUnknown {
		lines = append(lines, fmt.Sprintf("a(%d) is unknown: for %s the walk had not ended after %s.", last.Index+1, e.table.Setting(walks), counted(e.table.Rows[walks].Moves, "move")))
	}
	if strings.Contains(steps, "sorted") {
		lines = append(lines, "Other walks than these could give terms in between.")
	}
	return lines
}

func (e sweepAccount) example() (string, error) {
	first := e.terms[0]
	if _, reworked := e.Rule.Clause("then"); reworked {
		return fmt.Sprintf("For %s the result is: %s, which gives %d. a(%d) = %d. %s", e.table.Setting(0), withoutCommas(e.table.Story(e.table.Rows[0])),
			e.table.Rows[0].Term, first.Index, first.Value, check.Origin(e.Rule, first)), nil
	}
	return fmt.Sprintf("a(%d) = %d. For %s the result is: %s.", first.Index, first.Value, e.table.Setting(0), withoutCommas(e.table.Story(e.table.Rows[0]))), nil
}
