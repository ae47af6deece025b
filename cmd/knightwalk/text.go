package main

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/knightwalk/knightwalk/engine"
)

// printable spells out the characters that could steer a terminal: a rule or a
// link may come from a stranger.
func printable(text string) string {
	var b strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return b.String()
}

// columns lines up rows of cells, a row a line.
func columns(rows [][]string) string {
	var b strings.Builder
	w := tabwriter.NewWriter(&b, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		_, _ = fmt.Fprintln(w, strings.Join(row, "\t")) // a strings.Builder never fails
	}
	_ = w.Flush()
	return b.String()
}

func place(p engine.Point) string { return fmt.Sprintf("(%d, %d)", p.X, p.Y) }

// moveName gives a move with its term, as people confuse the two by one.
func moveName(rule *engine.Rule, move int64) string {
	if rule.List() != engine.ListNumbers {
		return fmt.Sprint("move ", move)
	}
	return fmt.Sprintf("move %d, a(%d)", move, move+rule.Offset())
}

func ruleText(text string) string { return cmp.Or(text, "(every default)") }
