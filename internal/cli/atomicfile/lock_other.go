//go:build !unix || aix || solaris

package atomicfile

import (
	"errors"
	"io/fs"
	"os"
)

// hold relies on Windows, which does not remove a file that a process has open. Elsewhere it refuses nothing.
func hold(name string) (release func(), err error) {
	_ = os.Remove(name) // if it stays, it is held
	file, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return nil, errHeld
	}
	return func() { _, _ = file.Close(), os.Remove(name) }, err
}
