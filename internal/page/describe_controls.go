package page

import (
	"slices"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/page/editor"
)

// Controls are the Change tab.
type Controls struct {
	Board, Piece       string
	Choice             int
	Possible           []bool // for each of the menu's choices; nil while the tab is closed
	Size, Start, Block string
	Players, Reach     string
	HasReach           bool
	Retreat, Hex       bool
	Mixed              bool // the players have their own pieces, which only the text can change

	// The piece's leaps, unless it has none to show.
	Grid          int64 // how far the grid reaches from its middle; 0 for no grid
	Leaps, Slides []engine.Point
	FarLeaps      []engine.Point // one of each set that the grid has no room for
}

// Slid reports whether a slide passes a place of the grid.
func (c *Controls) Slid(place engine.Point) bool {
	return slices.ContainsFunc(c.Slides, func(slide engine.Point) bool { return editor.Along(slide, place) })
}

type controlsKey struct {
	reading  *editor.Reading
	refusals int
	open     bool
}

// The grid of leaps reaches at least and at most so far from its middle.
const leastLeapGrid, mostLeapGrid = 3, 7

func (p *Page) controls() *Controls {
	key := controlsKey{p.rules.Read(0), p.panel.refusals, p.tab() == ChangeTab}
	return p.panel.controls.Get(key, func() *Controls {
		rule, piece := key.reading.Rule, key.reading.Pieces[0]
		written := func(clause string) string { return editor.Written(rule, clause) }
		c := &Controls{
			Board: editor.BoardOf(rule), Piece: rule.Piece(), Choice: editor.ChoiceOf(rule), Hex: rule.Board().Hex(), Mixed: editor.Mixed(rule),
			Size: written("size"), Start: written("start"), Block: written("block"), Players: written("players"), Reach: written("reach"),
		}
		_, c.Retreat = rule.Clause("retreat")
		c.HasReach = c.Reach != "" || slices.ContainsFunc(key.reading.Pieces, func(p engine.Piece) bool { return p.Anywhere || len(p.Slides) > 0 })
		if key.open {
			c.Possible = editor.Possible(rule)
		}
		if !c.Mixed && !piece.Anywhere {
			c.layGrid(piece)
		}
		return c
	})
}

func (c *Controls) layGrid(piece engine.Piece) {
	c.Grid, c.Leaps, c.Slides = leastLeapGrid, piece.Leaps, piece.Slides
	for _, leap := range editor.Basic(slices.Concat(piece.Leaps, piece.Slides)) {
		reach := leap.Y
		if c.Hex {
			reach += leap.X
		}
		if reach > mostLeapGrid {
			c.FarLeaps = append(c.FarLeaps, leap)
		} else {
			c.Grid = max(c.Grid, reach)
		}
	}
}
