// Package canvas is a grid of terminal cells to draw on in any order. It writes
// an escape sequence only where the style changes, which makes a frame far
// cheaper than styling each cell would.
package canvas

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// Style is how a cell looks.
type Style struct {
	FG, BG                   Colour
	Bold, Reverse, Underline bool
}

// Size is a width and a height in terminal cells.
type Size struct{ W, H int }

// Holds reports whether something of the other size fits in this one.
func (s Size) Holds(other Size) bool { return other.W <= s.W && other.H <= s.H }

// Shortfall measures how far a room is from holding a size. A row counts double,
// being twice as tall as a column is wide.
func (s Size) Shortfall(need Size) int { return max(need.W-s.W, 0) + 2*max(need.H-s.H, 0) }

// Rect is a block of cells.
type Rect struct{ X, Y, W, H int }

// Has reports whether a cell is in the block.
func (r Rect) Has(x, y int) bool { return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H }

// Grow returns the block with a margin on each side.
func (r Rect) Grow(x, y int) Rect { return Rect{r.X - x, r.Y - y, r.W + 2*x, r.H + 2*y} }

// covered marks the cell under the right half of a wide character.
const covered = -1

type cell struct {
	r rune // 0 is a space, so a new canvas needs no filling
	Style
}

// Canvas is the grid. Whatever is drawn outside it is dropped.
type Canvas struct {
	w, h  int
	cells []cell
}

// New returns a blank canvas.
func New(w, h int) *Canvas {
	w, h = max(w, 0), max(h, 0)
	return &Canvas{w, h, make([]cell, w*h)}
}

// Size returns what [New] was given.
func (c *Canvas) Size() Size { return Size{c.w, c.h} }

// Paste draws another canvas with its top left at a cell.
func (c *Canvas) Paste(x, y int, other *Canvas) {
	for i, cell := range other.cells {
		if cell.r != covered {
			c.Text(x+i%other.w, y+i/other.w, string(max(cell.r, ' ')), cell.Style)
		}
	}
}

func (c *Canvas) has(x, y int) bool { return Rect{0, 0, c.w, c.h}.Has(x, y) }

// Set draws a character one cell wide.
func (c *Canvas) Set(x, y int, r rune, style Style) {
	if !c.has(x, y) {
		return
	}
	// Half of a wide character cannot be shown, so the other half goes too.
	i := y*c.w + x
	if c.cells[i].r == covered {
		c.cells[i-1].r = 0
	} else if x+1 < c.w && c.cells[i+1].r == covered {
		c.cells[i+1].r = 0
	}
	c.cells[i] = cell{r, style}
}

// Over draws a character on the background that is already there.
func (c *Canvas) Over(x, y int, r rune, fg Colour) { c.Set(x, y, r, Style{FG: fg, BG: c.BG(x, y)}) }

// At returns what a cell shows. A blank one has a space or less.
func (c *Canvas) At(x, y int) (rune, Style) {
	if !c.has(x, y) {
		return 0, Style{}
	}
	return c.cells[y*c.w+x].r, c.cells[y*c.w+x].Style
}

// BG returns a cell's background.
func (c *Canvas) BG(x, y int) Colour {
	_, style := c.At(x, y)
	return style.BG
}

// Empty reports whether a cell shows only its background.
func (c *Canvas) Empty(x, y int) bool {
	return c.has(x, y) && (c.cells[y*c.w+x].r == 0 || c.cells[y*c.w+x].r == ' ')
}

// Fill draws a character in every cell of a block.
func (c *Canvas) Fill(block Rect, r rune, style Style) {
	for y := block.Y; y < block.Y+block.H; y++ {
		for x := block.X; x < block.X+block.W; x++ {
			c.Set(x, y, r, style)
		}
	}
}

// Box draws a border just inside a block, on the background that is there.
func (c *Canvas) Box(block Rect, border lipgloss.Border, style Style) {
	left, right, top, bottom := block.X, block.X+block.W-1, block.Y, block.Y+block.H-1
	for x := left + 1; x < right; x++ {
		c.Text(x, top, border.Top, style)
		c.Text(x, bottom, border.Bottom, style)
	}
	for y := top + 1; y < bottom; y++ {
		c.Text(left, y, border.Left, style)
		c.Text(right, y, border.Right, style)
	}
	c.Text(left, top, border.TopLeft, style)
	c.Text(right, top, border.TopRight, style)
	c.Text(left, bottom, border.BottomLeft, style)
	c.Text(right, bottom, border.BottomRight, style)
}

// Text writes a line and returns the column after it. A style with no
// background keeps the one that is there.
func (c *Canvas) Text(x, y int, text string, style Style) int {
	for _, r := range text {
		width, s := runeWidth(r), style
		if s.BG == 0 {
			s.BG = c.BG(x, y)
		}
		switch {
		case width == 1:
			c.Set(x, y, r, s)
		case width == 2 && c.has(x, y) && c.has(x+1, y):
			c.Set(x+1, y, ' ', s)
			c.Set(x, y, r, s)
			c.cells[y*c.w+x+1].r = covered
		}
		x += width
	}
	return x
}

// Centre writes a line in the middle of the w columns from x.
func (c *Canvas) Centre(x, y, w int, text string, style Style) {
	c.Text(x+(w-Width(text))/2, y, text, style)
}

// Fitting returns the first of some texts that is no wider than w, or else "".
func Fitting(w int, texts ...string) string {
	for _, text := range texts {
		if Width(text) <= w {
			return text
		}
	}
	return ""
}

// Width is how many cells [Canvas.Text] gives a line.
func Width(text string) int {
	width := 0
	for _, r := range text {
		width += runeWidth(r)
	}
	return width
}

// runeWidth is 0 for whatever cannot stand in a cell alone: controls, and the
// marks, flags and skin tones that would fuse with a neighbour.
func runeWidth(r rune) int {
	switch {
	case r >= ' ' && r <= '~', r >= '─' && r <= '▟':
		return 1
	case !unicode.IsGraphic(r), unicode.In(r, unicode.M, unicode.Regional_Indicator), r >= 0x1f3fb && r <= 0x1f3ff:
		return 0
	}
	return ansi.StringWidth(string(r))
}

// String returns the rows at their full width. Each closes its own style.
func (c *Canvas) String() string {
	out := make([]byte, 0, 4*len(c.cells))
	for y := range c.h {
		if y > 0 {
			out = append(out, '\n')
		}
		out = appendRow(out, c.cells[y*c.w:(y+1)*c.w])
	}
	return string(out)
}

// Trimmed is [Canvas.String] without blank rows at either end, or blanks at the
// ends of rows.
func (c *Canvas) Trimmed() string {
	var out []byte
	for y := range c.h {
		row := c.cells[y*c.w : (y+1)*c.w]
		for len(row) > 0 && row[len(row)-1].blank() {
			row = row[:len(row)-1]
		}
		out = append(appendRow(out, row), '\n')
	}
	return string(bytes.Trim(out, "\n"))
}

func (c cell) blank() bool { return (c.r == 0 || c.r == ' ') && c.BG == 0 && !c.Reverse }

func appendRow(out []byte, row []cell) []byte {
	var pen Style
	for _, cell := range row {
		if cell.r == covered {
			continue
		}
		if cell.r <= ' ' && !cell.Reverse && !cell.Underline {
			// A space shows only its background, so the rest of the pen can stay.
			cell.r, cell.FG, cell.Bold = ' ', pen.FG, pen.Bold
		}
		if cell.FG == basic {
			cell.Bold = false // many terminals show bold black as grey
		}
		if cell.Style != pen {
			out, pen = change(out, pen, cell.Style), cell.Style
		}
		out = utf8.AppendRune(out, max(cell.r, ' '))
	}
	if pen != (Style{}) {
		out = append(out, ansi.ResetStyle...)
	}
	return out
}

func change(out []byte, from, to Style) []byte {
	if to == (Style{}) {
		return append(out, ansi.ResetStyle...)
	}
	out = append(out, "\x1b["...)
	if from.Bold && !to.Bold || from.Reverse && !to.Reverse || from.Underline && !to.Underline {
		out, from = numbers(out, 0), Style{}
	}
	if to.Bold && !from.Bold {
		out = numbers(out, 1)
	}
	if to.Underline && !from.Underline {
		out = numbers(out, 4)
	}
	if to.Reverse && !from.Reverse {
		out = numbers(out, 7)
	}
	if to.FG != from.FG {
		out = to.FG.sgr(out, 30)
	}
	if to.BG != from.BG {
		out = to.BG.sgr(out, 40)
	}
	out[len(out)-1] = 'm'
	return out
}

// Flatten turns each block character into a space of the colour that fills most of it.
func (c *Canvas) Flatten() {
	for i := range c.cells {
		if cell := &c.cells[i]; cell.r >= '▀' && cell.r <= '▟' {
			if strings.ContainsRune("▄▅▆▇█▉▊▋▌▙▛▜▟", cell.r) {
				cell.BG = cell.FG
			}
			cell.r = ' '
		}
	}
}

// Bar draws a length in cells to the nearest eighth. Only 0 draws nothing.
func Bar(cells float64) string {
	if cells <= 0 {
		return ""
	}
	eighths := max(int(8*cells+0.5), 1)
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}
