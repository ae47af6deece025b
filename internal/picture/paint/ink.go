package paint

import (
	"encoding/binary"
	"image/color"
)

// An ink is a colour that is multiplied by its opacity: red, green, blue and that opacity, in the low bytes of 16 bits each.
// So all four are scaled by one multiplication.
type ink uint64

const inkMask = 0x00ff_00ff_00ff_00ff

func inkOf(c color.NRGBA) ink { return ink(c.R) | ink(c.G)<<16 | ink(c.B)<<32 | 0xff<<48 }

// mix goes so many 256ths of the way to another ink.
func (i ink) mix(to ink, part uint64) ink {
	return ((i*ink(256-part) + to*ink(part) + 0x0080_0080_0080_0080) >> 8) & inkMask
}

// lay blends an ink into an opaque pixel, by so many 256ths.
func (i ink) lay(pixel []byte, part uint64) {
	was := ink(binary.LittleEndian.Uint32(pixel))
	was = (was | was<<16) & 0x0000_ffff_0000_ffff
	now := ((was | was<<8) & inkMask).mix(i, part)
	now = (now | now>>8) & 0x0000_ffff_0000_ffff
	binary.LittleEndian.PutUint32(pixel, uint32(now|now>>16))
}

// fill is lay for a run of pixels.
func (i ink) fill(pixels []byte, part uint64) {
	solid := uint32(i&0xff) | uint32(i>>8&0xff00) | uint32(i>>16&0xff0000) | 0xff<<24
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		if part == 256 {
			binary.LittleEndian.PutUint32(pixels, solid)
		} else {
			i.lay(pixels, part)
		}
	}
}

// over lays an ink on an opaque pixel, by its own opacity.
func (i ink) over(pixel []byte) {
	through := 255 - uint32(i>>48)
	for k := range 3 {
		pixel[k] = uint8(min(uint32(i>>(16*k))&0xff+(uint32(pixel[k])*through+127)/255, 255))
	}
}
