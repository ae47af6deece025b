package play

import "github.com/knightwalk/knightwalk/internal/picture/scene"

const (
	// A cyclic palette goes round so often in a run.
	laps = 9
	// Up to so many values, a legend shows each one's colour apart.
	mostSteps = 12
)

// ByDirection reports whether each move has the colour of its direction, on the theme's wheel.
func (s *Summary) ByDirection() bool { return s.Tint != nil && s.Tint.Direction }

// Shading returns the colours of the run's moves or tints, for the picture and its legend alike. Side is as in a Sight.
func (s *Summary) Shading(theme *scene.Theme, side int) scene.Shading {
	shading := scene.Shading{Ramp: theme.Ramp}
	switch {
	case s.ByDirection():
		return scene.Shading{Ramp: theme.Wheel}
	case side > 0:
		shading.Ramp = theme.Pair[side-1]
	case s.Tint == nil && theme.Cycle != nil:
		return scene.Shading{Ramp: *theme.Cycle, Laps: laps}
	}
	if t := s.Tint; t != nil && float64(t.High)-float64(t.Low) < mostSteps {
		shading.Steps = max(float64(t.High-t.Low), 0.25) // one value alone has the first colour
	}
	return shading
}
