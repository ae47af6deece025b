package rule

import (
	"fmt"
	"slices"
	"strings"

	"github.com/knightwalk/knightwalk/engine/internal/board"
	"github.com/knightwalk/knightwalk/internal/english"
)

// English reads the rule back in plain sentences.
func (r *Rule) English() string {
	cs := &r.clauses
	sentences := []string{cs.sayRanges(), cs.sayStart(&r.first.Board), cs.sayBoard(&r.first.Board)}
	if cs[keyRoute] != nil {
		sentences = append(sentences, cs.sayRoute())
	} else {
		sentences = append(sentences, cs.sayChoice(), cs.sayWhere(), cs.sayEnding())
	}
	sentences = append(sentences, cs.sayLimit(), cs.sayList(), cs.sayOffset())
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}

// listed joins phrases as "a, b and c".
func listed(phrases []string, conjunction string) string {
	last := len(phrases) - 1
	if last == 0 {
		return phrases[0]
	}
	return strings.Join(phrases[:last], ", ") + " " + conjunction + " " + phrases[last]
}

// counted writes "1 move", "1,000 moves" or "“a” moves".
func counted(n *Node, noun string) string {
	if n.Op == OpConst {
		return english.Count(n.Value, noun)
	}
	return quoted(n) + " " + noun + "s"
}

func (cs *clauses) sayRanges() string {
	if cs[keyFor] == nil {
		return ""
	}
	var ranges []string
	for _, it := range cs[keyFor].items {
		ranges = append(ranges, fmt.Sprintf("each %s from %s to %s", it.word, it.args[0], it.args[1]))
	}
	return "There is one walk for " + listed(ranges, "and") + "."
}

func (cs *clauses) sayStart(b *board.Board) string {
	start := cs[keyStart].textOr(keyStart, cs[keyFrom].textOr(keyFrom, "1"))
	return fmt.Sprintf("%s starts on square %s of %s.", cs.sayPiece(), start, b.Phrase())
}

func (c *clause) textOr(k key, absent string) string {
	if c == nil {
		return absent
	}
	return c.text(k)
}

func (cs *clauses) sayPiece() string {
	c := cs[keyPiece]
	if c == nil {
		return "A " + defaultPiece
	}
	var parts []string
	for _, it := range c.items {
		switch {
		case it.word == "":
			parts = append(parts, "a "+it.String()+" leaper")
		case strings.HasPrefix(it.word, "a"):
			parts = append(parts, "an "+it.word)
		default:
			parts = append(parts, "a "+it.word)
		}
	}
	if len(parts) == 1 {
		return "A" + parts[0][1:]
	}
	return "A piece that moves as " + listed(parts, "or")
}

func (cs *clauses) sayBoard(b *board.Board) string {
	var sentences []string
	if from := cs[keyFrom]; from != nil && cs[keyStart] != nil {
		sentences = append(sentences, "The numbers begin at "+from.text(keyFrom)+".")
	}
	switch size := cs[keySize].value(); {
	case size == nil:
	case b.IsBlock():
		sentences = append(sentences, fmt.Sprintf("The board is %s squares by %[1]s.", size))
	default:
		sentences = append(sentences, "The board has only "+counted(size, "ring")+", counting the first square as one.")
	}
	var blocked []string
	for _, n := range cs[keyBlock].values() {
		blocked = append(blocked, n.String())
	}
	switch {
	case len(blocked) == 1:
		sentences = append(sentences, "Square "+blocked[0]+" is blocked.")
	case len(blocked) > 8:
		sentences = append(sentences, fmt.Sprintf("Squares %s and %d others are blocked.", strings.Join(blocked[:5], ", "), len(blocked)-5))
	case len(blocked) > 1:
		sentences = append(sentences, "Squares "+listed(blocked, "and")+" are blocked.")
	}
	return strings.Join(sentences, " ")
}

func (cs *clauses) sayChoice() string {
	square, visits := "unvisited square", ""
	if c := cs[keyVisits]; c.word() != "" {
		square, visits = "square", "It may stand on a square any number of times. "
	} else if c != nil {
		square, visits = "open square", "A square stays open until it has had "+counted(c.value(), "visit")+". "
	}
	if cs[keyWhere] != nil {
		square = "allowed " + square
	}
	scores := cs[keyLeast].values()
	if scores == nil || scores[0].Is(N) {
		return visits + "It always leaps to the lowest-numbered " + square + "."
	}
	first := "It leaps to the " + square + " " + sayBest(scores[0])
	if preference, ok := sayPreference(scores[0]); ok {
		if len(scores) == 1 {
			return visits + "It leaps to the lowest-numbered " + square + " " + preference.alone + "."
		}
		first = "It leaps to any " + square + " " + preference.first
	}
	var ties []string
	for _, score := range scores[1:] {
		if score.Is(N) {
			break
		}
		ties = append(ties, "to the one "+sayBest(score))
	}
	ties = append(ties, "to the lowest number")
	return visits + first + ". A tie goes " + strings.Join(ties, ", then ") + "."
}

// sameLeapTwice is the where that forbids it.
const sameLeapTwice = "dx != last.dx or dy != last.dy"

func (cs *clauses) sayWhere() string {
	where := cs[keyWhere].value()
	if where == nil {
		return ""
	}
	if where.String() == sameLeapTwice {
		return "It never makes the same leap twice running."
	}
	return "A square is allowed only if " + sayCondition(where, true) + "."
}

func (cs *clauses) sayEnding() string {
	if cs[keyRetreat] != nil {
		return "When it has nowhere to go, it steps back along its path and tries again."
	}
	return "When it has nowhere to go, the walk ends."
}

func (cs *clauses) sayRoute() string {
	target := cs[keyRoute].value()
	targets := "every higher number n for which " + quoted(target) + " is not 0"
	if kind, ok := numberKind(target); ok && target.Args[0].Is(N) {
		targets = "every higher number that is " + kind
	} else if isCondition(target) {
		targets = "every higher number n for which " + quoted(target) + " holds"
	}
	text := "It travels to " + targets + ", in order, and may cross its own path. "
	if cs[keyLookahead] != nil {
		return text + "Each leg has the fewest jumps, then the least sum of numbers, with no thought for the next leg."
	}
	return text + "Of all such tours it takes the one with the fewest jumps, then the least sum of numbers."
}

func (cs *clauses) sayLimit() string {
	switch c := cs[keyLimit]; {
	case c == nil:
		return ""
	case c.word() != "":
		return "There is no limit on the number of moves."
	default:
		return "It stops after at most " + counted(c.value(), "move") + "."
	}
}

func (cs *clauses) sayList() string {
	const unknown = ", or -1 if that is unknown because the walk reached its limit."
	if term := cs[keyList].value(); term != nil {
		return "For each square along the way, the sequence lists " + sayValue(term) + "."
	}
	return [...]string{
		ListTraps:     "The sequence lists the squares that it steps back from.",
		ListUnvisited: "The sequence lists the squares that it never visits.",
		ListSquares:   "The sequence lists how many squares long each walk is" + unknown,
		ListMoves:     "The sequence lists how many moves each walk makes" + unknown,
		ListEnd:       "The sequence lists the square on which each walk ends" + unknown,
		ListLargest:   "The sequence lists the largest number that each walk visits" + unknown,
	}[cs.list()]
}

func (cs *clauses) sayOffset() string {
	if cs[keyOffset] == nil {
		return ""
	}
	return "The first term is a(" + cs[keyOffset].text(keyOffset) + ")."
}
