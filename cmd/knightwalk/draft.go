package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/knightwalk/knightwalk/internal/cli/atomicfile"
	"github.com/knightwalk/knightwalk/internal/export/draft"
	"github.com/knightwalk/knightwalk/internal/snapshot"
)

type draftCommand struct {
	ruleArgument
	Output string `short:"o" required:"" placeholder:"DIR" help:"The folder to write to. It is made if need be."`
	ID     string `placeholder:"A000000" help:"The A-number to name the files by (default: the catalogue's, else A000000)."`
	Force  bool   `help:"Replace files of the same names that hold something else."`
	baseFlag
	workFlags
}

func (*draftCommand) Help() string {
	return `Writes a text to start a submission from, the b-file and a picture, and prints their names.

	knightwalk draft 'piece zebra; least max(crowd, 7)' -o zebra
	knightwalk draft 'for a in 2..20; piece (a, 1)' --id A999999 -o leapers`
}

func (cmd *draftCommand) Run(ctx context.Context, c *console) error {
	s, err := cmd.read()
	base, baseErr := cmd.base()
	work, workErr := cmd.exportWork(c)
	if err := cmp.Or(err, baseErr, workErr, cmd.checkFolder()); err != nil {
		return err
	}
	made, err := draft.Make(ctx, work, base+snapshot.Snapshot{Rules: []string{s.text}}.Fragment(), cmd.ID)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(cmd.Output, 0o777); err != nil {
		return err
	}
	for _, file := range made.Files {
		if err := cmd.checkFile(file); err != nil {
			return err
		}
	}
	// From here on Ctrl-C is not heeded: the files belong together, and take a moment.
	var names bytes.Buffer
	for _, file := range made.Files {
		path := filepath.Join(cmd.Output, file.Name)
		if err := atomicfile.Write(path, func(out io.Writer) error { _, err := out.Write(file.Content); return err }); err != nil {
			return err
		}
		fmt.Fprintln(&names, printable(path))
	}
	for _, note := range made.Notes {
		c.note("%s", note)
	}
	_, err = names.WriteTo(c.out)
	return err
}

// checkFolder fails before the work begins, where it can tell that the files could not be written.
func (cmd *draftCommand) checkFolder() error {
	info, err := os.Stat(cmd.Output)
	switch {
	case cmd.Output == "":
		return errors.New("-o needs the name of a folder")
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return fmt.Errorf("cannot write to %s: %w", cmd.Output, errors.Unwrap(err))
	case !info.IsDir():
		return fmt.Errorf("%s is a file, and a draft needs a folder", cmd.Output)
	}
	return nil
}

func (cmd *draftCommand) checkFile(file draft.File) error {
	path := filepath.Join(cmd.Output, file.Name)
	if err := atomicfile.Probe(path); err != nil || cmd.Force {
		return err
	}
	old, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && bytes.Equal(old, file.Content) {
		return nil
	}
	return cmp.Or(err, fmt.Errorf("%s holds other work, so nothing was written; choose another folder, or replace it with --force", path))
}
