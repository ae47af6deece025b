//go:build js

package main

import (
	"fmt"
	"strconv"

	"github.com/knightwalk/knightwalk/internal/english"
	"github.com/knightwalk/knightwalk/internal/picture/chart"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/picture/view"
	"github.com/knightwalk/knightwalk/wasm/dom"
	"github.com/knightwalk/knightwalk/wasm/render"
)

const (
	rowsAPage = 100
	mostEnds  = 100
)

// mapState is what the map on the stage was drawn from.
type mapState struct {
	tabled
	size    view.Vec
	density float64
}

// tabled is what the sweep's panel was filled from.
type tabled struct {
	table *chart.Table
	done  int64
	first int
	theme *scene.Theme
}

func (a *app) bindSweep() {
	a.onNumbered("results", "data-walk", a.openRow)
	a.onClick("rows-earlier", func() { a.panels.rows = max(a.panels.rows-rowsAPage, 0) })
	a.onClick("rows-later", func() { a.panels.rows += rowsAPage })
}

func (a *app) openRow(index int64) {
	rule, err := a.sweep.Table.Rule.Pick(index)
	if err != nil {
		a.notice = sentence(err.Error())
		return
	}
	a.ID("tip").Show(false)
	a.setRule(a.tracks[0], rule.String())
	a.ID("stage").Call("focus")
}

func (a *app) mapPanes() []render.Pane {
	s := &a.stage
	now := mapState{tabled{table: a.sweep.Table, done: a.sweep.Table.Done, theme: s.theme}, s.size, s.density}
	if now == s.mapped {
		return nil
	}
	s.mapped = now
	return []render.Pane{{Scene: a.sweep.Map.Scene(s.size, s.theme), Density: s.density}}
}

func (a *app) hoverMap(at view.Vec) {
	row, spot, ok := a.sweep.Map.At(at)
	if tip := a.ID("tip").Show(ok); ok {
		tip.Fill(dom.New("b", "", a.sweep.Table.Setting(row.Index)), dom.New("p", "", row.Story()))
		a.pointAt(tip, spot.Center(), spot.Size().Y/2)
	}
}

func (a *app) clickMap(at view.Vec) {
	if row, _, ok := a.sweep.Map.At(at); ok {
		a.openRow(row.Index)
	}
}

func (a *app) showSweep() {
	table := a.sweep.Table
	now := tabled{table, table.Done, a.panels.rows, a.stage.theme}
	if now == a.panels.tabled {
		return
	}
	fresh := now.table != a.panels.tabled.table || now.first != a.panels.tabled.first
	a.panels.tabled, a.panels.summarized = now, summarized{}
	a.ID("map-about").Text(a.sweep.Map.About() + " Click one to open it.")
	a.ID("sweep-progress").Set("value", float64(table.Done)/float64(max(table.Rule.Walks(), 1)))
	a.ID("facts").Fill()
	a.showExtremes(table)
	a.showRows(table, fresh)

	scale, theme := a.sweep.Map.Scale(), a.stage.theme
	listed, _ := table.Rule.Clause("list")
	if scale.Log {
		listed += ", logarithmic"
	}
	legend := []any{rampItem(listed, scale.Low, scale.High, &theme.Ramp)}
	if table.Unknown > 0 {
		legend = append(legend, dom.New("li", "", glyphIcon(chart.UnknownGlyph, theme.Faint), "unknown: hit the limit"))
	}
	a.ID("map-legend").Fill(legend...)
}

func walkButton(table *chart.Table, index int64) *dom.Element {
	return dom.New("button", "link", table.Setting(index)).Attr("data-walk", strconv.FormatInt(index, 10))
}

func (a *app) showExtremes(table *chart.Table) {
	var lines []any
	if table.Done > table.Unknown {
		lines = append(lines,
			dom.New("p", "", "Shortest: ", walkButton(table, table.Shortest.Index), ", "+table.Shortest.Story()+"."),
			dom.New("p", "", "Longest: ", walkButton(table, table.Longest.Index), ", "+table.Longest.Story()+"."))
	}
	if limit, _ := table.Rule.Clause("limit"); table.Unknown > 0 {
		lines = append(lines, dom.New("p", "quiet", fmt.Sprintf("%s hit the limit of %s moves. Such a term is written -1, which means unknown, not endless.", english.Count(table.Unknown, "walk"), limit)))
	}
	a.ID("extremes").Fill(lines...)

	ends := table.Ends()
	var items []any
	for _, end := range ends[:min(len(ends), mostEnds)] {
		items = append(items, dom.New("span", "", fmt.Sprintf("%d ×%s", end.Number, english.Number(end.Walks))))
	}
	if len(ends) > mostEnds {
		items = append(items, dom.New("span", "quiet", fmt.Sprintf("and %s, each no commoner", english.Count(int64(len(ends)-mostEnds), "other"))))
	}
	a.ID("ends-count").Text(english.Count(int64(len(ends)), "distinct end square"))
	a.ID("ends").Fill(items...)
}

// showRows adds the rows that have come in. Those already there stay, and keep the focus.
func (a *app) showRows(table *chart.Table, fresh bool) {
	body, first := a.ID("rows"), a.panels.rows
	if fresh {
		body.Fill()
	}
	end := min(first+rowsAPage, len(table.Rows))
	for i := first + body.Get("childElementCount").Int(); i < end && table.Rows[i].Ending != chart.Pending; i++ {
		row := table.Rows[i]
		body.Call("append", dom.New("tr", "",
			dom.New("td", "", walkButton(table, row.Index)),
			dom.New("td", "", fmt.Sprintf("a(%d) = %d", table.Rule.Offset()+row.Index, row.Term)),
			dom.New("td", "quiet", row.Story()),
		).Value)
	}
	a.ID("rows-earlier").Flag("disabled", first == 0)
	a.ID("rows-later").Flag("disabled", end >= len(table.Rows))
}
