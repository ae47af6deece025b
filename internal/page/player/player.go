// Package player moves through a run in time. It imports nothing of the project.
package player

import (
	"math"
	"sort"
)

// The pace of a show, in moves a second unless it says otherwise.
const (
	firstSpeed    = 1.5
	showSeconds   = 36 // a long walk's show takes about this long
	leastGrowth   = 0.22
	lingerSeconds = 5
	introSeconds  = 3
	stepSpeed     = 5 // of the glide after a single step
)

// A Player moves through a walk in time.
type Player struct {
	// Speed is in moves a second. Zero leaves the pace to the player, which
	// then puts on a show: slow at first, faster and faster, with a halt at Highlight.
	Speed float64
	// Highlight is the move at which a show lingers, or 0.
	Highlight int64
	// Intro makes a show wait on move 0, while the board is introduced.
	Intro bool

	position float64 // between two moves while the piece glides
	goal     int64   // when paused, where the piece is to stand; it may not be computed yet
	awaited  bool    // the piece is to glide there once it is
	playing  bool
	linger   float64 // seconds left at the highlight
	intro    float64 // seconds of it that have passed
	moves    int64
	growing  bool
}

// SetWalk tells how many moves are known, and whether more may come.
func (p *Player) SetWalk(moves int64, growing bool) {
	if moves != p.moves && !p.playing && !p.awaited && p.goal >= min(moves, p.moves) {
		p.position = float64(min(p.goal, moves))
	}
	p.moves, p.growing = moves, growing
	p.position = min(p.position, float64(moves))
}

// Position is the move that the piece has reached, with the fraction of a glide.
func (p *Player) Position() float64 { return p.position }

// Move is the move that the piece stands on, or is gliding to.
func (p *Player) Move() int64 {
	if p.playing {
		return int64(math.Ceil(p.position))
	}
	return min(p.goal, p.moves)
}

// Goal is the move that was asked for, which may lie past the known ones.
func (p *Player) Goal() int64 {
	if p.playing {
		return p.Move()
	}
	return p.goal
}

// Moves is how many moves are known.
func (p *Player) Moves() int64 { return p.moves }

// Playing reports whether the player advances by itself.
func (p *Player) Playing() bool { return p.playing }

// Lingering reports whether a show is halted at its highlight.
func (p *Player) Lingering() bool { return p.playing && p.linger > 0 }

// AtEnd reports whether the piece stands on the last move of a finished walk.
func (p *Player) AtEnd() bool { return !p.growing && p.Move() == p.moves }

// Play goes on from here, or from the start if the walk is over.
func (p *Player) Play() {
	if p.AtEnd() {
		p.position = 0
	}
	p.playing, p.intro = true, 0
}

// Pause stops on a whole move.
func (p *Player) Pause() { p.GoTo(p.Move()) }

// GoTo pauses on a move at once, or as soon as that move is known.
func (p *Player) GoTo(move int64) {
	p.playing, p.awaited, p.linger, p.goal = false, false, 0, max(move, 0)
	p.position = float64(min(p.goal, p.moves))
}

// Step pauses and glides one move forward (+1) or back (-1).
func (p *Player) Step(by int64) {
	from := p.Move()
	p.GoTo(min(from+by, p.moves))
	p.position = float64(from)
}

// StepOn pauses, and glides one move forward as soon as that move is known.
func (p *Player) StepOn() {
	p.Pause()
	p.goal, p.awaited = p.goal+1, true
}

// Tick lets some seconds pass, and reports whether there is more to come.
func (p *Player) Tick(seconds float64) bool {
	if !p.playing {
		gap := float64(p.Move()) - p.position
		p.position += min(max(gap, -stepSpeed*seconds), stepSpeed*seconds)
		return p.position != float64(p.Move())
	}
	// Short steps make a show last as long on a slow machine as on a fast one.
	const longest = 1.0 / 60
	for ; seconds > 0 && p.playing; seconds -= longest {
		p.advance(min(seconds, longest))
	}
	return p.playing
}

// Introduced is how far the intro has come, above 0 and below 1; or 0 if none is under way.
func (p *Player) Introduced() float64 {
	if !p.inIntro() {
		return 0
	}
	return p.intro / introSeconds
}

func (p *Player) inIntro() bool {
	return p.playing && p.Intro && p.Speed == 0 && p.position == 0 && p.intro < introSeconds
}

func (p *Player) advance(seconds float64) {
	if p.inIntro() {
		p.intro += seconds
		return
	}
	if p.linger > 0 && p.Speed == 0 {
		p.linger -= seconds
		return
	}
	next := p.position + p.Pace()*seconds
	p.linger = 0
	if halt := float64(p.Highlight); p.Speed == 0 && p.position < halt && next >= halt {
		next, p.linger = halt, lingerSeconds
	}
	p.position = min(next, float64(p.moves))
	if !p.growing && p.position == float64(p.moves) {
		p.Pause()
	}
}

// Pace is the present speed, or that at which Play would go on, in moves a second.
func (p *Player) Pace() float64 {
	if p.Speed > 0 {
		return p.Speed
	}
	if !p.playing && p.AtEnd() {
		return firstSpeed
	}
	growth := max(leastGrowth, math.Log1p(float64(p.moves)*leastGrowth/firstSpeed)/showSeconds)
	pace := firstSpeed + growth*p.position
	if p.Highlight > 0 {
		const braking = 4
		pace = min(pace, 2*firstSpeed+braking*math.Abs(p.position-float64(p.Highlight)))
	}
	return pace
}

// topSpeed plays the whole walk in about three seconds.
func (p *Player) topSpeed() float64 { return max(60, float64(p.moves)/3) }

// SetDial sets the speed from a dial that runs from 0, one move a second, to 1.
func (p *Player) SetDial(dial float64) { p.Speed = math.Pow(p.topSpeed(), min(max(dial, 0), 1)) }

// Dial is where the present pace lies on the dial.
func (p *Player) Dial() float64 { return min(max(math.Log(p.Pace())/math.Log(p.topSpeed()), 0), 1) }

// early is about how many moves get a stretched share of the timeline.
const early = 25

// Across returns where on the timeline, from 0 to 1, a move lies. Half of the length is
// shared out by logarithm, so that the first moves of a long run can be reached.
func (p *Player) Across(move float64) float64 {
	moves := float64(max(p.moves, 1))
	return (move/moves + math.Log1p(move/early)/math.Log1p(moves/early)) / 2
}

// MoveAcross returns the move that lies nearest to a place on the timeline.
func (p *Player) MoveAcross(across float64) int64 {
	return int64(sort.Search(int(p.moves), func(move int) bool { return p.Across(float64(move)+0.5) > across }))
}
