package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/english"
	"github.com/knightwalk/knightwalk/internal/snapshot"
)

type explainCommand struct {
	ruleArgument
	Move moveFlag `placeholder:"N" help:"The move: a number, or \"end\" for the last move and why none follows. Needed unless RULE is a link."`
	memoryFlag
}

func (*explainCommand) Help() string {
	return `Lists each candidate for the move, and why it was or was not taken. Move 1 leaves the start.

	knightwalk explain A329518 --move 2015
	knightwalk explain A316667 --move end`
}

func (cmd *explainCommand) Run(ctx context.Context, c *console) error {
	s, err := cmd.read()
	if err != nil {
		return err
	}
	walk, err := engine.NewWalk(s.rule, engine.Options{Trace: true, Memory: cmd.budget(walkShare)})
	if err != nil {
		return err
	}
	move, ok := s.move(cmd.Move)
	if !ok {
		return errors.New(`say which move to explain, with --move N or --move end`)
	}
	status, err := advanceTo(ctx, c, walk, move)
	if err != nil {
		return err
	}
	if move == snapshot.End {
		return cmp.Or(explain(c.out, walk, status.Moves, "\n"), explain(c.out, walk, status.Moves+1, ""), status.Err)
	}
	if move > status.Moves && (status.Err != nil || status.Outcome == engine.Limit || move > status.Moves+1) {
		return missingMove(move, status)
	}
	return explain(c.out, walk, move, "")
}

// advanceTo computes a walk up to a move, or to its end if that comes first.
func advanceTo(ctx context.Context, c *console, walk *engine.Walk, move int64) (engine.Status, error) {
	status := walk.Status()
	for status.Outcome == engine.Computing && status.Moves < move && ctx.Err() == nil {
		status = walk.Advance(move)
		c.showWalk(walk.Rule(), status)
	}
	return status, ctx.Err()
}

func missingMove(move int64, s engine.Status) error {
	switch {
	case s.Err != nil:
		return s.Err
	case s.Outcome == engine.Limit:
		return fmt.Errorf("there is no move %d: the walk %s", move, limitAdvice(s.Moves))
	}
	return fmt.Errorf("there is no move %d: the walk is %s after %s", move, s.Outcome, english.Count(s.Moves, "move"))
}

func explain(out io.Writer, walk *engine.Walk, move int64, after string) error {
	e, err := walk.Explain(move)
	if err != nil {
		return err
	}
	text := heading(walk, e) + "\n" + printable(e.Summary) + "\n"
	if e.Leg != nil {
		text += "\n" + legText(e.Leg)
	}
	if len(e.Candidates) > 0 {
		text += "\n" + candidatesText(e.Candidates)
	}
	_, err = io.WriteString(out, text+after)
	return err
}

func heading(walk *engine.Walk, e engine.Explanation) string {
	square := func(s engine.Step) string { return fmt.Sprintf("%d at %s", s.Number, place(s.At)) }
	switch {
	case e.Move == 0:
		return fmt.Sprintf("%s: the start, %s", moveName(walk.Rule(), 0), square(e.To))
	case e.Move > walk.Status().Moves:
		return fmt.Sprintf("after move %d: the end, %s", e.Move-1, square(e.From))
	}
	return fmt.Sprintf("%s: from %s to %s", moveName(walk.Rule(), e.Move), square(e.From), square(e.To))
}

func legText(leg *engine.Leg) string {
	path := make([]int64, len(leg.Path))
	for i, step := range leg.Path {
		path[i] = step.Number
	}
	label := "path"
	if int64(len(path)) <= leg.Jumps {
		label = "part of the path"
	}
	return columns([][]string{
		{"target", fmt.Sprint(leg.Target)},
		{"jumps", fmt.Sprintf("%d (moves %d to %d)", leg.Jumps, leg.First, leg.Last)},
		{"sum between", fmt.Sprint(leg.Sum)},
		{label, english.List(path)},
	})
}

func candidatesText(candidates []engine.Candidate) string {
	rows := [][]string{{"number", "square", "score", "verdict", "why"}}
	for _, c := range candidates {
		number := fmt.Sprint(c.Number)
		if c.Verdict == engine.Missing {
			number = "-"
		}
		rows = append(rows, []string{number, place(c.At), cmp.Or(english.List(c.Scores), "-"), string(c.Verdict), printable(c.Reason)})
	}
	return columns(rows)
}
