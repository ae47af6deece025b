package draft

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/export"
	"github.com/knightwalk/knightwalk/internal/picture/sweep"
)

// A sweepAccount is what a draft says of a sweep.
type sweepAccount struct {
	*entry
	table *sweep.Table
}

// takeTerms stops at the first unknown term, since a b-file has no gaps.
func (e sweepAccount) takeTerms(context.Context, export.Work) error {
	rows := e.table.Rows[:min(len(e.table.Rows), export.UsualTerms)]
	if i := slices.IndexFunc(rows, func(r sweep.Row) bool { return r.Ending == sweep.Limit }); i == 0 {
		return errors.New(`the first term is unknown, as its walk reached the limit; set a higher "limit" in the rule`)
	} else if i > 0 {
		rows, e.nextUnknown = rows[:i], true
	}
	for _, row := range rows {
		e.terms = append(e.terms, engine.Term{Index: e.Rule.Offset() + row.Index, Value: row.Term})
	}
	return nil
}

// finite is false, as a sweep's range is the author's choice.
func (sweepAccount) finite() bool { return false }

func (e sweepAccount) picture() (name, key string) {
	return "Map of the " + counted(e.Rule.Walks(), "walk"), ""
}

func (e sweepAccount) comments() []string {
	count, last := int64(len(e.terms)), e.terms[len(e.terms)-1]
	lines := []string{fmt.Sprintf("The b-file has %s, from %s to %s; the last is a(%d) = %d. %s", counted(count, "term"),
		e.table.Setting(0), e.table.Setting(count-1), last.Index, last.Value, e.largestTerm())}
	if e.nextUnknown {
		lines = append(lines, fmt.Sprintf("a(%d) is unknown: for %s the walk had not ended after %s.", last.Index+1, e.table.Setting(count), counted(e.table.Rows[count].Moves, "move")))
	}
	return lines
}

func (e sweepAccount) example() (string, error) {
	first := e.terms[0]
	return fmt.Sprintf("a(%d) = %d. For %s the result is: %s.", first.Index, first.Value, e.table.Setting(0), withoutCommas(e.table.Story(e.table.Rows[0]))), nil
}
