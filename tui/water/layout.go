package water

import (
	"slices"

	"puzzlescope/engine/water"
	"puzzlescope/levels/water/dye"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
)

// shape is the size of one tube. From the top, its place on the shelf holds:
//
//	  ▼     a row to be lifted into, where marks and the cork go
//	▜   ▛   the mouth, unless room is short
//	▐ R ▌   each unit
//	▝▙▄▟▘   the base
//	  1     the label
type shape struct {
	inner int // columns of liquid
	unit  int // rows of one unit
	mouth int // rows above a full tube's liquid
	gap   int // least columns between tubes
}

// shapes are tried in order. Their widths are odd, to centre a symbol.
var shapes = [...]shape{
	{15, 7, 2, 3}, {13, 6, 2, 3}, {11, 5, 2, 2}, {9, 4, 1, 2}, {7, 3, 1, 1}, {5, 3, 1, 0}, {5, 2, 1, 0},
	{3, 3, 1, 0}, {3, 2, 1, 0}, {5, 1, 1, 0}, {3, 1, 1, 0}, {3, 1, 0, 0}, {1, 1, 0, 0},
}

// margin is the columns kept clear on each side of the shelf. The shapes of last resort have none.
func (s shape) margin() int { return min(s.mouth*s.inner/2, 2) }

// layout places a position's tubes in rows.
type layout struct {
	shape
	tubes, capacity int
	rows            []int // how many tubes each has
	room            board.Size
	left, top       int
	leading         int // spare rows between rows of tubes
}

func arrange(p *water.Position, s shape, rows []int) layout {
	s.inner += dye.SymbolWidth(len(p.Colours())) - 1
	return layout{shape: s, tubes: p.Len(), capacity: p.Capacity(), rows: rows}
}

// evenRows shares tubes between at most so many rows, of which the last may be short.
func evenRows(tubes, rows int) []int {
	perRow := (tubes + rows - 1) / rows
	return fitRows(slices.Repeat([]int{perRow}, rows), tubes)
}

// ownRows returns the rows that a position had on the phone, or nil.
func ownRows(p *water.Position) []int { return fitRows(p.Look().Rows, p.Len()) }

// fitRows makes rows hold exactly so many tubes, by changing the last ones.
func fitRows(rows []int, tubes int) []int {
	var fitted []int
	for i, n := range rows {
		if n >= tubes || i == len(rows)-1 {
			return append(fitted, tubes)
		}
		if n > 0 {
			fitted, tubes = append(fitted, n), tubes-n
		}
	}
	return nil
}

// rowOf returns the row and the column of a tube.
func rowOf(rows []int, tube int) (row, column int) {
	for row < len(rows)-1 && tube >= rows[row] {
		row, tube = row+1, tube-rows[row]
	}
	return row, tube
}

func (l layout) perRow() int { return slices.Max(l.rows) }
func (l layout) width() int  { return l.inner + 2 }
func (l layout) pitch() int  { return l.width() + l.gap }
func (l layout) height() int { return l.mouth + l.capacity*l.unit + 3 }

func (l layout) size() board.Size {
	return board.Size{W: l.perRow()*l.pitch() - l.gap, H: len(l.rows)*(l.height()+l.leading) - l.leading}
}

// nearest arranges tubes of one shape in the fewest rows that come closest to fitting.
func nearest(p *water.Position, s shape, room board.Size) layout {
	best := arrange(p, s, []int{p.Len()})
	for rows := 2; rows <= p.Len() && best.size().W > room.W; rows++ {
		l := arrange(p, s, evenRows(p.Len(), rows))
		if room.Shortfall(l.size()) < room.Shortfall(best.size()) {
			best = l
		} else if l.size().W <= room.W {
			break
		}
	}
	return best
}

// largest finds the largest shape whose arrangement the room holds.
func largest(p *water.Position, room board.Size, arranged func(shape, board.Size) layout) (l layout, fits bool) {
	for _, s := range shapes {
		if p.Rule() == water.RuleBall && (s.inner > 2*s.unit+1 || s.inner < 2*s.unit-1) {
			continue // too flat or too tall for a ball
		}
		inset := board.Size{W: room.W - 2*s.margin(), H: room.H}
		if s.inner > 5 { // large tubes can afford room to be tipped in
			inset.H -= s.inner / 2
		}
		l = arranged(s, inset)
		if inset.Holds(l.size()) {
			return l, true
		}
	}
	return l, false
}

// fit chooses the largest tubes that the room holds, in the phone's own rows if
// it can, spaces them out and centres them.
func fit(p *water.Position, room board.Size) layout {
	var l layout
	var fits bool
	if rows := ownRows(p); rows != nil {
		l, fits = largest(p, room, func(s shape, _ board.Size) layout { return arrange(p, s, rows) })
	}
	if !fits {
		l, _ = largest(p, room, func(s shape, inset board.Size) layout { return nearest(p, s, inset) })
	}
	spare := room.W - 2*l.margin() - l.perRow()*l.width()
	l.gap = max(l.gap, min(spare/max(l.perRow()-1, 1), 1), min(spare/l.perRow(), l.inner/2+2))
	l.leading = min(max(room.H-l.size().H, 0)/len(l.rows), 1)
	// All spare rows but one go above, until there is room there for a tube that is pouring.
	free := max(room.H-l.size().H, 0)
	l.room, l.left, l.top = room, max(room.W-l.size().W, 0)/2, max(free/2, min(free-1, l.inner/2+2))
	return l
}

// place returns the block of tube i, from its lifting row to its label. A short
// row is centred.
func (l layout) place(i int) canvas.Rect {
	row, col := rowOf(l.rows, i)
	missing := l.perRow() - l.rows[row]
	return canvas.Rect{
		X: l.left + col*l.pitch() + missing*l.pitch()/2,
		Y: l.top + row*(l.height()+l.leading),
		W: l.width(), H: l.height(),
	}
}

// brim returns the row of the top of tube i.
func (l layout) brim(i int, t tube) int { return l.place(i).Y + 1 + (l.capacity-t.capacity)*l.unit }

// slot returns the block of a unit of tube i, counted from the bottom.
func (l layout) slot(i, unit int) canvas.Rect {
	place := l.place(i)
	return canvas.Rect{X: place.X + 1, Y: place.Y + place.H - 2 - (unit+1)*l.unit, W: l.inner, H: l.unit}
}

// at returns the tube under the pointer, or none.
func (l layout) at(p board.Point) int {
	for i := range l.tubes {
		if l.place(i).Grow(l.gap/2, 0).Has(p.X, p.Y) {
			return i
		}
	}
	return none
}

// neighbour returns the tube that an arrow key leads to, wrapping round.
func neighbour(i int, rows []int, arrow string) int {
	starts := []int{0}
	for row, n := range rows {
		starts = append(starts, starts[row]+n)
	}
	tubes := starts[len(rows)]
	row, column := rowOf(rows, i)
	switch arrow {
	case "left":
		return (i + tubes - 1) % tubes
	case "right":
		return (i + 1) % tubes
	case "up":
		row += len(rows) - 1
	default:
		row++
	}
	row %= len(rows)
	return starts[row] + min(column, rows[row]-1)
}
