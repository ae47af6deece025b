package catalog

import (
	"testing"

	"github.com/knightwalk/knightwalk/engine/internal/rule"
)

func TestEveryEntryIsSound(t *testing.T) {
	entries, err := load()
	if err != nil {
		t.Fatal(err)
	}
	seen := map[string]bool{}
	for _, e := range entries {
		r, err := rule.Parse(e.ID, Rules)
		switch {
		case err != nil:
			t.Errorf("%s: %v", e.ID, err)
		case r.String() != e.Rule:
			t.Errorf("%s: write its rule as %q", e.ID, r)
		case r.First().Offset != e.Offset:
			t.Errorf("%s: its rule has offset %d, the OEIS %d", e.ID, r.First().Offset, e.Offset)
		case e.Title == "" || e.Author == "":
			t.Errorf("%s lacks its title or its author", e.ID)
		case seen[e.ID] || seen[e.Rule]:
			t.Errorf("%s repeats an A-number or a rule", e.ID)
		}
		seen[e.ID], seen[e.Rule] = true, true
	}
}

func TestKindsAndVariants(t *testing.T) {
	want := map[string][2]string{
		"A329518": {"The three core walks", ""},
		"A316338": {"The trapped knight", "A316667"},
		"A317105": {"Other pieces", "A317106"},
		"A316334": {"Other boards", "A316588"},
		"A383185": {"Other choices", "A375925"}, // only differences of numbers count
		"A383183": {"Other choices", ""},        // from 0 moves the primes
		"A323472": {"Sweeps", "A323469"},
	}
	for _, e := range Entries() {
		if w, ok := want[e.ID]; ok && w != [2]string{e.Kind, e.VariantOf} {
			t.Errorf("%s: %q, variant of %q; want %q", e.ID, e.Kind, e.VariantOf, w)
		}
	}
}

func TestBadLinesAreRefused(t *testing.T) {
	for _, line := range []string{
		"A000001 | | Title",
		"A000001 | | Title | Author | 2020 | 1 | 1,two",
		"A000001 | | Title | Author | 2020 | 1 | 1,2 | colour red",
	} {
		if _, err := parseLine(line); err == nil {
			t.Errorf("accepted %q", line)
		}
	}
}
