package resume

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"github.com/tinylib/msgp/msgp"
)

// The file is msgp values in a row: see docs/formats.md. The magic, the version
// and the checksum keep their places in every version.
const (
	magic        = "knightwalk command"
	version      = 1
	checksumSize = 2 + crc32.Size
	longestHead  = 64
)

var errDamaged = errors.New("the checkpoint is damaged or cut short")

type contents struct {
	command string
	state   []byte
	rows    io.Reader
}

func (c contents) encode(out io.Writer) error {
	head := msgp.AppendString(msgp.AppendUint(msgp.AppendString(nil, magic), version), c.command)
	head = msgp.AppendBytesHeader(head, uint32(len(c.state))) // the engine refuses a larger state
	sum := crc32.NewIEEE()
	if _, err := io.Copy(io.MultiWriter(out, sum), io.MultiReader(bytes.NewReader(head), bytes.NewReader(c.state), c.rows)); err != nil {
		return err
	}
	_, err := out.Write(checksum(sum.Sum32()))
	return err
}

func checksum(sum uint32) []byte {
	return msgp.AppendBytes(nil, binary.BigEndian.AppendUint32(nil, sum))
}

func decode(file *io.SectionReader) (c contents, err error) {
	end := file.Size() - checksumSize
	head := make([]byte, min(longestHead, file.Size()))
	if _, err := io.ReadFull(file, head); err != nil {
		return c, err
	}
	rest, ours := bytes.CutPrefix(head, msgp.AppendString(nil, magic))
	if !ours {
		return c, errors.New("it is damaged, or not a Knightwalk checkpoint")
	}
	if err := verify(file, end); err != nil {
		return c, err
	}
	written, rest, versionErr := msgp.ReadUint64Bytes(rest)
	if written > version {
		return c, fmt.Errorf("the checkpoint has version %d and this program reads only version %d; use a newer Knightwalk", written, version)
	}
	command, rest, commandErr := msgp.ReadStringBytes(rest)
	size, rest, sizeErr := msgp.ReadBytesHeader(rest)
	start := int64(len(head) - len(rest))
	rows := start + int64(size)
	if cmp.Or(versionErr, commandErr, sizeErr) != nil || rows > end {
		return c, errDamaged
	}
	c = contents{command, make([]byte, size), io.NewSectionReader(file, rows, end-rows)}
	_, err = file.ReadAt(c.state, start)
	return c, err
}

func verify(file io.ReaderAt, end int64) error {
	sum, stored := crc32.NewIEEE(), make([]byte, checksumSize)
	if _, err := io.Copy(sum, io.NewSectionReader(file, 0, end)); err != nil {
		return err
	}
	if _, err := file.ReadAt(stored, end); err != nil {
		return err
	}
	if !bytes.Equal(stored, checksum(sum.Sum32())) {
		return errDamaged
	}
	return nil
}
