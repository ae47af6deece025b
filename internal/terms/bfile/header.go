package bfile

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
)

const (
	noColumn = -1
	noHeader = `this looks like a table, but no header says which column has the terms; call it "term"`
)

var (
	// numbered is the header that pandas or R gives to columns without names.
	numbered    = regexp.MustCompile(`^\W*0(\W+\d+)*\W*$|^\s*\[,1\]`)
	numberCells = regexp.MustCompile(`^([-+]?\d[\w.,'+-]*\b\n)+$`)
	matrixRow   = regexp.MustCompile(`^\[(\d+),\]$`) // as R labels it
	ourHeader   = regexp.MustCompile(`^[\s,;"]*((index|move|number|x|y|term|player)\b[\s,;"]*)+(#|$)`)
)

// table returns nil unless a table begins here: with a header, which it passes, or with an index and a term.
func (r *Reader) table(line string, below []string) *table {
	for _, delimiter := range ";,\t " {
		t := &table{Reader: r, indexName: "index"}
		t.csv = csv.NewReader(&t.source)
		t.csv.Comma, t.csv.FieldsPerRecord, t.csv.LazyQuotes, t.csv.TrimLeadingSpace = delimiter, -1, true, delimiter != '\t'
		if t.header(strings.ToLower(line), below) {
			r.nextLine()
			return t
		}
		width, firsts := t.shape(append([]string{line}, below...))
		counting := len(firsts) > len(below) && counts(firsts...)
		switch {
		case delimiter == '\t' || !allNumbers(t.cells(line)):
		case width > 2 && counting && len(below) > 1:
			r.fail(noHeader)
		// Commas at the ends of lines mark a wrapped list, and one line with a comma is a list of two.
		case width == 2 && (delimiter == blanks || len(below) > 0 && (counting || strings.Trim(line, ",; ") == strings.Trim(line, " "))):
			t.width, t.indexAt, t.termAt = 2, 0, 1
			return t
		}
	}
	return nil
}

// header reports whether a line names a column of terms, or heads a data frame:
// there the first column has no name, and holds positions from 0 or 1.
func (t *table) header(line string, below []string) bool {
	names, termNames := t.cells(line), []string{"term", "a(n)", "value", "number"}
	width, labels := t.shape(below)
	isNamed := column(names, termNames...) != noColumn
	isFrame := len(names) > 0 && width > 1 && (labels[0] == "0" || labels[0] == "1") && counts(labels...) &&
		(len(labels) > 1 || isNamed) && (numbered.MatchString(line) || isTitle(line, below))
	if isFrame && t.csv.Comma == blanks && width > len(names) {
		// A frame's names are set flush right. If a paste has lost their indent, there must be
		// one for each other column; and one word above a b-file is only its title.
		flush, fits := line[0] == ' ' && len(line) == len(below[0]), width == len(names)+1 && allNumbers(t.cells(below[0])[1:])
		if flush || fits && (width > 2 && len(labels) > 1 || (isNamed || numbered.MatchString(line)) && strings.Contains(below[0], "  ")) {
			names = append(make([]string, width-len(names)), names...)
		}
	}
	t.width, t.indexAt, t.termAt = len(names), column(names, "index", "n"), column(names, termNames...)
	if n := len(names); n > 3 && names[0] == "index" && names[n-2] == "term" && names[n-1] == "note" {
		t.termAt = n - 2 // a sweep's range may have a column called "term" too
	}
	switch {
	case !isFrame || width != len(names) || names[0] != "":
		// A title has words between spaces too, and two columns need no header.
		if t.termAt == noColumn || t.width < 2 || t.csv.Comma == blanks && !ourHeader.MatchString(line) {
			return false
		}
	case t.termAt != noColumn:
	case width == 2:
		t.indexAt, t.termAt = noColumn, 1
	case width == 3:
		t.indexAt, t.termAt = max(t.indexAt, 1), 3-max(t.indexAt, 1)
	default:
		t.fail(noHeader)
	}
	// The moves of traps have gaps, and unvisited squares have none.
	if move := column(names, "move"); move != noColumn && column(names, "index", "n") == noColumn && t.rule.ListsMoves() {
		t.indexAt, t.indexName, t.shift = move, "move", t.rule.Offset()
	}
	return true
}

func allNumbers(cells []string) bool {
	return numberCells.MatchString(strings.Join(cells, "\n") + "\n")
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

// shape gives the first line's width, and the first cell of each line up to one of another width.
func (t *table) shape(lines []string) (width int, firsts []string) {
	for i, line := range lines {
		row := t.cells(line)
		if len(row) == 0 || i > 0 && len(row) != width {
			break
		}
		width, firsts = len(row), append(firsts, matrixRow.ReplaceAllString(row[0], "$1"))
	}
	return width, firsts
}
