package rule

import (
	"slices"

	"github.com/knightwalk/knightwalk/engine/internal/board"
)

// vocabulary lists every word that the rule could hold, once.
func (a adviser) vocabulary() []string {
	words := slices.Concat(keywords[:], board.Names(), PieceNames(), nameWords, functionNames(), a.variables)
	for k := range keys {
		words = append(words, k.words()...)
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// nearWords returns what a word may stand for, the likeliest first: words that mean
// the same, words one slip away, and words two slips away.
func nearWords(word string, vocabulary []string) [3][]string {
	near := [3][]string{synonyms(word)}
	for _, known := range vocabulary {
		// In a short word, or at the start of a long one, a slip or two make another word: "no" and "on", "unvisited" and "visited".
		switch slips := editDistance(word, known); {
		case slips == 1 && max(len(word), len(known)) >= 3, slips == 2 && min(len(word), len(known)) >= 6 && word[:3] == known[:3]:
			near[slips] = append(near[slips], known)
		}
	}
	return near
}

func synonyms(word string) []string {
	switch word {
	case "&":
		return []string{"and"}
	case "prime":
		return []string{"isprime"}
	case "yes", "true":
		return []string{"on"}
	case "no", "false":
		return []string{"off"}
	case "infinite", "infinity", "unlimited", "forever":
		return []string{"endless", "any", "none"}
	}
	return nil
}

// editDistance counts letters added, dropped, changed or swapped with the next.
func editDistance(a, b string) int {
	var older, old []int
	for i := range len(a) + 1 {
		row := make([]int, len(b)+1)
		for j := range row {
			switch {
			case i == 0 || j == 0:
				row[j] = i + j
			case a[i-1] == b[j-1]:
				row[j] = old[j-1]
			default:
				row[j] = 1 + min(old[j-1], old[j], row[j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					row[j] = min(row[j], 1+older[j-2])
				}
			}
		}
		older, old = old, row
	}
	return old[len(b)]
}
