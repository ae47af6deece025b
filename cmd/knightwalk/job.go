package main

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"io"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/resume"
	"github.com/knightwalk/knightwalk/internal/shard"
)

// jobFlags are the flags of "run" and "terms", which may take days and many machines.
type jobFlags struct {
	workFlags
	Checkpoint *string `placeholder:"FILE" help:"Save the work here now and then, and go on from it if it exists."`
	Shard      *string `placeholder:"K/N" help:"Do only part K of N of a sweep, for \"merge\" to join; K runs from 1."`
}

// A job is a rule with its jobFlags, read.
type job struct {
	rule    *engine.Rule
	options engine.Options
	part    shard.Part
	file    *resume.File // nil without --checkpoint
	state   []byte       // to go on from, until begin has used it
	resumed bool
}

// open returns a job whose file must be closed.
func (f jobFlags) open(s subject, command string) (j *job, err error) {
	j = &job{rule: s.rule}
	share := walkShare
	if f.Checkpoint != nil {
		share = savedWalkShare
	}
	if j.options, err = f.optionsWith(share); err != nil {
		return nil, err
	}
	if f.Shard != nil {
		if j.part, err = shard.Parse(*f.Shard); err != nil {
			return nil, fmt.Errorf("--shard: %w", err)
		}
		if !s.isSweep() {
			return nil, errors.New(`--shard divides the walks of a sweep, and this rule is one walk: it has no "for" clause`)
		}
		j.options.Shard, j.options.Shards = j.part.K-1, j.part.N
	}
	if f.Checkpoint != nil {
		j.file, j.state, err = resume.Open(*f.Checkpoint, command)
	}
	return j, err
}

// begin makes the engine's walk, sequence or sweep: from the checkpoint, if there is one.
func begin[W any](j *job, start func(*engine.Rule, engine.Options) (W, error),
	goOn func(*engine.Rule, engine.Options, []byte) (W, error),
) (W, error) {
	if j.state == nil {
		return start(j.rule, j.options)
	}
	work, err := goOn(j.rule, j.options, j.state)
	if err != nil {
		return work, j.file.Refuse(err)
	}
	j.state, j.resumed = nil, true
	return work, nil
}

// label writes a shard's first line, if the job is a shard.
func (j *job) label(out io.Writer, output shard.Output, walks int64) error {
	if j.part.N == 0 {
		return nil
	}
	return shard.Header{Part: j.part, Output: output, Walks: walks, Rule: j.rule.String()}.Write(out)
}

// end saves the work, whatever ended it. A failure to save matters most, as the
// person would else rely on the file.
func (j *job) end(work encoding.BinaryMarshaler, cause error) error {
	if errors.Is(cause, io.EOF) {
		cause = nil
	}
	return cmp.Or(j.file.Save(work), cause)
}
