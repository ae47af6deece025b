package export

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/knightwalk/knightwalk/assets/art"
	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/play"
)

// captionOf tells of a rule. Outside the catalogue, a comment on its first line is its title.
func captionOf(rule *engine.Rule, text, usualTitle string) caption {
	c := caption{english: rule.English(), rule: rule.String()}
	if entry, ok := rule.Entry(); ok {
		c.title = entry.ID + " · " + entry.Title
		c.credit = fmt.Sprintf("Sequence by %s, %d: oeis.org/%s, CC BY-SA 4.0. %s", entry.Author, entry.Year, entry.ID, entry.Note)
		return c
	}
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	if comment, ok := strings.CutPrefix(first, "#"); ok {
		c.title = strings.TrimSpace(comment)
	}
	c.title = cmp.Or(c.title, usualTitle)
	return c
}

func (t *track) caption() caption {
	return captionOf(t.rule, t.text, fmt.Sprintf("The %s of the %s", t.rule.Kind(), cmp.Or(t.rule.Piece(), "leaper")))
}

func (s *played) legend(look play.Look) (l legend) {
	var marks []play.Mark
	smallest := ""
	for i, t := range s.tracks {
		c, summary := t.caption(), t.summary()
		c.facts = summary.Caption
		ramp := rampKey{"move", 0, t.move, &look.Theme.Ramp}
		if tint := summary.Tint; tint != nil {
			ramp.name, ramp.low, ramp.high = s.shot.Look.Color, tint.Low, tint.High
		}
		if len(s.tracks) == 2 {
			letter := [...]string{"A: ", "B: "}[i]
			c.title, ramp.name = letter+c.title, letter+ramp.name
		} else if summary.Smallest != nil {
			smallest = fmt.Sprint(": ", *summary.Smallest)
		}
		if len(s.tracks) == 2 {
			ramp.ramp = &look.Theme.Pair[i]
		}
		l.captions, l.ramps, marks = append(l.captions, c), append(l.ramps, ramp), append(marks, summary.Marks...)
	}
	if look.Marks {
		l.keys = markKeys(marks, smallest)
	}
	if look.Unvisited {
		l.keys = append(l.keys, play.Key{Name: "unvisited", Glyph: art.Tile, Color: look.Theme.Unvisited})
	}
	return l
}

func markKeys(marks []play.Mark, smallest string) (keys []play.Key) {
	for _, mark := range play.Story {
		key := mark.Style().Key
		if mark == play.SmallestUnvisited {
			key.Name += smallest
		}
		if slices.Contains(marks, mark) {
			keys = append(keys, key)
		}
	}
	return keys
}
