// Package gallery arranges the catalogue as cards, and searches it. It imports only the engine.
package gallery

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/knightwalk/knightwalk/engine"
)

// A Card is one walk, with the entries that show it another way.
type Card struct {
	engine.Entry
	Variants []engine.Entry
}

// Difference returns the clauses by which a variant differs from the card's walk.
func (c Card) Difference(variant engine.Entry) string {
	own := strings.Split(c.Rule, "; ")
	clauses := slices.DeleteFunc(strings.Split(variant.Rule, "; "), func(clause string) bool {
		return slices.Contains(own, clause) || strings.HasPrefix(clause, "offset")
	})
	return cmp.Or(strings.Join(clauses, "; "), variant.Title)
}

// A Group is the cards of one kind.
type Group struct {
	Kind  string
	Cards []Card
}

// Groups returns every entry of the catalogue, in its order but with the sweeps last.
func Groups() (groups []Group) {
	entries := engine.Catalog()
	for _, entry := range entries {
		if entry.VariantOf != "" {
			continue
		}
		card := Card{Entry: entry}
		for _, other := range entries {
			if other.VariantOf == entry.ID {
				card.Variants = append(card.Variants, other)
			}
		}
		i := slices.IndexFunc(groups, func(g Group) bool { return g.Kind == entry.Kind })
		if i < 0 {
			i, groups = len(groups), append(groups, Group{Kind: entry.Kind})
		}
		groups[i].Cards = append(groups[i].Cards, card)
	}
	sweeps := func(g Group) int { return strings.Count(g.Cards[0].Rule, "for ") }
	slices.SortStableFunc(groups, func(a, b Group) int { return sweeps(a) - sweeps(b) })
	return groups
}

// Matches reports whether a search finds the card. Several numbers are looked
// for as a run of terms; otherwise each word must occur in one of its entries.
func (c Card) Matches(search string) bool {
	words := strings.Fields(fold(search))
	return matches(c.Entry, words) || slices.ContainsFunc(c.Variants, func(e engine.Entry) bool { return matches(e, words) })
}

func matches(entry engine.Entry, words []string) bool {
	var run []int64
	for _, word := range words {
		if n, err := strconv.ParseInt(word, 10, 64); err == nil {
			run = append(run, n)
		}
	}
	if len(run) > 0 && len(run) == len(words) {
		for i := 0; i+len(run) <= len(entry.Terms); i++ {
			if slices.Equal(entry.Terms[i:i+len(run)], run) {
				return true
			}
		}
		if len(run) > 1 {
			return false
		}
	}
	text := fold(strings.Join([]string{"https://oeis.org/" + entry.ID, entry.Title, entry.Author, entry.Rule}, " "))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}

// fold leaves out what people type in many ways: capitals, accents, and the marks between words.
func fold(text string) string {
	// The second string has a letter for each character of the first.
	const accented, plain = "àáâãäåçćčèéêëěìíîïłñńňòóôõöøőřśšùúûüůűýÿźżž", "aaaaaaccceeeeeiiiilnnnooooooorssuuuuuuyyzzz"
	return strings.Map(func(r rune) rune {
		switch i := strings.IndexRune(accented, r); {
		case i >= 0:
			return rune(plain[utf8.RuneCountInString(accented[:i])])
		case unicode.Is(unicode.Mn, r): // an accent that follows its letter
			return -1
		case strings.ContainsRune(",;.()[]{}…", r):
			return ' '
		}
		return r
	}, strings.ToLower(text))
}
