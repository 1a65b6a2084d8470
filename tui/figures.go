package tui

import (
	"context"

	"puzzlescope/levels"
	"puzzlescope/levels/route"
	"puzzlescope/tui/figure"
	"puzzlescope/tui/internal/race"
)

// RaceFigure runs a race to its tick, within some bytes of memory, and draws it as SVG.
func RaceFigure(ctx context.Context, level levels.Level, start route.Race, memory int64, style figure.Style) ([]byte, error) {
	return race.Figure(ctx, level, start, memory, style)
}
