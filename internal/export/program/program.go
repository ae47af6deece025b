// Package program writes a rule as a short program in Python, which shares no code with the
// engine and so can check it. A program is a main function and the definitions that it mentions.
// The package imports only the engine and syntax.
package program

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/export/syntax"
)

// ErrRoute is the error for the one sort of rule that has no program.
var ErrRoute = errors.New("a route has no short program: each of its legs is a search for the best of many tours")

// A writer makes the program of one rule.
type writer struct {
	syntax.Rule
	library
	every piece // has each way to move that any player has in any run
}

// Python returns a program that prints the first N terms of a rule as a b-file, given N.
// Its comments do not speak of the rule's text, so that it can stand in the OEIS.
func Python(rule *engine.Rule) (string, error) {
	if rule.IsRoute() {
		return "", ErrRoute
	}
	w := &writer{Rule: syntax.Rule{Rule: rule}, library: newLibrary()}
	w.every = w.merged(w.pieces())
	w.defineBoard()
	w.definePieces()
	run, write := "walk", w.walk
	if w.Has("place") {
		run, write = "game", w.game
	}
	body, state := write()
	call := run + "(" + strings.Join(mapped(rule.Variables(), func(name string) string { return mark + name }), ", ") + ")"

	var sequence string
	if w.Has("for") {
		sequence = w.sweep(call)
	} else if w.bySquare() && !w.Has("place") {
		sequence = w.squareTerms()
	}
	main := block("wanted = int(sys.argv[1]) if sys.argv[1:] else 100",
		under(fmt.Sprintf("for index, term in enumerate(islice(%s, wanted), %d):", w.reworked(either(sequence == "", call, "sequence()")), rule.Offset()),
			"print(index, term, flush=True)"))

	needs := w.needs(block(body, sequence, main), state)
	function := under("def "+call+":", joined("\n\n", append(needs.inner, body)...))
	return named(joined("\n\n", slices.Concat([]string{needs.importLines()}, needs.outer, []string{function, sequence, main})...), function+sequence) + "\n", nil
}

// keywords are those of Python that a sweep's name, which is in lower case, could be.
var keywords = strings.Fields(`and as assert async await break class continue def del elif else except finally for from
	global if import in is lambda nonlocal not or pass raise return try while with yield __debug__`)

// named takes the marks off a sweep's names, and changes any that means something else in the code where it is seen.
func named(program, seenIn string) string {
	taken, names := append(words(seenIn), keywords...), map[string]string{}
	return lexeme.ReplaceAllStringFunc(program, func(word string) string {
		name, marked := strings.CutPrefix(word, mark)
		for marked && names[word] == "" {
			if !slices.Contains(taken, name) {
				names[word], taken = name, append(taken, name)
			}
			name += "_"
		}
		return cmp.Or(names[word], word)
	})
}
