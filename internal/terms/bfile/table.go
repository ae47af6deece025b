package bfile

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
)

const (
	noColumn = -1
	// blanks, as a delimiter, is any run of spaces and tabs.
	blanks = ' '
	// padding is what a spreadsheet may put around a line that it took for one cell.
	padding = " \t,;\""
)

// A table has a row for each term: a b-file, or CSV.
type table struct {
	stated
	text         *text
	delimiter    byte
	index, value int    // columns
	width        int    // the most cells in a row
	indexName    string // "index" or "move"
	shift        int64  // from the index column to a term's index

	rows, last int64
	dotted     bool // a "..." row has ended it
}

// isComment is true of a line without content too, and of Markdown's fence.
func isComment(line string) bool {
	line = strings.TrimLeft(uncommented(line), padding)
	return line == "" || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "```")
}

// uncommented keeps a spreadsheet's error, such as #N/A: it stands where a term is missing.
func uncommented(line string) string {
	before, comment, found := strings.Cut(line, "#")
	startsComment := func(fault string) bool { return strings.HasPrefix(comment, fault) }
	if found && slices.ContainsFunc([]string{"N/A", "DIV/0!", "VALUE!", "REF!", "NUM!", "NAME?", "NULL!"}, startsComment) {
		return line
	}
	return before
}

func isDots(line string) bool {
	return strings.Contains(line, "..") && strings.Trim(line, padding+".") == ""
}

// cells splits a line, without its comment, quotes, and empty cells at the end.
func cells(line string, delimiter byte) []string {
	line = uncommented(line)
	if delimiter == blanks {
		return strings.FieldsFunc(strings.Trim(line, padding), func(r rune) bool { return r == ' ' || r == '\t' || r == '"' })
	}
	var row []string
	for start, quoted, i := 0, false, 0; i <= len(line); i++ {
		if i == len(line) || line[i] == delimiter && !quoted {
			row, start = append(row, strings.Trim(line[start:i], " \t\"'=")), i+1
		} else if line[i] == '"' {
			quoted = !quoted
		}
	}
	for len(row) > 0 && row[len(row)-1] == "" {
		row = row[:len(row)-1]
	}
	return row
}

func (t *table) next() (int64, error) {
	for ; t.text.peek() != endOfText; t.text.nextLine() {
		line, whole := t.text.rest()
		switch {
		case !whole && !strings.Contains(line, "#"):
			return 0, errors.New("the line is too long for a row of a table")
		case isComment(line):
		case isDots(line):
			t.dotted = true
		default:
			t.text.skip(len(line))
			t.text.toLineEnd()
			return t.row(line)
		}
	}
	return 0, io.EOF
}

func (t *table) row(line string) (int64, error) {
	row := cells(line, t.delimiter)
	if len(row) > t.width || len(row) <= max(t.index, t.value) {
		return 0, fmt.Errorf("%.40q is not a row like those above it: expected %d columns, found %d", line, t.width, len(row))
	}
	if t.index != noColumn {
		if err := t.follow(row[t.index]); err != nil {
			return 0, err
		}
	} else if t.dotted {
		return 0, errors.New(`this row comes after "...", so terms may be missing`)
	}
	value, err := t.number(row[t.value])
	t.rows++
	return value, err
}

// number allows marks between thousands. Only a first row's 1,000 could as well be a whole number with three decimals.
func (t *table) number(cell string) (int64, error) {
	marks := " '"
	certain := t.rows > 0 || !strings.HasSuffix(cell, "000")
	if certain || t.delimiter == ',' {
		marks += ","
	}
	if certain && t.delimiter == ';' {
		marks += "."
	}
	return number(ungrouped(cell, marks))
}

// follow checks that an index is the next.
func (t *table) follow(cell string) error {
	index, err := t.number(cell)
	switch {
	case err != nil:
		return err
	case index < math.MinInt64/4 || index > math.MaxInt64/4:
		return fmt.Errorf("%s %d is too large", t.indexName, index)
	case t.rows == 0:
		t.first, t.known = index+t.shift, true
	case index == t.last:
		return fmt.Errorf("%s %d is repeated", t.indexName, index)
	case index < t.last:
		return fmt.Errorf("%s %d is repeated or out of order: it follows %d", t.indexName, index, t.last)
	case index > t.last+1:
		return fmt.Errorf("%s %d is skipped: %d follows %d", t.indexName, t.last+1, index, t.last)
	}
	t.last = index
	return nil
}

// column finds the first of the names that a header has.
func column(header []string, names ...string) int {
	for _, name := range names {
		if i := slices.Index(header, name); i >= 0 {
			return i
		}
	}
	return noColumn
}
