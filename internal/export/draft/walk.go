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
	outcome := e.walk.Status().Outcome
	list, _ := e.Rule.Clause("list")
	_, byNumber := e.Rule.Clause("by")
	return (outcome == engine.Trapped || outcome == engine.Complete) && (list != "unvisited" && !byNumber || finiteBoard)
}

func (e walkAccount) picture() (name, key string) {
	name = fmt.Sprintf("Image showing the %s of the path", counted(e.walk.Status().Moves, "move"))
	if players := len(e.Rule.Players()); players > 1 {
		return fmt.Sprintf("%ss of the %d players", name, players), " The first square is green, and each player has a colour of its own."
	}
	if blockers := len(e.blockers()); blockers > 0 && e.Rule.Leaps() != nil {
		return name, fmt.Sprintf(" The first square is green, the last red, and its %s blue.", counted(int64(blockers), "blocking square"))
	}
	return name, " The first square is green."
}
