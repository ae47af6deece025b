// Package play draws any run that is played on a board, move by move. Each such
// kind of run is a Source of plain data, and a Composer turns that data and a
// camera into a scene. It imports the engine, scene, view and the art.
package play

import (
	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
)

// Played reports whether a rule's run has moves on one board. A sweep has a map instead.
func Played(rule *engine.Rule) bool { return rule.Kind() != engine.KindSweep }

// A Budget is the memory that a Source may take.
type Budget struct {
	Bytes int64 // for what the engine counts; 0 for no bound
	Lean  bool  // do without what only saves time when the run is drawn again and again
}

// A Source is a run that remembers its moves. It answers while it is still growing.
type Source interface {
	Run
	Shapes
	Finder
}

// A Run is the part of a Source that computes.
type Run interface {
	// Advance works for one slice, and never goes past a move.
	Advance(until int64) engine.Status
	// Extend raises the limit on moves.
	Extend(limit int64)
	Status() engine.Status
	// Summary sums up the run through a move, or as far as it has come.
	Summary(through int64) *Summary
}

// Shapes is the part of a Source that pictures are drawn from.
type Shapes interface {
	// Moment returns the run at a move, or at its last if there are fewer.
	Moment(move int64) *Moment
	Detail(Query) *Detail
	Tile(scene.TileKey) *scene.Tile
	// SetTints colours the run by a value for each move, or with nil by the move itself.
	SetTints(*Tints)
}

// Visits is the story of a square, and the first few moves that it speaks of.
type Visits struct {
	Story string
	Moves []int64
}

// A Finder is the part of a Source that looks moves up.
type Finder interface {
	// Visited tells what has happened on a square.
	Visited(square engine.Point) Visits
	// Find returns the first move onto a number.
	Find(number int64) (move int64, ok bool)
	// Explain and Consider are those of an engine.Walk.
	Explain(move int64) (engine.Explanation, error)
	Consider(move int64, square engine.Point) (engine.Candidate, error)
	// Events returns the moves worth stopping at, rising.
	Events() []int64
	// Terms returns at most count terms, skipping the first from.
	Terms(from int64, count int) ([]int64, error)
}
