//go:build js

package main

import (
	"fmt"
	"sort"
	"strings"
	"syscall/js"

	"github.com/knightwalk/knightwalk/internal/english"
	"github.com/knightwalk/knightwalk/internal/picture/chart"
)

func (a *app) bindExplore() {
	a.onInput("color", a.setColor)
	a.onItem("colors", "data-color", func(expression string) {
		a.ID("color").SetInput(expression)
		a.setColor(expression)
	})
	a.on("unvisited", "change", func(js.Value) { a.look.Unvisited = a.ID("unvisited").Checked() })
	a.on("logarithmic", "change", func(js.Value) { a.panels.plotted = nil })
	scrub := func(e js.Value) {
		if w := a.walk(); e.Get("buttons").Int() == 1 && w != nil && w.Series != nil && w.Series.Count > 0 {
			box := a.ID("plot").Call("getBoundingClientRect")
			a.seekTerm(w.Series, (client(e).X-box.Get("left").Float())/box.Get("width").Float())
			a.acted()
		}
	}
	a.ID("plot").On("pointerdown", scrub)
	a.ID("plot").On("pointermove", scrub)
	a.bindCompare()
}

func (a *app) setColor(expression string) {
	a.look.Color = strings.TrimSpace(expression)
	for _, w := range a.walks() {
		w.Color(a.look.Color)
	}
}

// seekTerm goes to the move of the term that lies some way across the plot.
func (a *app) seekTerm(series *chart.Series, across float64) {
	if position := series.PositionAt(across); a.tracks[0].rule.ListsMoves() {
		a.seek(position)
	} else if move := series.Buckets[position/series.Width].Move; move >= 0 {
		a.seek(move)
	}
}

func (a *app) showExplore() {
	w := a.walk()
	if a.panels.tab != exploreTab {
		return
	}
	if a.ID("unvisited").Changed("on", fmt.Sprint(a.look.Unvisited)) {
		a.ID("unvisited").Set("checked", a.look.Unvisited)
	}
	a.ID("color-move").Pressed(a.look.Color == "")
	a.ID("color-visits").Pressed(a.look.Color == "seen")
	series := w.Series
	if series == nil {
		series = &chart.Series{}
	}
	if w.Series == nil || series != a.panels.plotted {
		a.panels.plotted = series
		scale, offset := series.Scale(a.ID("logarithmic").Checked()), w.Rule.Offset()
		a.ID("plot-terms").Attr("d", series.Path(scale)).Flag("data-sparse", series.Count < 300)
		a.ID("plot-high").Text(english.Number(scale.High))
		a.ID("plot-low").Text(english.Number(scale.Low))
		a.ID("plot-first").Text(fmt.Sprintf("a(%d)", offset))
		a.ID("plot-last").Text(fmt.Sprintf("a(%d)", offset+max(series.Count-1, 0)))
		a.ID("plot").Attr("aria-label", fmt.Sprintf("Plot of %s, from %d to %d", english.Count(series.Count, "term"), scale.Low, scale.High))
	}
	position := a.player.Move()
	if !w.Rule.ListsMoves() {
		position = series.Width * int64(sort.Search(len(series.Buckets), func(i int) bool { return series.Buckets[i].Move >= position }))
	}
	a.ID("plot-cursor").Attr("d", fmt.Sprintf("M%.1f 0V%d", chart.PlotSide*series.Across(position), chart.PlotSide))
}
