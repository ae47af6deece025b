// Package catalog reads the OEIS walks from their embedded data. An entry is
// only a name for a rule text. It imports the data and rule.
package catalog

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	data "github.com/knightwalk/knightwalk/assets/catalog"
)

// An Entry is one line of the catalogue.
type Entry struct {
	ID, Title, Rule, Author string
	Year                    int
	Offset                  int64
	Terms                   []int64
	Length, Last            *int64 // where the OEIS states them
	Reference               Reference
	Kind, VariantOf         string
	Note, Video             string
}

// A Reference is the digest of the first Count lines of a b-file. Count is 0 if there is none.
type Reference struct {
	Count  int64
	SHA256 string
}

// Rules yields each entry's A-number and rule text.
func Rules(yield func(id, text string) bool) {
	for line := range lines {
		if fields := strings.SplitN(line, "|", 3); len(fields) == 3 &&
			!yield(strings.TrimSpace(fields[0]), strings.TrimSpace(fields[1])) {
			return
		}
	}
}

func lines(yield func(string) bool) {
	for line := range strings.Lines(data.Text()) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' && !yield(line) {
			return
		}
	}
}

// Entries lists the catalogue in order. The caller may change what it gets.
func Entries() []Entry {
	entries, _ := loaded() // the data is part of the program, and a test holds it free of errors
	entries = slices.Clone(entries)
	for i := range entries {
		entries[i].Terms = slices.Clone(entries[i].Terms)
	}
	return entries
}

var loaded = sync.OnceValues(load)

func load() ([]Entry, error) {
	var entries []Entry
	for line := range lines {
		e, err := parseLine(line)
		if err != nil {
			return entries, fmt.Errorf("catalogue line %.7s: %w", line, err)
		}
		entries = append(entries, e)
	}
	return entries, classify(entries)
}

func parseLine(line string) (Entry, error) {
	const required = 7
	f := strings.Split(line, "|")
	if len(f) < required {
		return Entry{}, fmt.Errorf("expected at least %d fields, found %d", required, len(f))
	}
	for i := range f {
		f[i] = strings.TrimSpace(f[i])
	}
	var errs []error
	number := func(text string) int64 {
		n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
		errs = append(errs, err)
		return n
	}
	e := Entry{ID: f[0], Rule: f[1], Title: f[2], Author: f[3], Year: int(number(f[4])), Offset: number(f[5])}
	for term := range strings.SplitSeq(f[6], ",") {
		e.Terms = append(e.Terms, number(term))
	}
	for _, field := range f[required:] {
		switch name, value, _ := strings.Cut(field, " "); name {
		case "length":
			e.Length = new(number(value))
		case "last":
			e.Last = new(number(value))
		case "reference":
			count, digest, _ := strings.Cut(value, " ")
			e.Reference = Reference{number(count), digest}
		case "kind":
			e.Kind = value
		case "note":
			e.Note = value
		case "video":
			e.Video = value
		default:
			errs = append(errs, fmt.Errorf("no field %q", name))
		}
	}
	return e, errors.Join(errs...)
}
