package lab

import (
	"sort"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// grid is a plan for cards, each a picture of a board with some lines of text.
type grid struct {
	cols, rows int
	mini, cell screen.Size
	// scale is that of full boards, or 0 for miniatures.
	scale int
}

func (g grid) holds() int { return g.cols * g.rows }

// wide reports whether all the text under a board goes on one line.
func (g grid) wide() bool { return g.mini.W >= 24 }

// spread shares out the room that some cards leave over.
func (g grid) spread(count int, room screen.Size) grid {
	if count <= g.holds() {
		g.rows = (count + g.cols - 1) / g.cols
		g.cols = (count + g.rows - 1) / g.rows
	}
	g.cell = screen.Size{W: max((room.W+1)/g.cols, g.cell.W), H: max(min(room.H/g.rows, g.cell.H+2), g.cell.H)}
	return g
}

// boundless is more room than any board takes.
const boundless = 1000

func (p painter) tallestMini() int {
	return p.board.MiniSize(p.t, p.level.Start, screen.Size{W: boundless, H: boundless}).H
}

// legible is the fewest cells in which a miniature can be read.
const legible = 40

// cardWidth is room for the longest verdict.
const cardWidth = 11

// planGrid finds the largest boards with which some cards fit a room: full ones, or
// else miniatures.
func (p painter) planGrid(count, captions, minWidth int, room screen.Size) grid {
	var best grid
	for rows := 1; rows <= count && rows*(captions+2) <= room.H; rows++ {
		cols := (count + rows - 1) / rows
		cell := screen.Size{W: (room.W + gutter) / cols, H: room.H / rows}
		most := screen.Size{W: cell.W - max(gutter+1, cell.W/8), H: cell.H - captions}
		if size, scale := p.fullBoard(most); most.W >= minWidth && scale > best.scale {
			cell.H = min(cell.H, size.H+captions+1)
			best = grid{cols: cols, rows: rows, mini: size, cell: cell, scale: scale}
		}
	}
	if best.scale == 0 {
		return p.planMinis(count, captions, minWidth, room)
	}
	return best
}

// fullBoard returns the size and scale of the largest clear board that fits a room,
// or zeros. It must have the shape that it would have at any width, since boards
// that are folded to fit run into their neighbours.
func (p painter) fullBoard(room screen.Size) (size screen.Size, scale int) {
	at := func(w, h int) int { return p.board.Scale(p.level.Start, screen.Size{W: w, H: h}) }
	for size = room; size.H > 0; size.H-- {
		scale = at(size.W, size.H)
		if scale < widget.ClearScale {
			break
		}
		if scale == at(boundless, size.H) && scale > at(size.W, size.H-1) {
			size.W = sort.Search(size.W, func(w int) bool { return at(w, size.H) >= scale })
			return size, scale
		}
	}
	return screen.Size{}, 0
}

// planMinis finds the largest miniatures with which some cards fit a room, or else
// modest ones, of which only [grid.holds] fit.
func (p painter) planMinis(count, captions, minWidth int, room screen.Size) grid {
	tallest := p.tallestMini()
	plan := func(most screen.Size) grid {
		mini := p.board.MiniSize(p.t, p.level.Start, screen.Size{W: min(most.W, room.W), H: max(min(most.H, tallest), 1)})
		g, text := grid{mini: mini}, captions
		if g.wide() {
			text = min(captions, 2)
		}
		g.mini = screen.Size{W: min(mini.W, room.W), H: max(min(mini.H, room.H-text), 1)}
		g.cell = screen.Size{W: max(g.mini.W+max(gutter, min(g.mini.W/5, 3)), minWidth+1+min(room.W/60, 1)), H: g.mini.H + text}
		g.cols, g.rows = max((room.W-max(g.mini.W, minWidth))/g.cell.W, 0)+1, max(room.H/g.cell.H, 1)
		if (room.H+1)/(g.cell.H+1) == g.rows && g.rows > 1 {
			g.cell.H++
		}
		return g
	}
	// A modest miniature is narrow, unless it would have to be folded for that.
	best, wider := plan(screen.Size{W: 13, H: room.H - captions}), plan(screen.Size{W: 24, H: room.H - captions})
	if best.mini.H > wider.mini.H {
		best = wider
	}
	if small := plan(screen.Size{W: 10, H: room.H - captions}); small.mini.H < best.mini.H && small.mini.W*small.mini.H >= legible {
		best = small
	}
	count = min(count, best.holds()) // a larger one is as good if it shows as many
	for rows := 1; rows <= count && rows*(captions+2) <= room.H; rows++ {
		cols := (count + rows - 1) / rows
		g := plan(screen.Size{W: (room.W+gutter)/cols - gutter, H: room.H/rows - min(captions, 2)})
		if g.holds() >= count && g.mini.H <= room.H-captions && g.mini.W*g.mini.H > best.mini.W*best.mini.H {
			best = g
		}
	}
	return best
}

// card is a board under one line of text and above some others.
func (p painter) card(g grid, pic board.Picture, above string, below ...string) string {
	if g.wide() {
		pic.Letters, below = true, []string{strings.Join(below, " ")}
	}
	picture := p.board.Mini
	pic.Bare = true
	if g.scale > 0 {
		picture = p.board.Still
	}
	return widget.Stack(append([]string{above, picture(p.t, pic, g.mini)}, below...)...)
}

// lit marks the label of the selected card.
func (p painter) lit(g grid, label string) string {
	return p.t.Selected.Render(widget.Pad(p.t.Pointer+label, max(g.mini.W, 8, 1+ansi.StringWidth(label))))
}

// set lays cards out in rows.
func (g grid) set(cards []string) string {
	var rows []string
	for i, card := range cards {
		if i%g.cols == 0 {
			rows = append(rows, make([]string, g.cell.H)...)
		}
		for y, line := range strings.Split(widget.Fit(card, screen.Size{W: g.cell.W - 1, H: g.cell.H}), "\n") {
			rows[len(rows)-g.cell.H+y] += line + " "
		}
	}
	for i, row := range rows {
		rows[i] = strings.TrimRight(row, " ")
	}
	return widget.Stack(rows...)
}

// scroll returns the first card to show, so that a given one is the last or in
// the last row.
func (g grid) scroll(shown int) int {
	first := max(shown-g.holds()+1, 0)
	if g.rows == 1 {
		return first
	}
	return (first + g.cols - 1) / g.cols * g.cols
}
