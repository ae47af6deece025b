package shard

import (
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/knightwalk/knightwalk/engine"
)

// A Trailer is the last line of a shard whose walk had an error. It tells that from one that was cut off.
type Trailer struct {
	Failed int64  `json:"failed"` // the index of the walk's term
	Error  string `json:"error"`
}

// Write writes the line.
func (t Trailer) Write(out io.Writer, o Output) error { return o.writeAside(out, t) }

func isTrailer(line string) bool {
	return strings.HasPrefix(strings.TrimLeft(line, "# \t"), `{"failed":`)
}

func (s *section) readTrailer(rule *engine.Rule, line string) error {
	var t Trailer
	if json.Unmarshal([]byte(strings.TrimLeft(line, "# \t")), &t) != nil || t.Failed != s.next()+rule.Offset() {
		return errors.New("the shard's last line is damaged, or a line before it is missing")
	}
	s.failure = t.Error
	return nil
}

// cause returns the error of the shard's next walk, or nil if it knows of none.
// A shard need not have a trailer, so without one that walk is tried, but only briefly: it may be endless.
func (s *section) cause(rule *engine.Rule) error {
	const slices, memory = 100, 64 << 20 // about a second
	if s.failure != "" {
		return errors.New(s.failure)
	}
	walk, err := engine.NewSweep(rule, engine.Options{Shard: int(s.next()), Shards: int(rule.Walks()), Memory: memory})
	for i := 0; i < slices && err == nil; i++ {
		_, err = walk.Next()
	}
	if errors.Is(err, io.EOF) || errors.Is(err, engine.ErrMemory) {
		return nil
	}
	return err
}
