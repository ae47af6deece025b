package play

import (
	"math"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// shortLeap bounds the leaps whose directions a compass works out beforehand.
const shortLeap = 8

// A compass follows a run's moves, and tells which way each goes in the picture.
type compass struct {
	plane  view.Plane
	start  engine.Point
	stands []engine.Point // by player
	short  [2 * shortLeap][2 * shortLeap]uint8
}

func newCompass(rule *engine.Rule) *compass {
	c := &compass{plane: view.PlaneOf(rule.Board()), start: rule.Start()}
	for y := range c.short {
		for x := range c.short[y] {
			c.short[y][x] = c.direction(engine.Point{X: int64(x - shortLeap), Y: int64(y - shortLeap)})
		}
	}
	return c
}

// direction is in 255ths of a turn, anticlockwise from the right.
func (c *compass) direction(leap engine.Point) uint8 {
	way := c.plane.Place(leap)
	return uint8(math.Round(255 * math.Mod(1+math.Atan2(-way.Y, way.X)/(2*math.Pi), 1)))
}

// follow returns the direction of the next move.
func (c *compass) follow(step engine.Step) int64 {
	for len(c.stands) <= step.Player {
		c.stands = append(c.stands, c.start)
	}
	leap := step.At.Sub(c.stands[step.Player])
	c.stands[step.Player] = step.At
	if x, y := uint64(leap.X+shortLeap), uint64(leap.Y+shortLeap); max(x, y) < 2*shortLeap {
		return int64(c.short[y][x])
	}
	return int64(c.direction(leap))
}
