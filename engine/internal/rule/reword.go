package rule

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/knightwalk/knightwalk/engine/internal/board"
)

// rewordings returns a clause in lower case, as a person might say it, in the words of the language.
func rewordings(clause string, variables []string) (texts []string) {
	words := strings.Fields(strings.ReplaceAll(clause, ",", ", "))
	if strings.TrimPrefix(strings.Join(words, " "), "the ") == "trapped knight" {
		texts = append(texts, "A316667")
	}
	var reworded []string
	for _, part := range splitClauses(words) {
		reworded = append(reworded, reword(part, variables))
	}
	return append(texts, strings.Join(reworded, "; "))
}

// splitClauses cuts words where a comma or "and" comes before a keyword.
func splitClauses(words []string) [][]string {
	parts := [][]string{nil}
	for _, word := range words {
		part := &parts[len(parts)-1]
		before := strings.Join(*part, " ")
		if bare := strings.TrimRight(strings.TrimSuffix(before, " and"), ", "); bare != before && slices.Contains(keywords[:], word) {
			*part = strings.Fields(bare)
			parts = append(parts, []string{word})
		} else {
			*part = append(*part, word)
		}
	}
	return parts
}

// reword is rewordings for the words of one clause.
func reword(words, variables []string) string {
	if len(words) == 0 {
		return ""
	}
	if i := strings.IndexAny(words[0], ":="); i > 0 && slices.Contains(keywords[:], words[0][:i]) {
		words = slices.Concat([]string{words[0][:i]}, strings.Fields(words[0][i+1:]), words[1:])
	} else if len(words) > 1 && words[1] == "=" {
		words = slices.Concat(words[:1], words[2:])
	}
	if text := described(words); text != "" {
		return text
	}
	head, rest := words[0], inDigits(words[1:], variables)
	switch head {
	case "greatest", "most", "largest", "highest", "biggest", "max", "maximum", "maximize", "maximise":
		if cs, err := parseInherited("least -("+rest+")", span{}); err == nil {
			return cs.String() // without needless brackets
		}
	case "smallest", "lowest", "fewest", "min", "minimum", "minimize", "minimise":
		head = "least"
	}
	if name, _, _ := strings.Cut(head, "+"); pieceLeaps(name) != nil || head[0] == '(' {
		head = "piece " + head
	}
	return strings.TrimSpace(head + " " + rest)
}

// described returns the clauses for words that do nothing but name a piece, a board or both; else "".
func described(words []string) string {
	var clauses []string
	spiral := false // it is also said of other numberings: "hexagonal spiral"
	for _, word := range words {
		switch word = strings.TrimSuffix(word, ","); {
		case pieceLeaps(word) != nil:
			clauses = append(clauses, "piece "+word)
		case word == "spiral", word == "square", word == "ulam":
			spiral = true
		case slices.Contains(board.Names(), word):
			clauses = append(clauses, "board "+word)
		case strings.HasPrefix(word, "hexagon"), word == "hexes":
			clauses = append(clauses, "board hex")
		case word == "chessboard", word == "chess" && slices.Contains(words, "board"):
			clauses = append(clauses, "board shells; size 8")
		case !slices.Contains([]string{"a", "an", "the", "on", "trapped", "piece", "board", "grid"}, word):
			return ""
		}
	}
	if spiral && !strings.Contains(strings.Join(clauses, ""), "board") {
		clauses = append(clauses, "board spiral")
	}
	return strings.Join(clauses, "; ")
}

// inDigits joins words, with numbers such as "two", "1.5 million" and "10k" written in digits.
func inDigits(words, variables []string) string {
	var written []string
	for _, word := range words {
		count := strings.TrimRight(word, "abcdefghijklmnopqrstuvwxyz")
		unit := word[len(count):]
		if slices.Contains(variables, unit) {
			unit = ""
		}
		if n := slices.Index([]string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}, unit); n >= 0 && count == "" {
			word = strconv.Itoa(n)
		} else if exponent := exponentOf(unit); exponent != "" && (count != "" || len(unit) > 1) {
			if last := len(written) - 1; count == "" && last >= 0 && (written[last] == "a" || isDigit(rune(written[last][0]))) {
				count, written = strings.TrimPrefix(written[last], "a"), written[:last]
			}
			s := scanner{text: cmp.Or(count, "1") + exponent}
			if t, err := s.token(); err == nil && t.kind == tokenNumber && s.rest() == "" {
				word = strconv.FormatInt(t.value, 10)
			} else {
				return strings.Join(words, " ")
			}
		}
		written = append(written, word)
	}
	return strings.Join(written, " ")
}

func exponentOf(unit string) string {
	switch unit {
	case "hundred":
		return "e2"
	case "thousand", "k":
		return "e3"
	case "million", "m":
		return "e6"
	case "billion":
		return "e9"
	}
	return ""
}
