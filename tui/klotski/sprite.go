package klotski

import (
	"math"

	"charm.land/lipgloss/v2"

	"puzzlescope/engine/klotski"
	"puzzlescope/levels/klotski/cast"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
)

// silhouette is the terminal cells that a piece covers.
type silhouette struct {
	canvas.Rect // its box
	piece       klotski.Piece
	cell        board.Size
	gap         int // the columns of a square that are left bare on the piece's right
}

func (g grid) silhouette(p klotski.Piece) silhouette { return silhouette{g.block(p), p, g.cell, 1} }

func (s silhouette) gapless() silhouette {
	s.W, s.gap = s.W+s.gap, 0
	return s
}

func (s silhouette) has(x, y int) bool {
	if !s.Has(x, y) || s.piece.Shape == "" {
		return s.Has(x, y)
	}
	row := s.piece.Shape[(y-s.Y)/s.cell.H*(s.piece.Width+1):]
	return row[(x-s.X)/s.cell.W] == 'x' && row[(x-s.X+s.gap)/s.cell.W] == 'x'
}

// inside is has without the outermost cells.
func (s silhouette) inside(x, y int) bool {
	return s.has(x-1, y-1) && s.has(x+1, y-1) && s.has(x-1, y+1) && s.has(x+1, y+1)
}

func (s silhouette) each(visit func(x, y int)) {
	for y := s.Y; y < s.Y+s.H; y++ {
		for x := s.X; x < s.X+s.W; x++ {
			if s.has(x, y) {
				visit(x, y)
			}
		}
	}
}

// square returns where one of the piece's squares is drawn.
func (s silhouette) square(c klotski.Cell) canvas.Rect {
	return canvas.Rect{X: s.X + (c.Col-s.piece.Col)*s.cell.W, Y: s.Y + (c.Row-s.piece.Row)*s.cell.H, W: s.cell.W - s.gap, H: s.cell.H}
}

// heart is the part to write on: all of a rectangle, or a bent piece's elbow.
func (s silhouette) heart() canvas.Rect {
	if s.piece.Shape == "" {
		return s.Rect
	}
	return s.square(elbow(s.piece))
}

// elbow is the square of a piece that has the most neighbours in it.
func elbow(p klotski.Piece) klotski.Cell {
	best, most := p.Cell, -1
	for _, c := range p.Cells() {
		neighbours := 0
		for _, direction := range []byte(directions) {
			if p.Covers(step(c, direction)) {
				neighbours++
			}
		}
		if neighbours > most {
			best, most = c, neighbours
		}
	}
	return best
}

// trace draws a line through the outermost cells of a shape that lies in a box.
func (p *painter) trace(box canvas.Rect, has func(x, y int) bool, border lipgloss.Border, style canvas.Style) {
	// The line runs between those corners of a cell that are within the shape and those that are not.
	within := func(x, y int) bool { return has(x, y) && has(x+1, y) && has(x, y+1) && has(x+1, y+1) }
	for y := box.Y; y < box.Y+box.H; y++ {
		for x := box.X; x < box.X+box.W; x++ {
			nw, ne, sw, se := within(x-1, y-1), within(x, y-1), within(x-1, y), within(x, y)
			switch up, down, left, right := nw != ne, sw != se, nw != sw, ne != se; {
			case left && right:
				p.Text(x, y, border.Top, style)
			case up && down:
				p.Text(x, y, border.Left, style)
			case down && right:
				p.Text(x, y, border.TopLeft, style)
			case down && left:
				p.Text(x, y, border.TopRight, style)
			case up && right:
				p.Text(x, y, border.BottomLeft, style)
			case up && left:
				p.Text(x, y, border.BottomRight, style)
			}
		}
	}
}

// sprite is one piece at one moment.
type sprite struct {
	silhouette
	actor
	face                       canvas.Colour
	tag                        string
	standsOut, active, upright bool
	heading                    byte // where a car points; 0 for any other piece
	places                     int  // the digits in the board's longest label
}

func (s *tray) sprite(p *painter, i int, goal []klotski.Piece) sprite {
	piece := s.layout.Pieces[i]
	t := sprite{
		silhouette: p.silhouette(piece), actor: s.actors[i], tag: s.actors[i].Label,
		active: i == s.active(), upright: piece.Height > piece.Width, heading: s.heading(i),
	}
	t.hue, t.standsOut = s.hue(i, goal)
	if s.kind == cast.Numbers {
		t.places = len(klotski.Label(klotski.Tile(len(goal))))
	}
	if s.cued {
		t.tag = t.cue
	}
	if s.Clock.Moving() && i == s.glider {
		left := 1 - s.Phase(0, 1)
		along := (1 - left*math.Sqrt(left)) * float64(len(s.route)-1) // slows as it arrives
		leg := min(int(along), len(s.route)-2)
		from, to, part := p.square(s.route[leg]), p.square(s.route[leg+1]), along-float64(leg)
		t.X = from.X + int(math.Round(part*float64(to.X-from.X)))
		t.Y = from.Y + int(math.Round(part*float64(to.Y-from.Y)))
	}
	t.face = p.face(t.hue)
	s.celebrate(p, &t)
	return t
}
