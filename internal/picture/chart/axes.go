package chart

import (
	"math"

	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/picture/view"
)

func (m *Map) addAxes(toScreen func(view.Vec) view.Vec, frame, bounds view.Rect, scale Scale, theme *scene.Theme) {
	const textSize = 12
	if m.layout.kind == heat {
		frame = view.Rect{Min: toScreen(bounds.Min), Max: toScreen(bounds.Max)}.Grow(m.cell / 2)
	}
	rule := func(from, to view.Vec) {
		m.scene.Lines = append(m.scene.Lines, scene.Line{From: from, To: to, Width: 1, Color: scene.Fade(theme.Faint, 0.22)})
	}
	for _, value := range (Scale{Low: int64(bounds.Min.X), High: int64(bounds.Max.X)}).Ticks(int(frame.Size().X / 64)) {
		x := toScreen(view.Vec{X: float64(value)}).X
		rule(view.Vec{X: x, Y: frame.Min.Y}, view.Vec{X: x, Y: frame.Max.Y + 6})
		m.scene.Labels = append(m.scene.Labels, scene.Label{Value: value, At: view.Vec{X: x, Y: frame.Max.Y + 20}, Size: textSize, Color: theme.Faint})
	}
	if m.layout.kind == heat {
		scale = Scale{Low: int64(-bounds.Max.Y), High: int64(-bounds.Min.Y)}
	}
	for _, value := range scale.Ticks(int(frame.Size().Y / 60)) {
		y := toScreen(view.Vec{Y: -float64(value)}).Y
		if m.layout.kind == plot {
			y = height(frame, scale, value)
		}
		rule(view.Vec{X: frame.Min.X - 6, Y: y}, view.Vec{X: frame.Max.X, Y: y})
		label := scene.Label{Value: value, Size: textSize, Color: theme.Faint}
		label.At = view.Vec{X: frame.Min.X - 10 - label.Width()/2, Y: y}
		m.scene.Labels = append(m.scene.Labels, label)
	}
}

// Ticks returns round values within the scale, about so many or fewer.
func (s Scale) Ticks(most int) (ticks []int64) {
	most = max(most, 2)
	if s.Log && s.Low > 0 {
		factors := []float64{1, 2, 5}
		if 3*math.Log10(float64(s.High)/float64(s.Low)) > float64(most) {
			factors = factors[:1]
		}
		for power := 1.0; power <= float64(s.High); power *= 10 {
			for _, factor := range factors {
				if v := power * factor; float64(s.Low) <= v && v <= float64(s.High) {
					ticks = append(ticks, int64(v))
				}
			}
		}
		return ticks
	}
	step := roundUp((float64(s.High) - float64(s.Low)) / float64(most))
	first := math.Ceil(float64(s.Low) / step)
	for i := range most + 1 {
		if v := (first + float64(i)) * step; v <= float64(s.High) {
			ticks = append(ticks, int64(v))
		}
	}
	return ticks
}

// roundUp returns the first of 1, 2, 5, 10, 20, ... that is at least v.
func roundUp(v float64) float64 {
	for power := 1.0; ; power *= 10 {
		for _, factor := range []float64{1, 2, 5} {
			if power*factor >= v {
				return power * factor
			}
		}
	}
}
