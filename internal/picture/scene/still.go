package scene

import (
	"iter"

	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// Sight gathers at once all that a still picture of a move needs. The path is
// given as lines if at most mostLeaps of them are in view, and else as tiles
// with `density` texels to a pixel of the camera.
func (s *Source) Sight(camera view.Camera, look Look, move int64, mostLeaps int, density float64) Sight {
	sight := s.Sketch(camera, look, move, mostLeaps)
	if sight.Tiled {
		for key, clip := range LevelFor(camera.Zoom, density, look.Unvisited).Cover(camera.View(), sight.Summary.Bounds) {
			sight.Patches = appendPatch(sight.Patches, s.Tile(key), clip)
		}
	}
	return sight
}

// Sketch is Sight without the tiles, for a picture too large to hold them all.
func (s *Source) Sketch(camera view.Camera, look Look, move int64, mostLeaps int) Sight {
	moment := s.Moment(move)
	sight := Sight{Rule: s.walk.Rule(), Summary: s.Summary(), Moment: moment, Position: float64(moment.Why.Move)}
	cells := look.ShowsCells(camera)
	if look.Unvisited && !cells {
		mostLeaps = 0
	}
	// Marks reach a few leaps beyond the squares that own them.
	area := camera.View().Grow(2 * min(Reach(s.walk.Rule()), 8))
	sight.Detail = s.Detail(Query{Area: area, Leaps: mostLeaps, Targets: cells})
	sight.Tiled = !sight.Detail.Whole
	return sight
}

// Cover yields the tiles that a walk with these bounds can ink within an area, and the part of each that counts.
func (l Level) Cover(area, bounds view.Rect) iter.Seq2[TileKey, view.Rect] {
	return func(yield func(TileKey, view.Rect) bool) {
		inked, visible := area.Intersect(l.around(bounds))
		if !visible {
			return
		}
		for key := range l.Keys(inked) {
			if clip, ok := key.Rect().Intersect(inked); ok && !yield(key, clip) {
				return
			}
		}
	}
}
