package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/terms/bfile"
	"github.com/knightwalk/knightwalk/internal/terms/check"
)

// printTerms does what the command "terms" does.
func printTerms(text string, out io.Writer) (moves int64, err error) {
	rule, err := engine.Parse(text)
	if err != nil {
		return 0, err
	}
	sequence, err := engine.NewSequence(rule, engine.Options{})
	if err != nil {
		return 0, err
	}
	w, err := bfile.NewWriter(out, rule, bfile.BFile)
	for batch := make([]engine.Term, 8192); err == nil; {
		n, failure := sequence.Next(batch)
		err = errors.Join(failure, w.Write(batch[:n]))
	}
	if !errors.Is(err, io.EOF) {
		return 0, err
	}
	return sequence.Status().Moves, w.Close()
}

func printing(text string) task {
	return func() (int64, error) { return printTerms(text, io.Discard) }
}

// checking writes its b-file in its first run, so it needs two.
func checking(text string) task {
	var file bytes.Buffer
	write := sync.OnceValues(func() (int64, error) { return printTerms(text, &file) })
	return func() (int64, error) {
		moves, err := write()
		if err != nil {
			return 0, err
		}
		rule, _ := engine.Parse(text) // it has just been walked
		report, err := check.Terms(context.Background(), rule, bytes.NewReader(file.Bytes()), engine.Options{}, nil)
		if report.Differs {
			err = fmt.Errorf("its own terms differ: %s", report.Text())
		}
		return moves, err
	}
}
