package paint

import (
	"bytes"
	"cmp"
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

// GIF writes a film that loops, frame by frame. All frames share one palette, without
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
	config := image.Config{ColorModel: model, Width: whole.Dx(), Height: whole.Dy()}
	for i, delay := range film.Delays {
		p.sheet(now, film.Frame(i))
		head, frame, err := encodeFrame(changes(before, now, palette, model), delay, config)
		if i == 0 {
			frame = slices.Concat(head, []byte(loopForEver), frame)
		}
		if err == nil {
			_, err = out.Write(frame)
		}
		if err := cmp.Or(err, film.Shot(i+1)); err != nil {
			return err
		}
		now, before = before, now
	}
	_, err := out.Write(ending(link))
	return err
}

const loopForEver = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"

// encodeFrame takes apart a file of one frame, since package image/gif would hold all of a film's at once.
func encodeFrame(picture *image.Paletted, delay int, config image.Config) (head, frame []byte, err error) {
	const flags, colors = 10, 13 // where they are in a file
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, &gif.GIF{Image: []*image.Paletted{picture}, Delay: []int{delay}, Disposal: []byte{gif.DisposalNone}, Config: config}); err != nil {
		return nil, nil, err
	}
	data := file.Bytes()
	end := colors + 3*(2<<(data[flags]&7))
	return data[:end], data[end : len(data)-1], nil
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

// ending returns a comment extension, and the trailer.
func ending(comment string) []byte {
	const extension, commentLabel, trailer = 0x21, 0xfe, 0x3b
	file := []byte{extension, commentLabel}
	for block := range slices.Chunk([]byte(plain(comment)), 255) {
		file = append(append(file, byte(len(block))), block...)
	}
	return append(file, 0, trailer)
}
