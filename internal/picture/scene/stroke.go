package scene

import (
	"image"
	"iter"
	"math"

	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// Stroke yields the pixels of a grid that a line with round ends touches, and how much of each it covers.
func Stroke(from, to view.Vec, width float64, columns, rows int) iter.Seq2[image.Point, float64] {
	return func(yield func(image.Point, float64) bool) {
		reach := width/2 + 0.5
		d := to.Sub(from)
		squared := d.X*d.X + d.Y*d.Y
		left, right := min(from.X, to.X)-reach, max(from.X, to.X)+reach
		// In each row, only a band around the crossing can be touched.
		band := reach * math.Sqrt(squared) / math.Abs(d.Y)
		top, bottom := within(min(from.Y, to.Y)-reach, max(from.Y, to.Y)+reach, rows)
		for y := top; y < bottom; y++ {
			py := float64(y) + 0.5 - from.Y
			low, high := left, right
			if d.Y != 0 {
				crossing := from.X + py*d.X/d.Y
				low, high = max(low, crossing-band), min(high, crossing+band)
			}
			for x, end := within(low, high, columns); x < end; x++ {
				offset := view.Vec{X: float64(x) + 0.5 - from.X, Y: py}
				if along := offset.X*d.X + offset.Y*d.Y; along >= squared {
					offset = offset.Sub(d)
				} else if along > 0 {
					offset = offset.Sub(d.Scale(along / squared))
				}
				if coverage := reach - offset.Len(); coverage > 0.03 && !yield(image.Pt(x, y), min(coverage, 1)) {
					return
				}
			}
		}
	}
}

// within returns the half-open run of a grid's pixels whose centres lie from low up to high.
func within(low, high float64, size int) (first, end int) {
	if low > float64(size) || high < 0 {
		return 0, 0
	}
	first, end = 0, size
	if low > 0 {
		first = int(math.Ceil(low - 0.5))
	}
	if high < float64(size) {
		end = int(math.Ceil(high - 0.5))
	}
	return first, end
}
