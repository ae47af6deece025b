package main

import (
	"fmt"
	"runtime/debug"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/export"
	"github.com/knightwalk/knightwalk/internal/worker/job"
)

// workFlags are the flags of the commands that may compute a sweep.
type workFlags struct {
	Jobs int `short:"j" placeholder:"N" help:"Walks of a sweep to compute at once (default: one for each core)."`
	memoryFlag
}

// memoryFlag is the flag of every command that may compute for long.
type memoryFlag struct {
	Memory sizeFlag `placeholder:"SIZE" help:"Stop with the result so far rather than use more memory than this: 100M, 1.5GB, 2GiB."`
}

const maxJobs = 1024

// The engine counts only what a walk holds. The rest of --memory is for the
// program itself, for garbage, and for tables that are copied as they grow.
const (
	programBytes = 18_000_000
	codeBytes    = 12_000_000 // the part of programBytes that Go's own limit does not count
	exportBytes  = 2_000_000  // the code and fonts that an export reads in besides
	walkShare    = 0.6
	// A save holds a walk's squares twice more.
	savedWalkShare = 0.25
)

// room is the part of --memory that is left for the work, or 0 for no budget.
// A budget too small even for the program still lets a short walk run.
func (f memoryFlag) room() int64 {
	size := int64(f.Memory)
	return max(size-programBytes, min((size+1)/2, 1_000_000))
}

// budget returns a share of the room, and holds the garbage collector to --memory.
func (f memoryFlag) budget(share float64) int64 {
	if f.Memory == 0 {
		return 0
	}
	// The limit is soft: on a busy machine, garbage outruns the collector.
	debug.SetMemoryLimit(programBytes - codeBytes + f.room()/8*7)
	return max(1, int64(share*float64(f.room())))
}

func (f memoryFlag) noteBudget(c *console) {
	if 0 < f.Memory && f.Memory < programBytes {
		c.note("the program itself takes about %d MB, which is more than --memory; only the work is held to it", programBytes/1_000_000)
	}
}

// options checks the flags.
func (f workFlags) options() (engine.Options, error) { return f.optionsWith(walkShare) }

func (f workFlags) optionsWith(share float64) (engine.Options, error) {
	if f.Jobs < 0 || f.Jobs > maxJobs {
		return engine.Options{}, fmt.Errorf("--jobs must be from 1 to %d, or 0 for every core, not %d", maxJobs, f.Jobs)
	}
	return engine.Options{Jobs: f.Jobs, Memory: f.budget(share)}, nil
}

func (c *console) showWalk(rule *engine.Rule, status engine.Status) {
	c.progress.Walk(status.Moves, rule.Board().Ring(status.At))
}

// exportWork lets an export work within the flags, and show its progress.
func (f workFlags) exportWork(c *console) (export.Work, error) {
	f.Memory = max(f.Memory-exportBytes, min(f.Memory, programBytes))
	options, err := f.options()
	return export.Work{Options: options, Memory: f.room(), Progress: func(p job.Progress) {
		if p.Total > 0 {
			c.progress.Bar(p.Done, p.Total, p.Noun)
		} else {
			c.progress.Count(p.Done, p.Noun)
		}
	}}, err
}

func (c *console) showTerms(terms int64) { c.progress.Count(terms, "term") }
