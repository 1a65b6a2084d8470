package lab

import (
	"strings"

	"puzzlescope/internal/view/board"
	"puzzlescope/tui/internal/ui"
)

// grid is a plan for cards, each a picture of a board with some lines of text.
type grid struct {
	cols, rows int
	mini, cell ui.Size
	// stills says that the pictures are whole boards, with their text centred.
	stills bool
}

func (g grid) holds() int { return g.cols * g.rows }

// cardWidth is room for the longest verdict.
const cardWidth = 11

// planGrid finds the largest miniatures with which some cards fit a room, or else
// modest ones, of which only [grid.holds] fit.
func (p painter) planGrid(count, captions, minWidth int, room ui.Size) grid {
	position := p.level.Start
	tallest := p.board.MiniSize(p.t, position, ui.Size{W: 1000, H: 1000}).H
	plan := func(most ui.Size) grid {
		mini := p.board.MiniSize(p.t, position, ui.Size{W: min(most.W, room.W), H: max(min(most.H, tallest), 1)})
		mini = ui.Size{W: min(mini.W, room.W), H: max(min(mini.H, room.H-captions), 1)}
		cell := ui.Size{W: max(mini.W+gutter, minWidth+1), H: mini.H + captions}
		g := grid{cols: max((room.W+gutter)/cell.W, 1), rows: max(room.H/cell.H, 1), mini: mini, cell: cell}
		if g.cols > 1 && (g.cols-1)*cell.W+max(mini.W, minWidth) > room.W {
			g.cols--
		}
		if (room.H+1)/(cell.H+1) == g.rows && g.rows > 1 {
			g.cell.H++
		}
		return g
	}
	// A modest miniature is narrow, unless it would have to change its shape for that.
	best, wider := plan(ui.Size{W: 16, H: room.H - captions}), plan(ui.Size{W: 24, H: room.H - captions})
	if best.mini.H != wider.mini.H {
		best = wider
	}
	for rows := 1; rows <= count && rows*(captions+2) <= room.H; rows++ {
		cols := (count + rows - 1) / rows
		g := plan(ui.Size{W: (room.W+gutter)/cols - gutter, H: room.H/rows - captions})
		if g.holds() >= count && g.mini.W*g.mini.H > best.mini.W*best.mini.H {
			best = g
		}
	}
	return best
}

// planStills divides a room between some cards with whole boards, if they fit.
func (p painter) planStills(count, captions, rows int, room ui.Size) (grid, bool) {
	cols := (count + rows - 1) / rows
	cell := ui.Size{W: (room.W + 1) / cols, H: room.H / rows}
	mini := ui.Size{W: cell.W - 1, H: cell.H - captions}
	return grid{cols, rows, mini, cell, true}, mini.Holds(p.board.MinSize(p.level.Start, mini))
}

// card is a board under one line of text and above some others.
func (p painter) card(g grid, pic board.Picture, above string, below ...string) string {
	if !g.stills {
		return lines(append([]string{above, p.board.Mini(p.t, pic, g.mini)}, below...)...)
	}
	pic.Letters = true
	return lines(centred(above, g.mini.W), p.picture(pic, g.mini), centred(strings.Join(below, " "), g.mini.W))
}

// lit marks the label of the selected card.
func (p painter) lit(g grid, label string) string {
	if g.stills {
		return p.t.Selected.Render(" " + p.t.Pointer + label + " ")
	}
	return p.t.Selected.Render(ui.Pad(p.t.Pointer+label, max(g.mini.W, 8)))
}

// set lays cards out in rows.
func (g grid) set(cards []string) string {
	var rows []string
	for i, card := range cards {
		if i%g.cols == 0 {
			rows = append(rows, make([]string, g.cell.H)...)
		}
		for y, line := range strings.Split(ui.Fit(card, ui.Size{W: g.cell.W - 1, H: g.cell.H}), "\n") {
			rows[len(rows)-g.cell.H+y] += line + " "
		}
	}
	for i, row := range rows {
		rows[i] = strings.TrimRight(row, " ")
	}
	return lines(rows...)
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
