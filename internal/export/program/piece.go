package program

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/export/syntax"
)

// A piece is how one player moves, in Python.
type piece struct {
	leaps, slides []string // lists of leaps before turns and mirrors, to be added together
	flies         []string // conditions, of which one must hold
}

func (p piece) far() bool { return p.slides != nil || p.flies != nil }

func (p piece) plus(q piece) piece {
	return piece{slices.Concat(p.leaps, q.leaps), slices.Concat(p.slides, q.slides), slices.Concat(p.flies, q.flies)}
}

func (w *writer) piece(n *syntax.Node) piece {
	switch {
	case n.Is("+"):
		return w.piece(n.Args[0]).plus(w.piece(n.Args[1]))
	case n.Is("slide"):
		p := w.piece(n.Args[0])
		return piece{slides: slices.Concat(p.leaps, p.slides), flies: p.flies}
	case n.Kind == syntax.Pair:
		return piece{leaps: []string{"[" + fixed.value(n) + "]"}}
	case n.Kind == syntax.Variable:
		return w.listedPiece(n)
	}
	named, _ := engine.Parse("piece " + n.Word) // the name is the engine's
	p := named.Players()[0]
	if p.Anywhere {
		return piece{flies: []string{"True"}}
	}
	return piece{leaps: unturned(p.Leaps), slides: unturned(p.Slides)}
}

// unturned gives one of each set of turns and mirrors.
func unturned(leaps []engine.Point) (lists []string) {
	for _, leap := range leaps {
		if 0 <= leap.X && leap.X <= leap.Y {
			lists = append(lists, "["+point(leap)+"]")
		}
	}
	return lists
}

func point(p engine.Point) string { return fmt.Sprintf("(%d, %d)", p.X, p.Y) }

func sum(lists []string) string {
	return cmp.Or(strings.ReplaceAll(strings.Join(lists, " + "), ")] + [(", "), ("), "[]")
}

func (p piece) flight() string { return cmp.Or(strings.Join(p.flies, " or "), "False") }

// merged is a piece with every way to move that any of some has.
func (w *writer) merged(pieces []*syntax.Node) (p piece) {
	for _, n := range pieces {
		p = p.plus(w.piece(n))
	}
	return p
}

// listedPiece is a sweep's name for a piece, whose value is as written by pieceItem.
func (w *writer) listedPiece(name *syntax.Node) (p piece) {
	every, value := w.merged(w.Choices(name)), fixed.value(name)
	if !every.far() {
		return piece{leaps: []string{value}}
	}
	p.leaps, p.slides = []string{value + "[0]"}, []string{value + "[1]"}
	if every.flies != nil {
		p.flies = []string{value + "[2]"}
	}
	return p
}

// pieceItem writes one piece of a sweep's list: its leaps, or if any goes further, its leaps, slides and whether it flies.
func (w *writer) pieceItem(n *syntax.Node, list []*syntax.Node) string {
	p, every := w.piece(n), w.merged(list)
	if !every.far() {
		return sum(p.leaps)
	}
	return "(" + joined(", ", sum(p.leaps), sum(p.slides), only(every.flies != nil, p.flight())) + ")"
}

// pieces has an item for each player if they have their own, and else the one that all have.
func (w *writer) pieces() []*syntax.Node {
	if own := w.Items("players"); len(own) > 1 {
		return own
	}
	return w.Items("piece")
}

func (w *writer) ownPieces() bool { return len(w.pieces()) > 1 }

// playerNumbers writes the players, from 1.
func (w *writer) playerNumbers() string {
	if w.ownPieces() {
		return "pieces"
	}
	return "range(1, " + successor(w.Items("players")[0]) + ")"
}

// ways names the variables that say how the mover moves.
func (w *writer) ways() string {
	return joined(", ", only(w.every.leaps != nil, "leaps"), only(w.every.slides != nil, "slides"), only(w.every.flies != nil, "flies"))
}

// takeUp sets those variables for a player.
func (w *writer) takeUp(player string) string {
	return only(w.ownPieces(), w.ways()+" = pieces["+player+"]")
}

func (w *writer) definePieces() {
	turned := func(lists []string) string {
		return either(lists == nil, "[]", w.onHex("hex_turns", "turns")+"("+sum(lists)+")")
	}
	if !w.ownPieces() {
		leaps := turned(w.every.leaps)
		if first := w.Players()[0].Leaps; !w.pieces()[0].Swept() && len(w.boardNames()) == 1 && len(first) <= 8 {
			leaps = wrapped("[", mapped(first, point), "]")
		}
		w.define("leaps = " + leaps)
		w.define("slides = " + turned(w.every.slides))
		w.define("flies = " + w.every.flight())
		return
	}
	var lines []string
	for i, n := range w.pieces() {
		p := w.piece(n)
		ways := joined(", ", only(w.every.leaps != nil, turned(p.leaps)), only(w.every.slides != nil, turned(p.slides)), only(w.every.flies != nil, p.flight()))
		lines = append(lines, fmt.Sprintf("%d: %s,", i+1, either(strings.Contains(w.ways(), ","), "("+ways+")", ways)))
	}
	w.define(under("pieces = {", lines...), "}")
}
