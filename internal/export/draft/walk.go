package draft

import (
	"cmp"
	"context"
	"fmt"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/export"
)

// A walkAccount is what a draft says of a walk.
type walkAccount struct {
	*entry
	walk *engine.Walk
}

func (e walkAccount) takeTerms(ctx context.Context, work export.Work) (err error) {
	e.terms, e.end, err = export.DefaultTerms(ctx, work, e.Rule)
	e.end.Note = cmp.Or(e.end.Note, e.walk.Status().Note) // the terms may stop before the walk does
	return err
}

// finite is false of a list that goes through the squares of an endless board, however the walk ends.
func (e walkAccount) finite() bool {
	_, finiteBoard := e.Rule.Board().Squares()
	list, _ := e.Rule.Clause("list")
	_, byNumber := e.Rule.Clause("by")
	return ended(e.walk.Status()) && (list != "unvisited" && !byNumber || finiteBoard)
}

// earlyProof is the proof that a walk never ends, if one is found soon.
func earlyProof(ctx context.Context, work export.Work, rule *engine.Rule) engine.Proof {
	const soon = 100_000
	options, optionsErr := work.OfOneRun()
	walk, err := engine.NewWalk(rule, options)
	if cmp.Or(optionsErr, err) != nil || rule.Kind() != engine.KindWalk || rule.IsRoute() { // the picture's run tells of an error
		return engine.Proof{}
	}
	status := walk.Status()
	for status.Outcome == engine.Computing && status.Proof.Kind == "" && status.Moves < soon && ctx.Err() == nil {
		status = walk.Prove(soon)
	}
	return status.Proof
}

func ended(s engine.Status) bool { return s.Outcome == engine.Trapped || s.Outcome == engine.Complete }

func (walkAccount) patience() string { return "none" }

func (e walkAccount) picture() string {
	name := fmt.Sprintf("Image showing the %s%s of the path", either(ended(e.walk.Status()), "", "first "), counted(e.Moves(), "move"))
	if players := len(e.Rule.Players()); players > 1 {
		return fmt.Sprintf("%ss of the %d players, each in its own color", name, players)
	}
	return name
}
