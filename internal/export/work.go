// Package export makes the files that leave Knightwalk: a rule's terms, and
// pictures of a link. The command line and the page's tools both call it, so
// their files are the same. It writes to an io.Writer, and opens no file.
package export

import (
	"context"
	"strings"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/worker/job"
)

// Work is how an export may use the machine, and whom it tells of its progress.
type Work struct {
	Options  engine.Options     // for its runs
	Memory   int64              // a budget for all that the program holds, those runs included; 0 for none
	Progress func(job.Progress) // is called often; may be nil
}

// step reports progress, and returns an error if the work is to stop.
func (w Work) step(ctx context.Context, done, total int64, noun string) error {
	if w.Progress != nil {
		w.Progress(job.Progress{Done: done, Total: total, Noun: noun})
	}
	return ctx.Err()
}

// OfOneRun returns the options for a run that may have all that is left of the budget.
func (w Work) OfOneRun() (engine.Options, error) { return w.options(1, 0) }

// Stem names a rule's files: by its A-number in lower case, if it has one.
func Stem(rule *engine.Rule) string {
	if entry, ok := rule.Entry(); ok {
		return strings.ToLower(entry.ID)
	}
	return "knightwalk"
}
