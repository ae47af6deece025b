package bfile

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func isLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

func allDigits(s string) bool {
	for i := range len(s) {
		if !isDigit(s[i]) {
			return false
		}
	}
	return s != ""
}

func unsigned(word string) string {
	if word != "" && (word[0] == '-' || word[0] == '+') {
		return word[1:]
	}
	return word
}

// numeric reports whether a word is meant as a number, though perhaps not one that can be read.
func numeric(word string) bool {
	word = unsigned(word)
	return word != "" && isDigit(word[0])
}

// number reads a whole number, which may be written as 12.0 or 12.00. Three zeros could be a thousand.
func number(word string) (int64, error) {
	whole, fraction := word, ""
	if point := strings.IndexAny(word, ".,"); point >= 0 {
		whole, fraction = word[:point], word[point+1:]
	}
	n, err := strconv.ParseInt(whole, 10, 64)
	switch {
	case errors.Is(err, strconv.ErrRange) || err == nil && len(word) >= longestWord:
		return 0, fmt.Errorf("%.40q is too large for a term, which has at most 64 bits", word)
	case numeric(word) && strings.Contains(strings.ToLower(word), "e+"):
		return 0, fmt.Errorf("%.40q may have been rounded by a spreadsheet; save the column with all its digits", word)
	case err == nil && len(fraction) == 3 && allDigits(fraction):
		return 0, fmt.Errorf("%.40q could have decimals or thousands; write whole numbers without separators", word)
	case err != nil || strings.Trim(fraction, "0") != "":
		return 0, fmt.Errorf("%.40q is not a whole number", word)
	}
	return n, nil
}

// ungrouped takes out the marks between thousands, if one of the given marks stands just there.
func ungrouped(cell, marks string) string {
	first := strings.IndexAny(cell, marks)
	if first < 0 {
		return cell
	}
	groups := strings.Split(cell, cell[first:first+1])
	if lead := unsigned(groups[0]); !allDigits(lead) || len(lead) > 3 || lead[0] == '0' {
		return cell
	}
	for _, group := range groups[1:] {
		if len(group) != 3 || !allDigits(group) {
			return cell
		}
	}
	return strings.Join(groups, "")
}
