package klotski

import (
	"slices"

	"puzzlescope/engine/klotski"
	"puzzlescope/levels/klotski/cast"
)

// oneGap reports whether a layout is tiles round a single gap, where a direction
// is enough to say which tile moves.
func oneGap(l klotski.Layout) bool {
	return len(l.Pieces)+len(l.Walls) == l.Rows*l.Cols-1 && cast.KindOf(l) == cast.Numbers
}

// pictured reports whether the goal takes a picture to tell, being more than one
// rectangle.
func pictured(l klotski.Layout) bool {
	return len(l.Targets) > 1 || len(l.Targets) == 1 && l.Homes()[0].Shape != ""
}

// inOrder reports whether the goal is 1, 2, 3… in reading order, as everyone expects.
func inOrder(l klotski.Layout) bool {
	return !slices.ContainsFunc(l.Targets, func(t klotski.Target) bool { return t.Piece != klotski.Tile(t.Row*l.Cols+t.Col+1) })
}

// wayOut returns the direction in which the hero leaves the board from his goal, or 0
// if the goal is not an exit.
func wayOut(l klotski.Layout) byte {
	if len(l.Targets) == 0 || pictured(l) {
		return 0
	}
	home := l.Homes()[0]
	upright, sideways := l.AxisOf(home) != klotski.Horizontal, l.AxisOf(home) != klotski.Vertical
	switch {
	case upright && home.Row+home.Height == l.Rows:
		return 'd'
	case upright && home.Row == 0:
		return 'u'
	case sideways && home.Col+home.Width == l.Cols:
		return 'r'
	case sideways && home.Col == 0:
		return 'l'
	}
	return 0
}
