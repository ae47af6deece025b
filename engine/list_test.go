package engine_test

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/knightwalk/knightwalk/engine"
)

func TestAListsWalksAreThoseWrittenOut(t *testing.T) {
	for text, want := range map[string][]string{
		"for p in [knight, ferz + (1, 3)], b in [spiral, hex]; board b; piece slide p + p": {
			"[1 1] p = knight, b = spiral: piece slide knight + knight",
			"[1 2] p = knight, b = hex: board hex; piece slide knight + knight",
			"[2 1] p = ferz + (1, 3), b = spiral: piece slide ferz + slide (1, 3) + ferz + (1, 3)",
			"[2 2] p = ferz + (1, 3), b = hex: board hex; piece slide ferz + slide (1, 3) + ferz + (1, 3)",
		},
		"for p in [zebra + ferz], q in [alfil, wazir + p]; players p, q; place": {
			"[1 1] p = zebra + ferz, q = alfil: players zebra + ferz, alfil; place",
			"[1 2] p = zebra + ferz, q = wazir + zebra + ferz: players zebra + ferz, wazir + zebra + ferz; place",
		},
		"for a in [7, 2], b in 6..a; piece (a, b)":  {"[7 6] a = 7, b = 6: piece (7, 6)", "[7 7] a = 7, b = 7: piece (7, 7)"},
		"for a in 3..4, p in [(a, 1)]; piece p":     {"[3 1] a = 3, p = (3, 1): piece (3, 1)", "[4 1] a = 4, p = (4, 1): piece (4, 1)"},
		"for a in [5], b in [2 * a, 3]; start b":    {"[5 10] a = 5, b = 10: start 10", "[5 3] a = 5, b = 3: start 3"},
		"for rook in [zebra]; piece rook; least -x": {"[1] rook = zebra: piece zebra; least -x"},
	} {
		r, err := engine.Parse(text)
		if err != nil {
			t.Fatal(text, err)
		}
		var got []string
		for i := range r.Walks() {
			picked, err := r.Pick(i)
			if err != nil {
				t.Fatal(text, err)
			}
			got = append(got, fmt.Sprintf("%v %s: %s", r.Setting(i), r.Describe(i), picked))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s has the walks\n%s", text, strings.Join(got, "\n"))
		}
	}
}

func TestAListOfPiecesGivesThePublishedLengths(t *testing.T) {
	r, err := engine.Parse("for p in [knight, camel, zebra]; piece p")
	if err != nil {
		t.Fatal(err)
	}
	var got [][2]int64
	for term, err := range engine.Terms(context.Background(), r, math.MaxInt64) {
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, [2]int64{term.Index, term.Value})
	}
	if want := [][2]int64{{1, 2016}, {2, 3723}, {3, 4634}}; !slices.Equal(got, want) { // A323469 and A323749
		t.Errorf("got %v, want %v", got, want)
	}
	if _, err := r.With("for p in 1..3"); err == nil || !strings.Contains(err.Error(), `no piece "p"`) {
		t.Errorf("a piece whose list was replaced gives %v", err)
	}
}

func TestAListHasAtMostAThousandItems(t *testing.T) {
	list := "for a in [1" + strings.Repeat(",1", 999)
	if r, err := engine.Parse(list + "]"); err != nil || r.Walks() != 1000 {
		t.Errorf("1,000 items give %v", err)
	}
	if _, err := engine.Parse(list + ",1]"); err == nil || !strings.Contains(err.Error(), "at most 1,000 items") {
		t.Errorf("1,001 items give %v", err)
	}
}
