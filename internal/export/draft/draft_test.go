package draft

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/knightwalk/knightwalk/internal/export"
	"github.com/knightwalk/knightwalk/internal/snapshot"
)

func linkTo(rule string) string { return snapshot.Snapshot{Rules: []string{rule}}.Fragment() }

// The figures of the first three are from their OEIS entries; A323469 begins 2016, 3723, 13103.
func TestText(t *testing.T) {
	for rule, wanted := range map[string][]string{
		"A362027": {
			"DATA\n1, 10, 3, 6, 9, 12, 15, 18, 7, 4, 11,", "OFFSET\n1,2\n", "KEYWORD\nnonn,fini,full,walk\n",
			"130 terms", "a(130) = 50", "a(117) = 247", "smallest unvisited square is 20.", "its 8 blocking squares",
			`<a href="/A362027/b362027.txt">Table of n, a(n) for n = 1..130</a>`, `<a href="/A362027/a362027.png">Image showing the 129 moves`,
			"EXAMPLE\na(6) = 12.", "from 9 are:\n  4: ", "\n  48: ",
		},
		"A329518": {
			", 68, 103, 64, 67, 36\n", "After 23014 moves the piece is trapped on square 25809", "a(2016) = 2668.", "2084: dead end",
			"2015, 2983, 3116, 3372, 7485, 8775, 9726, 10971, 11845, 11918, 12140, 18477, 18706, 19921, 22223.",
		},
		"A327602":                           {"DATA\n1, 6, 15, 4, 12, 8,", "OFFSET\n1,2\n", "KEYWORD\nnonn,walk\n", "n = 1..10000", "had not ended", "The leg to 4 is 1, 6, 15, 4.", "ours alone"},
		"A338288":                           {"4000 terms", "every player is trapped", "Player 2 (knight) makes 1879 moves, and is trapped on square 4242.", "a(2) = 10. Move 1:"},
		"A336446":                           {"a(5880) = 55903", "blocked by the visited squares 50377,", "that it can reach from 7 are:\n  1: "},
		"A329518; list dodged; when dodged": {"DATA\n2084, 2720,", "a(1) = 2084. Move 2015:"},
		"by number; list arrival":           {"DATA\n1, 8, 3, 6,", "KEYWORD\nnonn,walk\n"},
		"for a in 1..5; start a; then sums; limit 2500": {"DATA\n2016, 2896\n", "a(3) is unknown: for a = 3"},
		"for a in 1..5; start a; then sorted":           {"DATA\n857, 880, 2016, 2741\n", "a = 1 to a = 5"},
		// A wazir in the corner of a board of four squares.
		"board shells; size 2; piece wazir; block 3": {"DATA\n1, 2\n", "blocked by the visited square 1.", "smallest unvisited square is 4."},
		"list x":                                  {"OFFSET\n1,2\n", "KEYWORD\nsign,fini,full,walk\n"},
		"least x^2 + y^2; limit 9":                {"going by x^2 + y^2."},
		"from 0; list 0":                          {"OFFSET\n0,1\n"},
		"list unvisited":                          {"DATA\n961, 962,", "KEYWORD\nnonn,walk\n"},
		"limit 30":                                {"KEYWORD\nnonn,walk\n", "/A000000/b000000.txt", "within those moves"},
		"piece wazir; board snake; size 317":      {"KEYWORD\nnonn,fini,walk\n", "100489 terms", "n = 1..10000<"},
		"for a in 2..3; piece (a, 1)":             {"DATA\n2016, 3723\n", "OFFSET\n2,1\n", "KEYWORD\nnonn,walk\n"},
		"for a in 2..5; piece (a, 1); limit 5000": {"DATA\n2016, 3723\n", "n = 2..3<", "a(4) is unknown", "KEYWORD\nnonn,more,walk\n"},
	} {
		e, err := open(t.Context(), export.Work{}, linkTo(rule), "")
		if err != nil {
			t.Fatal(rule, err)
		}
		text, err := e.text()
		if err != nil || strings.ContainsFunc(text, func(r rune) bool { return r > '~' }) {
			t.Errorf("%q: error %v, or not ASCII:\n%s", rule, err, text)
		}
		for _, want := range wanted {
			if !strings.Contains(text, want) {
				t.Errorf("%q: no %q in\n%s", rule, want, text)
			}
		}
	}
}

func TestTheArchiveHoldsTheFilesByTheirOEISNames(t *testing.T) {
	made, err := Make(t.Context(), export.Work{}, linkTo("least abs(n - here.n)"), "a123456")
	var file bytes.Buffer
	if err != nil || made.Zip(&file) != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))
	if err != nil {
		t.Fatal(err)
	}
	published, err := os.ReadFile("../../../engine/testdata/oeis/b362027.txt")
	if err != nil {
		t.Fatal(err)
	}
	for name, start := range map[string]string{"b123456.txt": string(published), "a123456.png": "\x89PNG", "A123456.draft.txt": "Draft of A123456"} {
		if content, err := fs.ReadFile(archive, name); err != nil || !bytes.HasPrefix(content, []byte(start)) {
			t.Errorf("%s: error %v, content %.40q", name, err, content)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range [][3]string{
		{"", "../../x", "six digits"},
		{"", "A12345", "six digits"},
		{"for a in 2..3; piece (a, 1); limit 10", "", "first term is unknown"},
		{"for a in 1..5; start a; then sorted; limit 2500", "", "first term is unknown"},
		{"least 1 / (n - 10)", "", "zero"},
		{"retreat; list traps; limit 5", "", "no terms"},
	} {
		if _, err := Make(t.Context(), export.Work{}, linkTo(c[0]), c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q: %v", c, err)
		}
	}
}
