// Package mapview draws a state map in the terminal, and lets a player zoom, pan
// and point at it. Far out it is a landscape of dots; closer, nodes and edges; and
// closest, boards.
package mapview

import (
	"puzzlescope/engine"
	"puzzlescope/engine/statemap"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// View is a map as it is looked at. It is immutable, so it can be part of a scene.
type View struct {
	Map *statemap.Map
	// Coverage is the search on it, or nil.
	Coverage *statemap.Coverage
	// Trail is a player's way from the start, or empty.
	Trail []statemap.State
	Camera
	// Bare leaves out the labels, for a map that is among others.
	Bare bool
	// NoPath leaves out the path to the search's node, until that is a goal.
	NoPath bool
}

// Draw draws the map in exactly a room.
func (v View) Draw(t *theme.Theme, room widget.Size) string {
	if room.W < 1 || room.H < 1 {
		return ""
	}
	if g, ok := v.gallery(t, room); ok {
		return v.drawGallery(t, g, room)
	}
	r, lens := newRaster(t, room), v.lens(room)
	if states, ok := v.fewInSight(lens); ok {
		v.drawNodes(r, lens, states)
	} else {
		v.drawLandscape(r, lens)
	}
	picture := r.canvas()
	v.label(t, picture, r.inks, lens)
	if !v.Pointing {
		return picture.String()
	}
	return v.withCard(t, picture.String(), lens.cell(v.Pointer), room)
}

// path is the way that is drawn: the player's, until a search has set out.
func (v View) path() []statemap.State {
	if v.searching() {
		return v.Coverage.Path
	}
	return v.Trail
}

func (v View) searching() bool {
	return v.Coverage != nil && (len(v.Trail) == 0 || v.Coverage.Of(0) != statemap.Frontier)
}

// here is the state that the search or the player is at.
func (v View) here() statemap.State {
	if path := v.path(); len(path) > 0 {
		return path[len(path)-1]
	}
	return 0
}

// Build lays out the map for a search in a job, within that search's limits. The screen
// goes on holding both, so the map gets at most half of what a screen may keep.
func Build(w *screen.Work, start engine.Position, search engine.Options) (*statemap.Map, error) {
	o := engine.Options{Symmetry: search.Symmetry, MaxStates: search.MaxStates, MaxDepth: search.MaxDepth, MaxMemory: search.MaxMemory}
	return statemap.Build(w.Ctx, start, w.Options(host.Grant{Memory: w.Keep() / 2}.Limit(o)))
}
