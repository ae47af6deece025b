package bfile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/knightwalk/knightwalk/engine"
)

func newCSVLayout(rule *engine.Rule) layout {
	if rule.Kind() == engine.KindSweep {
		return &sweepCSV{rule: rule}
	}
	return &walkCSV{hasMove: rule.List() != engine.ListUnvisited, hasTerm: rule.List() != engine.ListNumbers}
}

// walkCSV has a row for each term's square. An unvisited square's move is empty.
type walkCSV struct{ hasMove, hasTerm bool }

func (l *walkCSV) head(b []byte) []byte {
	if l.hasTerm {
		return append(b, "move,number,x,y,term\n"...)
	}
	return append(b, "move,number,x,y\n"...)
}

func (l *walkCSV) term(b []byte, t *engine.Term) ([]byte, bool) {
	if l.hasMove {
		b = field(b, t.Step.Move, ',')
	} else {
		b = append(b, ',')
	}
	b = field(field(b, t.Step.Number, ','), t.Step.At.X, ',')
	if l.hasTerm {
		return field(field(b, t.Step.At.Y, ','), t.Value, '\n'), true
	}
	return field(b, t.Step.At.Y, '\n'), true
}

func (*walkCSV) tail(b []byte) []byte { return b }

// sweepCSV has a row for each walk. A range with the name of another column gets an underscore.
type sweepCSV struct{ rule *engine.Rule }

func (l *sweepCSV) head(b []byte) []byte {
	names := l.rule.Variables()
	for i, name := range names {
		for name == "index" || name == "term" || name == "note" || name != names[i] && slices.Contains(names, name) {
			name += "_"
		}
		names[i] = name
	}
	return append(b, "index,"+strings.Join(names, ",")+",term,note\n"...)
}

func (l *sweepCSV) term(b []byte, t *engine.Term) ([]byte, bool) {
	b = field(b, t.Index, ',')
	for _, value := range l.rule.Setting(t.Index - l.rule.Offset()) {
		b = field(b, value, ',')
	}
	b = field(b, t.Value, ',')
	if t.Unknown {
		b = fmt.Appendf(b, "unknown: reached the limit of %d moves", limitOf(l.rule, t.Index))
	}
	return append(b, '\n'), true
}

func (*sweepCSV) tail(b []byte) []byte { return b }
