package engine_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/knightwalk/knightwalk/engine"
)

func readManual(t *testing.T, page string) string {
	t.Helper()
	data, err := os.ReadFile("../docs/" + page)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// Each example's last line is a comment that gives its first terms or its error.
func TestManualExamples(t *testing.T) {
	examples := strings.Split(readManual(t, "rules.md"), "```rule\n")[1:]
	if len(examples) == 0 {
		t.Fatal("the manual has no examples")
	}
	for _, example := range examples {
		text, _, _ := strings.Cut(example, "\n```")
		want := text[strings.LastIndex(text, "\n")+1:]
		if got := lastLineOf(t, text, strings.Count(want, ",")+1); got != want {
			t.Errorf("%s\nshould end with\n%s", text, got)
		}
	}
}

func lastLineOf(t *testing.T, text string, count int) string {
	t.Helper()
	if _, err := engine.Parse(text); err != nil {
		return "# error: " + err.Error()
	}
	terms, err := values(startSequence(t, text, engine.Options{Jobs: 1}), count)
	if err != nil {
		return "# error: " + err.Error()
	}
	return "# terms: " + strings.ReplaceAll(strings.Trim(fmt.Sprint(terms), "[]"), " ", ", ")
}

func TestManualNamesEveryBoardAndPiece(t *testing.T) {
	manual := readManual(t, "reference.md")
	for _, name := range append(engine.Boards(), engine.Pieces()...) {
		if !strings.Contains(manual, "`"+name+"`") {
			t.Errorf("the manual does not describe %s", name)
		}
	}
}
