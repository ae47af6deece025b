package scene

import (
	"iter"
	"math"
	"sort"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// A Source answers what a picture needs to know of a traced walk, which may still be growing.
type Source struct {
	walk     *engine.Walk
	plane    view.Plane
	leaps    []engine.Point
	reach    []extent // one for each stretch of the walk
	overview overview
	tints    *Tints
	passed   map[int64]engine.Point // by the move of a dodge
	ending   *Ending
	texels   *[TileSide * TileSide]ink // for drawing a tile
}

// An extent bounds the walk from its start through a move.
type extent struct {
	move int64
	rect view.Rect
}

// NewSource returns the source of a walk that keeps its trace.
func NewSource(walk *engine.Walk) *Source {
	rule := walk.Rule()
	s := &Source{walk: walk, plane: view.PlaneOf(rule.Board()), leaps: rule.Leaps(), passed: map[int64]engine.Point{}}
	start := s.plane.Place(rule.Start())
	s.reach = []extent{{0, view.Rect{Min: start, Max: start}}}
	s.overview.center, s.texels = rule.Start(), new([TileSide * TileSide]ink)
	return s
}

// SetTints colours the walk by a value for each move, or by the move itself if tints is nil.
func (s *Source) SetTints(tints *Tints) {
	s.tints = tints
	s.overview = overview{center: s.overview.center, keepLast: tints != nil}
}

// everywhere is an area that every stretch touches.
func everywhere() engine.Box {
	const far = math.MaxInt64 / 2
	return engine.Box{Min: engine.Point{X: -far, Y: -far}, Max: engine.Point{X: far, Y: far}}
}

// squares yields each move of a stretch with the square that it reaches.
func (s *Source) squares(stretch engine.Stretch) iter.Seq2[int64, engine.Point] {
	return func(yield func(int64, engine.Point) bool) {
		at := stretch.From
		for i, code := range stretch.Codes {
			at.X, at.Y = at.X+s.leaps[code].X, at.Y+s.leaps[code].Y
			if !yield(stretch.First+int64(i)+1, at) {
				return
			}
		}
	}
}

// CatchUp takes in the moves made since the last call. Calling it after each
// slice of a long walk spreads the work, and finds the moves still in the cache.
func (s *Source) CatchUp() {
	if known := s.reach[len(s.reach)-1]; s.walk.Status().Moves > known.move {
		for stretch := range s.walk.Stretches(everywhere(), known.move) {
			last := stretch.First + int64(len(stretch.Codes))
			known = extent{last, s.extend(known.rect, stretch, last)}
			s.reach = append(s.reach, known)
		}
	}
	s.overview.catchUp(s.walk, s.leaps)
}

// extend grows a rectangle to hold a stretch as far as a move.
func (s *Source) extend(rect view.Rect, stretch engine.Stretch, last int64) view.Rect {
	// A box of hexagons is a slanted shape, far wider than what is in it.
	if !s.plane.Hex() && last >= stretch.First+int64(len(stretch.Codes)) {
		return rect.Union(s.plane.Rect(stretch.Bounds))
	}
	for move, square := range s.squares(stretch) {
		if move > last {
			break
		}
		place := s.plane.Place(square)
		rect = rect.Union(view.Rect{Min: place, Max: place})
	}
	return rect
}

// Bounds returns the rectangle that holds the walk through a move.
func (s *Source) Bounds(move int64) view.Rect {
	s.CatchUp()
	known := s.reach[sort.Search(len(s.reach), func(i int) bool { return s.reach[i].move > max(move, 0) })-1]
	if known.move < move {
		for stretch := range s.walk.Stretches(everywhere(), known.move) {
			return s.extend(known.rect, stretch, move)
		}
	}
	return known.rect
}
