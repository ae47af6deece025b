package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// peakOf runs the program, and returns its peak resident size in bytes and what it said.
// GNU time measures it, since a child of this process would start with this one's peak.
// The collector stops the program while it works, so that the peak does not depend on how busy the machine is.
func peakOf(t *testing.T, args ...string) (peak int64, said string) {
	t.Helper()
	if _, err := os.Stat("/usr/bin/time"); err != nil {
		t.Skip("GNU time is not installed")
	}
	self := process(t, args...)
	timed := exec.CommandContext(t.Context(), "/usr/bin/time", append([]string{"-f", "peak %M"}, self.Args...)...)
	timed.Env = append(self.Environ(), "GODEBUG=gcstoptheworld=2")
	text, _ := timed.CombinedOutput() // a refusal is told by its words
	said, kibibytes, _ := strings.Cut(string(text), "peak ")
	if _, err := fmt.Sscan(kibibytes, &peak); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return peak << 10, said
}

func TestPeakMemory(t *testing.T) {
	t.Chdir(t.TempDir())
	const long = "piece carpenter; limit 2e7"
	for _, c := range []struct {
		args      string
		megabytes int64
		refused   bool
	}{
		{"draw|" + long + "|-o|a.png", 60, false},
		{"draw|" + long + "|-o|a.png", 40, true},
		{"draw|" + long + "|-o|a.gif|--frames|9", 70, false},
		{"draw|piece carpenter; limit 240000|-o|a.svg", 40, true},
		{"draw||-o|a.png|--size|16000", 30, true},
		{"draft|" + long + "|-o|.", 70, false},
		{"explain|" + long + "|--move|end", 30, true},
	} {
		peak, said := peakOf(t, append(strings.Split(c.args, "|"), fmt.Sprintf("--memory=%dM", c.megabytes))...)
		if peak > c.megabytes*1e6 || strings.Contains(said, "memory budget") != c.refused {
			t.Errorf("%+v: a peak of %d bytes, and %s", c, peak, said)
		}
	}
}
