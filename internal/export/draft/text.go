package draft

import (
	"fmt"
	"slices"
	"strings"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/english"
	"github.com/knightwalk/knightwalk/internal/terms/bfile"
)

// author stands where the OEIS wants the submitter's name.
const author = "Your Name"

// text has the fields of the OEIS's form, in its order and in ASCII.
func (e *entry) text() (string, error) {
	var data, text strings.Builder
	shown, err := e.write(&data, bfile.Data)
	if err != nil {
		return "", err
	}
	example, err := e.account.example()
	if err != nil {
		return "", err
	}
	fmt.Fprintf(&text, "Draft of %s. Check each field, put it in your own words, and search oeis.org for the terms first.\n", e.id)
	for _, field := range [][]string{
		{"NAME", e.Rule.English()},
		{"DATA", strings.TrimSpace(data.String())},
		{"OFFSET", e.offset()},
		append([]string{"COMMENTS"}, e.account.comments()...),
		append([]string{"LINKS"}, e.links()...),
		{"EXAMPLE", example},
		{"PROG", fmt.Sprintf("(Knightwalk) knightwalk terms %s --count %d", english.ShellWord(e.Rule.String()), len(e.terms))},
		{"KEYWORD", e.keywords(shown)},
		{"AUTHOR", author},
	} {
		fmt.Fprintf(&text, "\n%s\n", strings.Join(field, "\n"))
	}
	return ascii(text.String()), nil
}

// ascii spells out the few other signs that the engine's sentences use.
func ascii(text string) string {
	return strings.NewReplacer("²", "^2", "“", `"`, "”", `"`).Replace(text)
}

// offset is the first index, and then the position, from 1, of the first term above 1 in size.
func (e *entry) offset() string {
	position := slices.IndexFunc(e.terms, func(t engine.Term) bool { return t.Value > 1 || t.Value < -1 })
	return fmt.Sprintf("%d,%d", e.Rule.Offset(), max(position, 0)+1)
}

// keywords are only those known to hold, with so many terms in the DATA line.
func (e *entry) keywords(shown int64) string {
	words := []string{"nonn"}
	if slices.ContainsFunc(e.terms, func(t engine.Term) bool { return t.Value < 0 }) {
		words[0] = "sign"
	}
	if e.account.finite() {
		words = append(words, "fini")
	}
	if e.end.Whole {
		words = append(words, "full")
	}
	if e.nextUnknown && shown == int64(len(e.terms)) {
		words = append(words, "more")
	}
	return strings.Join(append(words, "walk"), ",")
}

func (e *entry) links() []string {
	file := func(name string) string { return fmt.Sprintf(`%s, <a href="/%s/%s">`, author, e.id, name) }
	picture, key := e.account.picture()
	return []string{
		file(e.bFileName()) + fmt.Sprintf("Table of n, a(n) for n = %d..%d</a>", e.terms[0].Index, e.terms[len(e.terms)-1].Index),
		file(e.pictureName()) + picture + "</a>." + key,
		fmt.Sprintf(`Knightwalk, <a href="%s">Interactive view</a>.`, e.link),
	}
}

// counted is english.Count without the commas, which the OEIS does not put in numbers.
func counted(n int64, noun string) string { return withoutCommas(english.Count(n, noun)) }

// listed writes "1, 2, 3", and at most a line's worth.
func listed(numbers []int64) string {
	const most = 30
	text := english.List(numbers[:min(len(numbers), most)])
	if len(numbers) > most {
		text += ", ..."
	}
	return text
}
