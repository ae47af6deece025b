// Package task follows an export or a check in the tools' worker, and turns the
// Export dialog's form into one. It imports job, snapshot and english.
package task

import (
	"github.com/knightwalk/knightwalk/internal/english"
	"github.com/knightwalk/knightwalk/internal/worker/job"
)

// A File is one of the browser's, whose bytes never enter this program.
type File any

// A Launch starts a worker on a job, with the file that a check reads. The worker
// passes on its news, the last with the file that it made, and calls fail if it dies.
type Launch func(j job.Job, given File, receive func(job.News, File), fail func()) (end func())

// State is how a task stands.
type State struct {
	Busy      bool
	Count     string  // while busy
	Share     float64 // of the work that is done; below 0 if that is not known
	Cancelled bool
	Problem   string
	Result    *job.Result
	File      File
}

// A Task runs one job at a time.
type Task struct {
	State
	end func()
}

// Start cancels the job before, if any. It calls changed after each piece of news.
func (t *Task) Start(launch Launch, j job.Job, given File, changed func()) {
	t.Reset()
	t.State = State{Busy: true, Count: "Getting ready…", Share: -1}
	problem := "the tools for this could not be downloaded; check the connection and try again"
	t.end = launch(j, given, func(news job.News, file File) {
		problem = "the work stopped unexpectedly, perhaps for lack of memory; ask for less, or use the command line"
		t.receive(news, file)
		changed()
	}, func() {
		t.Fail(problem)
		changed()
	})
}

func (t *Task) receive(news job.News, file File) {
	switch p := news.Progress; {
	case p != nil && p.Total > 0:
		t.Count, t.Share = p.String(), float64(p.Done)/float64(p.Total)
	case p != nil:
		t.Count, t.Share = p.String(), -1
	case news.Result.Problem != "":
		t.Fail(news.Result.Problem)
	default:
		t.Reset()
		t.Result, t.File = news.Result, file
	}
}

// Reset ends the worker, which frees all its memory, and forgets what it said.
func (t *Task) Reset() {
	if t.end != nil {
		t.end()
	}
	*t = Task{}
}

// Cancel is Reset at the person's wish.
func (t *Task) Cancel() {
	t.Reset()
	t.Cancelled = true
}

// Fail ends the task with a problem.
func (t *Task) Fail(problem string) {
	t.Reset()
	t.Problem = english.Sentence(problem)
}
