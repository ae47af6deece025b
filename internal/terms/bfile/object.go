package bfile

import (
	"errors"
	"io"
	"strings"
)

// filler may stand anywhere between the parts of an object.
const filler = " \t\n\""

// An object is our JSON: its "terms" and "offset", in any order. It is scanned
// by hand, to stream, and pays no heed to quotes, which a spreadsheet moves
// about. That is safe since a rule's text has no colon and no brace.
type object struct {
	stated
	text  *text
	terms *list // nil until its key is met
	depth int
}

func (o *object) next() (int64, error) {
	for {
		for o.terms != nil && o.terms.open {
			if value, err := o.terms.term(); !errors.Is(err, errBreak) {
				return value, err
			}
		}
		if err := o.scan(); err != nil {
			return 0, err
		}
	}
}

// scan takes one word or sign outside the terms.
func (o *object) scan() error {
	switch b := o.text.peek(); {
	case b == endOfText && o.depth != 0:
		return errors.New("the JSON is cut off: its braces do not match")
	case b == endOfText && o.terms == nil:
		return errors.New(`the JSON has no list called "terms"`)
	case b == endOfText:
		return io.EOF
	case isLetter(b):
		key := o.text.word(func(b byte) bool { return !isLetter(b) && b != '_' })
		if o.take(':') && o.depth == 1 {
			return o.value(strings.ToLower(key))
		}
		return nil
	case b == '{':
		o.depth++
	case b == '}':
		o.depth--
	}
	o.text.advance()
	return nil
}

func (o *object) value(key string) error {
	switch {
	case key == "offset":
		o.text.skipAny(filler)
		return o.read(o.text.word(endsTerm))
	case key != "terms":
	case o.terms != nil:
		return errors.New(`there is a second list called "terms"; give one`)
	case !o.take('['):
		return errors.New(`"terms" is not a list in square brackets`)
	default:
		o.terms = &list{text: o.text, open: true}
	}
	return nil
}

func (o *object) take(sign byte) bool {
	if o.text.skipAny(filler); o.text.peek() != sign {
		return false
	}
	o.text.skip(1)
	return true
}
