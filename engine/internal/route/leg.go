package route

import (
	"fmt"
	"math"
	"slices"

	"github.com/knightwalk/knightwalk/engine/internal/board"
)

const (
	firstWidth = 12   // of a probe, which is retried eight times as wide if it finds nothing
	lastWidth  = 1000 // past this a probe keeps every square
	firstFlood = 512  // squares that a tour's probes may cost before enclosure is suspected
)

// A way takes one tour on to a square that bears the target.
type way struct {
	tour int
	to   board.Point
	path
	best bool // no path has been overlooked
}

// A leg finds the ways to one target. Narrow probes, allowed ever more jumps,
// first tell each tour's nearest goals; only the ways that may win their goal
// then get a full search. Each stage starts a search and names the stage that
// reads its answer, so that the leg can pause anywhere.
type leg struct {
	search  *search
	target  int64
	tours   []tourEnd
	bearers []board.Point // the squares that bear the target
	goals   []board.Point // the bearers not proved out of reach
	ways    []way
	then    func() // the stage that waits for the search; nil when the leg is over

	colored bool // some bearer has the piece's color

	tour    int           // being probed
	jumps   int64         // allowed to its probes
	queue   []board.Point // the goals left to probe or flood with those jumps
	since   int64         // search.looked when its probes began
	floodAt int64         // their cost at which to flood next
}

func newLeg(s *search, target int64, tours []tourEnd) *leg {
	s.looked = 0
	l := &leg{search: s, target: target, tours: tours, bearers: s.board.Bearing(target)}
	l.chooseGoals()
	l.beginTour()
	return l
}

// advance reports whether the leg is over.
func (l *leg) advance(work *int) bool {
	for l.then != nil && !l.search.spent() {
		if !l.search.advance(work) {
			return false
		}
		if !l.search.spent() {
			l.then()
		}
	}
	return true
}

func (l *leg) obstacle() string {
	switch {
	case len(l.bearers) == 0:
		return fmt.Sprintf("no square bears the target %d", l.target)
	case !l.colored:
		return fmt.Sprintf("the piece's leaps never add up to a square that bears the target %d", l.target)
	default:
		return fmt.Sprintf("the board's edges or blocked squares cut the piece off from the target %d", l.target)
	}
}

func (l *leg) from() board.Point { return l.tours[l.tour].at }

func (l *leg) ask(q query, then func()) {
	l.search.start(q)
	l.then = then
}

// chooseGoals looks from one tour only: leaps can be undone, so all tours can reach the same squares.
func (l *leg) chooseGoals() {
	for _, p := range l.bearers {
		if l.search.metric.possible(p.Sub(l.from())) {
			l.goals = append(l.goals, p)
		}
	}
	l.colored = len(l.goals) > 0
}

func (l *leg) beginTour() {
	l.jumps, l.since, l.floodAt = 0, l.search.looked, firstFlood
	l.deepen()
}

// deepen probes with the next number of jumps that could reach a goal.
func (l *leg) deepen() {
	if len(l.goals) == 0 {
		l.then = nil
		return
	}
	least := int64(math.MaxInt64)
	for _, p := range l.goals {
		jumps := max(l.jumps+1, l.search.metric.fewest(p.Sub(l.from())))
		if jumps < least {
			least, l.queue = jumps, l.queue[:0]
		}
		if jumps == least {
			l.queue = append(l.queue, p)
		}
	}
	l.jumps = least
	l.probe(firstWidth)
}

func (l *leg) probe(width int) {
	if width > lastWidth {
		width = 0
	}
	l.ask(query{from: l.from(), to: l.queue[0], jumps: l.jumps, width: width}, l.probed)
}

func (l *leg) probed() {
	if p, ok := l.search.path(); ok {
		l.ways = append(l.ways, way{tour: l.tour, to: l.queue[0], path: p, best: !l.search.narrowed})
	} else if l.search.narrowed {
		l.probe(8 * l.search.width)
		return
	}
	l.queue = l.queue[1:]
	switch cost := l.search.looked - l.since; {
	case len(l.queue) > 0:
		l.probe(firstWidth)
	case len(l.ways) > 0 && l.ways[len(l.ways)-1].tour == l.tour:
		l.endTour()
	case cost >= l.floodAt:
		l.floodAt = 4 * cost
		l.beginFloods()
	default:
		l.deepen()
	}
}

func (l *leg) endTour() {
	if l.tour++; l.tour < len(l.tours) {
		l.beginTour()
		return
	}
	fewest := map[board.Point]int64{}
	total := func(w way) int64 { return l.tours[w.tour].jumps + int64(len(w.moves)) }
	for _, w := range l.ways {
		if jumps, ok := fewest[w.to]; !ok || total(w) < jumps {
			fewest[w.to] = total(w)
		}
	}
	l.ways = slices.DeleteFunc(l.ways, func(w way) bool { return total(w) > fewest[w.to] })
	l.refine()
}

// refine replaces the probes' paths by the best ones.
func (l *leg) refine() {
	i := slices.IndexFunc(l.ways, func(w way) bool { return !w.best })
	if i < 0 {
		l.then = nil
		return
	}
	w := &l.ways[i]
	l.ask(query{from: l.tours[w.tour].at, to: w.to, jumps: int64(len(w.moves)), ceiling: &w.sum}, func() {
		w.path, _ = l.search.path()
		w.best = true
		l.refine()
	})
}
