package klotski

import "math/bits"

// Sets of cells are bit masks, row by row from bit 0. A piece's place is the
// cell of its top-left corner.

// geometry is a board without its pieces.
type geometry struct {
	cols              uint
	floor             uint64 // every cell that is not a wall
	notLeft, notRight uint64 // every cell outside the first, or the last, column
	oneCell           bool   // the step rule
}

// shape is a size of piece.
type shape struct {
	width  uint
	cells  uint64 // those it covers at place 0
	places uint64 // where it fits on the empty board
}

func newGeometry(p *Position) geometry {
	l := &p.layout
	g := geometry{cols: uint(l.Cols), oneCell: p.rule == RuleStep}
	g.floor = g.rectangle(l.Rows, l.Cols)
	first := g.rectangle(l.Rows, 1)
	g.notLeft, g.notRight = g.floor&^first, g.floor&^(first<<(l.Cols-1))
	for _, wall := range l.Walls {
		g.floor &^= 1 << g.index(wall)
	}
	return g
}

func (g *geometry) index(c Cell) uint { return uint(c.Row)*g.cols + uint(c.Col) }

func (g *geometry) rectangle(height, width int) (cells uint64) {
	for row := range uint(height) {
		cells |= (1<<width - 1) << (row * g.cols)
	}
	return cells
}

func (g *geometry) newShape(l *Layout, piece Piece) shape {
	s := shape{width: uint(piece.Width), cells: g.rectangle(piece.Height, piece.Width)}
	s.places = g.rectangle(l.Rows-piece.Height+1, l.Cols-piece.Width+1)
	s.places = g.fits(&s, g.floor)
	return s
}

// fits returns the places at which a shape covers only free cells.
func (g *geometry) fits(s *shape, free uint64) uint64 {
	places := s.places
	for cells := s.cells; cells != 0; cells &= cells - 1 {
		places &= free >> (bits.TrailingZeros64(cells) & 63)
	}
	return places
}

// spread returns cells together with their four neighbours.
func (g *geometry) spread(cells uint64) uint64 {
	return cells | cells&g.notLeft>>1 | cells&g.notRight<<1 | cells>>(g.cols&63) | cells<<(g.cols&63)
}

// neighbours returns the cell on each side of one, or 0, in the order of directions.
func (g *geometry) neighbours(cell uint64) [4]uint64 {
	return [...]uint64{cell >> g.cols, cell << g.cols, cell & g.notLeft >> 1, cell & g.notRight << 1}
}

func (g *geometry) fronts(s *shape, place uint) (fronts [4]uint64) {
	for d, next := range g.neighbours(1 << place) {
		fronts[d] = ^uint64(0)
		if next&s.places != 0 {
			fronts[d] = s.cells * next &^ (s.cells << place)
		}
	}
	return fronts
}

// reach returns the other places that a piece can slide to through the holes. It
// floods all directions at once, by shifts.
func (g *geometry) reach(s *shape, place uint, holes uint64) uint64 {
	from := uint64(1) << (place & 63)
	open := g.fits(s, holes|s.cells<<(place&63))
	reached := g.spread(from) & open
	for last := from; reached != last && !g.oneCell; {
		last, reached = reached, g.spread(reached)&open
	}
	return reached &^ from
}

// route spells a shortest path between two places, through the holes.
func (g *geometry) route(s *shape, from, to uint, holes uint64) string {
	open := g.fits(s, holes|s.cells<<from)
	// Flood back from the end, then walk down the waves.
	waves := append(make([]uint64, 0, 8), 1<<to)
	for waves[len(waves)-1]>>from&1 == 0 {
		waves = append(waves, g.spread(waves[len(waves)-1])&open)
	}
	path := make([]byte, 0, 8)
	for at, i := uint64(1)<<from, len(waves)-2; i >= 0; i-- {
		for d, next := range g.neighbours(at) {
			if next&waves[i] != 0 {
				path, at = append(path, directions[d]), next
				break
			}
		}
	}
	return string(path)
}

// mirror returns the place of a shape's left-right mirror image.
func (g *geometry) mirror(s *shape, place uint) uint {
	return place - place%g.cols + g.cols - place%g.cols - s.width
}
