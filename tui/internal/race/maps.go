package race

import (
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/engine/statemap"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/internal/mapview"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// maps holds a map of the level for each symmetry that a lane uses. It is replaced,
// never written to.
type maps map[engine.Symmetry]*statemap.Map

// detail is what a lane's frames need for its map, if it has one.
func (l lane) detail() timeline.Detail {
	if l.space == nil {
		return timeline.Detail{}
	}
	return timeline.Detail{Part: timeline.MapPart, Map: l.space}
}

// updateMaps lays out the maps that are to be shown, and then fetches the tick
// again with the lanes marked on them.
func (r *Race) updateMaps(msg tea.Msg) tea.Cmd {
	done, cmd := r.mapping.Update(msg)
	switch {
	case done != nil && done.Err != nil:
		r.now.onMaps = false
		r.env.Say(screen.Bad, "%v", done.Err)
	case done != nil:
		r.maps = done.Value
	}
	if !r.now.onMaps || r.field[0].space != nil || r.mapping.Running() {
		return cmd
	}
	known, level, searches := r.maps, r.now.first[0].Level, []engine.Options{}
	for _, frame := range r.now.first {
		searches = append(searches, frame.Options)
	}
	if slices.ContainsFunc(searches, func(o engine.Options) bool { return !known.has(level, o.Symmetry) }) {
		return r.mapping.Start(r.env, func(w *screen.Work) (maps, error) { return known.with(w, level, searches) })
	}
	r.field, r.now.spaces = slices.Clone(r.field), nil
	for i, o := range searches {
		r.field[i].space, r.field[i].last = known[o.Symmetry], nil
		r.now.spaces = append(r.now.spaces, known[o.Symmetry])
	}
	r.seek.Cancel()
	return r.pursue()
}

func (m maps) has(level engine.Position, symmetry engine.Symmetry) bool {
	return m[symmetry] != nil && levels.ID(levels.Level{Start: m[symmetry].Start}) == levels.ID(levels.Level{Start: level})
}

// with returns the maps for some searches, laying out those that are missing.
func (m maps) with(w *screen.Work, level engine.Position, searches []engine.Options) (maps, error) {
	fresh := maps{}
	for _, o := range searches {
		var err error
		switch symmetry := o.Symmetry; {
		case m.has(level, symmetry):
			fresh[symmetry] = m[symmetry]
		case fresh[symmetry] == nil:
			fresh[symmetry], err = mapview.Build(w, level, o)
		}
		if err != nil {
			return nil, err
		}
	}
	return fresh, nil
}

// mapGrid is how many maps go across and down. Two by two suits a map's shape
// better than a row of narrow ones.
func (s scene) mapGrid() (across, down int) { return 2, (len(s.lanes) + 1) / 2 }

// drawMaps draws each lane on a map of its own.
func (s scene) drawMaps(t *theme.Theme, size screen.Size) string {
	if s.spaces == nil {
		return widget.Centre(t.Muted.Render(t.T("Walking every state, to lay out the map…")), size)
	}
	across, down := s.mapGrid()
	cell, rows := screen.Size{W: size.W / across, H: (size.H - 1) / down}, make([]string, down, down+1)
	var legend string
	for i, frame := range s.frames {
		view := mapview.View{Map: s.spaces[i], Coverage: frame.Coverage, Bare: true, NoPath: true}
		note := t.Muted.Render(t.T("expanded##total")) + " " + t.Strong.Render(widget.Number(frame.Stats.Expanded))
		if frame.Result.Status == engine.Solved {
			note = widget.Facts(t, t.Strong.Render(widget.Number(frame.Stats.Expanded)), t.Good.Render(puzzles.Length(t.Lang, frame.Level, len(frame.Result.Moves))))
		}
		panel := widget.Panel{Title: strconv.Itoa(i+1) + " " + label(s.lanes[i]).In(t.Lang), Note: note, Focused: i == s.selected, Tight: true}
		inner := panel.Inner(cell)
		picture := view.Draw(t, inner)
		if i == s.selected {
			legend = " " + view.Legend(t, inner, size.W-1)
		}
		if view.Map.Stop != "" && inner.H > 1 {
			picture = widget.Overlay(picture, widget.Cut(view.Extent(t), inner.W), 0, inner.H-1)
		}
		rows[i/across] = widget.Beside(rows[i/across], panel.Draw(t, picture, cell))
	}
	return widget.Stack(append(rows, legend)...)
}
