package shard

import (
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/knightwalk/knightwalk/engine"
)

// An endlessLine comes before terms that are -1 because their walks are proved never to end. Any other -1 is unknown.
type endlessLine struct {
	Endless int64 `json:"endless"` // the index of one
}

// endlessTerm stands for such a term in the spool.
const endlessTerm = "endless"

// MarkEndless writes the lines that must come before some terms of a shard.
func (o Output) MarkEndless(out io.Writer, terms []engine.Term) error {
	for _, t := range terms {
		if t.Value == -1 && !t.Unknown {
			if err := o.writeAside(out, endlessLine{t.Index}); err != nil {
				return err
			}
		}
	}
	return nil
}

func isEndlessLine(line string) bool { return strings.HasPrefix(line, `# {"endless":`) }

func (s *section) readEndless(line string) error {
	var marked endlessLine
	if json.Unmarshal([]byte(line[1:]), &marked) != nil {
		return errors.New("the line that marks an endless walk is damaged")
	}
	s.endless[marked.Endless] = true
	return nil
}
