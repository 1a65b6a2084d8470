package review

import (
	"puzzlescope/tui/boards"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/theme"
)

// layout has the boards at the top and the graph at the foot. The words are beside the
// boards or under them.
type layout struct {
	panes int
	// pane is the room of one board, under its caption.
	pane, words screen.Size
	beside      bool
	graph       canvas.Rect
}

// margin is the space on each side of a board.
const margin = 1

// layout takes the arrangement that draws the boards largest, with two if they fit.
// Miniatures come last, since they lack the labels that the words refer to.
// It goes by the level alone, so that nothing shifts from move to move.
func (s scene) layout(t *theme.Theme, body screen.Size) layout {
	graph := canvas.Rect{X: 1, W: body.W - 2, H: min(max(body.H/4-1, 3), 9)}
	graph.Y = body.H - graph.H
	under := screen.Size{W: body.W - 2, H: 4}
	if body.W < 72 && body.H >= 18 || body.H >= 28 {
		under.H++
	}
	column := screen.Size{W: min(max(body.W/4, 25), 44), H: graph.Y}

	view, p := boards.For(s.Level.Start), s.Level.Start
	var best layout
	most := -1
	for _, panes := range []int{1, 2} {
		for _, l := range []layout{
			{panes, screen.Size{W: (body.W-column.W-1)/panes - 2*margin, H: graph.Y - 1}, column, true, graph},
			{panes, screen.Size{W: body.W/panes - 2*margin, H: graph.Y - under.H - 1}, under, false, graph},
		} {
			const leastCaption = 20
			merit := 0
			if scale := view.Scale(p, l.pane); scale > 0 {
				merit = 1000*panes + min(scale, 999)
			} else if l.pane.Holds(view.MiniSize(t, p, l.pane)) {
				merit = panes
			}
			if merit > most && l.pane.W >= leastCaption {
				best, most = l, merit
			}
		}
	}
	return best
}

func (s scene) MinSize(t *theme.Theme, room screen.Size) screen.Size {
	const chrome = 8 // the least that the caption, the words and the graph take
	least := boards.For(s.Level.Start).MiniSize(t, s.Level.Start, screen.Size{W: room.W - 2*margin, H: max(room.H-chrome, 1)})
	return screen.Size{W: max(least.W+2*margin, 44), H: max(least.H+chrome, 13)}
}
