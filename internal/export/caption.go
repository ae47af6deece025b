package export

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/knightwalk/knightwalk/assets/art"
	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/english"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
)

// captionOf tells of a rule. Outside the catalogue, a comment on its first line is its title.
func captionOf(rule *engine.Rule, text string) caption {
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
	if rule.Variables() != nil {
		c.title = cmp.Or(c.title, "A sweep of "+english.Count(rule.Walks(), "walk"))
	}
	c.title = cmp.Or(c.title, "The walk of the "+cmp.Or(rule.Piece(), "leaper"))
	return c
}

// facts tells how the walk stands at the move that is shown.
func (t *track) facts() string {
	status := t.walk.Status()
	length := english.Count(t.move+1, "square") + ", " + english.Count(t.move, "move")
	if status.Distinct <= status.Moves {
		length = english.Count(t.move, "move")
	}
	if t.move < status.Moves {
		return fmt.Sprintf("After %s, on %d; the walk goes on.", english.Count(t.move, "move"), t.walk.Step(t.move).Number)
	}
	switch status.Outcome {
	case engine.Trapped:
		return fmt.Sprintf("%s, trapped on %d. The largest number is %d.", length, status.End, status.Largest)
	case engine.Complete:
		return fmt.Sprintf("%s: a complete tour, ending on %d.", length, status.End)
	case engine.Limit:
		return fmt.Sprintf("The first %s, to %d: the rule's limit, not a trap.", english.Count(t.move, "move"), status.End)
	default:
		return fmt.Sprintf("Broken off after %s: %v.", english.Count(t.move, "move"), status.Err)
	}
}

// summary is the walk's, without what comes after the move that is shown.
func (t *track) summary() *scene.Summary {
	summary := t.source.Summary()
	if t.move < summary.Moves {
		summary.Moves, summary.Ending, summary.Smallest = t.move, nil, nil
		summary.Dodges, _ = slices.BinarySearch(t.walk.Dodges(), t.move+1)
	}
	return summary
}

func (s *Subject) walksLegend(look scene.Look) (l legend) {
	var marks []scene.Mark
	smallest := ""
	for i, t := range s.tracks {
		c, summary := captionOf(t.walk.Rule(), t.text), t.summary()
		c.facts = t.facts()
		ramp := rampKey{"move", 0, s.rampEnd(t), &look.Theme.Ramp}
		if tint := summary.Tint; tint != nil {
			ramp.name, ramp.low, ramp.high = s.shot.Look.Color, tint.Low, tint.High
		}
		if len(s.tracks) == 2 {
			letter := [...]string{"A: ", "B: "}[i]
			c.title, ramp.name = letter+c.title, letter+ramp.name
		} else if summary.Smallest != nil {
			smallest = fmt.Sprint(": ", summary.Smallest.Number)
		}
		if s.overlaid() {
			ramp.ramp = &look.Theme.Pair[i]
		}
		l.captions, l.ramps, marks = append(l.captions, c), append(l.ramps, ramp), append(marks, summary.Legend()...)
	}
	if look.Marks {
		l.keys = markKeys(marks, smallest)
	}
	if look.Unvisited {
		l.keys = append(l.keys, []key{{"unvisited", art.Tile, look.Theme.Unvisited}})
	}
	return l
}

func markKeys(marks []scene.Mark, smallest string) (keys [][]key) {
	for _, group := range [][]scene.Mark{
		{scene.Start}, {scene.End, scene.EndBlocker}, {scene.Target},
		{scene.Dodge, scene.Passed, scene.PassedBlocker}, {scene.Forced, scene.ForcedBlocker}, {scene.SmallestUnvisited},
	} {
		var shown []key
		for _, mark := range group {
			style := mark.Style()
			if mark == scene.SmallestUnvisited {
				style.Name += smallest
			}
			if slices.Contains(marks, mark) {
				shown = append(shown, key{style.Name, style.Glyph, style.Color})
			}
		}
		if shown != nil {
			keys = append(keys, shown)
		}
	}
	return keys
}
