// Package checkpoint is the file format of saved work: four msgp values in a row.
//
//	"knightwalk checkpoint", the version, a File, the CRC-32 of all before it as 4 bytes of bin
//
// Only the third may change with the version, so that every release can tell a
// newer checkpoint from a damaged one. It imports nothing of the project.
package checkpoint

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"

	"github.com/tinylib/msgp/msgp"
)

const (
	magic        = "knightwalk checkpoint"
	version      = 1
	checksumSize = 2 + crc32.Size
)

// ErrDamaged is the error for data that no release has written.
var ErrDamaged = errors.New("the checkpoint is damaged or cut short")

// Encode returns the bytes of a checkpoint.
func Encode(f *File) ([]byte, error) {
	size := msgp.StringPrefixSize + len(magic) + msgp.UintSize + f.Msgsize() + checksumSize
	if int64(size) > math.MaxUint32 {
		return nil, errors.New("the work is too large for a checkpoint, which holds at most 4 GiB")
	}
	data := make([]byte, 0, size)
	data, err := f.MarshalMsg(msgp.AppendUint(msgp.AppendString(data, magic), version))
	if err != nil {
		return nil, fmt.Errorf("writing a checkpoint: %w", err)
	}
	return appendChecksum(data, data), nil
}

func appendChecksum(out, of []byte) []byte {
	return msgp.AppendBytes(out, binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(of)))
}

// Decode checks and reads a checkpoint. The File shares memory with data.
func Decode(data []byte) (*File, error) {
	head := msgp.AppendString(nil, magic)
	if !bytes.HasPrefix(data, head) {
		return nil, errors.New("the data is not a Knightwalk checkpoint")
	}
	end := len(data) - checksumSize
	if end < len(head) || !bytes.Equal(data[end:], appendChecksum(nil, data[:end])) {
		return nil, ErrDamaged
	}
	written, body, err := msgp.ReadUint64Bytes(data[len(head):end])
	if err != nil || written == 0 {
		return nil, ErrDamaged
	}
	if written > version {
		return nil, fmt.Errorf("the checkpoint has version %d and this program reads only version %d; use a newer Knightwalk", written, version)
	}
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
