package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/knightwalk/knightwalk/assets/art"
	"github.com/knightwalk/knightwalk/engine"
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

// GlyphOf draws a piece with no name like the first of its parts that slides.
func GlyphOf(p *engine.Piece) art.Glyph {
	names := []string{p.Name}
	if p.Name == "" && p.Slides != nil {
		names = slices.DeleteFunc(strings.Split(p.Text, " + "), func(name string) bool { return name == "knight" || name == "king" })
	}
	for _, name := range names {
		switch name {
		case "knight", "nightrider":
			return art.Knight
		case "king":
			return art.King
		case "rook":
			return art.Rook
		case "bishop":
			return art.Bishop
		case "queen":
			return art.Queen
		}
	}
	return art.Leaper
}

// Theme returns the colours of the run's picture.
func (s *Summary) Theme(usual *scene.Theme) *scene.Theme { return usual.ForGame(s.RedAndBlack) }

// PlayerName is what a player, counted from 1, is called beside its colour.
func (s *Summary) PlayerName(player int) string {
	name := fmt.Sprint("player ", player)
	if s.RedAndBlack {
		name += [...]string{1: ", black", ", red"}[player]
	}
	return name
}

// ByPlayer reports whether the path has its players' colours, and not a ramp's. Two walks laid on one board keep their ramps.
func (s *Summary) ByPlayer(overlaid bool) bool {
	return len(s.Players) > 0 && s.Tint == nil && (!overlaid || s.Placed)
}

// Mixed reports whether the players have different pieces.
func (s *Summary) Mixed() bool {
	return slices.ContainsFunc(s.Players, func(p Player) bool { return p.Name != s.Players[0].Name })
}

// PlayerKeys names the players for a legend. Of very many, it names the first few.
func (s *Summary) PlayerKeys(theme *scene.Theme) (keys []Key) {
	const most = 8
	if s.Placed && s.Tint != nil { // no piece has its player's colour
		return nil
	}
	theme = s.Theme(theme)
	for i, player := range s.Players[:min(len(s.Players), most)] {
		key := Key{s.PlayerName(i + 1), player.Glyph, theme.Player(i + 1)}
		if s.Mixed() {
			key.Name += ", " + player.Name
		}
		keys = append(keys, key)
	}
	if len(s.Players) > most {
		more := fmt.Sprint("and ", len(s.Players)-most, " more")
		if s.Placed && len(s.Players) == len(theme.Players) { // the list is cut there
			more = "and more"
		}
		keys = append(keys, Key{more, s.Players[most].Glyph, theme.Player(most + 1)})
	}
	return keys
}
