package editor

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/knightwalk/knightwalk/engine"
)

// An Edit turns the text of a rule into the text of another.
type Edit func(text string, rule *engine.Rule) (string, error)

// Clause sets one clause. An empty value removes it.
func Clause(name, value string) Edit { return clauses([2]string{name, value}) }

// clauses sets several clauses. Only the final text has to be a valid rule.
func clauses(changes ...[2]string) Edit {
	return func(text string, _ *engine.Rule) (edited string, err error) {
		for _, change := range changes {
			if name, value := change[0], change[1]; value == "" {
				edited, err = engine.Remove(text, name)
			} else {
				edited, err = engine.Edit(text, name, value)
			}
			if err == nil {
				text = edited
			}
		}
		return edited, err
	}
}

// Chessboard is the board menu's name for 8 by 8 squares.
const Chessboard = "chessboard"

var chessboard = [][2]string{{"board", "shells"}, {"size", "8"}}

// BoardOf returns the board menu's item for a rule.
func BoardOf(rule *engine.Rule) string {
	if !slices.ContainsFunc(chessboard, func(clause [2]string) bool {
		text, _ := rule.Clause(clause[0])
		return text != clause[1]
	}) {
		return Chessboard
	}
	return rule.Board().Name()
}

// Board chooses from the board menu. A start or a numbering from 0 that the new board cannot have goes.
func Board(name string) Edit {
	changes := [][2]string{{"board", name}}
	if name == Chessboard {
		changes = slices.Clone(chessboard)
	}
	return func(text string, rule *engine.Rule) (string, error) {
		if BoardOf(rule) == Chessboard && name != Chessboard {
			text, _ = engine.Remove(text, "size")
		}
		edited, err := clauses(changes...)(text, rule)
		for _, misfit := range []string{"start", "from"} {
			if err != nil {
				changes = slices.Insert(changes, 0, [2]string{misfit, ""})
				edited, err = clauses(changes...)(text, rule)
			}
		}
		return edited, err
	}
}

// Retreat turns stepping back out of traps on or off.
func Retreat(on bool) Edit {
	return func(text string, _ *engine.Rule) (string, error) {
		if on {
			return engine.Edit(text, "retreat", "")
		}
		return engine.Remove(text, "retreat")
	}
}

// Leap gives the piece a leap with its turns and mirror images, or takes them away if it has them.
func Leap(leap engine.Point) Edit {
	return func(text string, rule *engine.Rule) (string, error) {
		board := "board " + rule.Board().Name() + "; piece "
		clicked, err := engine.Parse(board + pair(leap))
		if err != nil {
			return text, err
		}
		leaps := toggle(basicLeaps(rule), basicLeaps(clicked)[0])
		if len(leaps) == 0 {
			return text, errors.New("a piece needs at least one leap: add another before you take this one away")
		}
		piece := strings.Join(leaps, " + ")
		if whole, err := engine.Parse(board + piece); err == nil && whole.Piece() != "" {
			piece = whole.Piece()
		}
		return engine.Edit(text, "piece", piece)
	}
}

// basicLeaps returns one leap of each set of turns and mirror images. On
// squares and on hexagons alike, exactly one has 0 <= x <= y.
func basicLeaps(rule *engine.Rule) (leaps []string) {
	for _, leap := range rule.Leaps() {
		if 0 <= leap.X && leap.X <= leap.Y {
			leaps = append(leaps, pair(leap))
		}
	}
	return leaps
}

func pair(p engine.Point) string { return fmt.Sprintf("(%d, %d)", p.X, p.Y) }

func toggle(items []string, item string) []string {
	if i := slices.Index(items, item); i >= 0 {
		return slices.Delete(items, i, i+1)
	}
	return append(items, item)
}

var errNoSquare = errors.New("there is no square there")

// Start moves the start to a square.
func Start(square engine.Point) Edit {
	return func(text string, rule *engine.Rule) (string, error) {
		n, exists := rule.Board().Number(square)
		switch {
		case !exists:
			return text, errNoSquare
		case rule.Board().Repeats():
			return engine.Edit(text, "start", pair(square))
		}
		return engine.Edit(text, "start", strconv.FormatInt(n, 10))
	}
}

// Block blocks a square's number, or frees it if it is blocked.
func Block(square engine.Point) Edit {
	return func(text string, rule *engine.Rule) (string, error) {
		n, exists := rule.Board().Number(square)
		if !exists {
			if n, exists = rule.Board().Blocked(square); !exists {
				return text, errNoSquare
			}
		}
		var blocked []string
		if list, set := rule.Clause("block"); set {
			blocked = strings.Split(list, ", ")
		}
		return Clause("block", strings.Join(toggle(blocked, strconv.FormatInt(n, 10)), ", "))(text, rule)
	}
}
