// Package catalog embeds the catalogue's data, whose format is described at
// the head of catalog.txt. It imports nothing of the project.
package catalog

import _ "embed"

//go:embed catalog.txt
var text string

// Text is the content of catalog.txt.
func Text() string { return text }
