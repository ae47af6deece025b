package walk

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/knightwalk/knightwalk/assets/art"
	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/english"
	"github.com/knightwalk/knightwalk/internal/picture/play"
)

// Summary implements play.Run.
func (s *Source) Summary(through int64) *play.Summary {
	status, rule := s.Status(), s.Rule()
	moves := min(through, status.Moves)
	events, _ := slices.BinarySearch(s.Events(), moves+1)
	summary := &play.Summary{
		Outcome: engine.Computing, Moves: moves, Distinct: status.Distinct, End: s.Step(moves).Number,
		Bounds: s.bounds(moves), Start: rule.Start(), Piece: glyphOf(rule), Reach: s.reach,
		Events: events, Ticks: thin(s.Events()[:events], mostMarks), Marks: []play.Mark{play.Start},
	}
	if rule.IsRoute() {
		summary.Marks = append(summary.Marks, play.Target)
	} else if events > 0 {
		summary.Marks = append(summary.Marks, play.Dodge, play.Passed, play.PassedBlocker)
	}
	if s.tints != nil {
		summary.Tint = new(s.tints.TintRange)
	}
	if moves < status.Moves {
		summary.Caption = fmt.Sprintf("After %s, on %d; the walk goes on.", english.Count(moves, "move"), summary.End)
		return summary
	}
	if summary.Outcome = status.Outcome; status.Err != nil {
		summary.Problem = status.Err.Error()
	}
	s.noteLast(status)
	for _, spot := range s.last.spots {
		if !slices.Contains(summary.Marks, spot.Mark) {
			summary.Marks = append(summary.Marks, spot.Mark)
		}
	}
	summary.Story, summary.Smallest = s.last.story, s.last.smallest
	summary.Length, summary.Verdict, summary.Caption = length(rule, status), verdict(rule, status), caption(rule, status)
	summary.Facts = s.facts(status)
	return summary
}

func glyphOf(rule *engine.Rule) art.Glyph {
	switch rule.Piece() {
	case "knight", "nightrider":
		return art.Knight
	case "king":
		return art.King
	case "rook":
		return art.Rook
	case "bishop":
		return art.Bishop
	case "queen":
		return art.Queen
	}
	return art.Leaper
}

func length(rule *engine.Rule, s engine.Status) string {
	moves := english.Count(s.Moves, "move")
	if squares, finite := rule.Board().Squares(); finite {
		return english.Number(s.Distinct) + " of " + english.Count(squares, "square") + ", " + moves
	} else if s.Distinct <= s.Moves {
		return moves + " over " + english.Count(s.Distinct, "square")
	}
	return english.Count(s.Moves+1, "square") + ", " + moves
}

func verdict(rule *engine.Rule, s engine.Status) string {
	switch {
	case s.AllTargets:
		return "every target reached"
	case s.Outcome == engine.Trapped:
		return fmt.Sprintf("trapped on %d", s.End)
	case s.Outcome == engine.Complete:
		return Completion(rule, s.Moves)
	case s.Outcome == engine.Limit:
		return "at its limit, not trapped"
	}
	return ""
}

// Completion tells how a walk has covered its board. Only one that stands on each square once is a tour.
func Completion(rule *engine.Rule, moves int64) string {
	squares, _ := rule.Board().Squares()
	switch _, retreats := rule.Clause("retreat"); {
	case moves < squares:
		return "a complete tour"
	case retreats: // it ends only when it has undone every leap
		return "every square reached, with " + english.Count(moves/2, "step") + " back"
	}
	return "every square reached"
}

func caption(rule *engine.Rule, s engine.Status) string {
	moves := english.Count(s.Moves, "move")
	whole := english.Count(s.Moves+1, "square") + ", " + moves
	if s.Distinct <= s.Moves {
		whole = moves
	}
	switch {
	case s.AllTargets || s.Outcome == engine.Complete:
		return fmt.Sprintf("%s: %s, ending on %d.", whole, verdict(rule, s), s.End)
	case s.Outcome == engine.Trapped:
		return fmt.Sprintf("%s, trapped on %d. The largest number is %d.", whole, s.End, s.Largest)
	case s.Outcome == engine.Limit:
		return fmt.Sprintf("The first %s, to %d: the rule's limit, not a trap.", moves, s.End)
	case s.Err != nil:
		return fmt.Sprintf("Broken off after %s: %v.", moves, s.Err)
	}
	return ""
}

func (s *Source) facts(status engine.Status) []play.Fact {
	largest := fmt.Sprintf("%d, move %s", status.Largest, english.Number(status.LargestMove))
	if rule := s.Rule(); rule.List() == engine.ListNumbers {
		largest = fmt.Sprintf("a(%d) = %d", status.LargestMove+rule.Offset(), status.Largest)
	}
	facts := []play.Fact{{Name: "Largest", Value: largest}}
	if s.last.smallest != nil {
		facts = append(facts, play.Fact{Name: "Smallest unvisited", Value: strconv.FormatInt(*s.last.smallest, 10)})
	}
	if events := english.Number(int64(len(s.Events()))); s.Rule().IsRoute() {
		facts = append(facts, play.Fact{Name: "Targets reached", Value: events})
	} else if len(s.Events()) > 0 {
		facts = append(facts, play.Fact{Name: "Dodges", Value: events})
	}
	return facts
}
