package engine

import (
	"context"
	"errors"
	"io"
	"iter"

	"github.com/knightwalk/knightwalk/engine/internal/pace"
	"github.com/knightwalk/knightwalk/engine/internal/walk"
)

// A Term is one term of a rule's sequence.
type Term struct {
	Index, Value int64
	// Unknown marks a sweep's -1: that walk ended as Limit.
	Unknown bool
	// Step is the square that the term tells of: for a sweep, the walk's last.
	// An unvisited square has Move -1.
	Step Step
}

// Terms yields a rule's first count terms, or all if it has fewer; pass
// math.MaxInt64 for no bound. If the walk fails or ctx is done, the last pair
// holds that error and no term. For a budget or a checkpoint, use a [Sequence].
func Terms(ctx context.Context, r *Rule, count int64) iter.Seq2[Term, error] {
	// Not a method: the page's program keeps every method of Rule, and would carry the walkers for it.
	return func(yield func(Term, error) bool) {
		s, err := NewSequence(r, Options{})
		buf := make([]Term, 256)
		for left := count; left > 0 && err == nil; {
			if err = ctx.Err(); err != nil {
				break
			}
			var n int
			n, err = s.Next(buf[:min(left, int64(len(buf)))])
			left -= int64(n)
			for _, term := range buf[:n] {
				if !yield(term, nil) {
					return
				}
			}
		}
		if err != nil && !errors.Is(err, io.EOF) {
			yield(Term{}, err)
		}
	}
}

// A Sequence streams the terms of any rule, a sweep's too, and keeps no trace.
type Sequence struct {
	rule   *Rule
	lister *walk.Lister // for one walk
	sweep  *Sweep       // for a sweep
	status Status
}

// NewSequence returns a sequence that stands before its first term.
func NewSequence(r *Rule, o Options) (*Sequence, error) {
	if r.Kind() == KindWalk {
		return sequenceOfWalk(r, &walk.Lister{Walker: walk.New(r.plan, walk.Options{Memory: o.Memory})}), nil
	}
	s, err := NewSweep(r, o)
	if err != nil {
		return nil, err
	}
	return sequenceOfSweep(s), nil
}

func sequenceOfWalk(r *Rule, l *walk.Lister) *Sequence {
	return &Sequence{rule: r, lister: l, status: statusOf(&l.Status)}
}

func sequenceOfSweep(s *Sweep) *Sequence {
	return &Sequence{rule: s.rule, sweep: s, status: Status{Outcome: Computing, Moves: s.Moves()}}
}

// Next works for one slice of about 10 ms and puts the next terms in buf, so n
// may be 0. It computes little more than buf can take. After the last term it
// returns 0 with io.EOF, or with the error that ended the sequence.
func (s *Sequence) Next(buf []Term) (n int, err error) {
	switch {
	case len(buf) == 0:
		return 0, nil
	case s.sweep != nil:
		return s.nextOfSweep(buf)
	case s.lister != nil:
		n, err = s.nextOfWalk(buf)
		s.status = statusOf(&s.lister.Status)
		return n, err
	}
	return 0, errClosed
}

func (s *Sequence) nextOfWalk(buf []Term) (n int, err error) {
	slice, offset := pace.Timed(), s.rule.Offset()
	for n < len(buf) && !slice.Over() {
		index := offset + s.lister.Listed
		t, ok, err := s.lister.Next(slice)
		if !ok && n == 0 {
			return 0, err
		} else if !ok {
			break // the next call meets the same error
		}
		buf[n] = Term{Index: index, Value: t.Value, Step: Step{t.Move, t.At, t.Number, t.Back, 0}}
		n++
	}
	return n, nil
}

func (s *Sequence) nextOfSweep(buf []Term) (int, error) {
	results, err := s.sweep.next(len(buf))
	for i, r := range results {
		last := Step{Move: r.Status.Moves, At: r.Status.At, Number: r.Status.End}
		buf[i] = Term{Index: s.rule.Offset() + r.Index, Value: r.Term, Unknown: r.Unknown, Step: last}
	}
	s.status.Moves = s.sweep.Moves()
	switch {
	case errors.Is(err, io.EOF):
		s.status.Outcome = Complete
	case errors.Is(err, ErrMemory):
		s.status.Outcome, s.status.Err = Stopped, err
	case err != nil:
		s.status.Outcome, s.status.Err = Failed, err
	}
	return len(results), err
}

// Status returns the walk's result so far. For a sweep only Moves, the sum over
// its walks, Err and Outcome are set; that is Complete once every walk is done.
func (s *Sequence) Status() Status { return s.status }

// Close frees the sequence's memory.
func (s *Sequence) Close() { s.lister, s.sweep = nil, nil }
