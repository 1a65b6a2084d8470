package review

import (
	"slices"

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

const (
	margin = 1  // on each side of a board
	wide   = 72 // a window
)

// layout takes the arrangement that shows the boards best. It goes by the level alone, so
// that nothing shifts from move to move.
func (s scene) layout(t *theme.Theme, body screen.Size) layout {
	graph := canvas.Rect{X: 1, W: body.W - 2, H: min(max(body.H/4-1, 3), 9)}
	graph.Y = body.H - graph.H
	under := screen.Size{W: body.W - 2, H: 4}
	if body.W < wide && body.H >= 18 || body.H >= 28 {
		under.H++
	}
	column := screen.Size{W: min(max(body.W/4, 25), 44), H: graph.Y}

	var options []layout
	for _, panes := range []int{1, 2} {
		options = append(options,
			layout{panes, screen.Size{W: (body.W-column.W-1)/panes - 2*margin, H: graph.Y - 1}, column, true, graph},
			layout{panes, screen.Size{W: body.W/panes - 2*margin, H: graph.Y - under.H - 1}, under, false, graph})
	}
	return slices.MaxFunc(options, func(a, b layout) int { return slices.Compare(s.merit(t, a, body), s.merit(t, b, body)) })
}

// merit ranks a layout, and then gives the size of its boards. Two boards in full are best.
// Two miniatures are better than one board only in a wide window, where they can be read.
func (s scene) merit(t *theme.Theme, l layout, body screen.Size) []int {
	const leastCaption = 20
	view := boards.For(s.Level.Start)
	scale, mini := view.Scale(s.Level.Start, l.pane), view.MiniSize(t, s.Level.Start, l.pane)
	switch {
	case l.pane.W < leastCaption:
		return nil
	case scale > 0:
		return []int{2 * l.panes, scale}
	case !l.pane.Holds(mini):
		return []int{0, l.pane.W}
	case l.panes == 2 && body.W >= wide:
		return []int{3, mini.W * mini.H}
	}
	return []int{1, mini.W * mini.H}
}

func (s scene) MinSize(t *theme.Theme, room screen.Size) screen.Size {
	const chrome = 8 // the least that the caption, the words and the graph take
	least := boards.For(s.Level.Start).MiniSize(t, s.Level.Start, screen.Size{W: room.W - 2*margin, H: max(room.H-chrome, 1)})
	return screen.Size{W: max(least.W+2*margin, 44), H: max(least.H+chrome, 13)}
}
