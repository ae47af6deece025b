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
	for _, text := range s.shot.Rules {
		if err := s.follow(ctx, text); err != nil {
			return err
		}
	}
	return nil
}

func (s *played) set(p job.Picture) (*setting, error) {
	if p.Blank {
		return s.setBlank(p), nil
	}
	return s.setBoards(p)
}

func (s *played) follow(ctx context.Context, text string) (err error) {
	t := &track{text: text}
	if t.rule, err = engine.Parse(text); err != nil {
		return err
	}
	if t.source, err = picture.Open(t.rule, s.work.Options.Memory/int64(len(s.shot.Rules))); err != nil {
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
	if s.shot.Look.Color == "" {
		return nil
	}
	return s.tint(ctx, t)
}

// tint colours a run by the link's expression.
func (s *played) tint(ctx context.Context, t *track) error {
	tints, err := play.NewTints(t.rule, s.shot.Look.Color, engine.Options{Memory: s.work.Options.Memory / 4})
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
