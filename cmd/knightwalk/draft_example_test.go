package main

import (
	"os"
	"strings"
	"testing"
)

// TestTheWorkedExample runs each command that the manual shows after a "$ ", and compares what it prints.
func TestTheWorkedExample(t *testing.T) {
	manual := contents(t, "../../docs/worked-example.md")
	t.Chdir(t.TempDir())
	commands := strings.Split(manual, "\n$ ")[1:]
	if len(commands) == 0 {
		t.Fatal("the manual shows no commands")
	}
	for _, shown := range commands {
		shown, _, _ = strings.Cut(shown, "\n```")
		command, want, _ := strings.Cut(shown, "\n")
		if got := strings.TrimSpace(runShown(t, shellWords(command))); !fits(got, want) {
			t.Errorf("$ %s\n%s\nbut the manual shows\n%s", command, got, want)
		}
	}
}

// shellWords splits a command whose only quotes are single ones around whole words.
func shellWords(command string) (words []string) {
	for i, part := range strings.Split(command, "'") {
		if i%2 == 1 {
			words = append(words, part)
		} else {
			words = append(words, strings.Fields(part)...)
		}
	}
	return words
}

// runShown knows the little of a shell that the manual uses.
func runShown(t *testing.T, words []string) string {
	t.Helper()
	switch words[0] {
	case "cat":
		return contents(t, words[1])
	case "echo":
		if err := os.WriteFile(words[3], []byte(words[1]+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
		return ""
	}
	status, out, errOut := call(t.Context(), words[1:]...)
	if status == exitError {
		t.Errorf("%q failed", words)
	}
	return errOut + strings.ReplaceAll(out, string(os.PathSeparator), "/")
}

func TestProgram(t *testing.T) {
	expect(t, exitDone, []example{{"program|A316667", "# A316667: The trapped knight\n# python3 it.py N…\nimport sys\n…", ""}})
	expect(t, exitError, []example{{"program|A327602", "", "knightwalk: a route has no short program…"}})
}
