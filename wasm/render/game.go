//go:build js

package render

import (
	"errors"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/knightwalk/knightwalk/internal/picture/scene"
)

// Run paints frames until something fails. For each it calls frame, which
// brings the page up to date and returns what to paint.
func Run(frame func() []scene.Pane) error {
	shapes, shapesErr := newShapeBatch()
	tiles, tilesErr := newTileAtlas()
	if err := errors.Join(shapesErr, tilesErr); err != nil {
		return err
	}
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	// The page gives Ebitengine its size in device pixels: see web/js/ebitengine.js.
	options := &ebiten.RunGameOptions{InitUnfocused: true, ScreenTransparent: true, DisableHiDPI: true}
	return ebiten.RunGameWithOptions(&game{painter: painter{shapes, tiles}, frame: frame}, options)
}

type game struct {
	painter painter
	frame   func() []scene.Pane
	panes   []scene.Pane
}

func (g *game) Update() error {
	g.panes = g.frame()
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	if len(g.panes) > 1 {
		screen.Clear() // the gap between them
	}
	for _, pane := range g.panes {
		g.painter.paint(screen, pane)
	}
}

func (g *game) Layout(width, height int) (int, int) { return width, height }
