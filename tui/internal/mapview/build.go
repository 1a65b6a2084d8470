package mapview

import (
	"puzzlescope/engine"
	"puzzlescope/internal/statemap"
	"puzzlescope/tui/internal/screen"
)

// Build lays out a map in a job. The screen goes on holding it, beside a search, so
// it gets half of what a screen may keep.
func Build(w *screen.Work, start engine.Position, symmetry engine.Symmetry) (*statemap.Map, error) {
	return statemap.Build(w.Ctx, start, w.Options(engine.Options{Symmetry: symmetry, MaxMemory: w.Keep() / 2}))
}
