package sweep

import (
	"fmt"
	"slices"
	"strings"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// A kind is one way to lay a sweep out.
type kind int

const (
	plot    kind = iota // one range: across, with the term upward
	heat                // two ranges: across and upward
	onBoard             // each walk on the square that it starts from, or blocks
)

// A layout gives each walk of a sweep its place.
type layout struct {
	kind  kind
	about string // how to read the picture
	hex   bool
	place func(index int64) (view.Vec, bool)
}

func layoutOf(rule *engine.Rule) layout {
	names, plane := rule.Variables(), view.PlaneOf(rule.Board())
	start, _ := rule.Clause("start")
	blocks, _ := rule.Clause("block")
	// Places come from the settings alone: the page lays out thousands of walks a second, and cannot settle each one's rule.
	board := bare(rule)
	numbered := func(i int64) (view.Vec, bool) {
		square, ok := board.Square(rule.Setting(i)[0])
		return plane.Place(square), ok
	}
	const byStart = "Each square of the board is the walk that starts there."
	switch {
	case len(names) == 1 && start == names[0]:
		return layout{onBoard, byStart, plane.Hex(), numbered}
	case len(names) == 2 && (start == "("+names[0]+", "+names[1]+")" || start == "("+names[1]+", "+names[0]+")"):
		x := slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(start, "("+name+",") })
		return layout{onBoard, byStart, plane.Hex(), func(i int64) (view.Vec, bool) {
			setting := rule.Setting(i)
			return plane.Place(engine.Point{X: setting[x], Y: setting[1-x]}), true
		}}
	case len(names) == 1 && slices.Contains(strings.Split(blocks, ", "), names[0]) && !board.Repeats():
		return layout{onBoard, "Each square of the board is the walk with that square blocked.", plane.Hex(), numbered}
	case len(names) == 2:
		return layout{heat, "Each cell is a walk: " + names[0] + " runs across and " + names[1] + " upward." + positions(rule), false, func(i int64) (view.Vec, bool) {
			setting := rule.Setting(i)
			return view.Vec{X: float64(setting[0]), Y: -float64(setting[1])}, true
		}}
	}
	return layout{plot, "Each dot is a walk: " + names[0] + " runs across and its term upward." + positions(rule), false, func(i int64) (view.Vec, bool) {
		return view.Vec{X: float64(rule.Setting(i)[0])}, true
	}}
}

// positions says what the numbers on an axis of pieces or boards stand for.
func positions(rule *engine.Rule) (text string) {
	const most = 20
	for _, each := range rule.Ranges() {
		if each.Numeric {
			continue
		}
		var keys []string
		for i, item := range each.Items[:min(len(each.Items), most)] {
			keys = append(keys, fmt.Sprint(i+1, " is ", item))
		}
		if len(each.Items) > most {
			keys = append(keys, "and so on")
		}
		text += " For " + each.Name + ", " + strings.Join(keys, ", ") + "."
	}
	return text
}

// bare returns a rule's board with nothing blocked.
func bare(rule *engine.Rule) engine.Board {
	from, _ := rule.Clause("from")
	plain, err := engine.Parse("board " + rule.Board().Name() + "; from " + from)
	if err != nil { // `from` is itself swept
		return rule.Board()
	}
	return plain.Board()
}
