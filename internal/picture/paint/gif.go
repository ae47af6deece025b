package paint

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"
)

// A Film is sheets of one size in turn.
type Film struct {
	Delays []int                  // of each frame, in hundredths of a second
	Frame  func(i int) *Sheet     // is valid until the next call
	Shot   func(frames int) error // is told of each frame that is done, and may stop the work
}

// GIF writes a film that loops. All frames share one palette, without
// dithering, and each holds only the pixels that differ from the frame before.
func GIF(out io.Writer, film Film) error {
	var p painter
	last := film.Frame(len(film.Delays) - 1)
	whole, link := image.Rectangle{Max: last.Size}, last.Link
	now, before := image.NewRGBA(whole), image.NewRGBA(whole)
	colors := census{}
	for _, i := range slices.Compact([]int{0, len(film.Delays) / 2, len(film.Delays) - 1}) {
		p.sheet(now, film.Frame(i))
		colors.add(now)
	}
	palette := colors.palette()
	model := palette.model()
	animation := &gif.GIF{Delay: film.Delays, Config: image.Config{ColorModel: model, Width: whole.Dx(), Height: whole.Dy()}}
	for i := range film.Delays {
		p.sheet(now, film.Frame(i))
		animation.Image = append(animation.Image, changes(before, now, palette, model))
		animation.Disposal = append(animation.Disposal, gif.DisposalNone)
		now, before = before, now
		if err := film.Shot(i + 1); err != nil {
			return err
		}
	}
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, animation); err != nil {
		return err
	}
	_, err := out.Write(withComment(file.Bytes(), link))
	return err
}

// changes returns the least frame that turns one image into another.
func changes(before, now *image.RGBA, p *palette, model color.Palette) *image.Paletted {
	differs := func(x, y int) bool {
		i := now.PixOffset(x, y)
		return [4]byte(before.Pix[i:]) != [4]byte(now.Pix[i:])
	}
	var area image.Rectangle
	for y := range now.Rect.Dy() {
		for x := range now.Rect.Dx() {
			if differs(x, y) {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if area.Empty() {
		area = image.Rect(0, 0, 1, 1)
	}
	frame := image.NewPaletted(area, model)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			index := p.transparent()
			if differs(x, y) {
				index = p.index(rgbAt(now.Pix[now.PixOffset(x, y):]))
			}
			frame.Pix[frame.PixOffset(x, y)] = index
		}
	}
	return frame
}

// withComment puts a comment extension before a GIF's last byte, its trailer.
func withComment(file []byte, comment string) []byte {
	const extension, commentLabel, trailer = 0x21, 0xfe, 0x3b
	file = append(file[:len(file)-1], extension, commentLabel)
	for block := range slices.Chunk([]byte(plain(comment)), 255) {
		file = append(append(file, byte(len(block))), block...)
	}
	return append(file, 0, trailer)
}
