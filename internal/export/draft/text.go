package draft

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/english"
	"github.com/knightwalk/knightwalk/internal/export/program"
	"github.com/knightwalk/knightwalk/internal/terms/bfile"
)

// author stands where the OEIS wants the submitter's name.
const author = "Your Name"

const preamble = `The OEIS holds the human author of an entry responsible for every word of it, and refuses machine-written prose and bulk submissions.
A program wrote this draft of %s, so it is not for submitting as it stands. Check each field, put it in your own words,
search oeis.org for the terms first, and submit only a sequence that you find interesting yourself.
`

// text has the fields of the OEIS's form, in its order and in ASCII.
func (e *entry) text() (string, error) {
	var data, text strings.Builder
	shown, dataErr := e.write(&data, bfile.Data)
	example, exampleErr := e.account.example()
	links, linksErr := e.links()
	code, codeErr := e.program()
	if err := cmp.Or(dataErr, exampleErr, linksErr, codeErr); err != nil {
		return "", err
	}
	fmt.Fprintf(&text, preamble, e.id)
	for _, warning := range e.warnings() {
		fmt.Fprintf(&text, "\nWarning: %s\n", warning)
	}
	for _, field := range []struct {
		name  string
		lines []string
	}{
		{"NAME", []string{e.Definition}},
		{"DATA", []string{strings.TrimSpace(data.String())}},
		{"OFFSET", []string{e.offset()}},
		{"COMMENTS", append(e.account.comments(), e.kinship()...)},
		{"LINKS", links},
		{"EXAMPLE", append(e.diagrams(), example...)},
		{"PROG", code},
		{"CROSSREFS", []string{e.crossrefs()}},
		{"KEYWORD", []string{e.keywords(shown)}},
		{"AUTHOR", []string{author}},
	} {
		if field.lines != nil {
			fmt.Fprintf(&text, "\n%s\n%s\n", field.name, strings.Join(field.lines, "\n"))
		}
	}
	return text.String(), nil
}

// program is the rule in Python, without empty lines, which the OEIS drops. A route has none.
func (e *entry) program() ([]string, error) {
	rule, err := e.Rule.With("limit " + e.account.patience())
	if err != nil {
		return nil, err
	}
	code, err := program.Python(rule)
	if errors.Is(err, program.ErrRoute) {
		return nil, nil
	}
	return []string{"(Python)", strings.TrimSpace(strings.ReplaceAll(code, "\n\n", "\n"))}, err
}

// offset is the first index, and then the position, from 1, of the first term above 1 in size.
func (e *entry) offset() string {
	position := slices.IndexFunc(e.terms, func(t engine.Term) bool { return t.Value > 1 || t.Value < -1 })
	return fmt.Sprintf("%d,%d", e.Rule.Offset(), max(position, 0)+1)
}

// keywords are only those known to hold, with so many terms in the DATA line.
func (e *entry) keywords(shown int64) string {
	rows := len(e.Rule.Variables()) == 2 && e.speaker.indexed()
	var words []string
	for _, keyword := range []struct {
		word  string
		holds bool
	}{
		{either(slices.ContainsFunc(e.terms, func(t engine.Term) bool { return t.Value < 0 }), "sign", "nonn"), true},
		{"fini", e.account.finite()},
		{"full", e.end.Whole},
		{"more", e.nextUnknown && shown == int64(len(e.terms))},
		{either(e.speaker.triangular(), "tabl", "tabf"), rows},
		{"walk", !e.speaker.Has("place")},
	} {
		if keyword.holds {
			words = append(words, keyword.word)
		}
	}
	return strings.Join(words, ",")
}

// counted is english.Count without the commas, which the OEIS does not put in numbers.
func counted(n int64, noun string) string { return strings.ReplaceAll(english.Count(n, noun), ",", "") }

// listed writes "1, 2, 3", and at most a line's worth.
func listed(numbers []int64) string {
	const most = 30
	text := english.List(numbers[:min(len(numbers), most)])
	if len(numbers) > most {
		text += ", ..."
	}
	return text
}
