package bfile

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"unicode"
	"unicode/utf8"
)

var errBinary = errors.New("it is not a text file; unpack it, or save it as CSV or plain text")

// Plain undoes what systems and editors do to text. It reads UTF-8, UTF-16 and
// Windows-1252, and gives UTF-8 with line feeds, no byte-order marks, and the
// ASCII forms of spaces, minus signs, quotes and "...".
func Plain(in io.Reader) io.Reader { return &plain{in: bufio.NewReader(in)} }

type plain struct {
	in      *bufio.Reader
	begun   bool
	order   binary.ByteOrder // nil unless the text is UTF-16
	afterCR bool
	buffer  []byte
	ready   []byte // the part of buffer not yet read
	err     error
}

func (p *plain) Read(b []byte) (int, error) {
	for len(p.ready) == 0 {
		if p.err != nil {
			return 0, p.err
		}
		p.fill()
	}
	n := copy(b, p.ready)
	p.ready = p.ready[n:]
	return n, nil
}

// fill converts what has arrived, and waits for no more than one character.
func (p *plain) fill() {
	if !p.begun {
		p.begun = true
		start, err := p.in.Peek(2)
		if err != nil && !errors.Is(err, io.EOF) {
			p.err = err
			return
		}
		p.order = byteOrder(string(start))
	}
	p.buffer = p.buffer[:0]
	for more := true; more; more = p.err == nil && p.in.Buffered() > 0 && len(p.buffer) < p.in.Size() {
		var r rune
		if r, p.err = p.next(); p.err == nil {
			p.add(r)
		}
	}
	p.ready = p.buffer
}

// byteOrder knows UTF-16 by its mark, or by the zero half of a first ASCII character.
func byteOrder(start string) binary.ByteOrder {
	switch {
	case len(start) < 2:
	case start == "\xff\xfe", start[1] == 0:
		return binary.LittleEndian
	case start == "\xfe\xff", start[0] == 0:
		return binary.BigEndian
	}
	return nil
}

func (p *plain) next() (rune, error) {
	if p.order != nil {
		// Surrogates are left unpaired: no term is written with them.
		unit, err := p.in.Peek(2)
		if len(unit) == 1 && errors.Is(err, io.EOF) {
			return 0, errors.New("the UTF-16 text is cut off in the middle of a character")
		} else if err != nil {
			return 0, err
		}
		_, err = p.in.Discard(2)
		return rune(p.order.Uint16(unit)), err
	}
	r, size, err := p.in.ReadRune()
	if r == utf8.RuneError && size == 1 {
		_ = p.in.UnreadRune() // cannot fail straight after ReadRune
		b, _ := p.in.ReadByte()
		return windows1252(b), nil
	}
	return r, err
}

func windows1252(b byte) rune {
	switch b {
	case 0x85:
		return '…'
	case 0x93, 0x94:
		return '"'
	case 0x96:
		return '–'
	}
	return rune(b)
}

func (p *plain) add(r rune) {
	const endOfFileInDOS = 0x1a
	switch {
	case r >= ' ' && r < utf8.RuneSelf, r == '\t', r == '\n' && !p.afterCR:
		p.buffer = append(p.buffer, byte(r))
	case r == 0:
		p.err = errBinary
	case r == '\n', r == endOfFileInDOS, unicode.Is(unicode.Cf, r):
	case r == '\r', r == '\u2028':
		p.buffer = append(p.buffer, '\n')
	case unicode.IsSpace(r):
		p.buffer = append(p.buffer, ' ')
	case r == '−', r == '–':
		p.buffer = append(p.buffer, '-')
	case r == '“', r == '”':
		p.buffer = append(p.buffer, '"')
	case r == '…':
		p.buffer = append(p.buffer, "..."...)
	default:
		p.buffer = utf8.AppendRune(p.buffer, r)
	}
	p.afterCR = r == '\r'
}
