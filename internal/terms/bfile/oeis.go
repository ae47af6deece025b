package bfile

import (
	"strconv"

	"github.com/knightwalk/knightwalk/engine"
)

// bfileLayout is "index value" on each line. Its one possible comment comes
// last, so that line k is always the k-th term.
type bfileLayout struct {
	unknowns *unknowns
	index    counter
}

func (*bfileLayout) head(b []byte) []byte { return b }

func (l *bfileLayout) term(b []byte, t *engine.Term) ([]byte, bool) {
	return field(append(b, l.index.spell(t.Index)...), t.Value, '\n'), true
}

// A counter spells numbers that mostly rise by one, so that mostly only the last digit changes.
type counter struct {
	last int64
	text []byte // its digits and a space
}

func (c *counter) spell(n int64) []byte {
	if c.last > 0 && n == c.last+1 && n%10 != 0 {
		c.text[len(c.text)-2]++
	} else {
		c.text = field(c.text[:0], n, ' ')
	}
	c.last = n
	return c.text
}

func (l *bfileLayout) tail(b []byte) []byte {
	if warning := l.unknowns.sentence(); warning != "" {
		b = append(b, "# "+warning+"\n"...)
	}
	return b
}

// dataWidth is the length that the OEIS asks of an entry's DATA field.
const dataWidth = 260

type dataLayout struct{ width int }

func (*dataLayout) head(b []byte) []byte { return b }

func (l *dataLayout) term(b []byte, t *engine.Term) ([]byte, bool) {
	before := len(b)
	if l.width > 0 {
		b = append(b, ", "...)
	}
	b = strconv.AppendInt(b, t.Value, 10)
	l.width += len(b) - before
	return b, l.width <= dataWidth
}

func (*dataLayout) tail(b []byte) []byte { return append(b, '\n') }

func field(b []byte, value int64, end byte) []byte {
	return append(strconv.AppendInt(b, value, 10), end)
}
