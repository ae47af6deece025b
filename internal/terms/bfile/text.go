package bfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
)

// window is how far ahead a reader looks, and so the longest row of a table.
// Lists and comments may have lines of any length.
const window = 16 << 10

// endOfText stands for the byte after the last. Plain lets no zero through.
const endOfText = 0

// A text is a cursor that counts lines. A failure to read looks like the end, and is kept in err.
type text struct {
	in   *bufio.Reader
	line int64
	err  error
}

func newText(in io.Reader) *text { return &text{in: bufio.NewReaderSize(in, window), line: 1} }

// ahead returns the next n bytes, or as many as there are. They last until the next call.
func (t *text) ahead(n int) []byte {
	b, err := t.in.Peek(n)
	if err != nil && !errors.Is(err, io.EOF) {
		t.err = err
	}
	return b
}

func (t *text) peek() byte {
	if b := t.ahead(1); len(b) > 0 {
		return b[0]
	}
	return endOfText
}

// skip passes n bytes that have been seen, none of them a line feed.
func (t *text) skip(n int) { _, _ = t.in.Discard(n) }

func (t *text) advance() {
	if b, _ := t.in.ReadByte(); b == '\n' {
		t.line++
	}
}

// rest returns what is left of the line, without moving, and whether that is all of it.
func (t *text) rest() (line string, whole bool) {
	// Looking further only when needed keeps the time linear for short lines.
	for n := 64; ; n *= 4 {
		b := t.ahead(n)
		if end := bytes.IndexByte(b, '\n'); end >= 0 {
			return string(b[:end]), true
		}
		if len(b) < n || n == window {
			return string(b), len(b) < n
		}
	}
}

// toLineEnd stops before the line feed.
func (t *text) toLineEnd() {
	for b := t.peek(); b != '\n' && b != endOfText; b = t.peek() {
		t.skip(1)
	}
}

func (t *text) nextLine() {
	t.toLineEnd()
	t.advance()
}

// longestWord is more than any number that can be read takes.
const longestWord = 48

// word takes the bytes up to the first for which stop is true, but only the first few of a long word.
func (t *text) word(stop func(byte) bool) string {
	b, n := t.ahead(longestWord), 0
	for n < len(b) && b[n] != '\n' && !stop(b[n]) {
		n++
	}
	word := string(b[:n])
	t.skip(n)
	return word
}

func (t *text) skipAny(set string) {
	for strings.IndexByte(set, t.peek()) >= 0 {
		t.advance()
	}
}
