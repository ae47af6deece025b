package route

import "github.com/knightwalk/knightwalk/engine/internal/board"

// floorWork is the cost of one layer's floor, in units of work.
const floorWork = 20

// floors cuts from a search the squares whose paths must exceed its ceiling,
// given the least number that each layer still to come can hold. On the product
// board, a leg may cross ten thousand columns while the cheap paths keep to a
// narrow band. Other boards' legs are short, and their floors are taken as 0.
type floors struct {
	search  *search
	active  bool
	counted int64 // layers in rest, until total is done
	rest    Sum   // the floors of the layers after search.next
	limit   Sum   // the ceiling, with the first square's number
	polygon [2][]vertex
}

// A vertex is relative to the search's root.
type vertex struct{ x, y float64 }

func (f *floors) start(s *search) {
	*f = floors{search: s, active: s.ceiling != nil && s.board.Repeats(), counted: 1, polygon: f.polygon}
	if f.active {
		first, _ := s.board.Number(s.from)
		f.limit = s.ceiling.plus(sumOf(first))
	}
}

// total adds up the floors, and reports whether it is done.
func (f *floors) total(work *int) bool {
	for ; f.active && f.counted < f.search.jumps; *work -= floorWork {
		if *work <= 0 {
			return false
		}
		f.counted++
		f.rest = f.rest.plus(f.floor(f.counted))
	}
	return true
}

func (f *floors) descend() {
	if next := f.search.depth + 1; f.active && next <= f.search.jumps {
		f.rest = f.rest.minus(f.floor(next))
	}
}

// allow reports whether a path with this sum through search.next can stay under the ceiling.
func (f *floors) allow(sum Sum) bool {
	return !f.active || sum.plus(f.rest).compare(f.limit) <= 0
}

// floor bounds x*y over the polygon that is within depth jumps of the root and
// within the remaining jumps of the other end. Where x and y are positive, x*y
// is least at a vertex.
func (f *floors) floor(depth int64) Sum {
	s := f.search
	trip := s.from.Sub(s.to)
	// Each cut is eased by this much, far more than rounding can move a vertex.
	const ease = 1.0 / 256
	var span float64
	for _, l := range s.leaps {
		span = max(span, float64(l.X*depth)+1, float64(l.Y*depth)+1)
	}
	left, top := max(-span, float64(1-s.to.X)), max(-span, float64(1-s.to.Y))
	f.polygon[0] = append(f.polygon[0][:0], vertex{left, top}, vertex{span, top}, vertex{span, span}, vertex{left, span})
	for _, side := range s.metric.sides {
		bound := min(side.reach*depth, side.reach*(s.jumps-depth)+dot(side.normal, trip))
		f.cut(side.normal, float64(bound)+ease*float64(side.reach))
	}
	least := float64(1 << 62)
	for _, v := range f.polygon[0] {
		least = min(least, (float64(s.to.X)+v.x)*(float64(s.to.Y)+v.y))
	}
	return sumOf(int64(max(0, least*(1-1e-12))))
}

// cut keeps the part of the polygon where normal·v <= bound.
func (f *floors) cut(normal board.Point, bound float64) {
	excess := func(v vertex) float64 { return float64(normal.X)*v.x + float64(normal.Y)*v.y - bound }
	old, kept := f.polygon[0], f.polygon[1][:0]
	for i, v := range old {
		w := old[(i+1)%len(old)]
		a, b := excess(v), excess(w)
		if a <= 0 {
			kept = append(kept, v)
		}
		if (a <= 0) != (b <= 0) {
			t := a / (a - b)
			kept = append(kept, vertex{v.x + t*(w.x-v.x), v.y + t*(w.y-v.y)})
		}
	}
	f.polygon = [2][]vertex{kept, old}
}
