// Package web holds the built page, for the command line to serve.
// It imports only the standard library.
package web

import (
	"embed"
	"io/fs"
)

// The pattern takes hidden files too, so that dist/.keep lets a bare clone build.
//
//go:embed all:dist
var files embed.FS

// Page returns the page's files. It has no index.html unless the page was built first.
func Page() fs.FS {
	page, _ := fs.Sub(files, "dist") // fails only on a malformed name
	return page
}
