package page

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/page/memo"
	"github.com/knightwalk/knightwalk/internal/worker/remote"
)

// A turn is the move after the one shown, while it is the person's: to guess in Your move, or to make in free play.

// An answer is what a worker has said, or nil while it is being asked.
type answer[T any] struct{ value *T }

// A question is about a move of a run, and perhaps about a square.
type question struct {
	run    *remote.Played
	rule   *engine.Rule
	move   int64
	square engine.Point
}

// asked puts a question once, however often its answer is wanted.
func asked[T any](m *memo.Memo[question, *answer[T]], q question, ask func(then func(T))) *T {
	return m.Get(q, func() *answer[T] {
		a := &answer[T]{}
		ask(func(value T) { a.value = &value })
		return a
	}).value
}

func (a *activity) hasTurn() bool { return a.mode == quizzed || a.mode == freePlay }

// turnIsDue reports whether the worker can tell of the turn.
func (p *Page) turnIsDue() bool {
	if !p.doing().hasTurn() || !p.runs.ready() || !p.play.arrived(&p.runs) {
		return false
	}
	run, move := p.runs.played[0], p.play.Move()
	ended := run.Outcome() != engine.Computing && run.Outcome() != engine.Stopped
	return !run.Lost() && (move < run.Moves() || move == run.Moves() && ended)
}

// turn returns what the turn is chosen from, or nil.
func (p *Page) turn() *engine.Explanation {
	if !p.turnIsDue() {
		return nil
	}
	run, move := p.runs.played[0], p.play.Move()+1
	turn := asked(&p.panel.turn, question{run: run, rule: run.Rule, move: move}, func(then func(engine.Explanation)) { run.Explain(move, then) })
	p.doing().turn = cmp.Or(turn, p.doing().turn)
	return turn
}

// Guess is a square named for the turn. The second click of a double click is Repeated, and does not count.
type Guess struct {
	Square   engine.Point
	Repeated bool
}

func (e Guess) apply(p *Page) {
	if e.Repeated || !p.turnIsDue() {
		return
	}
	run, mode, seeks, move := p.runs.played[0], p.doing().mode, p.play.seeks, p.play.Move()+1
	run.Explain(move, func(why engine.Explanation) {
		run.Consider(move, e.Square, func(c engine.Candidate) {
			switch doing := p.doing(); {
			case doing.mode != mode || p.play.seeks != seeks:
			case mode == freePlay:
				p.playTo(&why, c)
				p.acted()
			case move <= run.Moves() && doing.quiz.Judge(c, why):
				p.stepBy(+1)
			}
		})
	})
}

type guessesKey struct {
	turn *engine.Explanation
	mode mode
}

// guesses lists the turn's squares, for those who do not point. The last list stays until the next has come, and keeps the focus.
func (d boardDisplay) guesses() *[]Square {
	doing := d.doing()
	if !doing.hasTurn() {
		return nil
	}
	return d.panel.guesses.Get(guessesKey{doing.turn, doing.mode}, func() *[]Square {
		var squares []Square
		for _, c := range cmp.Or(doing.turn, &engine.Explanation{}).Candidates {
			if c.Verdict != engine.Missing && (doing.mode == quizzed || steerable(doing.turn, c)) {
				squares = append(squares, Square{c.At, c.Number})
			}
		}
		slices.SortStableFunc(squares, func(a, b Square) int { return cmp.Compare(a.Number, b.Number) })
		return &squares
	})
}

// whoseTurn tells who is to move, if there are several players.
func whoseTurn(rule *engine.Rule, turn *engine.Explanation) string {
	if turn == nil || turn.To.Player == 0 {
		return ""
	}
	if rule.Kind() == engine.KindGame {
		return whosePiece(rule, turn)
	}
	return fmt.Sprintf(" It is the turn of %s, on %d.", playerName(rule, turn.To.Player), turn.From.Number)
}

func whosePiece(rule *engine.Rule, turn *engine.Explanation) string {
	if len(rule.Players()) == 1 {
		return ""
	}
	return fmt.Sprintf(" It is the turn of %s.", playerName(rule, turn.To.Player))
}

// playerName gives a player's number and, unless all have the same, its piece.
func playerName(rule *engine.Rule, player int) string {
	if pieces := rule.Players(); rule.Piece() == "" && player <= len(pieces) && pieces[player-1].Name != "" {
		return fmt.Sprintf("player %d (%s)", player, pieces[player-1].Name)
	}
	return fmt.Sprintf("player %d", player)
}
