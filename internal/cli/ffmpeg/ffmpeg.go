// Package ffmpeg has the program of that name encode frames as a video. It imports only the standard library.
package ffmpeg

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

const program = "ffmpeg"

// Installed reports whether the program is on the path.
func Installed() bool {
	_, err := exec.LookPath(program)
	return err == nil
}

// A Video is a file to be made.
type Video struct {
	Extension      string // .mp4 or .webm
	Size           image.Point
	Rate           int // frames a second
	Title, Comment string
}

// Encode writes the video of the RGBA pixels that fill writes, frame after frame.
func (v Video) Encode(ctx context.Context, out io.Writer, fill func(pixels io.Writer) error) error {
	// Both formats go back to write their index, which a pipe does not allow.
	folder, err := os.MkdirTemp("", "knightwalk")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }() // what is left does no harm there
	name := filepath.Join(folder, "film"+strings.ToLower(v.Extension))
	if err := run(ctx, v.arguments(name), fill); err != nil {
		return err
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, file)
	return cmp.Or(err, file.Close())
}

func (v Video) arguments(name string) []string {
	codec := []string{"-c:v", "libx264", "-preset", "fast", "-crf", "19", "-movflags", "+faststart"}
	if filepath.Ext(name) == ".webm" {
		codec = []string{"-c:v", "libvpx-vp9", "-crf", "28", "-b:v", "0", "-deadline", "realtime", "-cpu-used", "6", "-row-mt", "1"}
	}
	return slices.Concat(
		[]string{"-v", "error", "-f", "rawvideo", "-pix_fmt", "rgba", "-s", fmt.Sprintf("%dx%d", v.Size.X, v.Size.Y), "-r", strconv.Itoa(v.Rate), "-i", "-"},
		// Every player takes these colours, and with the tags reads them alike.
		[]string{"-vf", "scale=out_color_matrix=bt709", "-pix_fmt", "yuv420p", "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1"},
		codec,
		[]string{"-metadata", "title=" + strings.ReplaceAll(v.Title, "\x00", " "), "-metadata", "comment=" + v.Comment, "file:" + name},
	)
}

func run(ctx context.Context, arguments []string, fill func(io.Writer) error) error {
	var said bytes.Buffer
	cmd := exec.CommandContext(ctx, program, arguments...)
	cmd.Stderr = &said
	in, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return fmt.Errorf("cannot run ffmpeg: %w", err)
	}
	fillErr := fill(in)
	_ = in.Close() // Wait tells if that went wrong
	if err := cmd.Wait(); err != nil && ctx.Err() == nil {
		first, _, _ := strings.Cut(strings.TrimSpace(said.String()), "\n")
		return fmt.Errorf("ffmpeg failed: %s", cmp.Or(first, err.Error()))
	}
	return cmp.Or(ctx.Err(), fillErr)
}
