package cast

import (
	"slices"

	"puzzlescope/engine/klotski"
)

// Kind is a branch of the family. They share one rule book, and differ in how they
// look and are spoken of.
type Kind uint8

// The kinds.
const (
	Kingdoms Kind = iota // rectangles, one of which must get out
	Shapes               // bent pieces, or a goal of several
	Traffic
	Numbers
)

// KindOf never looks at where the pieces stand, so a level keeps its kind in play.
func KindOf(l klotski.Layout) Kind {
	all := func(is func(klotski.Piece) bool) bool {
		return len(l.Pieces) > 0 && !slices.ContainsFunc(l.Pieces, func(p klotski.Piece) bool { return !is(p) })
	}
	switch {
	case len(l.Pieces) > 2 && len(l.Targets) == len(l.Pieces) && all(func(p klotski.Piece) bool { return Single(p) && p.Axis == klotski.Free }):
		return Numbers
	case l.Lengthwise || all(func(p klotski.Piece) bool { return Drives(l, p) }):
		return Traffic
	case len(l.Targets) > 1 || slices.ContainsFunc(l.Pieces, func(p klotski.Piece) bool { return p.Shape != "" }):
		return Shapes
	}
	return Kingdoms
}

// Single reports whether a piece is one square.
func Single(p klotski.Piece) bool { return p.Height == 1 && p.Width == 1 }

// Drives reports whether a piece is long and thin, and goes only along its length.
func Drives(l klotski.Layout, p klotski.Piece) bool {
	axis := l.AxisOf(p)
	return !Single(p) && (axis == klotski.Horizontal && p.Height == 1 || axis == klotski.Vertical && p.Width == 1)
}

// IsTruck reports whether a piece that drives is longer than a car.
func IsTruck(p klotski.Piece) bool { return p.Height*p.Width > 2 }
