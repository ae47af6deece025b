package route

import (
	"errors"
	"slices"
)

// A Move is one jump of a route.
type Move struct {
	Leap    uint8 // an index into Config.Leaps
	Arrives bool  // it reaches a target
}

// A Sum adds up squares' numbers, which can overflow 64 bits.
type Sum struct{ High, Low uint64 }

// A Tour is one way to go on from the last final move.
type Tour struct {
	Moves []Move
	Sum   Sum // of every number since the start
}

// State is all that a checkpoint needs of a router. It covers the moves that
// Advance has returned; a leg that was under way is searched again.
type State struct {
	X       int64 // where the last final move ends
	Y       int64
	Reached int64  // the number on which every tour ends
	Tours   []Tour // best first
}

// State returns a copy of the router's state.
func (r *Router) State() State { return r.state.clone() }

// Resume returns a router that goes on from a state saved under the same Config.
func Resume(c Config, s State) (*Router, error) {
	r := New(c)
	r.state, r.tested = s.clone(), s.Reached
	if len(s.Tours) == 0 || !r.toursAreSound() {
		return nil, errors.New("the saved route does not fit this rule")
	}
	return r, nil
}

func (s State) clone() State {
	s.Tours = slices.Clone(s.Tours)
	for i := range s.Tours {
		s.Tours[i].Moves = slices.Clone(s.Tours[i].Moves)
	}
	return s
}

func (r *Router) toursAreSound() bool {
	for _, t := range r.state.Tours {
		at := r.settled()
		n, ok := r.config.Board.Number(at)
		for _, m := range t.Moves {
			if !ok || int(m.Leap) >= len(r.config.Leaps) {
				return false
			}
			at = at.Add(r.config.Leaps[m.Leap])
			n, ok = r.config.Board.Number(at)
		}
		if !ok || n != r.state.Reached {
			return false
		}
	}
	return true
}
