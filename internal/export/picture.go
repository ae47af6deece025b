package export

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/knightwalk/knightwalk/internal/english"
	"github.com/knightwalk/knightwalk/internal/picture/paint"
	"github.com/knightwalk/knightwalk/internal/worker/job"
)

// The bounds and defaults of a picture, in pixels.
const (
	leastSide  = 64
	mostSide   = 16_384
	usualSide  = 2400
	mostWindow = 8192

	mostGIFSide   = 1400
	usualGIFSide  = 800
	usualFrames   = 120
	mostGIFPixels = 1 << 28 // in all frames together
)

// settle returns a picture's choices with their defaults filled in, or says which one cannot be met.
func settle(p job.Picture) (job.Picture, error) {
	usual, most := usualSide, mostSide
	switch p.Format {
	case job.PNG, job.SVG:
	case job.GIF:
		usual, most = usualGIFSide, mostGIFSide
	case "":
		return p, errors.New("a picture's name must end in .png, .svg or .gif")
	default:
		return p, fmt.Errorf("a picture is .png, .svg or .gif, not %q", "."+p.Format)
	}
	p.Size.Width, p.Frames = cmp.Or(p.Size.Width, usual), cmp.Or(p.Frames, usualFrames)
	p.Window.Height = cmp.Or(p.Window.Height, p.Window.Width)
	width, height := p.Size.Width, cmp.Or(p.Size.Height, p.Size.Width)
	switch {
	case min(width, height) < leastSide || max(width, height) > most:
		return p, fmt.Errorf("each side of a .%s must be from %d to %s pixels", p.Format, leastSide, english.Number(int64(most)))
	case min(p.Window.Width, p.Window.Height) < 0 || max(p.Window.Width, p.Window.Height) > mostWindow:
		return p, fmt.Errorf("each side of the window must be from 1 to %s pixels", english.Number(mostWindow))
	case p.Format == job.GIF && (p.Frames < 1 || p.Frames > mostFrames(width, height)):
		return p, fmt.Errorf("a GIF of this size can have from 1 to %s", english.Count(int64(mostFrames(width, height)), "frame"))
	}
	return p, nil
}

func mostFrames(width, height int) int {
	return min(mostGIFPixels/(width*height), 5000)
}

// Draw writes the picture. It returns what its maker should know, in sentences.
func (s *Subject) Draw(ctx context.Context, out io.Writer) (notes []string, err error) {
	p := s.picture
	set, err := s.runs.set(p)
	if err != nil {
		return nil, err
	}
	switch p.Format {
	case job.SVG:
		err = paint.SVG(out, set.sheet(1))
	case job.GIF:
		err = paint.GIF(out, s.film(ctx, set, p.Frames))
	default:
		sheet := set.sheet(1)
		err = paint.PNG(out, sheet, func(rows int) error { return s.work.step(ctx, int64(rows), int64(sheet.Size.Y), "row") })
	}
	return set.notes, cmp.Or(err, ctx.Err())
}

// A setting is a picture that is ready to paint, at any point of its story.
type setting struct {
	steps int64 // the moves or walks in the story
	// sheet shows a share of them, from 0 to 1. It is valid until the next call.
	sheet func(share float64) *paint.Sheet
	notes []string
}

// part returns a share of a count, and with 1 all of it, however large.
func part(count int64, share float64) int64 {
	return count - int64(math.Round(float64(count)*(1-share)))
}

// film gives a short story a frame for each step. A long one gathers speed, so
// that a walk that winds outward widens evenly.
func (s *Subject) film(ctx context.Context, set *setting, frames int) paint.Film {
	const length, quickest, slowest, rest = 800, 4, 40, 300 // in hundredths of a second
	last := min(int64(frames-1), set.steps)
	delays := make([]int, last+1)
	for i := range delays {
		delays[i] = min(max(length/len(delays), quickest), slowest)
	}
	delays[last] = rest
	return paint.Film{
		Delays: delays,
		Frame: func(i int) *paint.Sheet {
			if int64(i) == last {
				return set.sheet(1)
			}
			t := float64(i) / float64(last)
			return set.sheet((float64(i) + t*t*float64(set.steps-last)) / float64(set.steps))
		},
		Shot: func(done int) error { return s.work.step(ctx, int64(done), last+1, "frame") },
	}
}
