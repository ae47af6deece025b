package main

import (
	"context"
	"fmt"
	"io"
	"os"
)

// read hands a file, or standard input for "-", to use. Ctrl-C ends a read that waits.
func (c *console) read(ctx context.Context, path string, use func(name string, in io.Reader) error) error {
	name, in := "standard input", c.in
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }() // it was only read
		if info, err := file.Stat(); err == nil && info.IsDir() {
			return fmt.Errorf("%s is a folder, not a file", path)
		}
		name, in = path, file
	}
	r, w := io.Pipe()
	defer func() { _ = r.Close() }()
	defer context.AfterFunc(ctx, func() { w.CloseWithError(ctx.Err()) })()
	go func() {
		_, err := io.Copy(w, in)
		w.CloseWithError(err)
	}()
	return use(name, r)
}
