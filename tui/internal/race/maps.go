package race

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/engine/statemap"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/mapview"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// detail is what a lane's frames need for its map, if it has one.
func (l lane) detail() timeline.Detail {
	if engine.Sites(l.first.Level) > 0 {
		return timeline.Detail{Part: timeline.SitesPart}
	}
	if l.space == nil {
		return timeline.Detail{}
	}
	return timeline.Detail{Part: timeline.MapPart, Map: l.space}
}

// updateMaps lays out the maps that are to be shown, one a job, and then fetches the tick
// again with the lanes marked on them.
func (r *Race) updateMaps(msg tea.Msg) tea.Cmd {
	done, cmd := r.mapping.Update(msg)
	switch {
	case done != nil && done.Err != nil:
		r.now.onMaps = false
		r.env.Say(notice.Bad, "%v", done.Err)
	case done != nil:
		r.maps[done.Value.Symmetry] = done.Value
	}
	if !r.now.onMaps || r.now.spaces != nil || r.mapping.Running() || r.now.ground() != nil {
		return cmd
	}
	field, spaces := slices.Clone(r.field), []*statemap.Map(nil)
	for i, l := range field {
		space := r.maps[l.first.Options.Symmetry]
		if space == nil {
			return r.mapping.Start(r.env, func(w *screen.Work) (*statemap.Map, error) {
				return mapview.Build(w, l.first.Level, l.first.Options)
			})
		}
		field[i].space, field[i].last, spaces = space, nil, append(spaces, space)
	}
	r.field, r.now.spaces = field, spaces
	r.seek.Cancel()
	return r.pursue()
}

// mapGrid is how many maps go across and down. Two by two suits a map's shape
// better than a row of narrow ones.
func (s scene) mapGrid() (across, down int) { return 2, (len(s.lanes) + 1) / 2 }

// drawMaps draws each lane on a map of its own.
func (s scene) drawMaps(t *theme.Theme, size screen.Size) string {
	if s.spaces == nil && s.ground() == nil {
		return widget.Centre(t.Muted.Render(t.T("Walking every state, to lay out the map…")), size)
	}
	across, down := s.mapGrid()
	cell, rows := screen.Size{W: size.W / across, H: (size.H - 1) / down}, make([]string, down, down+1)
	var legend string
	for i, frame := range s.frames {
		note := t.Muted.Render(t.T("expanded##total")) + " " + t.Strong.Render(widget.Number(frame.Stats.Expanded))
		if frame.Result.Status == engine.Solved {
			_, ink := s.verdict(t, i)
			note = widget.Facts(t, t.Strong.Render(widget.Number(frame.Stats.Expanded)), ink.Render(puzzles.Length(t.Lang, frame.Level, frame.Result.Cost)))
		}
		panel := widget.Panel{Title: strconv.Itoa(i+1) + " " + label(s.lanes[i]).In(t.Lang), Note: note, Focused: i == s.selected, Tight: true}
		picture, keys := s.drawMap(t, i, panel.Inner(cell), size.W-1)
		if i == s.selected {
			legend = " " + keys
		}
		rows[i/across] = widget.Beside(rows[i/across], panel.Draw(t, picture, cell))
	}
	return widget.Stack(append(rows, legend)...)
}

// ground is nil unless the level is its own map.
func (s scene) ground() board.Ground { return boards.For(s.level.Start).Ground }

func (s scene) drawMap(t *theme.Theme, lane int, room screen.Size, legendWidth int) (picture, legend string) {
	if ground := s.ground(); ground != nil {
		picture, keys := ground.Paint(t, board.Painting{Frame: s.frames[lane], Score: route.NoScore, NoPath: true}, room)
		return picture, widget.Cut(strings.Join(keys, "  "), legendWidth)
	}
	view := mapview.View{Map: s.spaces[lane], Coverage: s.frames[lane].Coverage, Bare: true, NoPath: true}
	picture = view.Draw(t, room)
	if view.Map.Stop != "" && room.H > 1 {
		picture = widget.Overlay(picture, widget.Cut(view.Extent(t), room.W), 0, room.H-1)
	}
	return picture, view.Legend(t, room, legendWidth)
}
