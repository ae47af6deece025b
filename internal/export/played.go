package export

import (
	"cmp"
	"context"
	"fmt"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture"
	"github.com/knightwalk/knightwalk/internal/picture/play"
	"github.com/knightwalk/knightwalk/internal/snapshot"
	"github.com/knightwalk/knightwalk/internal/worker/job"
)

// played is one or two runs that are played on a board.
type played struct {
	*Subject
	tracks []*track
}

// A track is one run, as far as a picture needs it.
type track struct {
	text   string // the rule as typed
	rule   *engine.Rule
	source play.Source
	move   int64 // that the picture shows
}

func (t *track) summary() *play.Summary { return t.source.Summary(t.move) }

func (s *played) compute(ctx context.Context) error {
	options, err := s.options(canvasBytes * int64(len(s.shot.Rules)))
	for i := 0; i < len(s.shot.Rules) && err == nil; i++ {
		err = s.follow(ctx, s.shot.Rules[i], options.Memory)
	}
	for i := 0; i < len(s.tracks) && err == nil && s.shot.Look.Color != ""; i++ {
		err = s.tint(ctx, s.tracks[i])
	}
	return err
}

// options returns those for one run, which leave room to paint, and some bytes more.
func (s *played) options(more int64) (engine.Options, error) {
	painting, tiles := paintingBytes(s.picture)
	runs := len(s.shot.Rules)
	// A short walk needs no tiles, so they never take all.
	left, _ := s.work.Spare(painting + more)
	return s.work.options(runs, painting+more+min(int64(runs)*tiles, left/4*3))
}

func (s *played) set(p job.Picture) (*setting, error) {
	if p.Blank {
		return s.setBlank(p), nil
	}
	return s.setBoards(p)
}

func (s *played) follow(ctx context.Context, text string, memory int64) (err error) {
	t := &track{text: text}
	if t.rule, err = engine.Parse(text); err != nil {
		return err
	}
	if t.source, err = picture.Open(t.rule, play.Budget{Bytes: memory, Lean: 0 < memory && memory <= leanBytes}); err != nil {
		return err
	}
	// One move more than is shown tells whether the run ends there.
	until := min(s.shot.Move, snapshot.End-1) + 1
	status := t.source.Status()
	for status.Outcome == engine.Computing && status.Moves < until {
		status = t.source.Advance(until)
		if err := s.work.step(ctx, status.Moves, 0, "move"); err != nil {
			return err
		}
	}
	if t.move = min(s.shot.Move, status.Moves); t.move < s.shot.Move {
		s.Err = cmp.Or(s.Err, status.Err)
	}
	s.tracks = append(s.tracks, t)
	return nil
}

// tint colours a run by the link's expression.
func (s *played) tint(ctx context.Context, t *track) error {
	options, err := s.options(tintBytes * t.move)
	if err != nil {
		return err
	}
	tints, err := play.NewTints(t.rule, s.shot.Look.Color, options)
	for more := true; more && err == nil; {
		more, err = tints.Advance(t.move)
		if stop := s.work.step(ctx, tints.Count(), t.move+1, "colour"); stop != nil {
			return stop
		}
	}
	if err != nil {
		return fmt.Errorf("cannot colour by %q: %w", s.shot.Look.Color, err)
	}
	t.source.SetTints(tints)
	return nil
}
