package remote

import (
	"slices"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/chart"
	"github.com/knightwalk/knightwalk/internal/terms/compare"
	"github.com/knightwalk/knightwalk/internal/worker/host"
)

// Done is the outcome of a sweep whose every walk has been computed.
const Done engine.Outcome = "done"

// A Sweep is a sweep shared out among workers.
type Sweep struct {
	Table *chart.Table
	Map   *chart.Map
	// Opening is the first terms, and Likeness what the gallery has like them.
	Opening  []int64
	Likeness *compare.Likeness

	lines  []*Line
	shards []host.Shard
	halted bool
	failed int64 // the walks before this one are still wanted
}

// OpenSweep starts a shard on each line. It calls changed after each reply.
func OpenSweep(lines []*Line, rule *engine.Rule, memory int64, changed func()) *Sweep {
	s := &Sweep{Table: chart.NewTable(rule), lines: lines, shards: make([]host.Shard, len(lines)), failed: -1}
	s.Table.Room = min(s.Table.Room, host.MostWalks)
	s.Map = chart.NewMap(s.Table)
	for i, line := range lines {
		open := host.Open{Rule: rule.String(), Memory: memory / int64(len(lines)), Shard: i, Shards: len(lines)}
		line.open(open, func(news host.Reply) {
			if news.Shard != nil {
				s.hear(i, news)
				s.identify()
				changed()
			}
		})
	}
	return s
}

// hear takes a shard's news. An error ends the sweep at its walk: the other
// shards go on until they have passed it, and what lies beyond is dropped.
func (s *Sweep) hear(shard int, news host.Reply) {
	s.Table.AddPacked(news.Bulk)
	s.shards[shard] = *news.Shard
	if news.Shard.Problem != "" && (s.failed < 0 || s.next(shard) < s.failed) {
		s.failed = s.next(shard)
	}
	if s.failed < 0 {
		return
	}
	s.Table.Cut(s.failed)
	for i := range s.shards {
		if !s.shards[i].Done && s.next(i) >= s.failed {
			s.shards[i].Done = true
			s.lines[i].Close()
		}
	}
}

func (s *Sweep) identify() {
	if opening := s.Table.Opening(compare.OpeningTerms); len(opening) != len(s.Opening) {
		likeness := compare.NewSearch(s.Table.Rule, opening, engine.Options{}).Best()
		s.Opening, s.Likeness = opening, &likeness
	}
}

// next returns the first of a shard's walks that has no row.
func (s *Sweep) next(shard int) int64 {
	i := shard
	for i < len(s.Table.Rows) && s.Table.Rows[i].Ending != chart.Pending {
		i += len(s.shards)
	}
	return int64(i)
}

// Halt stops the computing, or lets it go on.
func (s *Sweep) Halt(halt bool) {
	s.halted = halt
	for _, line := range s.lines {
		line.order(host.Request{Halt: &halt})
	}
}

// Problem is the error that ended the sweep, if one did.
func (s *Sweep) Problem() string {
	if s.failed < 0 {
		return ""
	}
	return s.shards[s.failed%int64(len(s.shards))].Problem
}

// Full reports whether the sweep needs more memory than the page has.
func (s *Sweep) Full() bool {
	return slices.ContainsFunc(s.shards, func(shard host.Shard) bool { return shard.Full })
}

// Outcome is how the sweep has ended, if it has.
func (s *Sweep) Outcome() engine.Outcome {
	switch busy := slices.ContainsFunc(s.shards, func(shard host.Shard) bool { return !shard.Done }); {
	case busy && !s.halted:
		return engine.Computing
	case busy || s.Full():
		return engine.Stopped
	case s.failed >= 0:
		return engine.Failed
	}
	return Done
}
