package page

import (
	"fmt"

	"github.com/knightwalk/knightwalk/internal/english"
	"github.com/knightwalk/knightwalk/internal/page/editor"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/picture/sweep"
	"github.com/knightwalk/knightwalk/internal/picture/view"
)

const (
	rowsAPage = 100
	mostEnds  = 100
)

// Results are a sweep's panel.
type Results struct {
	Order             sweep.Order
	Share             float64 // of the walks that are done
	About             string  // how to read the map
	Shortest, Longest *Row
	Unknown           string
	Terms             string // if "then" makes them differ from the rows
	EndsCount         string
	Ends              []string
	MoreEnds          string
	Rows              []Row
	Earlier, Later    bool
	Left              int64 // the walk that the person last opened, or -1
}

// A Row is one walk of a sweep.
type Row struct {
	Index                int64
	Setting, Term, Story string
}

// A mapDisplay shows a sweep as a map and a table.
type mapDisplay struct{ *Page }

type resultsKey struct {
	listed   listingKey
	first    int
	pictures bool
	opened   *openedRow
}

type listingKey struct {
	table *sweep.Table
	done  int64
	order sweep.Order
}

func (run *keptSweep) listingKey() listingKey {
	return listingKey{run.Table, run.Table.Done, run.order}
}

func (run *keptSweep) listing() sweep.Listing {
	return run.listed.Get(run.listingKey(), func() sweep.Listing { return run.Table.Sorted(run.order) })
}

// A mapKey is what the map or the sheet on the screen was drawn from.
type mapKey struct {
	table   *sweep.Table
	done    int64
	sheet   sheetKey
	theme   *scene.Theme
	size    view.Vec
	density float64
}

func (d mapDisplay) advance(float64) bool {
	d.stage.divide(false)
	return false
}

func (d mapDisplay) panes() []scene.Pane {
	s, run := &d.stage, d.runs.sweep
	key := mapKey{table: run.Table, done: run.Table.Done, theme: s.theme, size: s.screen.Size, density: s.screen.Density}
	if key == s.mapped {
		return nil
	}
	s.mapped = key
	return []scene.Pane{{Scene: run.Map.Scene(key.size, key.theme), Density: key.density}}
}

func (d mapDisplay) tap(at view.Vec) {
	if row, _, ok := d.runs.sweep.Map.At(at); ok {
		OpenRow(row.Index).apply(d.Page)
	}
}

func (d mapDisplay) describe(v *View) {
	run := d.runs.sweep
	table := run.Table
	v.Stage.Picking = true
	v.Results = d.results()
	v.Legend = d.panel.legend.Get(legendKey{theme: d.stage.theme, results: v.Results}, func() *Legend {
		scale := run.Map.Scale()
		legend := &Legend{Ramps: []Ramp{{run.Map.RampName(), english.Number(scale.Low), english.Number(scale.High), scene.Shading{Ramp: d.stage.theme.Ramp}}}}
		legend.Keys = run.Map.Keys(d.stage.theme)
		return legend
	})
	if at := d.stage.hovered; at != nil {
		if row, spot, ok := run.Map.At(*at); ok {
			v.Tip = &Tip{d.stage.anchor(spot.Center(), spot.Size().Y/2), rowOf(table, row)}
		}
	}
}

func rowOf(table *sweep.Table, row sweep.Row) Row {
	return Row{row.Index, table.Setting(row.Index), table.Label(row), table.Story(row)}
}

func (p *Page) results() *Results {
	run := p.runs.sweep
	return p.panel.results.Get(resultsKey{run.listingKey(), run.firstRow, run.pictures, run.opened}, func() *Results { return resultsOf(run) })
}

func resultsOf(run *keptSweep) *Results {
	table, ends := run.Table, run.Table.Ends()
	end := min(run.firstRow+rowsAPage, len(table.Rows))
	r := &Results{
		Order: run.order, Terms: table.Reworked(), Share: float64(table.Done) / float64(table.Rule.Walks()), About: run.Map.About() + " Click one to open it.",
		EndsCount: english.Count(int64(len(ends)), "distinct end square"), Earlier: run.firstRow > 0, Later: end < len(table.Rows), Left: -1,
	}
	if run.pictures {
		r.About = "Click one to open it."
	}
	if run.opened != nil {
		r.Left = run.opened.index
	}
	if table.Ended() > 0 {
		r.Shortest, r.Longest = new(rowOf(table, table.Shortest)), new(rowOf(table, table.Longest))
	}
	r.Unknown = table.Unended()
	for _, end := range ends[:min(len(ends), mostEnds)] {
		r.Ends = append(r.Ends, fmt.Sprintf("%d ×%s", end.Number, english.Number(end.Walks)))
	}
	if len(ends) > mostEnds {
		r.MoreEnds = fmt.Sprintf("and %s, each no commoner", english.Count(int64(len(ends)-mostEnds), "other"))
	}
	for i := run.firstRow; i < end; i++ {
		r.Rows = append(r.Rows, rowOf(table, run.listing().At(i)))
	}
	return r
}

func (p *Page) turnRows(by int) {
	if run := p.runs.sweep; run != nil && run.firstRow+by*rowsAPage < len(run.Table.Rows) {
		run.firstRow = max(run.firstRow+by*rowsAPage, 0)
	}
}

// SortBy sorts the sweep by a column of its table, or the other way if it is so sorted already.
type SortBy sweep.Column

func (e SortBy) apply(p *Page) {
	if run := p.runs.sweep; run != nil {
		run.order = sweep.Order{Column: sweep.Column(e), Falling: run.order == sweep.Order{Column: sweep.Column(e)}}
		run.firstRow, run.firstCell = 0, 0
	}
}

// OpenRow opens one walk of the sweep, by its index.
type OpenRow int64

func (e OpenRow) apply(p *Page) {
	run := p.runs.sweep
	if run == nil {
		return
	}
	rule, err := run.Table.Rule.Pick(int64(e))
	if err != nil {
		*p.noticed() = english.Sentence(err.Error())
		return
	}
	run.texts, run.opened = p.rules.Now(), &openedRow{int64(e), rule.String()}
	p.write(editor.Texts{}.With(0, rule.String()))
}

// wayBack reports whether the rule is a walk that was opened from the sweep that is kept.
func (p *Page) wayBack() bool {
	run := p.runs.sweep
	return run != nil && run.opened != nil && run.opened.text == p.rules.Read(0).Text
}

func (p *Page) backToSweep() {
	if p.wayBack() {
		p.write(p.runs.sweep.texts)
	}
}
