package reasons

import (
	"cmp"

	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/klotski/cast"
)

// goal is what the hero makes for.
func (s *stage) goal() i18n.Msg {
	if s.kind == cast.Shapes || len(s.layout.Targets) > 1 {
		return "its place##goal"
	}
	return "the exit##goal"
}

// heading is the way from one place of a piece to another, which must differ.
func heading(from, to klotski.Piece) i18n.Msg {
	return [3][3]i18n.Msg{
		{"up and left##heading", "up##heading", "up and right##heading"},
		{"left##heading", "back##heading", "right##heading"},
		{"down and left##heading", "down##heading", "down and right##heading"},
	}[1+cmp.Compare(to.Row, from.Row)][1+cmp.Compare(to.Col, from.Col)]
}

// mainHeading is heading along the axis on which a piece has gone further.
func mainHeading(from, to klotski.Piece) i18n.Msg {
	if sideways := max(to.Col-from.Col, from.Col-to.Col); 2*sideways > apart(from.Cell, to.Cell) {
		to.Row = from.Row
	} else {
		to.Col = from.Col
	}
	return heading(from, to)
}

// region is the edges of the board that a piece touches: in each direction -1 for the first,
// 1 for the last, and 0 for neither or both.
type region struct{ down, across int }

func (s *stage) regionOf(piece klotski.Piece) region {
	side := func(first, length, whole int) int {
		return min(first, 1) - min(whole-first-length, 1)
	}
	return region{side(piece.Row, piece.Height, s.layout.Rows), side(piece.Col, piece.Width, s.layout.Cols)}
}

func (r region) corner() bool { return r.down != 0 && r.across != 0 }

// gains reports whether a region has an edge that another has not.
func (r region) gains(other region) bool {
	return r.down != 0 && r.down != other.down || r.across != 0 && r.across != other.across
}

func (r region) name() i18n.Msg {
	return [3][3]i18n.Msg{
		{"the top left##region", "the top##region", "the top right##region"},
		{"the left side##region", "the middle##region", "the right side##region"},
		{"the bottom left##region", "the bottom##region", "the bottom right##region"},
	}[1+r.down][1+r.across]
}
