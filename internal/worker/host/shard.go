package host

import (
	"errors"
	"io"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/sweep"
)

// MostWalks is how much of a sweep the page computes. Redrawing the map of more would make it stutter.
const MostWalks = 200_000

// A shardRun computes this worker's share of a sweep.
type shardRun struct {
	sweep  *engine.Sweep
	report func(Reply)
	pulse  pulse
	halted bool
	state  Shard
	rows   []byte // not yet reported
}

func openShard(rule *engine.Rule, o Open, report func(Reply)) (run, error) {
	walks, err := engine.NewSweep(rule, engine.Options{Jobs: 1, Memory: o.Memory, Shard: o.Shard, Shards: o.Shards})
	if err != nil {
		return nil, err
	}
	walks.SkipTo(o.From)
	return &shardRun{sweep: walks, report: report, halted: o.Halted}, nil
}

func (r *shardRun) close() { r.sweep.Close() }

func (r *shardRun) handle(q Request, _ *Reply) {
	if q.Halt != nil {
		r.halted = *q.Halt
		r.reportRows()
	}
}

func (r *shardRun) work() bool {
	if r.halted || r.state.Done {
		return false
	}
	results, err := r.sweep.Next()
	for _, result := range results {
		if result.Index >= MostWalks {
			r.state = Shard{Done: true, Full: true}
			break
		}
		r.rows = sweep.RowOf(result).Append(r.rows)
	}
	switch {
	case r.state.Done || err == nil:
	case errors.Is(err, io.EOF):
		r.state.Done = true
	default:
		r.state = Shard{Done: true, Full: errors.Is(err, engine.ErrMemory), Problem: err.Error()}
	}
	if r.state.Done || len(r.rows) > 0 && r.pulse.due() {
		r.reportRows()
	}
	return !r.state.Done
}

func (r *shardRun) reportRows() {
	state := r.state
	r.report(Reply{Shard: &state, Bulk: r.rows})
	r.rows = nil
}
