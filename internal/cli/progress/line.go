// Package progress shows how long work is going, on one line of a terminal that
// it rewrites. The work calls it as often as it likes, from one goroutine.
// Of the project it imports only english.
package progress

import (
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

const (
	firstDelay   = 500 * time.Millisecond // quick work shows nothing
	redrawDelay  = 200 * time.Millisecond
	defaultWidth = 80
)

// A Line is the progress line. A nil Line shows nothing.
type Line struct {
	terminal io.Writer
	width    func() int
	now      func() time.Time

	stage   stage
	next    time.Time // of the next drawing
	drawn   int       // the columns in use
	midLine bool      // a result ends without a line feed, and must not be drawn over
}

// A stage is one kind of work. Its rate counts from its first report, so that work done before a resume adds no speed.
type stage struct {
	name  string
	began time.Time
	first int64
}

// Open returns a line on errOut, and the writers to use in place of out and
// errOut, which keep clear of it. The line is nil unless errOut is a terminal.
// It is nil too if out is a pipe, whose reader may print on that terminal at any time.
func Open(out, errOut *os.File) (line *Line, results, notes io.Writer) {
	info, err := out.Stat()
	if err != nil || info.Mode()&(os.ModeNamedPipe|os.ModeSocket) != 0 || !isTerminal(errOut) || os.Getenv("TERM") == "dumb" {
		return nil, out, errOut
	}
	line = &Line{terminal: errOut, now: time.Now, width: func() int {
		if width, _, err := term.GetSize(int(errOut.Fd())); err == nil && width > 0 {
			return width
		}
		return defaultWidth
	}}
	if isTerminal(out) {
		return line, guard{line, out}, guard{line, errOut}
	}
	return line, out, guard{line, errOut}
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// Clear takes the line off the terminal, until the next report.
func (l *Line) Clear() {
	if l != nil && l.drawn > 0 {
		l.write("\r" + strings.Repeat(" ", min(l.drawn, l.width()-1)) + "\r")
		l.drawn = 0
	}
}

// due reports whether it is time to draw, and then how much of the stage is done in a second.
func (l *Line) due(name string, done int64) (rate float64, ok bool) {
	if l == nil {
		return 0, false
	}
	now := l.now()
	if l.next.IsZero() {
		l.next = now.Add(firstDelay)
	}
	if name != l.stage.name || done < l.stage.first {
		l.stage = stage{name, now, done}
	}
	if l.midLine || now.Before(l.next) || !now.After(l.stage.began) {
		return 0, false
	}
	l.next = now.Add(redrawDelay)
	return float64(done-l.stage.first) / now.Sub(l.stage.began).Seconds(), true
}

// draw pads with spaces, as not every terminal knows the code that erases. It
// leaves the last column free, since a line that wraps cannot be rewritten.
func (l *Line) draw(text string) {
	padded := text + strings.Repeat(" ", max(0, l.drawn-len(text)))
	l.write("\r" + padded[:min(len(padded), l.width()-1)])
	l.drawn = len(text)
}

func (l *Line) write(text string) {
	_, _ = io.WriteString(l.terminal, text) // the work matters more than the news of it
}

// A guard is a writer to the line's terminal.
type guard struct {
	line *Line
	out  io.Writer
}

func (g guard) Write(p []byte) (int, error) {
	if len(p) > 0 {
		g.line.Clear()
		g.line.midLine = p[len(p)-1] != '\n'
	}
	return g.out.Write(p)
}
