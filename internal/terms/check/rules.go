package check

import (
	"cmp"
	"context"
	"fmt"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/english"
	"github.com/knightwalk/knightwalk/internal/terms/compare"
)

// Rules compares at most count terms of two rules, and gives both reasons where
// they part. Progress is called often with the number of terms that agree.
func Rules(ctx context.Context, rules [2]*engine.Rule, count int64, options engine.Options, progress func(terms int64)) (Report, error) {
	p, notes, err := part(ctx, rules, count, options, progress)
	if err != nil {
		return Report{Move: -1}, err
	}
	r, names := Report{Differs: p.Differs(), Move: -1}, namesOf(rules)
	r.say("%s", p.Sentence(names))
	for i, rule := range rules {
		a, term, other := asker{rule, options, func() { progress(p.Agreed) }}, p.Terms[i], p.Terms[1-i]
		switch {
		case p.Differs() && term != nil:
			var rival *int64
			if other != nil {
				rival = &other.Value
			}
			r.Move = max(r.Move, moveOf(rule, *term))
			r.say("In %s: %s", names[i], a.whyTerm(ctx, *term, rival))
		case p.Differs() || p.Ended[i] && !p.Whole():
			r.say("In %s: %s", names[i], a.whyEnded(ctx, p.Agreed))
		case !p.Whole() && p.Agreed < count && term == nil && rule.Kind() != engine.KindSweep:
			limit, _ := rule.Limit()
			r.say("In %s: %s", names[i], a.whyNoMore(ctx, engine.Status{Outcome: engine.Limit, Moves: limit}))
		}
	}
	r.sayReservations(p, rules, count)
	for i, note := range notes {
		if note != "" {
			r.say("In %s: %s", names[i], note)
		}
	}
	return r, ctx.Err()
}

func (r *Report) sayReservations(p compare.Parting, rules [2]*engine.Rule, count int64) {
	if !p.Differs() && !p.Whole() && p.Agreed == count {
		r.say("The comparison stopped at its count of %s, so they may still part later.", english.Count(count, "term"))
	}
	if p.Unknown > 0 {
		r.say(`That leaves %s unchecked: a walk that reaches its "limit" has an unknown term.`, english.Count(p.Unknown, "term"))
	}
	if offsets := compare.Offsets(rules); offsets != "" {
		r.Differs = true
		r.say("%s", offsets)
	}
}

func part(ctx context.Context, rules [2]*engine.Rule, count int64, options engine.Options, progress func(int64)) (p compare.Parting, notes [2]string, err error) {
	options.Memory = (options.Memory + 1) / 2 // for each side
	comparison, err := compare.New(rules, count, options)
	if err != nil {
		return p, notes, err
	}
	defer comparison.Close()
	for done := false; !done && err == nil; {
		done, err = comparison.Advance()
		err = cmp.Or(err, ctx.Err())
		progress(comparison.Parting().Agreed)
	}
	if err != nil {
		err = fmt.Errorf("after %s in agreement: %w", english.Count(comparison.Parting().Agreed, "term"), err)
	}
	return comparison.Parting(), [2]string{comparison.Note(0), comparison.Note(1)}, err
}

func namesOf(rules [2]*engine.Rule) [2]string {
	names := [2]string{"the first", "the second"}
	for i, rule := range rules {
		if entry, ok := rule.Entry(); ok {
			names[i] = entry.ID
		}
	}
	return names
}

// whyEnded is whyNoMore for a sequence of which only the length is known.
func (a asker) whyEnded(ctx context.Context, terms int64) string {
	if a.rule.Kind() == engine.KindSweep {
		return a.whyNoMore(ctx, engine.Status{})
	}
	text := fmt.Sprintf("The sequence ends after %s.", english.Count(terms, "term"))
	if !a.rule.ListsMoves() {
		return text
	}
	if _, e, err := a.explain(ctx, terms); err == nil {
		return text + " " + e.Summary
	}
	return text
}
