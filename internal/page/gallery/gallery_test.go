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
