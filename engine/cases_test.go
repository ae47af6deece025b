package engine_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/knightwalk/knightwalk/engine"
)

// TestWalkCases runs testdata/walks, whose endings.txt describes the format.
func TestWalkCases(t *testing.T) {
	paths, err := filepath.Glob("testdata/walks/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no cases (error: %v)", err)
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var text string
		for i, line := range strings.Split(string(data), "\n") {
			key, want, _ := strings.Cut(strings.TrimSpace(line), ":")
			want = strings.TrimSpace(want)
			if key == "rule" {
				text = want
			} else if key != "" && key[0] != '#' {
				if got, ok := answer(t, text, key, want); !ok {
					t.Errorf("%s:%d: %s\n got %s\nwant %s", path, i+1, text, got, want)
				}
			}
		}
	}
}

func answer(t *testing.T, text, key, want string) (got string, ok bool) {
	t.Helper()
	switch key {
	case "terms", "all":
		count := len(strings.Fields(want))
		if key == "all" {
			count++
		}
		terms, _ := values(startSequence(t, text, engine.Options{}), count) // "error" lines check the error
		got = strings.Trim(fmt.Sprint(terms), "[]")
		return got, got == want
	case "ends":
		s := traced(t, text).Status()
		got = fmt.Sprintf("%s on %d after %d moves", s.Outcome, s.End, s.Moves)
		return got, got == want
	case "error":
		_, err := values(startSequence(t, text, engine.Options{}), math.MaxInt)
		return fmt.Sprint(err), err != nil && strings.Contains(err.Error(), want)
	}
	var move int64
	if _, err := fmt.Sscanf(key, "why %d", &move); err != nil {
		t.Fatalf("%q is no kind of line", key)
	}
	e := explain(t, traced(t, text), move)
	got = e.Summary
	for _, c := range e.Candidates {
		got += fmt.Sprintf("\n%d %s: %s", c.Number, c.Verdict, c.Reason)
	}
	return got, strings.Contains(got, want)
}
