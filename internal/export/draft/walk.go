package draft

import (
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
	e.terms, e.whole, err = export.DefaultTerms(ctx, work, e.Rule)
	return err
}

// finite is false of the unvisited squares of an endless board, however the walk ends.
func (e walkAccount) finite() bool {
	_, finiteBoard := e.Rule.Board().Squares()
	outcome := e.walk.Status().Outcome
	return (outcome == engine.Trapped || outcome == engine.Complete) && (e.Rule.List() != engine.ListUnvisited || finiteBoard)
}

func (e walkAccount) picture() (name, key string) {
	name = fmt.Sprintf("Image showing the %s of the path", counted(e.walk.Status().Moves, "move"))
	if blockers := len(e.blockers()); blockers > 0 {
		return name, fmt.Sprintf(" The first square is green, the last red, and its %s blue.", counted(int64(blockers), "blocking square"))
	}
	return name, " The first square is green."
}
