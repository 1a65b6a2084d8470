package klotskiview

import (
	"strings"

	"charm.land/lipgloss/v2"

	"puzzlescope/engine/klotski"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/view/board"
	"puzzlescope/internal/view/canvas"
	"puzzlescope/internal/view/theme"
)

// painter draws a board in one theme.
type painter struct {
	*canvas.Canvas
	grid
	th      *theme.Theme
	solid   bool // filled shapes, and not outlines
	chinese bool // Chinese characters may be drawn
	dimmed  bool // all pieces are dark but the one that moved

	paper, ink, wood, well, stone, gold canvas.Colour
	ranks                               [3]canvas.Colour
}

func newPainter(th *theme.Theme, c *canvas.Canvas, g grid) *painter {
	pick := func(rgb uint32, ansi256, ansi16 uint8) canvas.Colour {
		return canvas.Pick(th, canvas.Hue(rgb, ansi256, ansi16))
	}
	return &painter{
		Canvas: c, grid: g, th: th, solid: th.Depth != theme.NoColour, chinese: !th.ASCII || th.Lang == i18n.Chinese,
		paper: pick(0xf5e6c8, 230, 15), ink: pick(0x2b2118, 235, 0), wood: pick(0x8b6914, 94, 3),
		well: pick(0x3a2a14, 234, 0), stone: pick(0x5d5f63, 240, 8), gold: pick(0xb8860b, 178, 11),
		ranks: [...]canvas.Colour{hero: pick(0xc0392b, 124, 1), general: pick(0x2e6e50, 29, 2), private: pick(0x8a7355, 101, 7)},
	}
}

// gleam is gold as it shines against the dark of the well.
func (p *painter) gleam() canvas.Colour {
	if p.solid && p.th.Depth == theme.TrueColour {
		return canvas.Pick(p.th, canvas.Hue(0xf0c24b, 0, 0))
	}
	return p.gold
}

// The heading of chapter 50 of the Romance, where Guan Yu lets Cao Cao go, is
// followed by a poem that begins with these lines. They read from the right.
const (
	rightLine = "曹瞒兵败走华容"
	leftLine  = "正与关公狭路逢"
)

// scroll mounts the board on a hand scroll, if there is room for one.
func (p *painter) scroll(room board.Size) {
	frame := p.frame()
	const rod = 3
	margin := min((room.W-frame.W)/2-rod, max(6, p.cell.W-1)&^1)
	if margin < 2 {
		return
	}
	sheet := frame.Grow(margin, min((room.H-frame.H)/2, 1))
	if p.solid {
		p.sheet(sheet, sheet.H > frame.H)
	}
	p.rod(sheet.X-rod, sheet, room)
	p.rod(sheet.X+sheet.W, sheet, room)
	if margin < 4 || !p.chinese {
		return
	}
	style := canvas.Style{FG: p.wood}
	if p.solid {
		style.FG = p.ink
	}
	stride := max(min((frame.H-2)/7, 4), 1)
	top, inset := frame.Y+(frame.H-6*stride-1)/2, (margin-2)/2
	if frame.H >= 7 {
		for i, r := range []rune(rightLine) {
			p.Text(sheet.X+sheet.W-inset-2, top+i*stride, string(r), style)
			p.Text(sheet.X+inset, top+i*stride, string([]rune(leftLine)[i]), style)
		}
	}
}

// sheet draws the paper, edged with silk.
func (p *painter) sheet(sheet canvas.Rect, edged bool) {
	p.Fill(sheet, ' ', canvas.Style{BG: p.paper})
	if edged {
		silk := p.ranks[general].Darker(15)
		p.Fill(canvas.Rect{X: sheet.X, Y: sheet.Y, W: sheet.W, H: 1}, '▆', canvas.Style{FG: p.paper, BG: silk})
		p.Fill(canvas.Rect{X: sheet.X, Y: sheet.Y + sheet.H - 1, W: sheet.W, H: 1}, '▂', canvas.Style{FG: silk, BG: p.paper})
	}
}

// rod draws a rolled-up end of the scroll, three columns wide, and its knobs.
func (p *painter) rod(x int, sheet canvas.Rect, room board.Size) {
	if p.solid {
		roll := p.paper.Darker(14)
		if roll == p.paper {
			roll = p.wood
		}
		column := canvas.Rect{X: x, Y: sheet.Y, W: 1, H: sheet.H}
		for _, cell := range [...]struct{ left, right int }{{32, 12}, {0, 6}, {20, 42}} {
			p.Fill(column, '▌', canvas.Style{FG: roll.Darker(cell.left), BG: roll.Darker(cell.right)})
			column.X++
		}
	} else {
		p.Box(canvas.Rect{X: x, Y: sheet.Y, W: 3, H: sheet.H}, lipgloss.RoundedBorder(), canvas.Style{FG: p.wood})
	}
	if sheet.Y == 0 || sheet.Y+sheet.H >= room.H {
		return
	}
	top, bottom := " ╻ ", " ╹ "
	if p.solid {
		top, bottom = "▗█▖", "▝█▘"
	}
	p.Text(x, sheet.Y-1, top, canvas.Style{FG: p.wood})
	p.Text(x, sheet.Y+sheet.H, bottom, canvas.Style{FG: p.wood})
}

// board draws all that never moves: frame, floor, goal and walls.
func (p *painter) board(s *scene) {
	if p.solid {
		p.woodenFrame()
	} else {
		p.Box(p.rim(), lipgloss.DoubleBorder(), canvas.Style{FG: p.wood})
	}
	if home, ok := heroAtHome(s.layout); ok {
		p.goalMarks(s.layout, home)
	}
	for _, c := range squares(klotski.Piece{Height: s.layout.Rows, Width: s.layout.Cols}) {
		if square := p.square(c); s.dotted || !p.solid {
			p.Over(square.X+square.W/2, square.Y+square.H/2, '.', p.ranks[private])
		}
	}
	for _, wall := range s.layout.Walls {
		p.wall(p.square(wall))
	}
}

// rim is the ring of cells just outside the pieces' reach.
func (p *painter) rim() canvas.Rect {
	rim := p.floor.Grow(1, 1)
	if !p.solid { // outlines need no gap before the first column
		rim.X, rim.W = rim.X+1, rim.W-1
	}
	return rim
}

func (p *painter) woodenFrame() {
	frame := p.frame()
	p.Fill(frame, ' ', canvas.Style{BG: p.wood})
	lit, shaded := canvas.Style{FG: p.wood.Lighter(25), BG: p.wood}, canvas.Style{FG: p.wood.Darker(35), BG: p.wood}
	p.Fill(canvas.Rect{X: frame.X, Y: frame.Y, W: 1, H: frame.H}, '▎', lit)
	p.Fill(canvas.Rect{X: frame.X + frame.W - 1, Y: frame.Y, W: 1, H: frame.H}, '▊', canvas.Style{FG: p.wood, BG: shaded.FG})
	p.Fill(canvas.Rect{X: frame.X, Y: frame.Y, W: frame.W, H: 1}, '▔', lit)
	p.Fill(canvas.Rect{X: frame.X, Y: frame.Y + frame.H - 1, W: frame.W, H: 1}, '▁', shaded)
	p.Fill(p.floor, ' ', canvas.Style{BG: p.well})
	if p.cell.H == smallest { // these pieces have no gap of their own below them
		p.Fill(canvas.Rect{X: p.floor.X, Y: p.floor.Y + p.floor.H, W: p.floor.W, H: 1}, '▀', canvas.Style{FG: p.well, BG: p.wood})
	}
}

func (p *painter) wall(square canvas.Rect) {
	square.W++
	if !p.solid {
		p.Fill(square, '▓', canvas.Style{FG: p.stone})
		return
	}
	// Courses of brick, with the joints staggered.
	mortar := p.stone.Darker(45)
	if mortar == p.stone {
		mortar = p.well
	}
	for y := square.Y; y < square.Y+square.H; y++ {
		for x := square.X; x < square.X+square.W; x++ {
			p.Set(x, y, []rune("┴─┬─")[(x+2*y)&3], canvas.Style{FG: mortar, BG: p.stone})
		}
	}
}

// goalMarks shows where the hero must go. A goal by an edge is a gate in the
// frame; one inland has pointers on the frame, which show even when it is covered.
func (p *painter) goalMarks(l klotski.Layout, home klotski.Piece) {
	goal, outer := p.block(home), p.rim()
	left, right, top, bottom := outer.X, outer.X+outer.W-1, outer.Y, outer.Y+outer.H-1
	style := canvas.Style{FG: p.ranks[hero], Bold: true}
	if p.solid {
		left, style.BG = left-1, p.paper
	} else {
		goal.W++
	}
	switch {
	case home.Row+home.Height == l.Rows:
		p.gate(canvas.Rect{X: goal.X, Y: bottom, W: goal.W, H: 1}, "▼", style)
	case home.Row == 0:
		p.gate(canvas.Rect{X: goal.X, Y: top, W: goal.W, H: 1}, "▲", style)
	case home.Col+home.Width == l.Cols:
		p.gate(canvas.Rect{X: right, Y: goal.Y, W: outer.X - left + 1, H: goal.H}, "▶", style)
	case home.Col == 0:
		p.gate(canvas.Rect{X: left, Y: goal.Y, W: outer.X - left + 1, H: goal.H}, "◀", style)
	default:
		pointer := canvas.Style{FG: p.gleam(), Bold: true}
		for x := goal.X; x < goal.X+goal.W; x += 2 {
			p.Text(x, top, "▾", pointer)
			p.Text(x, bottom, "▴", pointer)
		}
		for y := goal.Y; y < goal.Y+goal.H; y++ {
			p.Text(outer.X, y, "▸", pointer)
			p.Text(right, y, "◂", pointer)
		}
		p.Centre(goal.X, goal.Y+goal.H/2, goal.W, p.th.T("GOAL"), pointer)
		p.Box(goal, lipgloss.Border{TopLeft: "┌", TopRight: "┐", BottomLeft: "└", BottomRight: "┘"}, pointer)
	}
}

// gate opens a stretch of the frame as the way out.
func (p *painter) gate(stretch canvas.Rect, arrow string, style canvas.Style) {
	p.Fill(stretch, ' ', style)
	word, chinese := "EXIT", "出口"
	if stretch.H > 1 {
		lines := strings.Split(chinese, "")
		if !p.solid || p.th.Lang != i18n.Chinese {
			lines = strings.Split(word, "")
		}
		if len(lines) > stretch.H {
			lines = []string{arrow}
		}
		for i, line := range lines {
			p.Centre(stretch.X, stretch.Y+(stretch.H-len(lines))/2+i, stretch.W, line, style)
		}
		return
	}
	if p.th.Lang == i18n.Chinese {
		word = chinese
	}
	for _, text := range [...]string{arrow + "  " + word + "  " + arrow, word, chinese} {
		if canvas.Width(text) <= stretch.W {
			p.Centre(stretch.X, stretch.Y, stretch.W, text, style)
			return
		}
	}
}

func arrowFor(direction byte) string {
	return [...]string{"▲", "▼", "◀", "▶"}[strings.IndexByte(directions, direction)]
}

// arrow marks one square of a route.
func (p *painter) arrow(s sign) {
	square := p.square(s.Cell)
	p.Centre(square.X, square.Y+square.H/2, square.W, strings.Repeat(arrowFor(s.direction), max(square.W/3&^1, 2)), canvas.Style{FG: p.gleam(), Bold: true})
}

// finish returns the picture. In ASCII, shapes keep their colours and lose their fine edges.
func (p *painter) finish() *canvas.Canvas {
	if p.th.ASCII && p.solid {
		p.Flatten()
	}
	return p.Canvas
}
