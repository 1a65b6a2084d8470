package maze

import (
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine/maze"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/svg"
	"puzzlescope/tui/theme"
)

// cells says how each cell of a maze looks, at any scale.
type cells struct {
	maze.Grid
	marks
	inks inks
	// A wave has a ring for every so much that is spent, and perRamp rings from its first colour to its last.
	ringWidth, perRamp int
}

func cellsOf(th *theme.Theme, m marks) cells {
	g := m.level.Grid()
	span := g.Cols + g.Rows()
	ringWidth := max(span/26, 2)
	return cells{g, m, inksFor(th), ringWidth, max(span*3/5/ringWidth, 4)}
}

func (c cells) colour(cell int) canvas.Colour {
	switch r := c.roles[cell]; r {
	case unseen:
		return c.inks.ground(c.Cells[cell], c.inks.floor, 100)
	case done, doneBackward:
		return c.inks.ground(c.Cells[cell], c.inks.band(r, c.spent(cell)/c.ringWidth, c.perRamp), 70)
	default:
		return c.inks.of(r)
	}
}

// sign is the letter or the cost that a cell has, unless a score takes its place.
func (c cells) sign(cell int) string {
	switch r, cost := c.roles[cell], c.Cells[cell]; {
	case r == start, r == walker && c.sites != nil && cell == c.Start:
		return "S"
	case r == goal:
		return "G"
	case r == walker && c.sites == nil:
		return "●"
	case slices.Contains(c.visited, cell):
		return "✓"
	case cost != maze.Wall && cost != 1 && !c.reached(cell):
		return strconv.Itoa(int(cost))
	}
	return ""
}

// texture stands in for a cell's colour.
func (c cells) texture(cell int) string {
	r := c.roles[cell]
	if r == done && c.spent(cell)/c.ringWidth%2 == 1 {
		return ":"
	}
	return textureOf(r)
}

func textureOf(r role) string {
	return [...]string{unseen: " ", done: ".", doneBackward: "~", waiting: "o", onWay: "*", offered: "+", start: "S", goal: "G", walker: "@"}[r]
}

func (c cells) style(cell int, colour canvas.Colour) canvas.Style {
	if c.roles[cell] == unseen {
		return canvas.Style{FG: c.inks.mudText, BG: colour}
	}
	return c.inks.filled(c.roles[cell], colour)
}

// widest is the length of the longest score in a window.
func (c cells) widest(window canvas.Rect) (digits int) {
	for i := range window.W * window.H {
		digits = max(digits, len(c.number((window.Y+i/window.W)*c.Cols+window.X+i%window.W)))
	}
	return digits
}

// scored reports whether a layout has room for the scores.
func (l layout) scored(c cells) (all, some bool) {
	if l.w < 2 {
		return false, false
	}
	digits := c.widest(l.window)
	return digits < l.w, digits <= l.w
}

// paint draws in the middle of a canvas.
func (l layout) paint(th *theme.Theme, on *canvas.Canvas, m marks) {
	c, corner, solid := cellsOf(th, m), l.corner(on.Size()), board.Solid(th)
	all, some := l.scored(c)
	wall := '▒' // the path is what looks solid without colour
	if th.ASCII {
		wall = '#'
	}
	for i := range l.window.W * l.window.H {
		col, row := i%l.window.W, i/l.window.W
		cell, colour := l.spot(c, l.window.X+col, l.window.Y+row)
		x, top := corner.X+col*l.w, 2*corner.Y+row*l.h
		text, style := c.sign(cell), c.style(cell, colour)
		// Scores that fill their cells are written on every other one, or they would run together.
		if text == "" && (all || some && (cell/l.Cols+cell%l.Cols+l.Start/l.Cols+l.Start%l.Cols)%2 == 0) {
			text = c.number(cell)
		}
		switch block := (canvas.Rect{X: x, Y: top / 2, W: l.w, H: l.h / 2}); {
		case solid:
			for j := range l.w * l.h {
				on.Half(x+j%l.w, top+l.lead()+j/l.w, colour)
			}
		case l.Cells[cell] == maze.Wall:
			on.Fill(block, wall, canvas.Style{FG: c.inks.road, BG: colour})
		case th.Depth != theme.NoColour:
			on.Fill(block, ' ', style)
		case text == "" || l.w == 1 && c.roles[cell] != unseen:
			text, style.Underline = c.texture(cell), false
			fallthrough
		default:
			if c.roles[cell] == unseen && text != " " && l.w > 1 && m.sites != nil {
				text = "~" + text // or a cost would look like a score
			}
			on.Fill(block, ' ', canvas.Style{Reverse: style.Reverse})
		}
		if y := (top + l.h/2) / 2; l.h > 1 && strings.TrimSpace(text) != "" {
			if !solid {
				y = (top + l.h/2 - 1) / 2
			}
			on.Centre(x, y, l.w, text, style)
		}
	}
	// A renderer clears the blanks at the end of a line, which not every terminal does in colour.
	for size, y := l.size(), 0; solid && y < size.H; y++ {
		if x := corner.X + size.W - 1; on.Empty(x, corner.Y+y) && on.BG(x, corner.Y+y) != 0 {
			on.Over(x, corner.Y+y, '█', on.BG(x, corner.Y+y))
		}
	}
}

// spot returns the cell that stands for a spot, and the spot's colour. Of several cells it is
// the one that matters most, and the more of them are walls the more it has their colour.
func (l layout) spot(c cells, col, row int) (cell int, colour canvas.Colour) {
	cell = row*l.shrink*l.Cols + col*l.shrink
	if l.shrink == 1 {
		return cell, c.colour(cell)
	}
	walls, count, wall := 0, 0, 0
	for y := row * l.shrink; y < min((row+1)*l.shrink, l.Rows()); y++ {
		for i := y*l.Cols + col*l.shrink; i < y*l.Cols+min((col+1)*l.shrink, l.Cols); i++ {
			if count++; l.Cells[i] == maze.Wall {
				walls, wall = walls+1, i
			} else if l.Cells[cell] == maze.Wall || c.roles[i] > c.roles[cell] {
				cell = i
			}
		}
	}
	if 4*walls >= 3*count && c.roles[cell] < waiting && c.inks.th.Depth < theme.Colours256 {
		cell = wall
	}
	if colour = c.colour(cell); c.roles[cell] < waiting && c.inks.th.Depth >= theme.Colours256 {
		colour = c.inks.mix(colour, c.inks.wall, 100*walls*walls/(count*count))
	}
	return cell, colour
}

// mazeFigure draws each run of one colour as one shape, which keeps a large maze's file small.
func mazeFigure(th *theme.Theme, m marks) svg.Drawing {
	const side = 40.0
	c := cellsOf(th, m)
	d := svg.Drawing{W: side * float64(c.Cols), H: side * float64(c.Rows())}
	at := func(cell int) (x, y float64) { return side * float64(cell%c.Cols), side * float64(cell/c.Cols) }
	for cell := 0; cell < len(c.Cells); {
		colour, run := c.colour(cell), 1
		for (cell+run)%c.Cols > 0 && c.colour(cell+run) == colour {
			run++
		}
		x, y := at(cell)
		d.Rect(x, y, side*float64(run)+1, side+1, 0, svg.Paint{Fill: svg.Colour(colour.RGB())}) // a little large, so that no seam shows
		cell += run
	}
	for cell := range c.Cells {
		text, size := c.sign(cell), 0.6*side
		if c.roles[cell] == unseen {
			size = 0.45 * side
		}
		if text == "" {
			text = c.number(cell)
			size = min(0.5*side, 1.5*side/float64(max(len(text), 1)))
		}
		if x, y := at(cell); text != "" && (len(c.Cells) <= board.MostScored || c.roles[cell] >= start) {
			d.Text(x+side/2, y+side/2, size, svg.Middle, svg.Colour(c.style(cell, c.colour(cell)).FG.RGB()), text)
		}
	}
	return d
}
