package bfile

import (
	"errors"
	"fmt"
	"io"
	"strings"
)

// errBreak is a list's pause at a line end or a closing bracket, where the form around it may take over.
var errBreak = errors.New("break")

// A gap is what lies between two terms: a set of these.
type gap uint8

const (
	gapBlank gap = 1 << iota
	gapComma
	gapSemicolon
	gapLineEnd
)

// A list is terms in a row, parted by commas, semicolons, spaces or line ends.
type list struct {
	text     *text
	count    int64
	gap      gap    // since the last term
	gapsSeen uint16 // a bit for each kind of gap so far
	marks    int    // commas and semicolons since the last term on this line
	previous string
	open     bool   // a bracket is
	endedBy  string // what allows no more terms
}

// term returns the next term, or errBreak.
func (l *list) term() (int64, error) {
	for {
		b := l.text.peek()
		switch b {
		case endOfText:
			if l.open {
				return 0, errors.New("the list is cut off: its bracket is never closed")
			}
			return 0, io.EOF
		case '#', '`':
			if line := string(l.text.ahead(longestWord)); !isComment(line) {
				return 0, fmt.Errorf("%.7q stands where a term should", line)
			}
			l.text.toLineEnd()
			continue
		case '\n':
			l.text.advance()
			l.gap, l.marks = l.gap|gapLineEnd, 0
			return 0, errBreak
		case ']', '}', ')':
			l.text.skip(1)
			l.open, l.endedBy = false, "closing bracket"
			return 0, errBreak
		case '[', '{', '(':
			if string(l.text.ahead(len(pageLinks))) == pageLinks {
				l.text.toLineEnd()
				continue
			}
			if l.count > 0 || l.open {
				return 0, errors.New("there is a second bracket or list here; give one plain list of terms")
			}
			l.open = true
		case ',':
			l.gap, l.marks = l.gap|gapComma, l.marks+1
		case ';':
			l.gap, l.marks = l.gap|gapSemicolon, l.marks+1
		case ' ', '\t':
			l.gap |= gapBlank
		case '.':
			l.endedBy = `"..." or "."`
		case '"', '\'', '\\':
		default:
			return l.number()
		}
		l.text.skip(1)
	}
}

func endsTerm(b byte) bool { return strings.IndexByte(" \t,;\"\\[]{}()#", b) >= 0 }

func (l *list) number() (int64, error) {
	written := l.text.word(endsTerm)
	word := strings.TrimRight(written, ".'")
	value, err := number(word)
	switch {
	case err != nil:
		return 0, err
	case l.endedBy != "":
		return 0, fmt.Errorf("the term %s comes after the list's %s, so terms may be missing", word, l.endedBy)
	case l.marks > 1 && l.count > 0:
		return 0, fmt.Errorf("a term is missing between the separators before %s", word)
	case l.couldBeThousands(word):
		return 0, fmt.Errorf("%s and %s could be two terms or one with a separator for thousands; part all terms alike, and write none with a separator", l.previous, word)
	}
	if strings.HasSuffix(written, ".") {
		l.endedBy = `"..." or "."`
	}
	if l.count > 0 {
		l.gapsSeen |= 1 << l.gap
	}
	l.count, l.previous, l.gap, l.marks = l.count+1, word, 0, 0
	return value, nil
}

// couldBeThousands finds "2,084" and "2 084" in a list that has parted its terms otherwise.
func (l *list) couldBeThousands(word string) bool {
	if l.count == 0 || l.gap != gapComma && l.gap != gapBlank || len(word) != 3 || !allDigits(word) || len(unsigned(l.previous)) > 3 {
		return false
	}
	return word[0] == '0' || l.gapsSeen != 0 && l.gapsSeen&(1<<l.gap) == 0
}
