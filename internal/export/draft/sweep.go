package draft

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/export"
	"github.com/knightwalk/knightwalk/internal/picture/sweep"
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
		if row.Ending == sweep.Endless {
			e.endless++
		}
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

// patience lets the program give up on the walks that never end, long after the others have ended.
func (e sweepAccount) patience() string {
	return either(e.endless == 0, "none", fmt.Sprint(max(2*e.table.Longest.Moves, 100_000)))
}

func (e sweepAccount) picture() string {
	return "Image showing the " + counted(e.Rule.Walks(), e.table.Noun())
}

func (e sweepAccount) comments() []string {
	count, last := int64(len(e.terms)), e.terms[len(e.terms)-1]
	walks, from := count, "from"
	steps, reworked := e.Rule.Clause("then")
	if reworked {
		walks, from = int64(len(e.known())), "made from the "+e.table.Noun()+"s with"
	}
	lines := []string{fmt.Sprintf("The b-file has %s, %s %s to %s; the last is a(%d) = %d. %s", counted(count, "term"),
		from, e.speaker.setting(0), e.speaker.setting(walks-1), last.Index, last.Value, e.largestTerm())}
	if e.nextUnknown {
		lines = append(lines, fmt.Sprintf("a(%d) is unknown: for %s the %s had not ended after %s.", last.Index+1, e.speaker.setting(walks), e.table.Noun(), counted(e.table.Rows[walks].Moves, "move")))
	}
	if i := slices.IndexFunc(e.table.Rows, func(r sweep.Row) bool { return r.Ending == sweep.Endless }); e.endless > 0 {
		lines = append(lines, fmt.Sprintf("A walk that gives -1 is proved never to end, as its moves come to repeat: for %s, with period %d after %s. The program proves nothing, and gives -1 after %s moves.",
			e.speaker.setting(int64(i)), e.table.Rows[i].Period, counted(e.table.Rows[i].Moves-int64(e.table.Rows[i].Period), "move"), e.patience()))
	}
	if strings.Contains(steps, "sorted") {
		lines = append(lines, "Other walks than these could give terms in between.")
	}
	return lines
}

func (e sweepAccount) example() (lines []string, err error) {
	row, first := e.table.Rows[0], e.terms[0]
	story := fmt.Sprintf("For %s, the %s ends on square %d after %s", e.speaker.setting(0), e.table.Noun(), row.End, counted(row.Moves, "move"))
	if row.Ending == sweep.Endless {
		story = fmt.Sprintf("For %s, the walk never ends", e.speaker.setting(0))
	}
	if e.speaker.Has("then") {
		return []string{fmt.Sprintf("%s, which gives %d.", story, row.Term)}, nil
	}
	lines = []string{fmt.Sprintf("%s, so a(%d) = %d.", story, first.Index, first.Value)}
	if len(e.Rule.Variables()) == 2 && e.speaker.indexed() {
		lines = append(append(lines, "The first rows are:"), e.rows()...)
	}
	return lines, nil
}

// rows sets out the first terms of a sweep with two ranges.
func (e sweepAccount) rows() (lines []string) {
	const mostRows, mostTerms = 6, 12
	for rest := e.terms; len(rest) > 0 && len(lines) < mostRows; {
		n := e.Rule.Setting(rest[0].Index - e.Rule.Offset())[0]
		var row []int64
		for ; len(rest) > 0 && e.Rule.Setting(rest[0].Index - e.Rule.Offset())[0] == n; rest = rest[1:] {
			row = append(row, rest[0].Value)
		}
		lines = append(lines, fmt.Sprintf("  n = %d: %s%s", n, listed(row[:min(len(row), mostTerms)]), either(len(row) > mostTerms, ", ...", ";")))
	}
	return lines
}
