package job

import "testing"

func TestSize(t *testing.T) {
	for text, want := range map[string]Size{
		"2000": {2000, 0}, "1920x1080": {1920, 1080}, "800 × 600": {800, 600},
		"": {}, "0": {}, "-5": {}, "10x": {}, "1x2x3": {}, "big": {}, "99999999999999999999": {},
	} {
		var got Size
		if err := got.UnmarshalText([]byte(text)); got != want || (err != nil) != (want == Size{}) {
			t.Errorf("%q: %v, error %v", text, got, err)
		}
	}
}
