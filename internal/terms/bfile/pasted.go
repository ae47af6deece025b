package bfile

import (
	"errors"
	"io"
	"strings"
)

// pageLinks begins the links that follow the terms on an entry's web page.
const pageLinks = "(list;"

// A pasted text is a list. If it was copied from an entry's web page, the word
// "Offset" ends the terms, and all after its number is prose.
type pasted struct {
	stated
	terms list
}

func (p *pasted) next() (int64, error) {
	const heading = "offset"
	for t := p.terms.text; ; {
		if value, err := p.terms.term(); !errors.Is(err, errBreak) {
			return value, err
		}
		if !p.terms.open && strings.EqualFold(string(t.ahead(len(heading))), heading) {
			t.skip(len(heading))
			t.skipAny(" \t\n:")
			if err := p.read(t.word(endsTerm)); err != nil {
				return 0, err
			}
			return 0, io.EOF
		}
	}
}
