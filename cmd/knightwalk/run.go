package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"

	"github.com/knightwalk/knightwalk/engine"
)

type runCommand struct {
	ruleArgument
	JSON bool `help:"Print JSON: an object on one line for each walk."`
	workFlags
}

func (*runCommand) Help() string {
	return `A sweep gets a line for each walk, in order. Ctrl-C prints the result so far.

	knightwalk run A329518
	knightwalk run 'piece carpenter; limit none' --json
	knightwalk run 'for a in 2..9; piece (a, 1)'`
}

func (cmd *runCommand) Run(ctx context.Context, c *console) error {
	s, err := cmd.read()
	if err != nil {
		return err
	}
	options, err := cmd.options()
	if err != nil {
		return err
	}
	if s.isSweep() {
		return cmd.sweep(ctx, c, s.rule, options)
	}
	walk, err := engine.NewWalk(s.rule, options)
	if err != nil {
		return err
	}
	status, err := walk.Run(ctx)
	if status.Outcome == engine.Computing {
		status.Outcome = engine.Stopped // by Ctrl-C
	}
	return cmp.Or(err, cmd.print(c, newWalkReport(walk, status)))
}

func (cmd *runCommand) sweep(ctx context.Context, c *console, rule *engine.Rule, options engine.Options) error {
	sweep, err := engine.NewSweep(rule, options)
	if err != nil {
		return err
	}
	defer sweep.Close()
	for err == nil {
		var results []engine.Result
		results, err = sweep.Next()
		reports := make([]report, len(results))
		for i, result := range results {
			reports[i] = newSweepReport(rule, result)
		}
		err = cmp.Or(cmd.print(c, reports...), err, ctx.Err())
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (cmd *runCommand) print(c *console, reports ...report) error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	for _, r := range reports {
		if !cmd.JSON {
			text.WriteString(r.text())
		} else if err := encoder.Encode(r); err != nil {
			return err
		}
	}
	_, err := text.WriteTo(c.out)
	return err
}
