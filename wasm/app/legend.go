//go:build js

package main

import (
	"slices"
	"strings"

	"github.com/knightwalk/knightwalk/assets/art"
	"github.com/knightwalk/knightwalk/internal/english"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/wasm/dom"
)

func (a *app) showLegend() {
	theme, walks := a.stage.theme, a.walks()
	var items []any
	var marks []scene.Mark
	for i, w := range walks {
		name, low, high, ramp := "move", int64(0), w.Moves(), &theme.Ramp
		if tint := w.Summary.Tint; tint != nil {
			name, low, high = a.look.Color, tint.Low, tint.High
		}
		if len(walks) == 2 {
			name = trackNames[i] + ": " + name
		}
		if len(walks) == 2 && a.look.Overlay {
			ramp = &theme.Pair[i]
		}
		items = append(items, rampItem(name, low, high, ramp))
		for _, mark := range w.Summary.Legend() {
			if !slices.Contains(marks, mark) {
				marks = append(marks, mark)
			}
		}
	}
	for _, mark := range marks {
		style := mark.Style()
		items = append(items, dom.New("li", "", glyphIcon(style.Glyph, style.Color), style.Name))
	}
	if a.look.Unvisited {
		items = append(items, dom.New("li", "", glyphIcon(art.Tile, theme.Unvisited), "unvisited"))
	}
	a.ID("legend-items").Fill(items...)
}

func rampItem(name string, low, high int64, ramp *scene.Ramp) *dom.Element {
	var stops []string
	for _, stop := range ramp {
		stops = append(stops, cssColor(stop))
	}
	bar := dom.New("i", "").Style("background", "linear-gradient(to right, "+strings.Join(stops, ", ")+")")
	return dom.New("li", "ramp", dom.New("b", "", name), bar, dom.New("span", "", english.Number(low)), dom.New("span", "", english.Number(high)))
}
