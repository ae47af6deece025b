package host

import (
	"errors"
	"io"
	"math"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/chart"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/terms/compare"
)

// A study is work beside the walk. A call does one slice, and reports whether
// more can be done now. One that has caught up is still called, in case the walk goes on.
type study func() bool

const (
	likenessStudy = iota
	colorStudy
	plotStudy
	partingStudy
	studyKinds
)

// endlessTerms is how much is plotted or compared of a list that never ends.
const endlessTerms = 10_000

// warn reports a failed study, and returns no study.
func (r *walkRun) warn(what string, err error) study {
	r.report(Reply{Warning: what + ": " + err.Error()})
	return nil
}

func (r *walkRun) studyLikeness() study {
	terms, err := engine.NewSequence(r.walk.Rule(), r.aside)
	if err != nil {
		return nil // the walk itself reports it
	}
	var opening []int64
	var search *compare.Search
	return func() bool {
		if r.halted {
			return false
		}
		if search == nil {
			buffer := make([]engine.Term, compare.OpeningTerms-len(opening))
			n, err := terms.Next(buffer)
			for _, term := range buffer[:n] {
				opening = append(opening, term.Value)
			}
			if err != nil || len(opening) == compare.OpeningTerms {
				search, terms = compare.NewSearch(r.walk.Rule(), opening, r.aside), nil
				r.report(Reply{Opening: opening})
			}
			return true
		}
		likeness, done := search.Advance()
		if done {
			r.studies[likenessStudy] = nil
			r.report(Reply{Likeness: &likeness})
		}
		return !done
	}
}

func (r *walkRun) studyColor(expression string) study {
	// Tints cost a byte a move, beside the trace's own.
	const mostTints = 1 << 28
	r.source.SetTints(nil)
	if expression == "" {
		r.tell()
		return nil
	}
	tints, err := scene.NewTints(r.walk.Rule(), expression, r.aside)
	if err != nil {
		r.tell()
		return r.warn("Colour", err)
	}
	r.source.SetTints(tints)
	var beat pulse
	return func() bool {
		before, wasGrowing := tints.Count(), tints.Growing
		more, err := tints.Advance(min(r.walk.Status().Moves, mostTints))
		if err != nil {
			r.studies[colorStudy] = r.warn("Colour", err)
		}
		caughtUp := !more && (wasGrowing || tints.Count() > before)
		if (caughtUp || more && beat.due()) && !r.computing() {
			r.tell()
		}
		return more
	}
}

func (r *walkRun) studyPlot(on bool) study {
	if !on {
		return nil
	}
	rule := r.walk.Rule()
	wanted := func() int64 { return endlessTerms }
	if rule.ListsMoves() {
		wanted = func() int64 { return r.walk.Status().Moves + 1 }
		endless, err := rule.With("limit none")
		if err != nil {
			return r.warn("Plot", err)
		}
		rule = endless
	}
	terms, err := engine.NewSequence(rule, r.aside)
	if err != nil {
		return r.warn("Plot", err)
	}
	series, buffer := &chart.Series{}, make([]engine.Term, 1<<14)
	var beat pulse
	return func() bool {
		if series.Count >= wanted() {
			return false
		}
		n, err := terms.Next(buffer[:min(int64(len(buffer)), wanted()-series.Count)])
		series.Add(buffer[:n])
		more := err == nil && series.Count < wanted()
		if err != nil || !more && !r.computing() || beat.due() {
			r.report(Reply{Series: series})
		}
		if errors.Is(err, io.EOF) {
			r.studies[plotStudy] = nil
		} else if err != nil {
			r.studies[plotStudy] = r.warn("Plot", err)
		}
		return more
	}
}

func (r *walkRun) studyParting(text string) study {
	other, err := engine.Parse(text)
	if err != nil {
		return r.warn("Compare", err)
	}
	most := int64(math.MaxInt64)
	if !other.ListsMoves() && !r.walk.Rule().ListsMoves() {
		most = endlessTerms
	}
	comparison, err := compare.New([2]*engine.Rule{r.walk.Rule(), other}, most, r.aside)
	if err != nil {
		return r.warn("Compare", err)
	}
	return func() bool {
		done, err := comparison.Advance()
		if err != nil {
			r.warn("Compare", err)
		}
		// Two equal walks with no limit are followed as far as the page's own.
		parting := comparison.Parting()
		if done = done || r.walk.Status().Outcome != engine.Computing && parting.Agreed > r.walk.Status().Moves+endlessTerms; done {
			r.studies[partingStudy] = nil
			r.report(Reply{Parting: &parting})
		}
		return !done && !r.halted
	}
}
