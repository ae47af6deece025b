package bfile

import (
	"errors"
	"fmt"
	"io"
	"strings"
)

// A stated offset is one that a text gives apart from its terms.
type stated struct {
	first int64
	known bool
}

func (s *stated) offset() (int64, bool) { return s.first, s.known }

// read takes the number that word begins with: the OEIS writes "1,2" for offset 1.
func (s *stated) read(word string) (err error) {
	word, _, _ = strings.Cut(strings.Trim(word, ` "`), ",")
	if s.first, err = number(word); err != nil {
		return fmt.Errorf("the offset %w", err)
	}
	s.known = true
	return nil
}

// An entry is the OEIS's internal format: terms on %S, %T and %U lines, and the offset on %O.
type entry struct {
	stated
	terms   list
	lines   int  // of terms so far
	inTerms bool // the last tag was one of theirs; an untagged line after it is wrapped
	midLine bool
}

// entryTag returns a line's letter, and the length of the tag with its A-number; 0 if it has none.
func entryTag(line string) (letter byte, length int) {
	rest := strings.TrimLeft(line, " \t\"")
	if len(rest) < 3 || rest[0] != '%' || !isLetter(rest[1]) || rest[2] != ' ' && rest[2] != '\t' {
		return 0, 0
	}
	return rest[1], len(line) - len(afterANumber(strings.TrimLeft(rest[2:], " \t")))
}

func afterANumber(s string) string {
	const length = len("A316667")
	if len(s) >= length && s[0]|0x20 == 'a' && allDigits(s[1:length]) {
		return s[length:]
	}
	return s
}

func (e *entry) next() (int64, error) {
	for t := e.terms.text; ; {
		if e.midLine {
			if value, err := e.terms.term(); !errors.Is(err, errBreak) {
				return value, err
			}
		}
		if t.peek() == endOfText {
			return 0, io.EOF
		}
		if err := e.beginLine(); err != nil {
			return 0, err
		}
		if e.midLine = e.inTerms; !e.inTerms {
			t.nextLine()
		}
	}
}

func (e *entry) beginLine() error {
	const termTags = "STU"
	line, _ := e.terms.text.rest()
	letter, length := entryTag(line)
	if length == 0 {
		return nil
	}
	e.terms.text.skip(length)
	place := strings.IndexByte(termTags, letter)
	switch e.inTerms = place >= 0; {
	case letter == 'O':
		return e.read(line[length:])
	case letter == 'V':
		return errors.New("the %V line has signed terms that replace those of %S; give just those terms")
	case !e.inTerms:
	case place > e.lines:
		return fmt.Errorf("there is no %%%c line before this %%%c line, so terms are missing", termTags[e.lines], letter)
	case place < e.lines:
		return fmt.Errorf("there is a second %%%c line; give one entry", letter)
	default:
		e.lines++
	}
	return nil
}
