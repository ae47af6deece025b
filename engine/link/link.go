// Package link makes and reads the links that open a walk in Knightwalk's page.
// Their forms are described in docs/formats.md. It imports only engine and snapshot.
package link

import (
	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/snapshot"
)

// Make returns the part of a link that follows the page's address, from its "#".
// The move math.MaxInt64 stands for the walk's end, and one below 0 for its start.
func Make(rule *engine.Rule, move int64) string {
	return snapshot.Snapshot{Rules: []string{rule.String()}, Move: move}.Fragment()
}

// Read returns the rule and the move of a link in either form, with or without
// the page's address. Of two rules that are compared, it returns the first.
func Read(text string) (rule *engine.Rule, move int64, err error) {
	s, err := snapshot.Parse(text)
	if err != nil {
		return nil, 0, err
	}
	rule, err = engine.Parse(s.Rules[0])
	return rule, s.Move, err
}
