package chart

import "math"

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
