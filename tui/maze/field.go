package maze

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/engine/maze"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/svg"
	"puzzlescope/tui/theme"
)

// field paints searches on a maze. It implements [board.Field].
type field struct{}

func layOut(s board.Painting, room board.Size, halves bool) layout {
	g := s.Frame.Level.(*maze.Position).Grid()
	if steps := closer(g, room); s.Zoom > 0 && len(steps) > 0 {
		return around(g, steps[min(s.Zoom, len(steps))-1], room, min(s.Centre, len(g.Cells)-1))
	}
	return fit(g, room, halves)
}

func (field) Paint(th *theme.Theme, s board.Painting, room board.Size) (string, []string) {
	m, l, k := marksOfSearch(s), layOut(s, room, board.Solid(th)), inksFor(th)
	_, scored := l.scored(cellsOf(th, m))
	legend := k.legend(m, func(r role) string {
		switch {
		case th.Depth != theme.NoColour:
			return "  "
		case scored && m.number(l.Start) != "":
			return "12"
		}
		return textureOf(r)
	})
	if dearest := slices.Max(l.Cells); dearest > 1 && l.w > 1 {
		sample := " " + string(rune('0'+dearest))
		if th.Depth == theme.NoColour {
			sample = "~" + sample[1:]
		}
		legend = append(legend, k.key(sample, canvas.Style{FG: k.mudText, BG: k.ground(dearest, k.floor, 100)}, "cost to enter"))
	}
	return board.Render(th, room, func(th *theme.Theme, c *canvas.Canvas) { l.paint(th, c, m) }), legend
}

func (field) Figure(th *theme.Theme, s board.Painting) svg.Drawing {
	return mazeFigure(th, marksOfSearch(s))
}

func (field) Closest(p engine.Position, room board.Size) int {
	return len(closer(p.(*maze.Position).Grid(), room))
}

func (field) Pan(s board.Painting, room board.Size, by board.Point) int {
	l := layOut(s, room, true)
	col, row := l.window.X+l.window.W/2+by.X*max(l.window.W/4, 1), l.window.Y+l.window.H/2+by.Y*max(l.window.H/4, 1)
	return min(max(row, 0), l.Rows()-1)*l.Cols + min(max(col, 0), l.Cols-1)
}

func (field) SiteAt(th *theme.Theme, s board.Painting, room board.Size, at board.Point) (int, bool) {
	l := layOut(s, room, board.Solid(th))
	cell, ok := l.cellAt(room, at)
	// Where the pointer covers several cells, it is meant for the start or a goal among them.
	for _, mark := range append(l.Goals, l.Start) {
		across, down := mark%l.Cols-cell%l.Cols, mark/l.Cols-cell/l.Cols
		if across >= 0 && across < l.shrink && down >= 0 && down < l.shrink*max(2/l.h, 1) {
			return mark, ok
		}
	}
	return cell, ok
}

// Stroke carries the start or a goal along. From a wall it clears, and from the floor it builds;
// the right button does the same with the dearest ground.
func (field) Stroke(p engine.Position, from int, button tea.MouseButton) func(int) engine.Position {
	g := p.(*maze.Position).Grid()
	g.Cells = slices.Clone(g.Cells)
	var carried *int
	if i := slices.Index(g.Goals, from); from == g.Start {
		carried = &g.Start
	} else if i >= 0 {
		carried = &g.Goals[i]
	}
	brush := int8(maze.Wall)
	if button == tea.MouseRight {
		brush = maze.MaxGround
	}
	if g.Cells[from] == brush || brush == maze.MaxGround && g.Cells[from] > 1 {
		brush = 1
	}
	taken := func(cell int) bool { return cell == g.Start || slices.Contains(g.Goals, cell) }
	return func(to int) engine.Position {
		switch {
		case carried == nil:
			for _, cell := range line(g, from, to) {
				if !taken(cell) && (button != tea.MouseRight || g.Cells[cell] != maze.Wall) {
					g.Cells[cell] = brush
				}
			}
			from = to
		case !taken(to) && g.Cells[to] != maze.Wall:
			*carried = to
		}
		drawn := g
		drawn.Cells = slices.Clone(g.Cells)
		for _, goal := range g.Goals { // ground that a goal is only carried over keeps its cost
			drawn.Cells[goal] = 1
		}
		changed, _ := maze.NewMaze(drawn) // the start and the goals stay on the floor
		return changed
	}
}

// line lists the cells from one to another, each beside the last.
func line(g maze.Grid, from, to int) []int {
	across, down := to%g.Cols-from%g.Cols, to/g.Cols-from/g.Cols
	wide, tall := max(across, -across), max(down, -down)
	cells := []int{from}
	for x, y := 0, 0; x < wide || y < tall; cells = append(cells, from) {
		if (2*x+1)*tall < (2*y+1)*wide {
			x, from = x+1, from+across/wide
		} else {
			y, from = y+1, from+down/tall*g.Cols
		}
	}
	return cells
}
