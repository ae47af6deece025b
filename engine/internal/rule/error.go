package rule

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// An Error says what is wrong with a rule, and where.
type Error struct {
	Line, Column int // from 1, in characters; 0 when there is no text to point into
	Start, End   int // in bytes
	Message      string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Message
	}
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Message)
}

func errorAt(at span, format string, args ...any) *Error {
	return &Error{Start: at.start, End: at.end, Message: fmt.Sprintf(format, args...)}
}

// locate gives an error its line and column in text.
func locate(err error, text string) error {
	var e *Error
	if !errors.As(err, &e) {
		return err
	}
	e.Line, e.Column = 1, 1
	for i, c := range text[:e.Start] {
		switch {
		case c == byteOrderMark, c == '\r' && strings.HasPrefix(text[i:], "\r\n"):
		case isLineEnd(c):
			e.Line, e.Column = e.Line+1, 1
		default:
			e.Column++
		}
	}
	return e
}

// unknown reports a word that is none of the known ones, and names the nearest.
func unknown(at span, kind, word string, known []string) *Error {
	word = shortened(word)
	best, distance := nearest(word, known)
	switch {
	case best == "":
		return errorAt(at, "no %s %q", kind, word)
	case distance <= max(len(word), len(best), 2)/2:
		return errorAt(at, "no %s %q; did you mean %q?", kind, word, best)
	}
	return errorAt(at, "no %s %q; the nearest is %q", kind, word, best)
}

func nearest(word string, known []string) (best string, distance int) {
	for _, candidate := range known {
		if d := editDistance(word, candidate); best == "" || d < distance {
			best, distance = candidate, d
		}
	}
	return best, distance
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

// shortened keeps a quotation short enough for one sentence.
func shortened(text string) string {
	const most = 60
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return string([]rune(text)[:most]) + "..."
}
