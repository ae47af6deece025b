package main

import (
	"context"
	"errors"
)

type runCommand struct {
	ruleArgument
	JSON    bool `help:"Print JSON: an object on one line for each walk."`
	Summary bool `help:"Sum a sweep up, in place of a line for each walk: its shortest and longest, and every distinct end."`
	taskFlags
}

func (*runCommand) Help() string {
	return `A sweep gets a line for each walk, in order. Ctrl-C prints the result so far.

	knightwalk run A329518
	knightwalk run 'piece carpenter; limit none' --json
	knightwalk run 'for a in 2..9; piece (a, 1)'
	knightwalk run 'for a in 1..1000; start a' --summary`
}

func (cmd *runCommand) Run(ctx context.Context, c *console) error {
	s, err := cmd.read()
	if err != nil {
		return err
	}
	if cmd.Summary && cmd.Shard != nil {
		return errors.New("--summary does not go with --shard, as summaries cannot be merged")
	}
	t, err := cmd.open(s, "run")
	if err != nil {
		return err
	}
	defer t.file.Close()
	return kindOf(t.rule).run(ctx, c, t, reporter{c.out, cmd.JSON, cmd.Summary})
}
