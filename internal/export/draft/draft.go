// Package draft makes the files for an OEIS submission: a b-file, a picture,
// and a text to start from. It imports export, check and what those do, and opens no file.
package draft

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/export"
	"github.com/knightwalk/knightwalk/internal/picture/walk"
	"github.com/knightwalk/knightwalk/internal/snapshot"
	"github.com/knightwalk/knightwalk/internal/terms/bfile"
	"github.com/knightwalk/knightwalk/internal/worker/job"
)

// placeholder is what the OEIS itself writes until it allots a number.
const placeholder = "A000000"

// A Draft is the files of a submission.
type Draft struct {
	ID    string
	Files []File
	Notes []string // what the author should know, in sentences
}

// A File is named as the OEIS names it.
type File struct {
	Name    string
	Content []byte
}

// An entry is what is known of the sequence.
type entry struct {
	*export.Subject
	id, link string
	terms    []engine.Term
	end      export.End
	// nextUnknown is set if the terms stop before one whose walk reached its limit.
	nextUnknown bool
	account     account
}

// An account is what a draft says that depends on the kind of run.
type account interface {
	takeTerms(ctx context.Context, work export.Work) error
	// finite reports whether the sequence is known to end.
	finite() bool
	comments() []string
	example() (string, error)
	// picture names the picture, and tells how to read it.
	picture() (name, key string)
}

func (e *entry) newAccount() account {
	if source, ok := e.Source().(*walk.Source); ok {
		return walkAccount{e, source.Walk}
	}
	return sweepAccount{e, e.Table()}
}

// Make computes the draft of a link's first rule. An empty id is the catalogue's, or else A000000.
func Make(ctx context.Context, work export.Work, link, id string) (*Draft, error) {
	e, err := open(ctx, work, link, id)
	if err != nil {
		return nil, err
	}
	terms, picture := buffer{work: work}, buffer{work: work}
	if _, err := e.write(&terms, bfile.BFile); err != nil {
		return nil, err
	}
	if _, err := e.Draw(ctx, &picture); err != nil {
		return nil, err
	}
	text, err := e.text()
	if err != nil {
		return nil, err
	}
	return &Draft{ID: e.id, Notes: e.notes(), Files: []File{
		{e.id + ".draft.txt", []byte(text)}, {e.bFileName(), terms.data}, {e.pictureName(), picture.data},
	}}, nil
}

// A buffer is a file in memory, which grows only within the budget.
type buffer struct {
	work export.Work
	data []byte
}

func (b *buffer) Write(more []byte) (int, error) {
	if size := len(b.data) + len(more); size > cap(b.data) {
		if _, err := b.work.Spare(int64(size + size/4)); err != nil {
			return 0, err
		}
	}
	b.data = append(b.data, more...)
	return len(more), nil
}

func (e *entry) bFileName() string   { return "b" + e.id[1:] + ".txt" }
func (e *entry) pictureName() string { return "a" + e.id[1:] + ".png" }

func open(ctx context.Context, work export.Work, link, id string) (*entry, error) {
	if id != "" && (len(id) != len(placeholder) || !strings.EqualFold(id[:1], "A") || strings.Trim(id[1:], "0123456789") != "") {
		return nil, fmt.Errorf("an A-number is an A and six digits, such as A329518, not %q", id)
	}
	shot, err := snapshot.Parse(link)
	if err != nil {
		return nil, err
	}
	base, _, _ := strings.Cut(link, "#")
	e := &entry{link: base + snapshot.Snapshot{Rules: shot.Rules[:1], Move: snapshot.End}.Fragment()}
	if e.Subject, err = export.Open(ctx, work, e.link, job.Picture{Format: job.PNG}); err != nil {
		return nil, err
	}
	known, _ := e.Rule.Entry()
	e.id = cmp.Or(strings.ToUpper(id), known.ID, placeholder)
	if e.Err != nil {
		return nil, e.Err
	}
	e.account = e.newAccount()
	if err := e.account.takeTerms(ctx, work); err != nil || len(e.terms) > 0 {
		return e, err
	}
	return nil, errors.New("this sequence has no terms to submit")
}

// write writes as many of the terms as a format has room for, and counts them.
func (e *entry) write(out io.Writer, format bfile.Format) (int64, error) {
	w, err := bfile.NewWriter(out, e.Rule, format)
	if err != nil {
		return 0, err
	}
	err = cmp.Or(w.Write(e.terms), w.Close())
	return w.Written(), err
}

func (e *entry) notes() (notes []string) {
	if e.nextUnknown {
		notes = append(notes, fmt.Sprintf("The terms stop before a(%d), which is unknown: a walk reached its limit.", e.Rule.Offset()+int64(len(e.terms))))
	}
	if e.end.Note != "" {
		notes = append(notes, e.end.Note)
	}
	if strings.Contains(e.link, "//127.0.0.1") || strings.Contains(e.link, "//localhost") {
		notes = append(notes, "The last link opens only on this computer; give it the address of a public copy of the page, or leave it out.")
	}
	if known, ok := e.Rule.Entry(); ok {
		notes = append(notes, strings.TrimSpace(fmt.Sprintf("The OEIS has this sequence already, as %s. %s", known.ID, known.Note)))
	}
	return notes
}

// Zip writes the files as one archive, which is the same whenever it is made.
func (d *Draft) Zip(out io.Writer) error {
	archive, earliest := zip.NewWriter(out), time.Date(1980, 1, 1, 12, 0, 0, 0, time.UTC)
	for _, file := range d.Files {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: earliest})
		if err == nil {
			_, err = w.Write(file.Content)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}
