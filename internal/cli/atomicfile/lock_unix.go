//go:build unix && !aix && !solaris

package atomicfile

import (
	"errors"
	"os"
	"syscall"
)

func hold(name string) (release func(), err error) {
	for {
		file, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE, 0o666)
		if err != nil {
			return nil, err
		}
		// Any other error is of a file system without locks, where work must still be possible.
		if err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); errors.Is(err, syscall.EWOULDBLOCK) {
			return nil, errors.Join(errHeld, file.Close())
		}
		// The last holder may have removed the file after it was opened here.
		held, err := file.Stat()
		if named, gone := os.Stat(name); err != nil || gone == nil && os.SameFile(held, named) {
			return func() { _, _ = os.Remove(name), file.Close() }, nil
		}
		_ = file.Close() // it holds nothing
	}
}
