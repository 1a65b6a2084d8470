package klotski

import (
	"cmp"
	"slices"
	"strings"

	"puzzlescope/engine/klotski"
	"puzzlescope/levels/klotski/cast"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/svg"
)

// The measures of a board in a figure.
const squareSide, rim = 60.0, 12.0

func figure(pic board.Picture) svg.Drawing {
	s := newTray(pic)
	d := s.vector()
	if pic.Bare || !pictured(s.layout) || inOrder(s.layout) {
		return d
	}
	const share = 0.4 // of the board's size, that the picture of the goal has
	goal, sheet := s.solved(), svg.Drawing{W: d.W*(1+share) + rim, H: d.H}
	sheet.Place(d, d.W/2, d.H/2, d.W, d.H)
	sheet.Place(goal.vector(), sheet.W-d.W*share/2, d.H/2, d.W*share, d.H*share)
	return sheet
}

func (s *tray) vector() svg.Drawing {
	l, goal := s.layout, s.layout.Homes()
	frame, floor := trayColours(s.kind)
	d := svg.Drawing{W: float64(l.Cols)*squareSide + 2*rim, H: float64(l.Rows)*squareSide + 2*rim}
	d.Rect(0, 0, d.W, d.H, rim, svg.Paint{Fill: svg.Colour(frame.RGB)})
	d.Rect(rim-2, rim-2, d.W-2*rim+4, d.H-2*rim+4, 4, svg.Paint{Fill: svg.Colour(floor.RGB)})
	if way := wayOut(l); way != 0 {
		x, y, w, h := boxOf(goal[0])
		out := step(klotski.Cell{}, way)
		d.Rect(x+float64(out.Col)*rim, y+float64(out.Row)*rim, w, h, 0, svg.Paint{Fill: svg.Colour(floor.RGB)})
	}
	carve(&d, l.Walls, 1, 0x5d5f63)
	for _, gate := range l.Gates {
		x, y := middleOf(gate)
		for _, dy := range []float64{-14, 0, 14} {
			d.Path(svg.Segment(x-squareSide/2+4, y+dy, x+squareSide/2-4, y+dy), svg.Line(svg.Colour(heroRed.RGB), 4))
		}
	}
	for i, piece := range l.Pieces {
		hue, _ := s.hue(i, goal)
		x, y, w, h := boxOf(piece)
		x, y = x+w/2, y+h/2
		if piece.Shape != "" {
			x, y = middleOf(elbow(piece))
		}
		if heading := s.heading(i); heading != 0 {
			x, y = vehicle(&d, piece, heading, hue.RGB)
		} else {
			carve(&d, piece.Cells(), 3, svg.Colour(hue.RGB))
		}
		ink := svg.Colour(canvas.Mix(canvas.InkOn(hue.RGB), hue.RGB, 12))
		if part := s.actors[i]; !part.Nameless {
			d.Text(x, y+18, 13, svg.Middle, ink, cmp.Or(piece.Name, part.Chinese))
			y -= 6
		}
		d.Text(x, y, 26, svg.Middle, ink, s.actors[i].Label)
	}
	// A goal that places many pieces would be a mesh over the whole board.
	if len(goal) == 1 && (s.kind != cast.Traffic || wayOut(l) == 0) {
		d.Path(outline(goal[0]), svg.Paint{Fill: svg.None, Stroke: goldRGB, Width: 2.5, Dashed: true})
	}
	return d
}

func boxOf(p klotski.Piece) (x, y, w, h float64) {
	return rim + float64(p.Col)*squareSide, rim + float64(p.Row)*squareSide, float64(p.Width) * squareSide, float64(p.Height) * squareSide
}

// vehicle draws a car or a truck from above, and returns the middle of its roof.
func vehicle(d *svg.Drawing, piece klotski.Piece, heading byte, paint uint32) (x, y float64) {
	left, top, w, h := boxOf(piece)
	length := max(w, h)
	// A part lies between two distances from the tail, a margin inside the lane.
	part := func(from, to, margin, radius float64, fill uint32) (x, y float64) {
		if heading == 'l' || heading == 'u' {
			from, to = length-to, length-from
		}
		x, y, across, down := left+from, top+margin, to-from, squareSide-2*margin
		if h > w {
			x, y, across, down = left+margin, top+from, down, across
		}
		d.Rect(x, y, across, down, radius, svg.Paint{Fill: svg.Colour(fill)})
		return x + across/2, y + down/2
	}
	const tyre = 0x0b0c0e
	glass := canvas.Mix(paint, 0, 72)
	part(18, 36, 4, 3, tyre)
	part(length-38, length-20, 4, 3, tyre)
	part(4, length-4, 7, 14, paint)
	if cast.IsTruck(piece) {
		part(length-34, length-20, 12, 5, glass)
		return part(4, length-48, 6, 4, canvas.Mix(paint, 0xffffff, 25))
	}
	part(20, length-30, 12, 10, glass)
	return part(31, length-47, 12, 4, paint)
}

func middleOf(c klotski.Cell) (x, y float64) {
	return rim + (float64(c.Col)+0.5)*squareSide, rim + (float64(c.Row)+0.5)*squareSide
}

// carve draws some cells as one rounded shape, a gap inside their edges. Each cell,
// each pair and each square of four gets a rectangle, so that no seam shows.
func carve(d *svg.Drawing, cells []klotski.Cell, gap float64, fill svg.Colour) {
	has := func(row, col int) bool { return slices.Contains(cells, klotski.Cell{Row: row, Col: col}) }
	for _, c := range cells {
		x, y := middleOf(c)
		for _, far := range []klotski.Cell{{}, {Col: 1}, {Row: 1}, {Row: 1, Col: 1}} {
			row, col := c.Row+far.Row, c.Col+far.Col
			if has(row, c.Col) && has(c.Row, col) && has(row, col) {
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
