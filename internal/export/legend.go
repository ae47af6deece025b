package export

import (
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/knightwalk/knightwalk/internal/english"
	"github.com/knightwalk/knightwalk/internal/picture/paint"
	"github.com/knightwalk/knightwalk/internal/picture/play"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// A legend is all that is written under the boards.
type legend struct {
	captions []caption // one for each rule
	ramps    []rampKey
	wheel    *scene.Ramp // of directions
	keys     []play.Key
}

// A caption tells of one rule. Empty parts take no room.
type caption struct{ title, english, facts, rule, credit string }

type rampKey struct {
	name      string
	low, high int64
	ramp      interface{ At(float64) color.NRGBA }
}

func (l legend) title() string {
	titles := make([]string, len(l.captions))
	for i, c := range l.captions {
		titles[i] = c.title
	}
	return strings.Join(titles, " and ")
}

// The measures of a legend, in CSS pixels.
const (
	gutter    = 36
	keysWidth = 380
	keySize   = 13
	keyLine   = 23
)

// set lays the legend out, in a pane of the given width that begins at the sheet's top.
func (l legend) set(pixels int, scale float64, theme *scene.Theme) *paint.Pane {
	width := float64(pixels) / scale
	// The margin has a bound, so that a legend always shrinks with its scale.
	margin := 0.04 * min(width, designSide)
	t := &typesetter{theme: theme, pane: &paint.Pane{Scene: &scene.Scene{Paper: theme.Ground}, Density: scale}}
	t.line(view.Vec{X: margin, Y: 1}, view.Vec{X: width - margin, Y: 1}, 1, scene.Fade(theme.Faint, 0.35))
	const top = 18
	inner, count := width-2*margin, float64(len(l.captions))
	beside := len(l.captions) == 1 && (len(l.keys)+len(l.ramps) > 0 || l.wheel != nil) && inner > 2.4*keysWidth
	column := (inner - (count-1)*gutter) / count
	if beside {
		column -= keysWidth + gutter
	}
	var bottom float64
	for i, c := range l.captions {
		t.column(margin+float64(i)*(column+gutter), top, column)
		t.caption(c)
		bottom = max(bottom, t.y)
	}
	if t.column(margin, bottom+8, inner); beside {
		t.column(width-margin-keysWidth, top+6, keysWidth)
	}
	t.keys(l)
	t.pane.Area = image.Rect(0, 0, pixels, int(math.Ceil((max(bottom, t.y)+0.6*margin)*scale)))
	size := view.Vec{X: width, Y: float64(t.pane.Area.Dy()) / scale}
	t.pane.Scene.Camera = view.Camera{Center: size.Scale(0.5), Zoom: 1, Size: size}
	return t.pane
}

// A typesetter fills one column after another, each from its top.
type typesetter struct {
	theme       *scene.Theme
	pane        *paint.Pane
	left, width float64
	x, y        float64 // of the next thing, x from the column's left
}

func (t *typesetter) column(left, top, width float64) {
	t.left, t.width, t.x, t.y = left, width, 0, top
}

func (t *typesetter) line(from, to view.Vec, width float64, c color.NRGBA) {
	t.pane.Scene.Lines = append(t.pane.Scene.Lines, scene.Line{From: from, To: to, Width: width, Color: c})
}

func (t *typesetter) caption(c caption) {
	t.paragraph(paint.Text{Words: c.title, Font: paint.Bold, Size: min(26, 12+t.width/50), Color: t.theme.Ink}, 2)
	t.paragraph(paint.Text{Words: c.english, Size: 13.5, Color: t.theme.Ink}, 6)
	t.paragraph(paint.Text{Words: c.facts, Font: paint.Bold, Size: 13, Color: t.theme.Ink}, 4)
	t.paragraph(paint.Text{Words: c.rule, Font: paint.Mono, Size: 12.5, Color: t.theme.Accent}, 3)
	t.paragraph(paint.Text{Words: c.credit, Size: 11.5, Color: t.theme.Faint}, 4)
}

// paragraph sets text in at most so many lines, and ends it with an ellipsis if it needs more.
func (t *typesetter) paragraph(text paint.Text, lines int) {
	rest := strings.Join(strings.Fields(text.Words), " ")
	if rest == "" {
		return
	}
	for ; rest != "" && lines > 0; lines-- {
		if text.Words, rest = breakLine(text, rest, t.width); lines == 1 && rest != "" {
			text.Words, _ = breakLine(text, text.Words, t.width-text.Size)
			text.Words += "…"
		}
		text.At = view.Vec{X: t.left, Y: t.y + 1.05*text.Size}
		t.pane.Texts = append(t.pane.Texts, text)
		t.y += 1.42 * text.Size
	}
	t.y += 5
}

// breakLine splits off as many words as fit, or of a word that is too long, at least one letter.
func breakLine(style paint.Text, words string, width float64) (line, rest string) {
	used, space := 0.0, 0
	for i, r := range words {
		if style.Words = string(r); r == ' ' {
			space = i
		}
		switch used += style.Width(); {
		case used <= width || i == 0:
		case space > 0:
			return words[:space], words[space+1:]
		default:
			return words[:i], words[i:]
		}
	}
	return words, ""
}

func (t *typesetter) keys(l legend) {
	if l.wheel != nil {
		bottom := t.wheel(l.wheel)
		defer func() { t.y = max(t.y, bottom) }()
	}
	for _, r := range l.ramps {
		t.ramp(r)
	}
	for _, k := range l.keys {
		const markRoom, between = 19, 18
		t.reserve(markRoom + t.word(k.Name).Width())
		t.pane.Scene.Marks = play.AppendMark(t.pane.Scene.Marks, scene.Shape{Glyph: k.Glyph, At: t.middle(6.5), Size: 12, Color: k.Color}, t.theme)
		t.x += markRoom
		t.put(t.word(k.Name), between)
	}
	if t.x > 0 {
		t.y += keyLine
	}
}

func (t *typesetter) ramp(r rampKey) {
	const pieces, space = 192, 10
	name, low, high := t.word(r.name), t.word(english.Number(r.low)), t.word(english.Number(r.high))
	if short, rest := breakLine(name, r.name, keysWidth/2); rest != "" {
		name.Words = short + "…"
	}
	low.Color, high.Color = t.theme.Faint, t.theme.Faint
	words := name.Width() + low.Width() + high.Width() + 3*space
	length := max(min(t.width, keysWidth)-words, 40)
	if t.width > keysWidth {
		length = min(length, 150)
	}
	t.reserve(words + length)
	t.put(name, space)
	t.put(low, space)
	for i := range pieces {
		from, to := t.middle(length*float64(i)/pieces), t.middle(length*float64(i+1)/pieces)
		t.line(from, to, 7, r.ramp.At(float64(i)/(pieces-1)))
	}
	t.x += length + space
	t.put(high, 24)
}

// wheel sets spokes in the colours of their directions, and narrows the column to go on beside them. It returns where they end.
func (t *typesetter) wheel(wheel *scene.Ramp) (bottom float64) {
	const spokes, hub, radius, room = 24, 10, 22, 60
	middle := view.Vec{X: t.left + radius + 2, Y: t.y + radius + 3}
	for i := range spokes {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / spokes)
		way := view.Vec{X: cos, Y: -sin}
		t.line(middle.Add(way.Scale(hub)), middle.Add(way.Scale(radius)), 3.2, wheel.At(float64(i)/spokes))
	}
	t.column(t.left+room, t.y, t.width-room)
	t.put(t.word("direction of each move"), t.width)
	return middle.Y + radius + 3
}

func (t *typesetter) word(words string) paint.Text {
	return paint.Text{Words: words, Size: keySize, Color: t.theme.Ink}
}

// reserve begins a new line of keys unless this one has room.
func (t *typesetter) reserve(width float64) {
	if t.x > 0 && t.x+width > t.width {
		t.x, t.y = 0, t.y+keyLine
	}
}

func (t *typesetter) middle(ahead float64) view.Vec {
	return view.Vec{X: t.left + t.x + ahead, Y: t.y + keyLine/2}
}

func (t *typesetter) put(text paint.Text, space float64) {
	text.At = t.middle(0).Add(view.Vec{Y: 0.35 * text.Size})
	t.pane.Texts = append(t.pane.Texts, text)
	t.x += text.Width() + space
}
