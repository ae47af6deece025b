//go:build js

package main

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"syscall/js"
	"time"

	"github.com/knightwalk/knightwalk/assets/art"
	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/chart"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/wasm/dom"
)

// The tabs of the side panel, by the ids of their panels.
const (
	whyTab     = "why"
	buildTab   = "build"
	exploreTab = "explore"
	compareTab = "compare"
	checkTab   = "check"
)

// panels is what the HTML beside the board shows, so that it is rebuilt only when that changes.
type panels struct {
	tab      string
	inviting bool // show the large Play

	controlled  *engine.Rule
	leaps       map[engine.Point]*dom.Element
	summarized  summarized
	explained   explained
	explainedAt time.Time
	plotted     *chart.Series
	rows        int // the first of a sweep's rows that the table shows
	tabled      tabled
}

type summarized struct {
	summaries [2]*scene.Summary
	theme     *scene.Theme
	look      [2]bool
}

func (a *app) bindPanels() {
	a.panels.tab = whyTab
	a.onItem("tabs", "aria-controls", a.setTab)
	a.on("tabs", "keydown", func(e js.Value) {
		tabs := a.tabs()
		if by, ok := map[string]int{"ArrowLeft": len(tabs) - 1, "ArrowRight": 1}[e.Get("key").String()]; ok {
			e.Call("preventDefault")
			a.setTab(tabs[(slices.Index(tabs, a.panels.tab)+by)%len(tabs)])
			a.ID(a.panels.tab + "-tab").Call("focus")
		}
	})
	a.ID("legend").Set("open", !a.embedded && dom.Media("(min-width: 900px) and (min-height: 560px)").Get("matches").Bool())
}

// tabs returns those that apply. A sweep's results take the place of the first.
func (a *app) tabs() []string {
	if a.sweep != nil {
		return []string{whyTab, buildTab, checkTab}
	}
	return []string{whyTab, buildTab, exploreTab, compareTab, checkTab}
}

func (a *app) setTab(tab string) {
	if walks := a.walks(); len(walks) > 0 && (tab == exploreTab) != (a.panels.tab == exploreTab) {
		walks[0].Plot(tab == exploreTab)
	}
	a.panels.tab, a.panels.inviting = tab, false
	a.pick.tool = inspecting
}

// show restates the page. Elements skip what they already hold.
func (a *app) show() {
	a.ID("app").Flag("data-sweep", a.sweep != nil).Flag("data-split", a.split()).Flag("data-stacked", a.paneCorner(1).Y > 0)
	a.showTabs()
	a.showRule()
	a.showStatus()
	a.showCamera()
	a.showTransport()
	a.showCaption()
	a.showPick()
	a.showControls()
	a.showCheck()
	if a.sweep != nil {
		a.showSweep()
		return
	}
	a.showCompare()
	if !a.ready() {
		return
	}
	now := summarized{theme: a.stage.theme, look: [2]bool{a.look.Overlay, a.look.Unvisited}}
	for i, w := range a.walks() {
		now.summaries[i] = w.Summary
	}
	if now != a.panels.summarized {
		a.panels.summarized, a.panels.tabled = now, tabled{}
		a.showFacts(a.walk())
		a.showTicks(a.walk())
		a.showLegend()
	}
	a.showWhy()
	a.showExplore()
}

func (a *app) showTabs() {
	tabs := a.tabs()
	if !slices.Contains(tabs, a.panels.tab) {
		a.panels.tab = whyTab
	}
	for _, tab := range []string{whyTab, buildTab, exploreTab, compareTab, checkTab} {
		chosen, order := tab == a.panels.tab, "-1"
		if chosen {
			order = "0"
		}
		a.ID(tab).Show(chosen)
		a.ID(tab+"-tab").Show(slices.Contains(tabs, tab)).Attr("aria-selected", strconv.FormatBool(chosen)).Attr("tabindex", order)
	}
}

// throttled reports whether a list that changes with each move should wait:
// no one can read it sixty times a second, and rebuilding it is dear.
func (a *app) throttled() bool {
	if !a.player.Playing() {
		return false
	}
	gap := 200 * time.Millisecond
	if !a.readable() {
		gap = time.Second
	}
	if time.Since(a.panels.explainedAt) < gap {
		return true // a later frame will ask again
	}
	a.panels.explainedAt = time.Now()
	return false
}

func cssColor(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func glyphIcon(glyph art.Glyph, c color.NRGBA) *dom.Element {
	return dom.Icon("glyph-"+glyph.Outline().Name, cssColor(c))
}
