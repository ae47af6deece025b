package export

import (
	"strings"
	"testing"

	"github.com/knightwalk/knightwalk/internal/terms/bfile"
	"github.com/knightwalk/knightwalk/internal/tool/ruletest"
)

func TestHowManyTerms(t *testing.T) {
	for _, c := range []struct {
		rule  string
		count int64
		lines int
		note  string
	}{
		{"A329518", 0, 23015, "whole sequence, 23,015 terms"},
		{"A329518", 7, 7, "first 7 terms"},
		{"A362027", 500, 130, "whole sequence"},
		{"piece wazir; board snake; size 316", 0, 316 * 316, "whole sequence"},
		{"piece wazir; board snake; size 317", 0, 10000, "first 10,000 terms"},
		{"piece wazir; limit none", 0, 10000, "first 10,000 terms"},
		{"limit 50", 0, 51, "first 51 terms"},
		{"list unvisited", 0, 10000, "first 10,000 terms"},
		{"A327602", 0, 10000, "ours alone"},
		{"for a in 2..4; piece (a, 1); limit 5000", 0, 3 + 1, "limit of 5000 moves for a(4)"},
	} {
		rule := ruletest.Parse(t, c.rule)
		var out strings.Builder
		notes, err := Terms(t.Context(), Work{}, &out, rule, bfile.BFile, c.count)
		if lines := strings.Count(out.String(), "\n"); err != nil || lines != c.lines {
			t.Errorf("%q: %d lines, error %v", c.rule, lines, err)
		}
		wantWords(t, strings.Join(notes, " "), c.note)
	}
}

func TestTheTermsBeforeAnErrorAreExported(t *testing.T) {
	for _, count := range []int64{0, 15} {
		var out strings.Builder
		notes, err := Terms(t.Context(), Work{}, &out, ruletest.Parse(t, "for a in 1..20; start a; block 10"), bfile.BFile, count)
		if lines := strings.Count(out.String(), "\n"); err != nil || lines != 9 {
			t.Errorf("count %d: %d lines, error %v", count, lines, err)
		}
		wantWords(t, strings.Join(notes, " "), "first 9 terms. It stops there because of an error: with a = 10")
	}
}
