package main

import (
	"fmt"
	"strings"

	"github.com/knightwalk/knightwalk/internal/snapshot"
)

type linkCommand struct {
	ruleArgument
	Move moveFlag `placeholder:"N" help:"The move to open at: a number, or \"end\" (default: a link's own, else 0)."`
	baseFlag
}

func (*linkCommand) Help() string {
	return `The link holds the rule and the move, so it needs no server but the page's own.

	knightwalk link A329518 --move 2015
	knightwalk link 'piece camel' --move end --base https://example.org/knightwalk/`
}

func (cmd *linkCommand) Run(c *console) error {
	s, err := cmd.read()
	if err != nil {
		return err
	}
	base, err := cmd.base()
	if err != nil {
		return err
	}
	link := snapshot.Snapshot{Rules: []string{s.text}}
	link.Move, _ = s.move(cmd.Move)
	_, err = fmt.Fprintln(c.out, base+link.Fragment())
	return err
}

// baseFlag is the address of the page, which a link begins with.
type baseFlag struct {
	Base string `placeholder:"URL" default:"http://${address}/" help:"The page's address, which links begin with (default: ${default})."`
}

func (f baseFlag) base() (string, error) {
	base, _, _ := strings.Cut(f.Base, "#")
	if strings.ContainsFunc(base, func(r rune) bool { return r <= ' ' || r > '~' || r == '"' }) {
		return "", fmt.Errorf("--base must be an address in ASCII, without spaces or quotes, not %q", base)
	}
	return base, nil
}
