//go:build js

package main

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/wasm/dom"
)

// A quiz is "Your move": the person says where the rule goes next.
type quiz struct {
	on           bool
	verdict      string // on the last guess
	right, tries int
}

func (a *app) bindQuiz() {
	a.onClick("your-move", func() {
		a.quiz, a.tour, a.pick = quiz{on: !a.quiz.on}, tour{}, pick{}
		if a.quiz.on && a.player.AtEnd() {
			a.seek(0)
		} else {
			a.seek(a.player.Move())
		}
		a.stage.aim(aimNear, false)
	})
	a.onItem("guesses", "data-square", func(value string) {
		var square engine.Point
		if _, err := fmt.Sscan(value, &square.X, &square.Y); err == nil {
			a.guess(square)
		}
	})
}

func (a *app) guess(square engine.Point) {
	w, next := a.walk(), a.player.Move()+1
	if w == nil || next > w.Moves() {
		return
	}
	w.Explain(next, func(why engine.Explanation) {
		if !a.quiz.on || a.player.Move()+1 != next {
			return
		}
		a.quiz.tries++
		if square != why.To.At {
			a.quiz.verdict = refusal(w.Rule, square, why)
			return
		}
		a.quiz.right++
		a.quiz.verdict = "Right. " + why.Summary
		a.step(+1)
		a.address.follow()
	})
}

// refusal tells why the rule does not go to a square.
func refusal(rule *engine.Rule, square engine.Point, why engine.Explanation) string {
	n, exists := rule.Board().Number(square)
	i := slices.IndexFunc(why.Candidates, func(c engine.Candidate) bool { return c.At == square })
	switch {
	case !exists:
		return "There is no square there."
	case i < 0:
		return fmt.Sprintf("Not %d: it is not one leap from %d.", n, why.From.Number)
	}
	return fmt.Sprintf("Not %d: %s.", n, why.Candidates[i].Reason)
}

func (a *app) quizCaption() string {
	q, w := &a.quiz, a.walk()
	question := "Your move: click the square that the rule chooses."
	if w != nil && a.player.Move() >= w.Moves() && !a.computing() {
		question = "That was the last move."
	}
	if q.tries == 0 {
		return question
	}
	return fmt.Sprintf("%s %s (%d right of %d)", q.verdict, question, q.right, q.tries)
}

// showQuiz lists the squares within reach, for those who do not point.
func (a *app) showQuiz() {
	a.ID("your-move").Pressed(a.quiz.on)
	a.ID("terms").Show(!a.quiz.on) // they would give the answer away
	w, list := a.walk(), a.ID("guesses")
	if list.Show(a.quiz.on); !a.quiz.on || w == nil || !list.Changed("from", fmt.Sprint(w.Rule, w.Moment.Why.To)) {
		return
	}
	var buttons []any
	for _, leap := range w.Rule.Leaps() {
		square := w.Moment.Why.To.At.Add(leap)
		if n, exists := w.Rule.Board().Number(square); exists {
			buttons = append(buttons, dom.New("button", "", strconv.FormatInt(n, 10)).Attr("data-square", fmt.Sprint(square.X, square.Y)))
		}
	}
	focused := list.Call("contains", a.Get("activeElement")).Bool()
	if list.Fill(buttons...); focused && len(buttons) > 0 {
		list.Get("firstChild").Call("focus")
	}
}
