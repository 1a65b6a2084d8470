package playfield

import (
	"fmt"
	"strconv"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// Path is a line of play and a place on it. Its slices are never changed.
type Path struct {
	// Frames[i] is the position after i of the Moves.
	Frames []engine.Position
	Moves  []engine.Move
	At     int
}

// Position returns the position at the path's place.
func (p Path) Position() engine.Position { return p.Frames[p.At] }

// FirstRow returns the frame in the first row of a list of a height.
func (p Path) FirstRow(height int) int { return widget.Window(p.At, len(p.Frames), height) }

// List draws the moves round the path's place, one to a row. Only the rows that
// show are drawn, since a depth-first solution has thousands.
func (p Path) List(t *theme.Theme, size screen.Size) string {
	view, digits := boards.For(p.Frames[0]), max(len(strconv.Itoa(len(p.Moves))), 2)
	var rows []string
	for i := p.FirstRow(size.H); i < len(p.Frames) && len(rows) < size.H; i++ {
		text := t.Muted.Render(t.T("start##the first frame"))
		if i > 0 {
			text = view.Brief(t, p.Frames[i-1], p.Moves[i-1])
		}
		number := fmt.Sprintf("%*d ", digits, i)
		if i == p.At {
			rows = append(rows, t.Selected.Render(t.Pointer+number)+" "+text)
		} else {
			rows = append(rows, t.Muted.Render(" "+number)+" "+text)
		}
	}
	return strings.Join(rows, "\n")
}
