// Package picture is the table of the kinds of run that are played on a board.
// The packages under it turn runs into scenes, and paint those. It imports the
// engine, play, and a package for each such kind.
package picture

import (
	"fmt"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/game"
	"github.com/knightwalk/knightwalk/internal/picture/play"
	"github.com/knightwalk/knightwalk/internal/picture/walk"
)

// Open begins a run that play.Played holds for.
func Open(rule *engine.Rule, budget play.Budget) (play.Source, error) {
	open := map[engine.Kind]func(*engine.Rule, play.Budget) (play.Source, error){
		engine.KindWalk: walk.Open,
		engine.KindGame: game.Open,
	}[rule.Kind()]
	if open == nil {
		return nil, fmt.Errorf("a %s has no moves of its own to show; pick one of its walks", rule.Kind())
	}
	return open(rule, budget)
}
