// Package shaders holds the Kage programs that paint a scene in the page.
package shaders

import _ "embed"

// Shape draws glyphs from their distance fields, and lines.
//
//go:embed shape.kage
var Shape []byte

// Tile colours tiles of move numbers.
//
//go:embed tile.kage
var Tile []byte
