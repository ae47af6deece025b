package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const dataLicense = `The terms, offsets and authors of the catalogue's sequences come from the On-Line
Encyclopedia of Integer Sequences, https://oeis.org, copyright the OEIS Foundation
Inc. They are used under the Creative Commons Attribution-ShareAlike 4.0 licence:
https://creativecommons.org/licenses/by-sa/4.0/. Each entry names its author. The
titles and rules beside them are Knightwalk's.
`

// addLicenses gathers the licences of everything in the page and in the command line.
func (s *site) addLicenses() error {
	root, err := goTool("env", "GOROOT")
	if err != nil {
		return err
	}
	// Each line is a name and a folder that may hold its licence.
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}` + "\n" + `{{$.ImportPath}} {{$.Dir}}{{end}}{{end}}`
	inPage, err := goTool("list", "-deps", "-f", format, "./wasm/...")
	if err != nil {
		return err
	}
	inCommand, err := goToolFor(nil, "list", "-deps", "-f", format, "./cmd/...")
	if err != nil {
		return err
	}
	places := slices.Compact(slices.Sorted(strings.SplitSeq(inPage+"\n"+inCommand, "\n")))
	var text bytes.Buffer
	section := func(name string, body []byte) { fmt.Fprintf(&text, "==== %s ====\n\n%s\n", name, body) }
	section("The OEIS's data", []byte(dataLicense))
	for _, place := range append([]string{"Knightwalk .", "Go " + root}, places...) {
		name, folder, _ := strings.Cut(place, " ")
		for _, file := range licenseFiles(folder) {
			body, err := os.ReadFile(file)
			if err != nil {
				return err
			}
			if !bytes.Contains(text.Bytes(), []byte("==== "+name+", "+filepath.Base(file))) {
				section(name+", "+filepath.Base(file), body)
			}
		}
	}
	s.files["licenses.txt"] = text.Bytes()
	return nil
}

func licenseFiles(folder string) (files []string) {
	if folder == "" {
		return nil
	}
	patterns := []string{"LICENSE*", "COPYING*", "NOTICE*"}
	if filepath.Base(folder) == "goregular" { // the Go fonts keep theirs beside the font files
		patterns = append(patterns, "../ttfs/README")
	}
	for _, pattern := range patterns {
		found, _ := filepath.Glob(filepath.Join(folder, pattern)) // fails only on a malformed pattern
		files = append(files, found...)
	}
	return files
}
