package game

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/knightwalk/knightwalk/engine/internal/pace"
)

// A stride is the fast path: many rounds at once, while every player is on the inner part of a side.
// First it finds which squares of the span ahead of it each player takes. Then each link closes
// a shifted copy of those words to the players that fear it.
//
// Where nobody's pieces can land on or attack anybody's span, the order of the moves does not matter,
// and each simply takes its open squares. Otherwise they jostle: see jostle.go.
const (
	longestSpan  = 1 << 14
	shortestSpan = 4
	// A shorter span that is clear is slower than a long one with jostling.
	shortestClear = 48
)

// stride makes some whole rounds, none past a move, and reports whether it could.
func (g *Game) stride(until int64, slice *pace.Slice) bool {
	players := int64(len(g.players))
	rounds := (min(until, g.steering.next().Move-1) - g.Moves) / players
	if rounds < 2 {
		return false
	}
	span := g.innerSpan(slice)
	if span < max(shortestSpan, players) { // a stride's own cost grows with the players, as a round's does
		g.strideFrom = g.Moves + 2*players
		return false
	}
	if apart := g.clearSpan(span, slice); apart >= min(span, shortestClear) {
		for _, p := range g.players {
			rounds = min(rounds, p.survey(apart, rounds))
		}
	} else if rounds = g.jostle(span, rounds, slice); rounds == 0 {
		g.strideFrom = g.Moves + 4*players
		return false
	}
	for _, p := range g.players {
		p.keepFirst(rounds)
	}
	move := g.Moves + (rounds-1)*players
	for range players {
		move++
		g.take(g.seeker(g.Player), rounds, move, slice)
	}
	return true
}

// innerSpan returns how many numbers from its next square on every player has links for.
func (g *Game) innerSpan(slice *pace.Slice) int64 {
	span := int64(longestSpan)
	for _, p := range g.players {
		if finding, _ := g.seek(p, slice); finding != found || p.next < p.inner || p.next >= p.rim {
			return 0
		}
		span = min(span, p.rim-p.next, g.steering.namedFrom(p.next)-p.next)
	}
	return span
}

// effects yields each way in which a player's piece closes a square to a player, its own square included.
func (g *Game) effects(p *player) iter.Seq2[link, *player] {
	return func(yield func(link, *player) bool) {
		for _, other := range g.players {
			if other != p && !yield(link{0, 1}, other) {
				return
			}
		}
		for _, victim := range p.fearedBy {
			for _, l := range p.links {
				if !yield(l, victim) {
					return
				}
			}
		}
	}
}

// clearSpan cuts a span until no effect of a piece within it falls within it.
func (g *Game) clearSpan(span int64, slice *pace.Slice) int64 {
	for _, p := range g.players {
		slice.Spend(len(g.players) + len(p.fearedBy)*len(p.links))
		for l, victim := range g.effects(p) {
			span = min(span, l.clearance(p, victim))
		}
	}
	return span
}

// clearance is the longest span whose image, from one player, misses the same span ahead of another.
func (l link) clearance(from, to *player) int64 {
	switch ahead := l.offset + l.slope*from.next - to.next; {
	case ahead <= 0 && from == to, ahead < 0 && l.slope < 0: // it only ever falls behind
		return longestSpan
	case l.slope < 0:
		return ahead / 2
	default:
		return max(ahead, -ahead)
	}
}

// survey notes a player's open squares within a span, and counts them. It may stop once there are enough.
func (p *player) survey(span, enough int64) (count int64) {
	p.taken = p.taken[:0]
	mask, end := ^below(p.next&63), p.next+span
	for first := p.next &^ 63; first < end && count < enough; first += 64 {
		open := ^p.closed.word(first>>6) & mask & below(end-first)
		p.taken, mask, count = append(p.taken, open), ^uint64(0), count+ones(open)
	}
	return count
}

// keepFirst cuts the surveyed squares to so many.
func (p *player) keepFirst(count int64) {
	for i, word := range p.taken {
		if ones(word) >= count {
			p.taken[i] &= below(nthBit(word, count-1) + 1)
			p.taken = p.taken[:i+1]
			return
		}
		count -= ones(word)
	}
}

// take sets a player's pieces on its surveyed squares, the last of them in a move.
func (g *Game) take(p *player, count, move int64, slice *pace.Slice) {
	first, size := p.next&^63, 64*int64(len(p.taken))
	last := first + size - 1 - int64(bits.LeadingZeros64(p.taken[len(p.taken)-1]))
	lowest := slices.IndexFunc(p.taken, func(word uint64) bool { return word != 0 })
	g.enclose(p.side.Square(first + 64*int64(lowest) + int64(bits.TrailingZeros64(p.taken[lowest]))))
	g.ledger.addAll(p.number, first, p.taken)
	p.next, p.pieces = last+1, p.pieces+count
	for _, other := range g.players {
		if last >= other.next {
			other.closed.addAll(first, p.taken)
		}
	}
	for _, slope := range [...]int64{1, -1} {
		for _, l := range p.links {
			if l.slope != slope {
				continue
			}
			image := l.offset + min(slope*first, slope*(first+size-1))
			for _, victim := range p.fearedBy {
				if image+size > victim.next {
					victim.closed.addAll(image, p.taken)
				}
			}
		}
		if slope > 0 && slices.ContainsFunc(p.links, func(l link) bool { return l.slope < 0 }) {
			reverse(p.taken)
		}
	}
	slice.Spend(20 + len(p.taken)*(len(g.players)+len(p.fearedBy)*len(p.links))/4)
	g.arrive(p, move, last, p.side.Square(last))
}

func reverse(words []uint64) {
	slices.Reverse(words)
	for i, word := range words {
		words[i] = bits.Reverse64(word)
	}
}
