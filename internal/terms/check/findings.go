package check

import (
	"context"
	"fmt"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/english"
)

func (c *checker) report(ctx context.Context) Report {
	r := Report{Move: -1}
	offset, known := c.file.Offset()
	shifted := known && offset != c.rule.Offset()
	r.Differs = shifted || c.first != nil || c.ruleEnded && c.read > c.compared
	switch {
	case c.isLater && c.read >= leastPattern:
		r.say("The file's %s agree with the rule by their indexes, but it begins at a(%d) and the rule at a(%d).",
			english.Count(c.read, "term"), offset, c.rule.Offset())
		return r
	case c.offBy != 0 && c.compared >= leastPattern:
		c.sayOffByOne(&r)
		shifted = shifted && offset-c.rule.Offset() != c.offBy // "from" moves the offset with the terms
		c.sayLengths(ctx, &r)
	case c.first != nil:
		c.sayDifference(ctx, &r)
	case shifted:
		r.say("The terms agree, but the offset differs: the file begins at a(%d), and the rule at a(%d).", offset, c.rule.Offset())
		r.say("Compared %s.", english.Count(c.compared, "term"))
		c.sayLengths(ctx, &r)
		if offset == 0 && c.file.Indexed() {
			r.say("The numbers from 0 beside the terms were read as indexes; if they only count the rows, the offset is no difference.")
		}
		shifted = false // it has been said
	default:
		c.sayAgreement(&r)
		c.sayLengths(ctx, &r)
	}
	if shifted {
		r.say("The offset differs too: the file begins at a(%d), and the rule at a(%d).", offset, c.rule.Offset())
	}
	c.sayDoubts(&r)
	return r
}

func (c *checker) sayAgreement(r *Report) {
	verdict := "The file agrees with the rule"
	if r.Differs {
		verdict = "The file has terms past the rule's last, and agrees up to there"
	}
	if c.compared == c.unknown && c.unknown > 0 {
		verdict = "Nothing is confirmed"
	}
	r.say("%s: compared %s.", verdict, english.Count(c.compared-c.unknown, "term"))
}

func (c *checker) sayOffByOne(r *Report) {
	direction, from := "lower", 0
	if c.offBy > 0 {
		direction, from = "higher", 1
	}
	hint := ""
	if text, _ := c.rule.Clause("from"); text != fmt.Sprint(from) {
		hint = fmt.Sprintf(`, as on a board numbered from %d: try "from %d" in the rule`, from, from)
	}
	if list := c.rule.List(); list == engine.ListSquares || list == engine.ListMoves {
		hint = `: a walk has one more square than moves, so compare "list moves" with "list squares"`
	}
	r.say("Every term of the file is one %s than the rule's%s.", direction, hint)
	r.say("Compared %s.", english.Count(c.compared, "term"))
}

func (c *checker) sayDifference(ctx context.Context, r *Report) {
	d := c.first
	ours := fmt.Sprint(d.term.Value)
	if d.term.Unknown {
		ours = "more"
	}
	r.say("The first difference is at a(%d), on line %d: the file has %d, and the rule gives %s.", d.term.Index, d.line, d.value, ours)
	r.Move = moveOf(c.rule, d.term)
	r.say("%s", c.asker().whyTerm(ctx, d.term, &d.value))
	if termPerWalk(c.rule) && d.value == -1 {
		r.say("The file's -1 may only mean that its maker gave up at a lower limit.")
	}
	agreed := d.term.Index - c.rule.Offset()
	r.say("Compared %s, with no difference before the last. The file has %s.", english.Count(agreed+1, "term"), english.Count(c.read, "term"))
}

func (c *checker) asker() asker { return asker{c.rule, c.options, c.tick} }

func (c *checker) sayLengths(ctx context.Context, r *Report) {
	limited := c.ending.Outcome == engine.Limit
	switch more := c.read - c.compared; {
	case more > 0:
		r.say("The file is longer by %s, beginning with %d on line %d.", english.Count(more, "term"), c.beyond.value, c.beyond.line)
		r.say("%s", c.asker().whyNoMore(ctx, c.ending))
		if c.rule.ListsMoves() {
			r.Move = c.ending.Moves
		}
	case c.ruleGoesOn:
		r.say("The rule's sequence is longer: it goes on after the file's last term.")
	case c.ruleEnded && limited:
		r.say("Both stop there, but the walk only because of its limit of %s.", english.Count(c.ending.Moves, "move"))
	case c.ruleEnded:
		r.say("Both end there, so neither is longer.")
	default:
		r.say("The rule's sequence was not followed past the file's last term.")
	}
}

func (c *checker) sayDoubts(r *Report) {
	if c.ending.Note != "" {
		r.say("%s", c.ending.Note)
	}
	if c.unknown > 0 {
		r.say("The rule leaves %s of the file unchecked, first a(%d): a walk that reaches the limit of %s has an unknown term.",
			english.Count(c.unknown, "term"), c.firstUnknown.Index, english.Count(c.firstUnknown.Step.Move, "move"))
	}
	isColumn := c.read > 1 && c.file.Line() >= c.read && !c.file.Indexed()
	if d := c.first; isColumn && d != nil && d.line == 1 && d.value == 0 && c.offBy == 0 {
		r.say("The 0 on line 1 was read as a term; if it is the name that pandas gives a column, take it out.")
	}
	if r.Differs && c.read == 1 && c.file.Indexed() {
		r.say("The file's one row was read as an index and a term; if it is two terms, put a comma between them.")
	}
}
