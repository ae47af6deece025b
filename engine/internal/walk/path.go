package walk

const pathSlab = 1 << 14

// A path is the stack of leaps that a retreating piece can undo. It grows by
// slabs, so that a long one is never copied.
type path struct {
	slabs  []*[pathSlab]byte
	length int
}

func (p *path) push(code byte) {
	if p.length == len(p.slabs)*pathSlab {
		p.slabs = append(p.slabs, new([pathSlab]byte))
	}
	p.slabs[p.length/pathSlab][p.length%pathSlab] = code
	p.length++
}

func (p *path) pop() byte {
	p.length--
	return p.slabs[p.length/pathSlab][p.length%pathSlab]
}

func (p *path) bytes() int64 { return int64(len(p.slabs)) * pathSlab }

// codes returns a copy of the stack, from the bottom.
func (p *path) codes() []byte {
	codes := make([]byte, p.length)
	for i := 0; i*pathSlab < p.length; i++ {
		copy(codes[i*pathSlab:], p.slabs[i][:])
	}
	return codes
}
