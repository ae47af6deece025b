package walk

import (
	"github.com/knightwalk/knightwalk/engine/internal/board"
	"github.com/knightwalk/knightwalk/engine/internal/rule"
)

// A Position is where the piece stands after a move, and how it came there.
type Position struct {
	Moves      int64
	At         board.Point
	Number     int64
	Last       board.Point // the leap just taken; zero at the start
	LastNumber int64       // the number just left; 0 at the start
	Back       bool        // whether that leap was a step back
}

func (p *Position) leap(by board.Point, number int64, back bool) {
	*p = Position{Moves: p.Moves + 1, At: p.At.Add(by), Number: number, Last: by, LastNumber: p.Number, Back: back}
}

func (p *Position) fill(env *rule.Env) {
	env.HereN, env.HereX, env.HereY = p.Number, p.At.X, p.At.Y
	env.LastDX, env.LastDY, env.LastN = p.Last.X, p.Last.Y, p.LastNumber
	env.Moves = p.Moves
}

// termOf evaluates a listed expression, whose names describe the square just reached.
func (p *Position) termOf(e *rule.Expr, env *rule.Env) (int64, error) {
	p.fill(env)
	env.N, env.X, env.Y, env.DX, env.DY = p.Number, p.At.X, p.At.Y, p.Last.X, p.Last.Y
	value := e.Eval(env)
	if env.Err != nil {
		return 0, fault(env, p.Moves)
	}
	return value, nil
}
