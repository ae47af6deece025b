// Package quiz is "Your move", in which the person says where the rule goes
// next. It imports the engine and memo.
package quiz

import (
	"fmt"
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
func (q *Quiz) Judge(guess engine.Candidate, why engine.Explanation) bool {
	if guess.At == why.From.At && guess.At != why.To.At && guess.By == nil { // a click on the piece is no guess
		return false
	}
	q.tries++
	switch {
	case guess.At == why.To.At:
		q.right++
		q.verdict.Set(why.Move, "Right. "+why.Summary)
	case why.Steered && guess.Verdict == engine.Open:
		q.verdict.Set(why.Move-1, fmt.Sprintf("Not %d: this move is steered elsewhere.", guess.Number))
	default:
		q.verdict.Set(why.Move-1, Refusal(guess))
	}
	return guess.At == why.To.At
}

// Refusal tells why a move does not go to a square.
func Refusal(c engine.Candidate) string {
	if c.Verdict == engine.Missing {
		return "There is no square there."
	}
	return fmt.Sprintf("Not %d: %s.", c.Number, c.Reason)
}

// Caption returns the words for when the piece stands on a move, which may be the last. A hint tells of the next.
func (q *Quiz) Caption(move int64, last bool, hint string) string {
	text := "Your move: click the square that the rule chooses." + hint
	if last {
		text = "That was the last move."
	}
	if q.tries > 0 {
		text = fmt.Sprintf("%s %s (%d right of %d)", *q.verdict.At(move), text, q.right, q.tries)
	}
	return strings.TrimSpace(text)
}
