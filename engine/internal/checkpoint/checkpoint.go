// Package checkpoint is the file format of saved work: a File in an envelope.
// It imports only envelope and msgp.
package checkpoint

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"math"

	"github.com/tinylib/msgp/msgp"

	"github.com/knightwalk/knightwalk/internal/envelope"
)

var format = envelope.Format{Name: "knightwalk checkpoint", Version: 1}

// ErrDamaged is the error for data that no release has written.
var ErrDamaged = envelope.ErrDamaged

// Encode returns the bytes of a checkpoint.
func Encode(f *File) ([]byte, error) {
	head := format.Head()
	size := len(head) + f.Msgsize() + envelope.TailSize
	if int64(size) > math.MaxUint32 {
		return nil, errors.New("the work is too large for a checkpoint, which holds at most 4 GiB")
	}
	data, err := f.MarshalMsg(append(make([]byte, 0, size), head...))
	if err != nil {
		return nil, fmt.Errorf("writing a checkpoint: %w", err)
	}
	return append(data, envelope.Tail(crc32.ChecksumIEEE(data))...), nil
}

// Decode checks and reads a checkpoint. The File shares memory with data.
func Decode(data []byte) (*File, error) {
	start, end, err := format.Body(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	body := data[start:end]
	// The decoder allocates what a length claims, so first prove that the items are there.
	if rest, err := msgp.Skip(body); err != nil || len(rest) > 0 {
		return nil, ErrDamaged
	}
	f := new(File)
	if _, err := f.UnmarshalMsg(body); err != nil {
		return nil, ErrDamaged
	}
	return f, nil
}
