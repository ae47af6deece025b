package scene

import (
	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// trailMoves is how far a Moment's trail reaches each way. It lets the piece
// glide on while the next Moment is being fetched.
const trailMoves = 48

// A Moment is a walk as it is at one move.
type Moment struct {
	Why    engine.Explanation
	Bounds view.Rect // of the walk through this move
	Trail  Trail
}

// A Trail is a few moves in a row.
type Trail struct {
	First int64
	From  engine.Point // where the piece is after move First
	Codes []byte       // the leaps from there, as indexes into the rule's
}

// Moment returns the walk at a move, or at its last if there are fewer.
func (s *Source) Moment(move int64) *Moment {
	move = min(max(move, 0), s.walk.Status().Moves)
	m := &Moment{Bounds: s.Bounds(move)}
	var err error
	if m.Why, err = s.walk.Explain(move); err != nil {
		m.Why = engine.Explanation{Move: move, From: s.walk.Step(move - 1), To: s.walk.Step(move), Summary: err.Error()}
	}
	first := s.walk.Step(move - trailMoves)
	m.Trail = Trail{First: first.Move, From: first.At}
	for stretch := range s.walk.Stretches(everywhere(), first.Move) {
		codes := stretch.Codes[max(first.Move-stretch.First, 0):]
		m.Trail.Codes = append(m.Trail.Codes, codes[:min(len(codes), 2*trailMoves-len(m.Trail.Codes))]...)
		if len(m.Trail.Codes) == 2*trailMoves {
			break
		}
	}
	return m
}

// Holds reports whether the trail knows where the piece is at a position.
func (t Trail) Holds(position float64) bool {
	return float64(t.First) <= position && position <= float64(t.First+int64(len(t.Codes)))
}

// Square returns where the piece stands after a move that the trail holds.
func (t Trail) Square(move int64, leaps []engine.Point) engine.Point {
	at := t.From
	for _, code := range t.Codes[:move-t.First] {
		at = at.Add(leaps[code])
	}
	return at
}
