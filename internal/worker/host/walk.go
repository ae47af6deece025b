package host

import (
	"math"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
)

// A walkRun computes one walk, and beside it the studies that the page has asked for.
type walkRun struct {
	walk    *engine.Walk
	source  *scene.Source
	report  func(Reply)
	pulse   pulse
	halted  bool
	told    bool           // the page knows how the walk ended
	aside   engine.Options // for the studies, which walk again without a trace
	studies [studyKinds]study
}

func openWalk(rule *engine.Rule, o Open, report func(Reply)) (run, error) {
	walk, err := engine.NewWalk(rule, engine.Options{Trace: true, Memory: o.Memory})
	if err != nil {
		return nil, err
	}
	r := &walkRun{walk: walk, source: scene.NewSource(walk), report: report, aside: engine.Options{Memory: o.Memory / 8, Jobs: 1}}
	r.studies[likenessStudy] = r.studyLikeness()
	return r, nil
}

func (r *walkRun) close() {}

func (r *walkRun) computing() bool { return !r.halted && r.walk.Status().Outcome == engine.Computing }

func (r *walkRun) work() bool {
	if r.computing() {
		r.walk.Advance(math.MaxInt64)
		r.source.CatchUp()
	}
	if r.computing() && r.pulse.due() || !r.computing() && !r.told {
		r.tell()
	}
	more := r.computing()
	for _, study := range r.studies {
		more = study != nil && study() || more
	}
	return more
}

func (r *walkRun) tell() {
	summary := r.source.Summary()
	if r.halted && summary.Outcome == engine.Computing {
		summary.Outcome = engine.Stopped
	}
	r.told = !r.computing()
	r.report(Reply{Summary: summary})
}

func (r *walkRun) handle(q Request, answer *Reply) {
	switch {
	case q.Halt != nil:
		r.halted, r.told, r.pulse = *q.Halt, false, pulse{}
	case q.Extend > 0:
		r.walk.Extend(q.Extend)
		r.halted, r.told, r.pulse = false, false, pulse{}
	case q.Color != nil:
		r.studies[colorStudy] = r.studyColor(*q.Color)
	case q.Plot != nil:
		r.studies[plotStudy] = r.studyPlot(*q.Plot)
	case q.Against != nil:
		r.studies[partingStudy] = r.studyParting(*q.Against)
	default:
		r.answer(q, answer)
	}
}

func (r *walkRun) answer(q Request, answer *Reply) {
	switch {
	case q.Moment != nil:
		answer.Moment = r.source.Moment(*q.Moment)
		answer.Terms = r.termsAround(answer.Moment.Why.Move)
	case q.Detail != nil:
		answer.Detail = r.source.Detail(*q.Detail)
		answer.Bulk = answer.Detail.PackPath()
	case q.Tile != nil:
		answer.Tile = r.source.Tile(*q.Tile)
		answer.Bulk = answer.Tile.Pix
	case q.Square != nil:
		answer.Visits = r.visits(*q.Square)
	case q.Find != nil:
		if move, ok := r.walk.Find(*q.Find); ok {
			answer.Move = &move
		}
	case q.Mark != nil:
		move := r.source.NextMark(q.Mark[0], q.Mark[1])
		answer.Move = &move
	}
}

// termsAround returns the terms near a move, or the first if terms are not moves.
func (r *walkRun) termsAround(move int64) *Terms {
	const before, count = 5, 11
	terms := &Terms{}
	if r.walk.Rule().ListsMoves() {
		terms.First = max(move-before, 0)
	}
	values, err := r.walk.Terms(terms.First, count+1)
	terms.Values, terms.More = values[:min(len(values), count)], len(values) > count
	if err != nil {
		terms.Note = err.Error()
	}
	return terms
}

func (r *walkRun) visits(square engine.Point) *Visits {
	const most = 6
	visits := &Visits{}
	for move := range r.walk.Visits(square) {
		if visits.More = len(visits.Moves) == most; visits.More {
			break
		}
		visits.Moves = append(visits.Moves, move)
	}
	return visits
}
