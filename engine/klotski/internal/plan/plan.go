// Package plan works out, once for a level, what every fast form needs to know:
// where each piece can stand, which pieces may swap, and whether a mirror image
// is as good as a position.
package plan

import "slices"

// Rule says how far one move takes a piece.
type Rule uint8

// The rules.
const (
	Move Rule = iota // anywhere that it can slide to
	Line             // anywhere in a straight line
	Step             // one cell
)

// Form is all that decides how a piece moves.
type Form struct {
	Height, Width int
	// Shape holds the cells that it covers at place 0, and Barred those that it may
	// never cover.
	Shape, Barred     Set
	Sideways, Upright bool
}

// Piece is a piece as it stands at the start.
type Piece struct {
	Form
	Place uint8
	// Team is shared by pieces that may take each other's places in the goal. It is
	// 0 for those that the goal ignores.
	Team int
}

// Target is a place that the goal gives to a piece, or another of its team.
type Target struct {
	Piece int
	Place uint8
}

// Class is some pieces that may swap without changing the distance to a goal.
type Class struct {
	*Track
	Pieces []int
	// Goals are places that must each hold one of the pieces.
	Goals []uint8
	// Image is the class that this one becomes in the mirror, and Reflected where
	// each of its places then is. They are set if the level is Mirrored.
	Image     int
	Reflected []uint8
}

// Level is a level made ready for searching.
type Level struct {
	Rows, Cols int
	Rule       Rule
	// Floor holds every cell that is not a wall.
	Floor   Set
	Pieces  []Piece
	Classes []Class
	ClassOf []int // by piece
	// Impossible is set if a target is out of reach even on the empty board. The
	// classes' goals then leave it out.
	Impossible bool
	// Mirrored is set by [Level.FindMirror].
	Mirrored bool
}

// New sorts pieces into classes. A piece that keeps to a lane, or that a gate can
// stop, is classed only with those on its own part of the board.
func New(rows, cols int, rule Rule, floor Set, pieces []Piece, targets []Target) *Level {
	l := &Level{Rows: rows, Cols: cols, Rule: rule, Floor: floor, Pieces: pieces, ClassOf: make([]int, len(pieces))}
	if l.Holes() == 1 {
		l.Rule = Step // a piece that steps into the only hole leaves it behind, and can go no further
	}
	if rule == Line && !slices.ContainsFunc(pieces, func(p Piece) bool { return p.Sideways && p.Upright }) {
		l.Rule = Move // no piece can turn a corner
	}
	var tracks []*Track
	for i := range pieces {
		p := &pieces[i]
		t := slices.IndexFunc(tracks, func(t *Track) bool { return t.Places.Has(p.Place) && t.Form == p.Form })
		if t < 0 {
			t, tracks = len(tracks), append(tracks, l.newTrack(p, p.Sideways && p.Upright && !p.Barred.Meets(&floor)))
		}
		c := l.find(func(c *Class) bool { return c.Track == tracks[t] && pieces[c.Pieces[0]].Team == p.Team })
		if c < 0 {
			c, l.Classes = len(l.Classes), append(l.Classes, Class{Track: tracks[t]})
		}
		l.ClassOf[i], l.Classes[c].Pieces = c, append(l.Classes[c].Pieces, i)
	}
	for _, target := range targets {
		c := l.find(func(c *Class) bool {
			return pieces[c.Pieces[0]].Team == pieces[target.Piece].Team && c.Places.Has(target.Place)
		})
		if c < 0 || len(l.Classes[c].Goals) == len(l.Classes[c].Pieces) {
			l.Impossible = true
			continue
		}
		l.Classes[c].Goals = append(l.Classes[c].Goals, target.Place)
	}
	return l
}

func (l *Level) find(wanted func(*Class) bool) int {
	for i := range l.Classes {
		if wanted(&l.Classes[i]) {
			return i
		}
	}
	return -1
}

// At returns the row and column of a cell.
func (l *Level) At(cell uint8) (row, col int) { return int(cell) / l.Cols, int(cell) % l.Cols }

// Manhattan counts the rows and columns between two cells.
func (l *Level) Manhattan(a, b uint8) int {
	rowA, colA := l.At(a)
	rowB, colB := l.At(b)
	return max(rowA-rowB, rowB-rowA) + max(colA-colB, colB-colA)
}

// Around returns some cells with their neighbours on the floor.
func (l *Level) Around(cells Set) Set {
	around := cells
	for cell := range cells.All {
		row, col := l.At(cell)
		for _, next := range [...][2]int{{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}} {
			if n := uint8(next[0]*l.Cols + next[1]); min(next[0], next[1]) >= 0 && next[0] < l.Rows && next[1] < l.Cols && l.Floor.Has(n) {
				around.Add(n)
			}
		}
	}
	return around
}

// Holes counts the empty cells.
func (l *Level) Holes() int {
	holes := l.Floor.Len()
	for i := range l.Pieces {
		holes -= l.Pieces[i].Shape.Len()
	}
	return holes
}

// Start returns the place of each piece.
func (l *Level) Start() []uint8 {
	places := make([]uint8, len(l.Pieces))
	for i := range l.Pieces {
		places[i] = l.Pieces[i].Place
	}
	return places
}

// Taken returns the cells that the pieces cover at their places.
func (l *Level) Taken(places []uint8) (taken Set) {
	for i, place := range places {
		taken.Merge(&l.Classes[l.ClassOf[i]].Cells[place])
	}
	return taken
}

// FindMirror looks for a flip, left to right or else top to bottom, that turns each
// class into one with as many pieces, the same places and the same goals. Such a flip
// keeps moves moves and goals goals, so an image is as far from a goal as its original.
func (l *Level) FindMirror() {
	l.Mirrored = l.pair(func(row, col, _, width int) int { return row*l.Cols + l.Cols - col - width }) ||
		l.pair(func(row, col, height, _ int) int { return (l.Rows-row-height)*l.Cols + col })
}

// pair gives each class its image under a flip of boxes, if all have one.
func (l *Level) pair(flip func(row, col, height, width int) int) bool {
	flipped := func(cell uint8, height, width int) uint8 {
		row, col := l.At(cell)
		return uint8(flip(row, col, height, width))
	}
	paired := make([]bool, len(l.Classes))
	for i := range l.Classes {
		if paired[i] {
			continue
		}
		c := &l.Classes[i]
		reflected, back := make([]uint8, len(c.Cells)), make([]uint8, len(c.Cells))
		var places, cells Set
		var sample uint8
		for place := range c.Places.All {
			sample, reflected[place] = place, flipped(place, c.Height, c.Width)
			back[reflected[place]] = place
			places.Add(reflected[place])
		}
		for cell := range c.Cells[sample].All {
			cells.Add(flipped(cell, 1, 1))
		}
		image := l.find(func(d *Class) bool {
			return d.Places == places && d.Cells[reflected[sample]] == cells && !paired[l.ClassOf[d.Pieces[0]]] &&
				d.Sideways == c.Sideways && d.Upright == c.Upright && len(d.Pieces) == len(c.Pieces) && len(d.Goals) == len(c.Goals) &&
				!slices.ContainsFunc(c.Goals, func(goal uint8) bool { return !slices.Contains(d.Goals, reflected[goal]) })
		})
		if image < 0 {
			return false
		}
		c.Image, c.Reflected = image, reflected
		l.Classes[image].Image, l.Classes[image].Reflected = i, back
		paired[i], paired[image] = true, true
	}
	return true
}
