package main

import (
	"fmt"

	"github.com/knightwalk/knightwalk/engine"
)

type listCommand struct{}

func (listCommand) Help() string {
	return `Each line has an A-number, a title, the entry's author and year, and its rule.

	knightwalk list | grep -i hex`
}

func (listCommand) Run(c *console) error {
	var text []byte
	for _, e := range engine.Catalog() {
		text = fmt.Appendf(text, "%s  %s (%s, %d): %s\n", e.ID, e.Title, e.Author, e.Year, ruleText(e.Rule))
	}
	_, err := c.out.Write(text)
	return err
}
