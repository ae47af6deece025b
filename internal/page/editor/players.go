package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/knightwalk/knightwalk/engine"
)

// AnyPlayers reports whether a game has as many players as it takes.
func AnyPlayers(rule *engine.Rule) bool { return Written(rule, "players") == "any" }

// Placing reports whether a rule's pieces are placed, in one game or in a sweep of them.
func Placing(rule *engine.Rule) bool {
	_, set := rule.Clause("place")
	return set
}

// Place turns a walk into a placement game, or back.
func Place(on bool) Edit {
	return func(text string, rule *engine.Rule) (string, error) {
		if on {
			place := func(text string, _ *engine.Rule) (string, error) { return engine.Edit(text, "place", "") }
			return yieldingChoice(after(place, [2]string{"retreat"}, [2]string{"reach"}))(text, rule)
		}
		changes := [][2]string{{"fear"}, {"place"}}
		if AnyPlayers(rule) {
			changes = append(changes, [2]string{"players"})
		}
		return clauses(changes...)(text, rule)
	}
}

func pieceTexts(rule *engine.Rule) (texts []string) {
	for _, piece := range rule.Players() {
		texts = append(texts, piece.Text)
	}
	return texts
}

// team sets a piece for each player, in the shorter form if they all have the same.
func team(pieces []string) Edit {
	if len(slices.Compact(slices.Clone(pieces))) > 1 {
		return yieldingChoice(clauses([2]string{"piece"}, [2]string{"players", strings.Join(pieces, ", ")}))
	}
	return yieldingChoice(clauses([2]string{"players", strconv.Itoa(len(pieces))}, [2]string{"piece", pieces[0]}))
}

// Piece gives every player a piece.
func Piece(piece string) Edit {
	return func(text string, rule *engine.Rule) (string, error) {
		if Mixed(rule) {
			return team(slices.Repeat([]string{piece}, len(rule.Players())))(text, rule)
		}
		return yieldingChoice(Clause("piece", piece))(text, rule)
	}
}

// OwnPiece gives a piece to one player, counted from 1.
func OwnPiece(player int, piece string) Edit {
	return func(text string, rule *engine.Rule) (string, error) {
		pieces := pieceTexts(rule)
		pieces[min(player, len(pieces))-1] = piece
		return team(pieces)(text, rule)
	}
}

// Players sets how many players there are. Where they have their own pieces, new ones get that of the last.
func Players(count string) Edit {
	return func(text string, rule *engine.Rule) (string, error) {
		if !Mixed(rule) {
			return yieldingChoice(Clause("players", count))(text, rule)
		}
		counted, err := engine.Parse("players " + cmp.Or(count, "1"))
		if err != nil {
			return text, err
		}
		pieces, wanted := pieceTexts(rule), len(counted.Players())
		for len(pieces) < wanted {
			pieces = append(pieces, pieces[len(pieces)-1])
		}
		return team(pieces[:wanted])(text, rule)
	}
}

// AddPlayer adds a player after the others.
func AddPlayer(text string, rule *engine.Rule) (string, error) {
	return Players(strconv.Itoa(len(rule.Players())+1))(text, rule)
}

// RemovePlayer takes a player out, counted from 1. The others keep their pieces and their fears.
func RemovePlayer(player int) Edit {
	return func(text string, rule *engine.Rule) (string, error) {
		pieces := pieceTexts(rule)
		if len(pieces) < max(player, 2) {
			return text, nil
		}
		edit := team(slices.Delete(pieces, player-1, player))
		if Written(rule, "fear") == "" {
			return edit(text, rule)
		}
		was := func(now int) int { return now + min(now/player, 1) }
		fear := fearText(len(pieces)-1, func(a, b int) bool { return rule.Fears(was(a), was(b)) })
		return after(edit, [2]string{"fear", fear})(text, rule)
	}
}

// Fear makes one player of a game fear another's pieces, or its own, or no longer.
func Fear(player, other int) Edit {
	return func(text string, rule *engine.Rule) (string, error) {
		fears := func(a, b int) bool { return rule.Fears(a, b) != (a == player && b == other) }
		return Clause("fear", fearText(len(rule.Players()), fears))(text, rule)
	}
}

// fearText writes who fears whom by its exceptions to the default, so that a new player gets that. It is "" for none.
func fearText(players int, fears func(player, other int) bool) string {
	var spared, selves []string
	for player := 1; player <= players; player++ {
		for other := 1; other <= players; other++ {
			if player == other && fears(player, other) {
				selves = append(selves, fmt.Sprint(" or player == ", player, " and other == ", other))
			} else if player != other && !fears(player, other) {
				spared = append(spared, fmt.Sprint(" and not (player == ", player, " and other == ", other, ")"))
			}
		}
	}
	switch {
	case players == 1 && selves == nil:
		return "0"
	case players == 1, spared == nil && selves == nil:
		return ""
	case spared == nil && len(selves) == players:
		return "1"
	}
	return "other != player" + strings.Join(slices.Concat(spared, selves), "")
}
