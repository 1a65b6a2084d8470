package klotski

import (
	"strings"

	"charm.land/lipgloss/v2"

	"puzzlescope/i18n"
	"puzzlescope/levels/klotski/cast"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

// painter draws a board in one theme.
type painter struct {
	*canvas.Canvas
	grid
	room    board.Size
	th      *theme.Theme
	kind    cast.Kind
	solid   bool // filled shapes, and not outlines
	chinese bool // Chinese characters may be drawn
	dimmed  bool // all pieces are dark but the one that moved
	roomy   bool // there may be more than the frame

	paper, ink, wood, well, stone, gold canvas.Colour
}

func newPainter(th *theme.Theme, c *canvas.Canvas, k cast.Kind) *painter {
	pick := func(rgb uint32, ansi256, ansi16 uint8) canvas.Colour {
		return canvas.Pick(th, canvas.Hue(rgb, ansi256, ansi16))
	}
	frame, floor := trayColours(k)
	return &painter{
		Canvas: c, room: c.Size(), th: th, kind: k,
		solid: th.Depth != theme.NoColour, chinese: !th.ASCII || th.Lang == i18n.Chinese,
		paper: pick(0xf5e6c8, 230, 15), ink: pick(0x2b2118, 235, 0), wood: canvas.Pick(th, frame),
		well: canvas.Pick(th, floor), stone: pick(0x5d5f63, 240, 8), gold: pick(0xb8860b, 178, 11),
	}
}

func (p *painter) pick(hue theme.Colour) canvas.Colour { return canvas.Pick(p.th, hue) }

// face is the colour of a piece that has not just moved.
func (p *painter) face(hue theme.Colour) canvas.Colour {
	if p.dimmed {
		return p.pick(hue).Darker(35)
	}
	return p.pick(hue)
}

// gleam is gold as it shines against the dark of the well.
func (p *painter) gleam() canvas.Colour {
	if p.solid && p.th.Depth == theme.TrueColour {
		return canvas.Pick(p.th, canvas.Hue(goldRGB, 0, 0))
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
func (p *painter) scroll() {
	frame, room := p.frame(), p.room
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
		silk := p.pick(robes[0]).Darker(15)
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
func (p *painter) board(s *tray) {
	if p.solid {
		p.woodenFrame()
	} else {
		p.Box(p.rim(), lipgloss.DoubleBorder(), canvas.Style{FG: p.wood})
	}
	if p.kind == cast.Traffic && p.solid {
		p.bays(s.layout)
	}
	for _, c := range squares(s.layout) {
		if square := p.square(c); s.dotted || !p.solid {
			p.Over(square.X+square.W/2, square.Y+square.H/2, '.', p.pick(woods[0]))
		}
	}
	for _, gate := range s.layout.Gates {
		p.bars(p.square(gate))
	}
	p.goalMarks(s)
	for _, wall := range s.layout.Walls {
		p.wall(p.square(wall))
	}
}

// bars draws a gate, in the colour of the piece that may pass it.
func (p *painter) bars(square canvas.Rect) {
	square.W++
	style := canvas.Style{FG: p.pick(heroRed).Lighter(25)}
	if p.solid {
		style.BG = p.well
	}
	p.Fill(square, '═', style)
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
	if p.gapAbove() { // these pieces have no gap of their own below them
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
