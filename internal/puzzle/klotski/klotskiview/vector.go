package klotskiview

import (
	"strings"

	"puzzlescope/engine/klotski"
	"puzzlescope/internal/view/board"
	"puzzlescope/internal/view/svg"
)

// The measures of a board in a figure.
const squareSide, rim = 60.0, 12.0

// Vector implements [board.View].
func (View) Vector(pic board.Picture) svg.Drawing {
	l := pic.Position.(*klotski.Position).Layout()
	d := svg.Drawing{W: float64(l.Cols)*squareSide + 2*rim, H: float64(l.Rows)*squareSide + 2*rim}
	d.Rect(0, 0, d.W, d.H, rim, svg.Paint{Fill: 0x8b6914})
	d.Rect(rim-2, rim-2, d.W-2*rim+4, d.H-2*rim+4, 4, svg.Paint{Fill: 0x3a2a14})
	carve(&d, l.Walls, 1, 0x5d5f63)
	for _, gate := range l.Gates {
		carve(&d, []klotski.Cell{gate}, 18, 0xb8860b)
	}
	for _, piece := range l.Pieces {
		fill, cells := svg.Colour(0x2e6e50), piece.Cells()
		switch {
		case piece.Letter == l.Hero && len(l.MoreTargets) == 0:
			fill = 0xc0392b
		case len(cells) == 1:
			fill = 0x8a7355
		}
		carve(&d, cells, 3, fill)
		x, y := middleOf(cells[len(cells)/2])
		if piece.Shape == "" {
			x, y = middleOf(piece.Cell)
			x, y = x+float64(piece.Width-1)*squareSide/2, y+float64(piece.Height-1)*squareSide/2
		}
		if piece.Name != "" {
			d.Text(x, y+18, 13, svg.Middle, 0xf5e6c8, piece.Name)
			y -= 6
		}
		d.Text(x, y, 26, svg.Middle, 0xf5e6c8, klotski.Label(piece.Letter))
	}
	// A goal that places many pieces would be a mesh over the whole board.
	for _, piece := range l.Pieces {
		if piece.Letter == l.Hero && len(l.MoreTargets) == 0 {
			piece.Cell = l.Goal
			d.Path(outline(piece), svg.Paint{Fill: svg.None, Stroke: 0xf0c24b, Width: 2.5, Dashed: true})
		}
	}
	return d
}

func middleOf(c klotski.Cell) (x, y float64) {
	return rim + (float64(c.Col)+0.5)*squareSide, rim + (float64(c.Row)+0.5)*squareSide
}

// carve draws some cells as one rounded shape, a gap inside their edges. Each cell,
// each pair and each square of four gets a rectangle, so that no seam shows.
func carve(d *svg.Drawing, cells []klotski.Cell, gap float64, fill svg.Colour) {
	has := map[klotski.Cell]bool{}
	for _, c := range cells {
		has[c] = true
	}
	for _, c := range cells {
		x, y := middleOf(c)
		for _, far := range []klotski.Cell{{}, {Col: 1}, {Row: 1}, {Row: 1, Col: 1}} {
			row, col := c.Row+far.Row, c.Col+far.Col
			if has[klotski.Cell{Row: row, Col: c.Col}] && has[klotski.Cell{Row: c.Row, Col: col}] && has[klotski.Cell{Row: row, Col: col}] {
				w, h := float64(far.Col+1)*squareSide, float64(far.Row+1)*squareSide
				d.Rect(x-squareSide/2+gap, y-squareSide/2+gap, w-2*gap, h-2*gap, 7, svg.Paint{Fill: fill})
			}
		}
	}
}

// outline is the path along those sides of a piece's cells that face outwards.
func outline(piece klotski.Piece) string {
	var path strings.Builder
	for _, c := range piece.Cells() {
		x, y := middleOf(c)
		for _, out := range []klotski.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
			if !piece.Covers(klotski.Cell{Row: c.Row + out.Row, Col: c.Col + out.Col}) {
				dx, dy := float64(out.Col)*squareSide/2, float64(out.Row)*squareSide/2
				path.WriteString(svg.Segment(x+dx-dy, y+dy-dx, x+dx+dy, y+dy+dx))
			}
		}
	}
	return path.String()
}
