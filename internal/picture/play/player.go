package play

import (
	"fmt"
	"slices"

	"github.com/knightwalk/knightwalk/assets/art"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
)

// A Player is one of several, as it stands at the end of a Summary.
type Player struct {
	Name     string // of its piece
	Glyph    art.Glyph
	Moves    int64 // its own
	Last     int64 // the number on which it stands
	Out      bool
	OutAfter int64 // if Out: the moves, everyone's, made by then
}

// ByPlayer reports whether the path has its players' colours, and not a ramp's. Two runs laid on one board keep their ramps.
func (s *Summary) ByPlayer(overlaid bool) bool {
	return len(s.Players) > 0 && s.Tint == nil && !overlaid
}

// Mixed reports whether the players have different pieces.
func (s *Summary) Mixed() bool {
	return slices.ContainsFunc(s.Players, func(p Player) bool { return p.Name != s.Players[0].Name })
}

// PlayerKeys names the players for a legend. Of very many, it names the first few.
func (s *Summary) PlayerKeys(theme *scene.Theme) (keys []Key) {
	const most = 8
	for i, player := range s.Players[:min(len(s.Players), most)] {
		key := Key{fmt.Sprint("player ", i+1), player.Glyph, theme.Player(i + 1)}
		if s.Mixed() {
			key.Name += ", " + player.Name
		}
		keys = append(keys, key)
	}
	if len(s.Players) > most {
		keys = append(keys, Key{fmt.Sprint("and ", len(s.Players)-most, " more"), s.Players[most].Glyph, theme.Player(most + 1)})
	}
	return keys
}
