package atomicfile

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func writing(text string, then error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, then)
	}
}

func TestWholeOrNotAtAll(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "file")
	for _, step := range []struct {
		text string
		err  error
		want string
	}{
		{"first", nil, "first"},
		{strings.Repeat("x", 1<<20), context.Canceled, "first"},
		{"2nd", nil, "2nd"},
	} {
		err := errors.Join(Probe(path), Write(path, writing(step.text, step.err)))
		got, _ := os.ReadFile(path)
		files, _ := os.ReadDir(folder)
		if !errors.Is(err, step.err) || string(got) != step.want || len(files) != 1 {
			t.Errorf("error %v, text %.20q, files %v; want %v and %q alone", err, got, files, step.err, step.want)
		}
	}
}

func TestKeepsLinkAndPermissions(t *testing.T) {
	path, link := filepath.Join(t.TempDir(), "file"), filepath.Join(t.TempDir(), "link")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Symlink(path, link), Write(link, writing("new", nil))); err != nil {
		t.Fatal(err)
	}
	got, _ := os.ReadFile(path)
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 || string(got) != "new" {
		t.Errorf("%v, %v, %q", info, err, got)
	}
}

func TestErrorsNameThePath(t *testing.T) {
	folder := t.TempDir()
	for _, path := range []string{folder, filepath.Join(folder, "missing", "file"), ""} {
		for _, err := range []error{Probe(path), Write(path, writing("", nil))} {
			if err == nil || !strings.Contains(err.Error(), path) || strings.Contains(err.Error(), ".tmp") {
				t.Errorf("%q: %v", path, err)
			}
		}
	}
}
