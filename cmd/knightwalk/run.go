package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"math"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/shard"
)

type runCommand struct {
	ruleArgument
	JSON bool `help:"Print JSON: an object on one line for each walk."`
	jobFlags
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
	j, err := cmd.open(s, "run")
	if err != nil {
		return err
	}
	defer j.file.Close()
	if s.isSweep() {
		return cmd.sweep(ctx, c, j)
	}
	return cmd.walk(ctx, c, j)
}

func (cmd *runCommand) walk(ctx context.Context, c *console, j *job) error {
	walk, err := begin(j, engine.NewWalk, engine.ResumeWalk)
	if err != nil {
		return err
	}
	status := walk.Status()
	from := status.Moves
	for status.Outcome == engine.Computing && err == nil {
		status = walk.Advance(math.MaxInt64)
		c.showWalk(j.rule, status)
		err = cmp.Or(status.Err, j.file.Tick(walk), ctx.Err())
	}
	if status.Outcome == engine.Computing {
		status.Outcome = engine.Stopped // by Ctrl-C or a failed save
	}
	r := newWalkReport(walk, status)
	if j.resumed {
		r.ResumedFrom = &from
	}
	return cmp.Or(j.end(walk, err), cmd.print(c, r))
}

func (cmd *runCommand) sweep(ctx context.Context, c *console, j *job) error {
	sweep, err := begin(j, engine.NewSweep, engine.ResumeSweep)
	if err != nil {
		return err
	}
	defer sweep.Close()
	output := shard.Run
	if cmd.JSON {
		output = shard.RunJSON
	}
	err = j.label(c.out, output, j.rule.Walks())
	for done := int64(0); err == nil; {
		var results []engine.Result
		results, err = j.file.ReplayResults(j.rule)
		if len(results) == 0 && err == nil {
			c.progress.Sweep(done, j.part.Share(j.rule.Walks()), sweep.Moves())
			results, err = sweep.Next()
			j.file.KeepResults(results)
		}
		done += int64(len(results))
		reports := make([]report, len(results))
		for i, result := range results {
			reports[i] = newSweepReport(j.rule, result)
		}
		err = cmp.Or(cmd.print(c, reports...), err, j.file.Tick(sweep), ctx.Err())
	}
	return j.end(sweep, err)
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
