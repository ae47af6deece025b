// Package gallery arranges the catalogue as cards, and filters and searches them. It imports only the engine.
package gallery

import (
	"slices"
	"strings"

	"github.com/knightwalk/knightwalk/engine"
)

// unnamed stands for every leaper that is written by its leap.
const unnamed = "other leapers"

// A Card is one walk, with the entries that show it another way.
type Card struct {
	engine.Entry
	Variants []engine.Entry
	Pieces   []string // all that its piece is made of
	Board    string
}

func newCard(entry engine.Entry) Card {
	card, pieces := Card{Entry: entry, Board: "spiral"}, "knight"
	for clause := range strings.SplitSeq(entry.Rule, "; ") {
		switch keyword, text, _ := strings.Cut(clause, " "); {
		case keyword == "board":
			card.Board = text
		case keyword == "piece", keyword == "players" && strings.Contains(text, ","):
			pieces = text
		}
	}
	words := strings.Fields(fold(pieces))
	card.Pieces = slices.DeleteFunc(engine.Pieces(), func(name string) bool { return !slices.Contains(words, name) })
	if strings.Contains(pieces, "(") {
		card.Pieces = append(card.Pieces, unnamed)
	}
	return card
}

// Cards returns every walk of the catalogue, in its order.
func Cards() (cards []Card) {
	variants := map[string][]engine.Entry{}
	for _, entry := range engine.Catalog() {
		if entry.VariantOf == "" {
			cards = append(cards, newCard(entry))
		} else {
			variants[entry.VariantOf] = append(variants[entry.VariantOf], entry)
		}
	}
	for i := range cards {
		cards[i].Variants = variants[cards[i].ID]
	}
	return cards
}

// A Group is the cards of one kind.
type Group struct {
	Kind  string
	Cards []Card
}

// Groups returns the cards by kind, with the sweeps last.
func Groups() (groups []Group) {
	for _, card := range Cards() {
		i := slices.IndexFunc(groups, func(g Group) bool { return g.Kind == card.Kind })
		if i < 0 {
			i, groups = len(groups), append(groups, Group{Kind: card.Kind})
		}
		groups[i].Cards = append(groups[i].Cards, card)
	}
	sweeps := func(g Group) int { return strings.Count(g.Cards[0].Rule, "for ") }
	slices.SortStableFunc(groups, func(a, b Group) int { return sweeps(a) - sweeps(b) })
	return groups
}

// A Filter is a part of a Query, with the choices that find a card.
type Filter struct {
	Name    string
	Choices []string
}

// Filters returns those by piece, board and kind.
func Filters() []Filter {
	var kinds []string
	pieces, boards := map[string]bool{}, map[string]bool{}
	for _, group := range Groups() {
		kinds = append(kinds, group.Kind)
		for _, card := range group.Cards {
			boards[card.Board] = true
			for _, piece := range card.Pieces {
				pieces[piece] = true
			}
		}
	}
	used := func(names []string, set map[string]bool) []string {
		return slices.DeleteFunc(names, func(name string) bool { return !set[name] })
	}
	names := engine.Pieces()
	slices.Sort(names[1:]) // after the knight
	return []Filter{{"piece", used(append(names, unnamed), pieces)}, {"board", used(engine.Boards(), boards)}, {"kind", kinds}}
}
