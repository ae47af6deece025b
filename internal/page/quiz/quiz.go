// Package quiz is "Your move", in which the person says where the rule goes
// next. It imports the engine and memo.
package quiz

import (
	"fmt"
	"slices"
	"strings"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/page/memo"
)

// A Quiz is the score, and the verdict on the last guess.
type Quiz struct {
	verdict      memo.Memo[int64, string] // by the move that the piece stands on
	right, tries int
}

// Judge scores a guess at the move that why explains, and reports whether it is right.
func (q *Quiz) Judge(board engine.Board, guess engine.Point, why engine.Explanation) bool {
	n, exists := board.Number(guess)
	if guess == why.From.At && guess != why.To.At { // a click on the piece is no guess
		return false
	}
	q.tries++
	switch i := slices.IndexFunc(why.Candidates, func(c engine.Candidate) bool { return c.At == guess }); {
	case guess == why.To.At:
		q.right++
		q.verdict.Set(why.Move, "Right. "+why.Summary)
	case !exists:
		q.verdict.Set(why.Move-1, "There is no square there.")
	case i < 0:
		q.verdict.Set(why.Move-1, fmt.Sprintf("Not %d: it is not one leap from %d.", n, why.From.Number))
	default:
		q.verdict.Set(why.Move-1, fmt.Sprintf("Not %d: %s.", n, why.Candidates[i].Reason))
	}
	return guess == why.To.At
}

// Caption returns the words for when the piece stands on a move, which may be the last.
func (q *Quiz) Caption(move int64, last bool) string {
	text := "Your move: click the square that the rule chooses."
	if last {
		text = "That was the last move."
	}
	if q.tries > 0 {
		text = fmt.Sprintf("%s %s (%d right of %d)", *q.verdict.At(move), text, q.right, q.tries)
	}
	return strings.TrimSpace(text)
}
