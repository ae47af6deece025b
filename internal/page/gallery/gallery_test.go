package gallery_test

import (
	"slices"
	"testing"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/page/gallery"
)

func cards() (all []gallery.Card) {
	for _, group := range gallery.Groups() {
		all = append(all, group.Cards...)
	}
	return all
}

func TestEveryEntryIsOnOneCard(t *testing.T) {
	count := map[string]int{}
	for _, card := range cards() {
		count[card.ID]++
		for _, variant := range card.Variants {
			count[variant.ID]++
			if variant.ID == "A316338" && card.Difference(variant) != "from 0; list unvisited" {
				t.Errorf("A316338 differs from %s by %q", card.ID, card.Difference(variant))
			}
		}
	}
	for _, entry := range engine.Catalog() {
		if count[entry.ID] != 1 {
			t.Errorf("%s is on %d cards", entry.ID, count[entry.ID])
		}
	}
}

func TestSearch(t *testing.T) {
	for search, want := range map[string][]string{
		"a362027":                  {"A362027"},
		"362027":                   {"A362027"},
		"https://oeis.org/A362027": {"A362027"},
		"A316337":                  {"A316667"}, // a variant finds its card
		"Collatz KING":             {"A364247"},
		"[9, 12, 15, 18, 7, ...]":  {"A362027"},
		"9 12 15 18 8":             nil,
		"<img>":                    nil,
	} {
		var got []string
		for _, card := range cards() {
			if card.Matches(search) {
				got = append(got, card.ID)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q finds %v, want %v", search, got, want)
		}
	}
}

func TestASearchNeedsNoAccentsOrExactPunctuation(t *testing.T) {
	for search, same := range map[string]string{
		"Daniel Karssen":       "Daniël Karssen",
		"Danie\u0308l Karssen": "Daniël Karssen",
		"Maki":                 "Mäki",
		"N.J.A. Sloane":        "N. J. A. Sloane",
		"(1, 10, 3)":           "1 10 3",
	} {
		found := 0
		for _, card := range cards() {
			if card.Matches(search) != card.Matches(same) {
				t.Errorf("%q and %q differ on %s", search, same, card.ID)
			} else if card.Matches(search) {
				found++
			}
		}
		if found == 0 || found == len(cards()) {
			t.Errorf("%q finds %d cards", search, found)
		}
	}
}
