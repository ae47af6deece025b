package bfile

import (
	"errors"
	"fmt"
	"io"

	"github.com/knightwalk/knightwalk/engine"
)

// A Reader reads terms in any form that docs/command-line.md lists under
// "check". It guesses nothing: what could be read in two ways is an error.
type Reader struct {
	text  *text
	rule  *engine.Rule
	form  form
	count int64
	err   error
}

// A form reads one way of writing terms.
type form interface {
	next() (value int64, err error)
	offset() (index int64, known bool)
}

// NewReader returns a reader of terms that are meant to be a rule's. The rule
// says only which index the "move" column of our CSV stands for.
func NewReader(in io.Reader, rule *engine.Rule) *Reader {
	return &Reader{text: newText(Plain(in)), rule: rule}
}

// Next returns the next term, or io.EOF after the last. A text without terms is
// an error, and so is an index that is skipped or repeated.
func (r *Reader) Next() (value int64, err error) {
	if r.err != nil {
		return 0, r.err
	}
	if r.form == nil {
		r.form, err = detect(r.text, r.rule)
	}
	if err == nil {
		value, err = r.form.next()
	}
	switch {
	case r.text.err != nil: // the text was cut short by this, so nothing else can be trusted
		r.err = r.text.err
	case err == nil:
		r.count++
		return value, nil
	case !errors.Is(err, io.EOF):
		r.err = fmt.Errorf("line %d: %w", r.text.line, err)
	case r.count == 0:
		r.err = errors.New("it has no terms: it is empty, or holds only comments and other text")
	default:
		r.err = io.EOF
	}
	return 0, r.err
}

// Line is the line of the last term, from 1.
func (r *Reader) Line() int64 { return r.text.line }

// Offset is the index of the first term, if the text has given it so far. An
// OEIS entry gives it after the terms, and a plain list never does.
func (r *Reader) Offset() (index int64, known bool) {
	if r.form == nil {
		return 0, false
	}
	return r.form.offset()
}

// Indexed reports whether each term has its own index beside it.
func (r *Reader) Indexed() bool {
	t, ok := r.form.(*table)
	return ok && t.index != noColumn
}
