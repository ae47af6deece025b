package editor

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/knightwalk/knightwalk/engine"
)

var errNoLeap = errors.New("a piece needs at least one leap: add another before you take this one away")

// Mixed reports whether a rule's players clause lists pieces.
func Mixed(rule *engine.Rule) bool {
	return len(rule.Players()) > 1 && topLevelComma(Written(rule, "players"))
}

func topLevelComma(text string) bool {
	depth := 0
	return strings.ContainsFunc(text, func(r rune) bool {
		depth += map[rune]int{'(': 1, ')': -1}[r]
		return r == ',' && depth == 0
	})
}

// Leap gives the piece a leap with its turns and mirror images, or takes away the leap
// or the slide that goes there. A piece that only slides gets a slide.
func Leap(leap engine.Point) Edit {
	return func(text string, rule *engine.Rule) (string, error) {
		clicked, err := pieceOn(rule, pair(leap))
		if err != nil {
			return text, err
		}
		piece, leap := rule.Players()[0], Basic(clicked.Leaps)[0]
		leaps, slides := Basic(piece.Leaps), Basic(piece.Slides)
		switch line := slices.IndexFunc(slides, func(slide engine.Point) bool { return Along(slide, leap) }); {
		case line >= 0:
			slides = slices.Delete(slides, line, line+1)
		case len(leaps) == 0 && len(slides) > 0:
			slides = append(slides, leap)
		default:
			leaps = toggle(leaps, leap)
		}
		return built(leaps, slides)(text, rule)
	}
}

// Slide makes the piece repeat each of its leaps along a line, or none.
func Slide(on bool) Edit {
	return func(text string, rule *engine.Rule) (string, error) {
		piece := rule.Players()[0]
		all := Basic(slices.Concat(piece.Slides, piece.Leaps))
		if on {
			return built(nil, all)(text, rule)
		}
		return built(all, nil)(text, rule)
	}
}

// Along reports whether repeating a leap leads to a place.
func Along(leap, place engine.Point) bool {
	dot := leap.X*place.X + leap.Y*place.Y
	return dot > 0 && leap.X*place.Y == leap.Y*place.X && dot%(leap.X*leap.X+leap.Y*leap.Y) == 0
}

// Basic returns one leap of each set of turns and mirror images. On
// squares and on hexagons alike, exactly one has 0 <= x <= y.
func Basic(leaps []engine.Point) (basic []engine.Point) {
	for _, leap := range leaps {
		if 0 <= leap.X && leap.X <= leap.Y && !slices.Contains(basic, leap) {
			basic = append(basic, leap)
		}
	}
	return basic
}

// built sets a piece of some leaps and slides, by their names where they have any.
func built(leaps, slides []engine.Point) Edit {
	return func(text string, rule *engine.Rule) (string, error) {
		var parts []string
		for i, group := range [][]engine.Point{slides, leaps} {
			var terms []string
			for _, leap := range group {
				terms = append(terms, [...]string{"slide ", ""}[i]+pair(leap))
			}
			if sum := strings.Join(terms, " + "); sum != "" {
				piece, _ := pieceOn(rule, sum) // the edit itself reports what is wrong with it
				parts = append(parts, cmp.Or(piece.Name, sum))
			}
		}
		if len(parts) == 0 {
			return text, errNoLeap
		}
		return Piece(strings.Join(parts, " + "))(text, rule)
	}
}

// pieceOn reads a piece as it is on a rule's board.
func pieceOn(rule *engine.Rule, text string) (engine.Piece, error) {
	alone, err := engine.Parse("board " + rule.Board().Name() + "; piece " + text)
	if err != nil {
		return engine.Piece{}, err
	}
	return alone.Players()[0], nil
}
