package sprint

import "math/bits"

// Glide is compiled for each kind of lane, with the lengths of two array types as its constants:
// the frame's reach, and 1 if the lane may have an ease above 1.
type (
	shortReach = [2]byte
	longReach  = [maxLaneReach]byte
	noEase     = [0]byte
	anyEase    = [1]byte
)

type frame = [frameWords]uint64

// A spot is where a frame begins: its least place and ring.
type spot struct{ place, ring int64 }

// glide moves the frame until codes is full, a gate is shut, or the piece's square lacks
// exits. It closes each square that the piece leaves, and raises top to the ring of
// that frame. Most moves of a long walk are made here.
func glide[R shortReach | longReach, E noEase | anyEase](l *lane, from spot, top int64, codes []byte) (_ spot, _ int64, made int) {
	var length R
	var eased E
	reach, gates, i, ring := uint64(len(length)), l.gates, uint64(from.place-l.first), from.ring
	l.low, l.high = int64(i), int64(i)
	for ; made < len(codes); made++ {
		if i/gateWords >= uint64(len(gates)) || !gates[i/gateWords].admits(ring) {
			break
		}
		f := (*frame)(l.words[i : i+frameWords])
		first := l.open(f, 0, ring)
		all := first | (l.open(f, 1, ring) | l.open(f, 2, ring)) | (l.open(f, 3, ring) | l.open(f, 4, ring))
		if reach > 2 {
			all |= l.open(f, 5, ring) | l.open(f, 6, ring)
		}
		if len(eased) > 0 && l.ease > 1 {
			// Open candidates on two rings settle the commonest ease without counting.
			if l.ease > 2 || all&(all-1) == 0 {
				if l.count(f, ring) < l.ease {
					break
				}
			}
		}
		if all == 0 {
			break
		}
		f[reach] &= bits.RotateLeft64(l.others, int(ring))
		top = max(top, ring)
		bit, word := uint64(bits.TrailingZeros64(all))%side, uint64(1)
		if first>>bit&1 != 0 {
			codes[made], i = l.codes[bit], i-reach
		} else {
			for word < 2*reach && l.open(f, word, ring)>>bit&1 == 0 {
				word++
			}
			// Other moves only lower i, so its bounds need no work from them.
			l.low, l.high = min(l.low, int64(i)), max(l.high, int64(i+word-reach))
			codes[made], i = l.codes[(word*side+bit)%uint64(len(l.codes))], i+word-reach
		}
		ring = ring - l.depth + int64(bit)
	}
	l.low = min(l.low, int64(i))
	return spot{int64(i) + l.first, ring}, top, made
}

// open returns the open candidates in one word of the frame that begins at a ring.
func (l *lane) open(f *frame, word uint64, ring int64) uint64 {
	return bits.RotateLeft64(f[word], -int(ring)) & l.masks[word]
}

// count returns how many candidates are open.
func (l *lane) count(f *frame, ring int64) int {
	const field = 16 // wider than a frame, whose rings may be x + y
	low := l.open(f, 0, ring) | l.open(f, 1, ring)<<field | l.open(f, 2, ring)<<(2*field) | l.open(f, 3, ring)<<(3*field)
	high := l.open(f, 4, ring) | l.open(f, 5, ring)<<field | l.open(f, 6, ring)<<(2*field)
	return bits.OnesCount64(low) + bits.OnesCount64(high)
}
