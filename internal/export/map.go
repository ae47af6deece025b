package export

import (
	"fmt"

	"github.com/knightwalk/knightwalk/internal/english"
	"github.com/knightwalk/knightwalk/internal/picture/chart"
	"github.com/knightwalk/knightwalk/internal/picture/paint"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/worker/job"
)

// setMap prepares the map of a sweep, which a film fills in walk by walk.
func (s *Subject) setMap(p job.Picture) *setting {
	theme, whole := scene.ThemeFor(p.Dark), chart.NewMap(s.Table)
	l := s.lay(p, theme, s.mapLegend(whole, theme), 1, 0.75)
	set := &setting{steps: s.Table.Done, sheet: func(share float64) *paint.Sheet {
		whole.Hidden = s.Table.Done - part(s.Table.Done, share)
		return l.sheet(paint.Pane{Scene: whole.Scene(l.room(l.scale), theme), Density: l.scale})
	}}
	if note := s.unknownNote(); note != "" {
		set.notes = []string{note}
	}
	return set
}

func (s *Subject) unknownNote() string {
	if s.Table.Unknown == 0 {
		return ""
	}
	limit, _ := s.Rule.Clause("limit")
	return fmt.Sprintf("%s hit the limit of %s moves; such a term is unknown, not endless.", english.Count(s.Table.Unknown, "walk"), limit)
}

func (s *Subject) mapLegend(m *chart.Map, theme *scene.Theme) legend {
	table, scale, c := s.Table, m.Scale(), captionOf(s.Rule, s.shot.Rules[0])
	c.english += " " + m.About()
	var l legend
	if table.Done > table.Unknown {
		c.facts = fmt.Sprintf("Of the walks that ended, the shortest: %s, %s; the longest: %s, %s. ",
			table.Setting(table.Shortest.Index), english.Count(table.Shortest.Moves, "move"),
			table.Setting(table.Longest.Index), english.Count(table.Longest.Moves, "move"))
		listed, _ := s.Rule.Clause("list")
		if scale.Log {
			listed += ", logarithmic"
		}
		l.ramps = []rampKey{{listed, scale.Low, scale.High, &theme.Ramp}}
	}
	if c.facts += s.unknownNote(); table.Unknown > 0 {
		l.keys = [][]key{{{"unknown: hit the limit", chart.UnknownGlyph, theme.Faint}}}
	}
	if s.Err != nil {
		c.facts += fmt.Sprintf(" Broken off: %v.", s.Err)
	}
	l.captions = []caption{c}
	return l
}
