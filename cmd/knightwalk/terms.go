package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/bfile"
)

type termsCommand struct {
	ruleArgument
	Count  *int64       `short:"n" placeholder:"N" help:"Stop after this many terms (default: all)."`
	Format bfile.Format `short:"f" enum:"bfile,data,csv,json" default:"bfile" help:"bfile (\"index value\" on each line), data (an OEIS DATA line), csv or json."`
	workFlags
}

func (*termsCommand) Help() string {
	return `Terms are printed as they are found.

	knightwalk terms A316667 > b316667.txt
	knightwalk terms 'piece camel' --format data
	knightwalk terms 'list unvisited' --count 100`
}

func (cmd *termsCommand) Run(ctx context.Context, c *console) error {
	s, err := cmd.read()
	if err != nil {
		return err
	}
	count, err := cmd.count(s.rule)
	if err != nil {
		return err
	}
	options, err := cmd.options()
	if err != nil {
		return err
	}
	sequence, err := engine.NewSequence(s.rule, options)
	if err != nil {
		return err
	}
	defer sequence.Close()
	w, err := bfile.NewWriter(c.out, s.rule, cmd.Format)
	if err != nil {
		return err
	}
	// The text is ended even after an error, so that the terms so far can be read.
	if err = cmp.Or(copyTerms(ctx, w, sequence, count), w.Close()); err == nil && w.Written() < count {
		cmd.noteShortfall(c, s, w, sequence.Status())
	}
	if !closedPipe(err) {
		noteTerms(c, s.rule, w)
	}
	return err
}

func (cmd *termsCommand) count(rule *engine.Rule) (int64, error) {
	if cmd.Count != nil {
		if *cmd.Count < 0 {
			return 0, fmt.Errorf("--count must be 0 or more, not %d", *cmd.Count)
		}
		return *cmd.Count, nil
	}
	list, _ := rule.Clause("list")
	if _, finite := rule.Board().Squares(); list == "unvisited" && !finite && cmd.Format != bfile.Data {
		return 0, errors.New("an endless board has endlessly many unvisited squares; say how many with --count")
	}
	return math.MaxInt64, nil
}

// Batches grow, so that a short DATA line of a slow sweep computes few terms in vain.
const firstBatch, lastBatch = 64, 8192

func copyTerms(ctx context.Context, w *bfile.Writer, sequence *engine.Sequence, count int64) error {
	batch := make([]engine.Term, lastBatch)
	for w.Written() < count && !w.Full() {
		n, err := sequence.Next(batch[:min(count-w.Written(), max(firstBatch, w.Written()), lastBatch)])
		if err := cmp.Or(w.Write(batch[:n]), err, ctx.Err()); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
	return nil
}

// noteShortfall says why the terms stop, where the person may have expected more.
func (cmd *termsCommand) noteShortfall(c *console, s subject, w *bfile.Writer, status engine.Status) {
	_, limitSet := s.rule.Clause("limit")
	switch {
	case w.Full():
		if cmd.Count != nil {
			c.note("a DATA line has room for %s; use another --format for more", counted(w.Written(), "term"))
		}
	case s.isSweep():
	case status.Outcome == engine.Limit && (cmd.Count != nil || !limitSet):
		c.note("the walk %s", limitAdvice(status.Moves))
	case status.Reason != "":
		c.note("the route is trapped: %s", status.Reason)
	}
}

// noteTerms warns of terms that are unknown, or that the OEIS does not vouch for.
func noteTerms(c *console, rule *engine.Rule, w *bfile.Writer) {
	if warning := w.Warning(); warning != "" {
		c.note("%s", warning)
	}
	if entry, ok := rule.Entry(); ok && entry.Note != "" {
		c.note("%s: %s", entry.ID, entry.Note)
	}
}
