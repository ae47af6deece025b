package bfile

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/knightwalk/knightwalk/engine"
)

// sampleRows is how many rows decide whether numbers without a header are a table or a list.
const sampleRows = 4

// detect passes over comments and titles, and chooses a form from the first line that holds more.
func detect(t *text, rule *engine.Rule) (form, error) {
	for ; t.peek() != endOfText; t.nextLine() {
		t.skipAny(" ")
		line, _ := t.rest()
		if isComment(line) {
			continue
		}
		if _, length := entryTag(line); length > 0 {
			return &entry{terms: list{text: t}}, nil
		}
		if opensObject(t, line) {
			return &object{text: t}, nil
		}
		if table := headedTable(t, line, rule); table != nil {
			t.nextLine()
			return table, nil
		}
		if label := labelLength(line); label > 0 {
			t.skip(label)
			return &pasted{terms: list{text: t}}, nil
		}
		if !isTitle(line) {
			return bareNumbers(t)
		}
	}
	return nil, io.EOF
}

// opensObject tells JSON from a list in braces.
func opensObject(t *text, line string) bool {
	if !strings.HasPrefix(strings.TrimLeft(line, padding), "{") {
		return false
	}
	first := strings.TrimLeft(string(t.ahead(window)), padding+"{\n")
	return first != "" && isLetter(first[0])
}

// headedTable returns nil unless the line names a column of terms.
func headedTable(t *text, line string, rule *engine.Rule) *table {
	for _, delimiter := range []byte{';', ',', '\t', blanks} {
		header := cells(strings.ToLower(line), delimiter)
		table := &table{
			text: t, delimiter: delimiter, width: len(header), indexName: "index",
			index: column(header, "index", "n"), value: column(header, "term", "a(n)", "value", "number"),
		}
		if n := len(header); n > 3 && header[0] == "index" && header[n-2] == "term" && header[n-1] == "note" {
			table.value = n - 2 // a sweep's variable may be called "term" too
		}
		// The moves of traps have gaps, and unvisited squares have none.
		if move := column(header, "move"); move != noColumn && table.index == noColumn && rule.ListsMoves() {
			table.index, table.indexName, table.shift = move, "move", rule.Offset()
		}
		// A title has words between spaces too, and two columns need no header.
		isWord := func(name string) bool {
			return !slices.Contains([]string{"index", "move", "number", "x", "y", "term"}, name)
		}
		if table.value != noColumn && table.width > 1 && (delimiter != blanks || !slices.ContainsFunc(header, isWord)) {
			return table
		}
	}
	return nil
}

// census counts a line's numbers, and its other words.
func census(line string) (numbers, words int) {
	line = uncommented(line)
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return r < 0x80 && (endsTerm(byte(r)) || r == '\'' || r == '=') }) {
		if numeric(word) {
			numbers++
		} else if strings.Trim(word, ".-") != "" {
			words++
		}
	}
	return numbers, words
}

// labelLength measures the "A316667:" or "terms =" before a list; 0 if there is none.
func labelLength(line string) int {
	rest := afterANumber(line)
	if end := strings.LastIndexAny(line, ":="); end >= 0 {
		rest = line[end+1:]
	}
	numbers, words := census(rest)
	if numeric(line) || words > 0 || numbers < 3 && !strings.Contains(rest, "[") {
		return 0
	}
	return len(line) - len(rest)
}

// isTitle must not take a line of terms with a slip in it for a title.
func isTitle(line string) bool {
	numbers, words := census(line)
	line = strings.TrimLeft(line, padding)
	switch {
	case numeric(line):
		return words >= 2 && words >= numbers
	case strings.HasPrefix(line, "#"): // no comment, so a spreadsheet's error
		return false
	case words == 0:
		return !strings.ContainsAny(line, "[{(") && numbers == 0
	}
	return numbers <= 2*words
}

// bareNumbers chooses between a table without a header and a list.
func bareNumbers(t *text) (form, error) {
	lines := sample(t)
	for _, delimiter := range []byte{';', ',', blanks} {
		width, counts := shape(lines, delimiter)
		// Commas at the ends of lines mark a wrapped list, and one line with a comma is a list of two.
		pairs := delimiter == blanks || len(lines) > 1 && strings.Trim(lines[0], ",; ") == strings.Trim(lines[0], " ")
		switch {
		case width == 2 && (counts || pairs):
			return &table{text: t, delimiter: delimiter, index: 0, value: 1, width: 2, indexName: "index"}, nil
		case width > 2 && counts && len(lines) > 2:
			return nil, errors.New(`this looks like a table, but no header says which column has the terms; call it "term"`)
		}
	}
	return &pasted{terms: list{text: t}}, nil
}

// sample returns the first few lines that have content, without moving.
func sample(t *text) (lines []string) {
	for line := range strings.SplitSeq(string(t.ahead(window)), "\n") {
		if !isComment(line) && !isDots(line) && len(lines) < sampleRows {
			lines = append(lines, line)
		}
	}
	return lines
}

// shape gives the first line's width if its cells are single numbers, else 0, and
// whether there are more rows like it, whose first column counts up.
func shape(lines []string, delimiter byte) (width int, counts bool) {
	var last int64
	for i, line := range lines {
		row := cells(line, delimiter)
		if i == 0 {
			if slices.ContainsFunc(row, func(cell string) bool { return !isCell(cell, delimiter) }) {
				return 0, false
			}
			width = len(row)
		}
		if len(row) != width || width == 0 {
			return width, false
		}
		index, err := number(row[0])
		if err != nil || i > 0 && index != last+1 {
			return width, false
		}
		last = index
	}
	return width, len(lines) > 1
}

// isCell tells a cell from a piece of a list, such as "1," or "10]".
func isCell(cell string, delimiter byte) bool {
	foreign := " \t;[]{}()"
	if delimiter == blanks {
		foreign += ","
	}
	return cell != "" && !strings.ContainsAny(cell, foreign) && !strings.HasSuffix(cell, ".")
}
