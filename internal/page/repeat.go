package page

import (
	"github.com/knightwalk/knightwalk/internal/picture/play"
	"github.com/knightwalk/knightwalk/internal/picture/view"
	"github.com/knightwalk/knightwalk/internal/snapshot"
)

// worthSeeing is the bounds of a run. But all of a long escape is only a thin line, so of
// that it is the first few repeats, unless the person has gone to some later move.
func (b *playback) worthSeeing(s *play.Summary) view.Rect {
	if r := s.Repeat; r != nil && s.Moves > 4*r.Shown && (b.Goal() == snapshot.End || b.Move() <= r.Shown) {
		return r.Bounds
	}
	return s.Bounds
}
