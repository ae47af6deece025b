package main

import (
	"bytes"
	"errors"
	"fmt"
	"image/jpeg"
	"image/png"
	"io"
	"math"

	"github.com/knightwalk/knightwalk/assets/art"
	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/page/gallery"
	"github.com/knightwalk/knightwalk/internal/picture"
	"github.com/knightwalk/knightwalk/internal/picture/paint"
	"github.com/knightwalk/knightwalk/internal/picture/play"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/picture/sweep"
	"github.com/knightwalk/knightwalk/internal/picture/view"
)

// A thumbnail shows no more than this, so that the gallery builds in seconds.
const (
	thumbnailMoves = 1_200_000 // of a walk that ends
	endlessMoves   = 600       // of one that does not, where the start shows the pattern best
	sweepMoves     = 15_000_000
)

func (s *site) addPictures() error {
	const shown = "A329518"
	dark, light := scene.ThemeFor(true), scene.ThemeFor(false)
	err := errors.Join(
		s.addPicture("card.jpg", shown, view.Vec{X: 1200, Y: 630}, 1, dark),
		s.addPicture("still-dark.jpg", shown, view.Vec{X: 600, Y: 600}, 1, dark),
		s.addPicture("still-light.jpg", shown, view.Vec{X: 600, Y: 600}, 1, light),
		s.addIcon(dark),
	)
	for _, group := range gallery.Groups() {
		for _, card := range group.Cards {
			err = errors.Join(err, s.addPicture(card.ID+".jpg", card.ID, view.Vec{X: 320, Y: 320}, 0.75, dark))
		}
	}
	return err
}

func (s *site) addPicture(name, text string, size view.Vec, density float64, theme *scene.Theme) error {
	rule, err := engine.Parse(text)
	if err != nil {
		return err
	}
	var drawn *scene.Scene
	if play.Played(rule) {
		drawn, err = playedScene(rule, size, density, theme)
	} else {
		drawn, err = sweepScene(rule, size, theme)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	var file bytes.Buffer // as PNG, these fine lines would outweigh the programs
	err = jpeg.Encode(&file, paint.Image(drawn, density), &jpeg.Options{Quality: 82})
	s.add(name, file.Bytes())
	return err
}

func playedScene(rule *engine.Rule, size view.Vec, density float64, theme *scene.Theme) (*scene.Scene, error) {
	source, err := playUpTo(rule, thumbnailMoves)
	if err == nil && source.Status().Outcome == engine.Limit {
		source, err = playUpTo(rule, endlessMoves)
	}
	if err != nil {
		return nil, err
	}
	camera := view.Camera{Size: size}.Fit(source.Summary(math.MaxInt64).Bounds)
	look := play.Look{Theme: theme, Marks: size.X > 400, MostCells: 400}
	return new(play.Composer).Compose(camera, look, play.Still(source, rule.Board(), camera, look, math.MaxInt64, 30_000, density)), nil
}

func playUpTo(rule *engine.Rule, moves int64) (play.Source, error) {
	limit, _ := rule.Limit()
	limited, err := rule.With(fmt.Sprint("limit ", min(limit, moves)))
	if err != nil {
		return nil, err
	}
	source, err := picture.Open(limited, play.Budget{})
	if err != nil {
		return nil, err
	}
	for source.Status().Outcome == engine.Computing {
		source.Advance(math.MaxInt64)
	}
	return source, source.Status().Err
}

func sweepScene(rule *engine.Rule, size view.Vec, theme *scene.Theme) (*scene.Scene, error) {
	walks, err := engine.NewSweep(rule, engine.Options{})
	if err != nil {
		return nil, err
	}
	defer walks.Close()
	table := sweep.NewTable(rule)
	// Rows are counted, not slices, so that every build draws the same picture.
	for ended := int64(0); err == nil && ended < sweepMoves; {
		var results []engine.Result
		results, err = walks.Next()
		for _, result := range results {
			if ended >= sweepMoves {
				break
			}
			if table.Add(sweep.RowOf(result)); !result.Unknown {
				ended += result.Status.Moves
			}
		}
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	bare := sweep.NewMap(table)
	bare.Bare = true
	return bare.Scene(size, theme), nil
}

func (s *site) addIcon(theme *scene.Theme) error {
	const side = 192
	icon := &scene.Scene{
		Camera: view.Camera{Zoom: 1, Size: view.Vec{X: side, Y: side}}, Paper: theme.Ground,
		Pieces: []scene.Shape{{Glyph: art.Knight, Size: 0.84 * side, Color: theme.Accent}},
	}
	var file bytes.Buffer
	err := png.Encode(&file, paint.Image(icon, 1))
	s.add("icon.png", file.Bytes())
	return err
}
