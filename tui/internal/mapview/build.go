package mapview

import (
	"puzzlescope/engine"
	"puzzlescope/engine/statemap"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/screen"
)

// Build lays out the map for a search in a job, within that search's limits. The screen
// goes on holding both, so the map gets at most half of what a screen may keep.
func Build(w *screen.Work, start engine.Position, search engine.Options) (*statemap.Map, error) {
	o := engine.Options{Symmetry: search.Symmetry, MaxStates: search.MaxStates, MaxDepth: search.MaxDepth, MaxMemory: search.MaxMemory}
	return statemap.Build(w.Ctx, start, w.Options(host.Grant{Memory: w.Keep() / 2}.Limit(o)))
}
