package export

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/english"
	"github.com/knightwalk/knightwalk/internal/picture/chart"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/snapshot"
)

// viewMoves is how far a walk is followed past a link's move when the link has
// a camera. The page colours by the whole walk, and a view should look as it did there.
const viewMoves = 10_000_000

// A Subject is what a link shows, computed: one or two walks, or a sweep.
type Subject struct {
	Rule  *engine.Rule // the first
	Walk  *engine.Walk // the first, with its trace; nil for a sweep
	Table *chart.Table // nil unless it is a sweep
	// Err is why a walk or the sweep broke off. What came before can still be drawn.
	Err error

	link   string
	shot   snapshot.Snapshot
	tracks []*track
	work   Work
}

// A track is one walk, as far as a picture needs it.
type track struct {
	text   string // the rule as typed
	walk   *engine.Walk
	source *scene.Source
	move   int64 // that the picture shows
}

// Open computes what a link shows.
func Open(ctx context.Context, work Work, link string) (*Subject, error) {
	shot, err := snapshot.Parse(link)
	if err != nil {
		return nil, err
	}
	s := &Subject{link: link, shot: shot, work: work}
	if s.Rule, err = engine.Parse(shot.Rules[0]); err != nil {
		return nil, err
	}
	if s.Rule.Variables() != nil {
		return s, s.sweep(ctx)
	}
	for _, text := range shot.Rules {
		if err := s.follow(ctx, text); err != nil {
			return nil, err
		}
	}
	s.Walk = s.tracks[0].walk
	return s, nil
}

func (s *Subject) follow(ctx context.Context, text string) error {
	rule, err := engine.Parse(text)
	if err != nil {
		return err
	}
	walk, err := engine.NewWalk(rule, engine.Options{Trace: true, Memory: s.work.Options.Memory / int64(len(s.shot.Rules))})
	if err != nil {
		return err
	}
	// One move more than is shown tells whether the walk ends there.
	until := min(s.shot.Move, snapshot.End-1) + 1
	if s.shot.Camera != nil {
		until = max(until, viewMoves)
	}
	t, status := &track{text: text, walk: walk, source: scene.NewSource(walk)}, walk.Status()
	for status.Outcome == engine.Computing && status.Moves < until {
		status = walk.Advance(until)
		t.source.CatchUp()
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

// tint colours a walk by the link's expression.
func (s *Subject) tint(ctx context.Context, t *track) error {
	tints, err := scene.NewTints(t.walk.Rule(), s.shot.Look.Color, engine.Options{Memory: s.work.Options.Memory / 4})
	last := s.rampEnd(t)
	for more := true; more && err == nil; {
		more, err = tints.Advance(last)
		if stop := s.work.step(ctx, tints.Count(), last+1, "colour"); stop != nil {
			return stop
		}
	}
	if err != nil {
		return fmt.Errorf("cannot colour by %q: %w", s.shot.Look.Color, err)
	}
	t.source.SetTints(tints)
	return nil
}

// rampEnd is the last move that the colours take into account.
func (s *Subject) rampEnd(t *track) int64 {
	if s.shot.Camera != nil {
		return t.walk.Status().Moves
	}
	return t.move
}

func (s *Subject) sweep(ctx context.Context) error {
	if s.Rule.Walks() > chart.MostRows {
		return fmt.Errorf("a map holds at most %s, and this sweep has %s; narrow its range", english.Count(chart.MostRows, "walk"), english.Number(s.Rule.Walks()))
	}
	sweep, err := engine.NewSweep(s.Rule, s.work.Options)
	if err != nil {
		return err
	}
	defer sweep.Close()
	s.Table = chart.NewTable(s.Rule)
	for err == nil {
		var results []engine.Result
		results, err = sweep.Next()
		for _, result := range results {
			s.Table.Add(chart.RowOf(result))
		}
		if stop := s.work.step(ctx, s.Table.Done, s.Rule.Walks(), "walk"); stop != nil {
			return stop
		}
	}
	if !errors.Is(err, io.EOF) {
		s.Err = err
	}
	return nil
}
