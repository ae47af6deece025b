package scene

import "github.com/knightwalk/knightwalk/internal/view"

// Sight gathers at once all that a still picture of a move needs. The path is
// given as lines if at most mostLeaps of them are in view, and else as tiles
// with `density` texels to a pixel of the camera.
func (s *Source) Sight(camera view.Camera, look Look, move int64, mostLeaps int, density float64) Sight {
	moment := s.Moment(move)
	sight := Sight{Rule: s.walk.Rule(), Summary: s.Summary(), Moment: moment, Position: float64(moment.Why.Move)}
	cells := look.ShowsCells(camera)
	if look.Unvisited && !cells {
		mostLeaps = 0
	}
	// Marks reach a few leaps beyond the squares that own them.
	area := camera.View().Grow(2 * min(Reach(s.walk.Rule()), 8))
	sight.Detail = s.Detail(Query{Area: area, Leaps: mostLeaps, Targets: cells})
	if sight.Tiled = !sight.Detail.Whole; sight.Tiled {
		level := LevelFor(camera.Zoom, density, look.Unvisited)
		if inked, visible := camera.View().Intersect(level.around(sight.Summary.Bounds)); visible {
			for key := range level.Keys(inked) {
				if clip, ok := key.Rect().Intersect(inked); ok {
					sight.Patches = appendPatch(sight.Patches, s.Tile(key), clip)
				}
			}
		}
	}
	return sight
}
