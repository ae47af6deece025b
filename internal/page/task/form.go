package task

import (
	"errors"
	"strconv"
	"strings"

	"github.com/knightwalk/knightwalk/internal/snapshot"
	"github.com/knightwalk/knightwalk/internal/worker/job"
)

// The kinds of export.
const (
	Picture = "picture"
	Terms   = "terms"
	Draft   = "draft"
	Board   = "board" // to print
)

// A Form is the Export dialog, as it is filled in.
type Form struct {
	Kind                        string
	Part, Format, Size, Numbers string
	Marks, Legend, Dark         bool
	TermsFormat, Count          string
	ID                          string
}

// SizeHint is the placeholder of the field for the size.
func (f Form) SizeHint() string {
	if job.Format(f.Format) == job.GIF {
		return "800, or width x height"
	}
	return "2400, or width x height"
}

// Verb is the label of the button that sends the form.
func (f Form) Verb() string {
	if f.Kind == Board {
		return "Print"
	}
	return "Save"
}

// Job returns the export of what a page at an address shows.
func (f Form) Job(address string, shot snapshot.Snapshot) (j job.Job, err error) {
	switch f.Kind {
	case Terms:
		j.Terms = &job.Terms{Format: f.TermsFormat}
		if typed := Digits(f.Count); typed != "" {
			if j.Terms.Count, err = strconv.ParseInt(typed, 10, 64); err != nil || j.Terms.Count < 1 {
				err = errors.New("type how many terms as a whole number, such as 500, or leave the field empty")
			}
		}
	case Draft:
		j.Draft = &job.Draft{ID: strings.TrimSpace(f.ID)}
	case Board:
		j.Picture, shot = &job.Picture{Format: job.SVG, Size: job.Size{Width: 900}, Blank: true}, snapshot.Snapshot{Rules: shot.Rules[:1]}
	default:
		j.Picture = &job.Picture{Format: job.Format(f.Format), Dark: f.Dark, NoMarks: !f.Marks, NoLegend: !f.Legend, Numbers: job.Numbers(f.Numbers)}
		if size := strings.TrimSpace(f.Size); size != "" {
			err = j.Picture.Size.UnmarshalText([]byte(size))
		}
		if f.Part != "view" {
			shot.Camera = nil
		}
		if f.Part == "whole" {
			shot.Move = snapshot.End
		}
	}
	j.Link = address + shot.Fragment()
	return j, err
}

// Digits returns a typed number without what parts its thousands.
func Digits(typed string) string {
	return strings.NewReplacer(",", "", " ", "", "_", "").Replace(typed)
}
