package snapshot

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/knightwalk/knightwalk/engine"
)

// ErrNoLink is the error of a text that holds neither form of link.
var ErrNoLink = errors.New("this is not a link to a walk: it has no #s= or #rule=")

const (
	maxFragment = 32_000 // bytes: room for the longest rules, percent-encoded
	maxTrimmed  = 4      // marks dropped from the end of a typed rule
)

// Parse reads a whole address or just its fragment, in either form. It does not
// fail on a rule that does not parse, so that the page can show it in its editor.
func Parse(link string) (Snapshot, error) {
	form, text := splitForm(fragmentOf(strings.TrimSpace(link)))
	switch {
	case form != "s" && form != "rule":
		return Snapshot{}, ErrNoLink
	case len(text) > maxFragment:
		return Snapshot{}, fmt.Errorf("this link is too long: the limit is %d characters", maxFragment)
	case form == "s":
		return parsePacked(strings.TrimRightFunc(unescape(text), isStray))
	}
	return parseTyped(text)
}

// ParseMove reads a move as links and the command line write it: a whole number, or "end".
func ParseMove(text string) (int64, error) {
	if strings.EqualFold(text, "end") {
		return End, nil
	}
	move, err := strconv.ParseUint(text, 10, 63)
	if err != nil {
		return 0, fmt.Errorf(`a move is a whole number such as 2015, or "end", not %.40q`, text)
	}
	return int64(move), nil
}

func fragmentOf(link string) string {
	address, fragment, found := strings.Cut(link, "#")
	if !found {
		if address, fragment, found = strings.Cut(link, "%23"); !found {
			return link
		}
	}
	if strings.ContainsFunc(address, unicode.IsSpace) && !strings.Contains(address, "://") {
		return "" // a rule, and its comment
	}
	return fragment
}

// splitForm undoes one round of percent-encoding if that reached the first "=".
func splitForm(fragment string) (form, text string) {
	i := strings.IndexAny(fragment, "=%")
	if i >= 0 && fragment[i] == '%' {
		fragment = unescape(fragment)
	}
	form, text, found := strings.Cut(fragment, "=")
	if !found {
		return "", ""
	}
	return form, text
}

func parseTyped(text string) (Snapshot, error) {
	const key = "&move="
	i := strings.LastIndex(text, key)
	if i < 0 {
		return Snapshot{Rules: []string{trimRule(unescape(text))}}, nil
	}
	move, err := ParseMove(strings.TrimRightFunc(unescape(text[i+len(key):]), isStray))
	if err != nil {
		return Snapshot{}, fmt.Errorf("this link's move cannot be read: %w", err)
	}
	return Snapshot{Rules: []string{unescape(text[:i])}, Move: move}, nil
}

// trimRule drops as little trailing punctuation as makes the rule parse, or else none.
func trimRule(text string) string {
	trimmed := text
	for range maxTrimmed + 1 {
		if _, err := engine.Parse(trimmed); err == nil {
			return trimmed
		}
		last, size := utf8.DecodeLastRuneInString(trimmed)
		if !isStray(last) {
			break
		}
		trimmed = trimmed[:len(trimmed)-size]
	}
	return text
}

// isStray reports whether the sentence around a link may have left r on its end.
func isStray(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(".,;:!?)]}>\"'`*_…’”»。）", r)
}

// unescape undoes percent-encoding as people type it: "+" is a plus, and a "%"
// without two hex digits is itself.
func unescape(text string) string {
	plain := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '%' && i+2 < len(text) {
			if code, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				c = byte(code)
				i += 2
			}
		}
		plain = append(plain, c)
	}
	return string(plain)
}
