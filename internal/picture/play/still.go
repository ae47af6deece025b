package play

import (
	"math"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// Still gathers at once all that a picture of a move needs. The path is given
// as lines if at most mostLeaps of them are in view, and else as tiles with
// `density` texels to a pixel of the camera.
func Still(s Source, board engine.Board, camera view.Camera, look Look, move int64, mostLeaps int, density float64) Sight {
	sight := Sketch(s, board, camera, look, move, mostLeaps)
	if sight.Tiled {
		for key, clip := range sight.Summary.Level(look, camera.Zoom, density, move).Cover(camera.View(), sight.Summary.Bounds) {
			sight.Patches = scene.AppendPatch(sight.Patches, s.Tile(key), clip)
		}
	}
	return sight
}

// Level returns the level of tiles for a zoom and a density, as scene.LevelFor does. The tiles of a
// game are exact only for one move. Those for math.MaxInt64 serve every move well enough.
func (s *Summary) Level(look Look, zoom, density float64, move int64) scene.Level {
	level := scene.LevelFor(zoom, density, look.Unvisited || s.Placed)
	if s.Placed {
		level.Pen, level.Blend = 2*level.Pen, scene.Blend{Dark: look.Theme.Dark, Unvisited: look.Unvisited}
	}
	if s.Placed && move < math.MaxInt64 {
		level.Blend.Before = move + 1
	}
	return level
}

// Sketch is Still without the tiles, for a picture too large to hold them all.
func Sketch(s Source, board engine.Board, camera view.Camera, look Look, move int64, mostLeaps int) Sight {
	moment := s.Moment(move)
	sight := Sight{Board: board, Summary: s.Summary(math.MaxInt64), Moment: moment, Position: float64(moment.Why.Move)}
	sight.Detail = s.Detail(sight.Summary.Query(camera, look, mostLeaps))
	sight.Tiled = !sight.Detail.Whole
	return sight
}

// Query asks for all that a picture of the run needs.
func (s *Summary) Query(camera view.Camera, look Look, mostLeaps int) Query {
	const mostDots = 100_000
	cells := look.ShowsCells(camera)
	if (look.Unvisited || s.Placed && !look.Vector) && !cells {
		mostLeaps = 0
	}
	// Marks reach a few leaps beyond the squares that own them.
	return Query{Area: camera.View().Grow(2 * min(s.Reach, 8)), Leaps: mostLeaps, MostDots: mostDots, Squares: cells}
}
