package scene

import (
	"encoding/binary"
	"iter"
	"slices"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// More marks than this in one view hide the walk, so they are thinned.
const (
	mostMarks         = 240
	mostExplainedMark = 60
)

// A Query asks what there is in part of the plane.
type Query struct {
	Area    view.Rect
	Leaps   int  // the most leaps that the asker can draw one by one; 0 asks for none
	Targets bool // whether to list the squares that bear a route's targets
}

// A Detail answers a Query.
type Detail struct {
	Query
	Whole    bool   // Path holds every leap that crosses the area
	Path     []Leap `wire:"-"`
	Dodges   []DodgeAt
	Arrivals []engine.Step
	Stars    []engine.Point
}

// A Leap is one move. Where a walk makes the same leap again, the first stands for all.
type Leap struct {
	From, To engine.Point
	Move     int64
	Tint     uint8
}

// A DodgeAt is a dodge on the board.
type DodgeAt struct {
	Move   int64
	From   engine.Point
	Passed *engine.Point // nil when the view holds too many dodges to tell each one's story
}

// Detail answers a query about the walk so far.
func (s *Source) Detail(q Query) *Detail {
	d := &Detail{Query: q}
	area := s.plane.Box(q.Area)
	if q.Leaps > 0 {
		d.Path, d.Whole = s.path(area, q.Leaps)
	}
	dodges := s.stepsIn(area, s.walk.Dodges(), -1)
	for _, step := range dodges {
		dodge := DodgeAt{Move: step.Move + 1, From: step.At}
		if len(dodges) <= mostExplainedMark {
			dodge.Passed = s.passedOver(dodge.Move)
		}
		d.Dodges = append(d.Dodges, dodge)
	}
	d.Arrivals = s.stepsIn(area, s.walk.Arrivals(), 0)
	if rule := s.walk.Rule(); q.Targets && rule.IsRoute() {
		board := rule.Board()
		for square := range each(area) {
			if n, ok := board.Number(square); ok && rule.IsTarget(n) {
				d.Stars = append(d.Stars, square)
			}
		}
	}
	return d
}

// each yields the squares of a box, row by row.
func each(b engine.Box) iter.Seq[engine.Point] {
	return func(yield func(engine.Point) bool) {
		for y := b.Min.Y; y <= b.Max.Y; y++ {
			for x := b.Min.X; x <= b.Max.X; x++ {
				if !yield(engine.Point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

func (s *Source) path(area engine.Box, most int) (path []Leap, whole bool) {
	index := map[[2]engine.Point]int{}
	for leap := range s.crossings(area, s.tints == nil) {
		leap.Tint = s.tints.at(leap.Move)
		if i, again := index[[2]engine.Point{leap.From, leap.To}]; again {
			path[i].Tint = leap.Tint
			continue
		}
		if len(path) == most {
			return nil, false
		}
		index[[2]engine.Point{leap.From, leap.To}] = len(path)
		path = append(path, leap)
	}
	return path, true
}

// crossings yields, in order, the moves that may cross an area. With skipRepeats
// it leaves most repeated leaps out, so that a piece that circles for millions
// of moves is still quick to draw.
func (s *Source) crossings(area engine.Box, skipRepeats bool) iter.Seq[Leap] {
	return func(yield func(Leap) bool) {
		status := s.walk.Status()
		var recent []Leap
		if skipRepeats && status.Distinct <= status.Moves/2 {
			recent = make([]Leap, 1<<12)
		}
		for stretch := range s.walk.Stretches(area, 0) {
			leap := Leap{To: stretch.From}
			for move, at := range s.squares(stretch) {
				leap.From, leap.To, leap.Move = leap.To, at, move
				if leap.misses(area) || recent != nil && leap.repeats(recent) {
					continue
				}
				if !yield(leap) {
					return
				}
			}
		}
	}
}

func (l *Leap) misses(b engine.Box) bool {
	return l.From.X < b.Min.X && l.To.X < b.Min.X || l.From.X > b.Max.X && l.To.X > b.Max.X ||
		l.From.Y < b.Min.Y && l.To.Y < b.Min.Y || l.From.Y > b.Max.Y && l.To.Y > b.Max.Y
}

// repeats reports whether the leap is in a hash table, and puts it there.
func (l *Leap) repeats(table []Leap) bool {
	slot := &table[(l.From.X*7919+l.From.Y*613+l.To.X*37+l.To.Y)&int64(len(table)-1)]
	if slot.Move != 0 && slot.From == l.From && slot.To == l.To {
		return true
	}
	*slot = *l
	return false
}

// stepsIn returns the steps in an area that lie `shift` moves from one of the
// rising moves, thinned evenly to about mostMarks.
func (s *Source) stepsIn(area engine.Box, moves []int64, shift int64) []engine.Step {
	if len(moves) == 0 {
		return nil
	}
	var near []int64
	for stretch := range s.walk.Stretches(area, 0) {
		first, _ := slices.BinarySearch(moves, stretch.First+1)
		end, _ := slices.BinarySearch(moves, stretch.First+int64(len(stretch.Codes))+1)
		near = append(near, moves[first:end]...)
	}
	var steps []engine.Step
	for _, move := range thin(near, 16*mostMarks) {
		if step := s.walk.Step(move + shift); holds(area, step.At) {
			steps = append(steps, step)
		}
	}
	return thin(steps, mostMarks)
}

// thin picks at most so many items, evenly, starting with the first.
func thin[T any](items []T, most int) []T {
	if len(items) <= most {
		return items
	}
	picked := make([]T, most)
	for i := range picked {
		picked[i] = items[i*len(items)/most]
	}
	return picked
}

func (s *Source) passedOver(move int64) *engine.Point {
	if square, known := s.passed[move]; known {
		return &square
	}
	why, err := s.walk.Explain(move)
	i := slices.IndexFunc(why.Candidates, func(c engine.Candidate) bool { return c.Passed })
	if err != nil || i < 0 {
		return nil
	}
	s.passed[move] = why.Candidates[i].At
	return &why.Candidates[i].At
}

const packedLeap = 6 * 8

// PackPath returns the path as bytes, which cross between programs far faster than a list of structs.
func (d *Detail) PackPath() []byte {
	data := make([]byte, 0, packedLeap*len(d.Path))
	for _, l := range d.Path {
		for _, v := range [...]int64{l.From.X, l.From.Y, l.To.X, l.To.Y, l.Move, int64(l.Tint)} {
			data = binary.LittleEndian.AppendUint64(data, uint64(v))
		}
	}
	return data
}

// UnpackPath is the inverse of PackPath.
func (d *Detail) UnpackPath(data []byte) {
	d.Path = make([]Leap, len(data)/packedLeap)
	for i := range d.Path {
		field := func(k int) int64 { return int64(binary.LittleEndian.Uint64(data[i*packedLeap+8*k:])) }
		d.Path[i] = Leap{engine.Point{X: field(0), Y: field(1)}, engine.Point{X: field(2), Y: field(3)}, field(4), uint8(field(5))}
	}
}
