// Package draft makes the files for an OEIS submission: a b-file, a picture,
// and a text to start from. It imports export and what that does, and opens no file.
package draft

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/export"
	"github.com/knightwalk/knightwalk/internal/picture/chart"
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
	whole    bool       // the terms are all that there are
	unknown  *chart.Row // a sweep's first unknown term, if that is where the terms stop
}

// Make computes the draft of a link's first rule. An empty id is the catalogue's, or else A000000.
func Make(ctx context.Context, work export.Work, link, id string) (*Draft, error) {
	e, err := open(ctx, work, link, id)
	if err != nil {
		return nil, err
	}
	var terms, picture bytes.Buffer
	if _, err := e.write(&terms, bfile.BFile); err != nil {
		return nil, err
	}
	if _, err := e.Draw(ctx, &picture, job.Picture{Format: job.PNG}); err != nil {
		return nil, err
	}
	text, err := e.text()
	if err != nil {
		return nil, err
	}
	return &Draft{ID: e.id, Notes: e.notes(), Files: []File{
		{e.id + ".draft.txt", []byte(text)}, {e.bFileName(), terms.Bytes()}, {e.pictureName(), picture.Bytes()},
	}}, nil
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
	if e.Subject, err = export.Open(ctx, work, e.link); err != nil {
		return nil, err
	}
	known, _ := e.Rule.Entry()
	e.id = cmp.Or(strings.ToUpper(id), known.ID, placeholder)
	switch {
	case e.Err != nil:
		return nil, e.Err
	case e.Table != nil:
		e.takeRows()
	default:
		e.terms, e.whole, err = export.DefaultTerms(ctx, work, e.Rule)
	}
	switch {
	case err != nil || len(e.terms) > 0:
		return e, err
	case e.unknown != nil:
		return nil, errors.New(`the first term is unknown, as its walk reached the limit; set a higher "limit" in the rule`)
	}
	return nil, errors.New("this sequence has no terms to submit")
}

// takeRows takes a sweep's terms up to the first unknown one, since a b-file has no gaps.
func (e *entry) takeRows() {
	rows := e.Table.Rows[:min(len(e.Table.Rows), export.UsualTerms)]
	if i := slices.IndexFunc(rows, func(r chart.Row) bool { return r.Ending == chart.Limit }); i >= 0 {
		rows, e.unknown = rows[:i], &rows[i]
	}
	for _, row := range rows {
		e.terms = append(e.terms, engine.Term{Index: e.Rule.Offset() + row.Index, Value: row.Term})
	}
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
	if e.unknown != nil {
		notes = append(notes, fmt.Sprintf("The terms stop before a(%d), which is unknown: its walk reached the limit.", e.Rule.Offset()+e.unknown.Index))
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
