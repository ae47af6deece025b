package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"math"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/cli/shard"
)

type runCommand struct {
	ruleArgument
	JSON bool `help:"Print JSON: an object on one line for each walk."`
	taskFlags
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
	t, err := cmd.open(s, "run")
	if err != nil {
		return err
	}
	defer t.file.Close()
	if s.isSweep() {
		return cmd.sweep(ctx, c, t)
	}
	return cmd.walk(ctx, c, t)
}

func (cmd *runCommand) walk(ctx context.Context, c *console, t *task) error {
	walk, err := begin(t, engine.NewWalk, engine.ResumeWalk)
	if err != nil {
		return err
	}
	status := walk.Status()
	from := status.Moves
	for status.Outcome == engine.Computing && err == nil {
		status = walk.Advance(math.MaxInt64)
		c.showWalk(t.rule, status)
		err = cmp.Or(status.Err, t.file.Tick(walk), ctx.Err())
	}
	if status.Outcome == engine.Computing {
		status.Outcome = engine.Stopped // by Ctrl-C or a failed save
	}
	r := newWalkReport(walk, status)
	if t.resumed {
		r.ResumedFrom = &from
	}
	return cmp.Or(t.end(walk, err), cmd.print(c, r))
}

func (cmd *runCommand) sweep(ctx context.Context, c *console, t *task) error {
	sweep, err := begin(t, engine.NewSweep, engine.ResumeSweep)
	if err != nil {
		return err
	}
	defer sweep.Close()
	output := shard.Run
	if cmd.JSON {
		output = shard.RunJSON
	}
	err = t.label(c.out, output, t.rule.Walks())
	for done := int64(0); err == nil; {
		var results []engine.Result
		results, err = t.file.ReplayResults(t.rule)
		if len(results) == 0 && err == nil {
			c.progress.Sweep(done, t.part.Share(t.rule.Walks()), sweep.Moves())
			results, err = sweep.Next()
			t.file.KeepResults(results)
		}
		done += int64(len(results))
		reports := make([]report, len(results))
		for i, result := range results {
			reports[i] = newSweepReport(t.rule, result)
		}
		err = cmp.Or(cmd.print(c, reports...), err, t.file.Tick(sweep), ctx.Err())
	}
	return t.end(sweep, err)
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
