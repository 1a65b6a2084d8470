package klotski

import (
	"strings"

	"charm.land/lipgloss/v2"

	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/klotski/cast"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

// goalMarks shows where the goal's pieces must go. One rectangle by an edge has an
// exit in the frame; inland it has pointers on the frame, which show even when the
// place is covered. Any other goal is shaded on the floor.
func (p *painter) goalMarks(s *tray) {
	homes := s.layout.Homes()
	if len(homes) == 0 || p.kind == cast.Numbers {
		return
	}
	if pictured(s.layout) {
		for _, home := range homes {
			p.shade(home, p.pick(s.actors[s.layout.Index(home.Letter)].hue))
		}
		return
	}
	goal, outer := p.block(homes[0]), p.rim()
	left, right, top, bottom := outer.X, outer.X+outer.W-1, outer.Y, outer.Y+outer.H-1
	style := canvas.Style{FG: p.pick(heroRed), Bold: true}
	if p.solid {
		left, style.BG = left-1, p.paper
	} else {
		goal.W++
	}
	var stretch canvas.Rect
	way := wayOut(s.layout)
	switch way {
	case 'd':
		stretch = canvas.Rect{X: goal.X, Y: bottom, W: goal.W, H: 1}
	case 'u':
		stretch = canvas.Rect{X: goal.X, Y: top, W: goal.W, H: 1}
	case 'r':
		stretch = canvas.Rect{X: right, Y: goal.Y, W: outer.X - left + 1, H: goal.H}
	case 'l':
		stretch = canvas.Rect{X: left, Y: goal.Y, W: outer.X - left + 1, H: goal.H}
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
		p.Centre(goal.X, goal.Y+goal.H/2, goal.W, canvas.Fitting(goal.W, p.th.T("GOAL")), pointer)
		p.Box(goal, lipgloss.Border{TopLeft: "┌", TopRight: "┐", BottomLeft: "└", BottomRight: "┘"}, pointer)
		return
	}
	if p.kind == cast.Traffic {
		p.road(stretch, way)
	} else {
		p.exit(stretch, arrowFor(way), style)
	}
}

// shade marks the floor under a piece's place in the goal.
func (p *painter) shade(home klotski.Piece, colour canvas.Colour) {
	ghost, grain := p.silhouette(home), '·'
	switch {
	case p.th.ASCII:
		grain = ':'
	case p.th.Depth != theme.TrueColour:
		grain = '░'
	}
	ghost.each(func(x, y int) {
		if p.th.Depth == theme.TrueColour {
			p.Set(x, y, grain, canvas.Style{FG: colour.Lighter(45), BG: colour.Darker(50)})
		} else {
			p.Over(x, y, grain, colour)
		}
	})
}

func (p *painter) exitWord() string {
	if p.th.Lang == i18n.Chinese {
		return "出口"
	}
	return "EXIT"
}

// exit opens a stretch of the frame as the way out.
func (p *painter) exit(stretch canvas.Rect, arrow string, style canvas.Style) {
	p.Fill(stretch, ' ', style)
	word := p.exitWord()
	if stretch.H > 1 || stretch.W <= 2 {
		lines := strings.Split(word, "")
		if len(lines) > stretch.H || canvas.Width(lines[0]) > stretch.W {
			lines = []string{arrow}
		}
		for i, line := range lines {
			p.Centre(stretch.X, stretch.Y+(stretch.H-len(lines))/2+i, stretch.W, line, style)
		}
		return
	}
	p.Centre(stretch.X, stretch.Y, stretch.W, canvas.Fitting(stretch.W, arrow+"  "+word+"  "+arrow, word, arrow), style)
}

// drawGoal draws the solved board in the inset, if there is one. It has a painter of
// its own, since it changes the grid.
func (s *tray) drawGoal(p painter) {
	inset := p.inset
	if inset.W == 0 {
		return
	}
	p.Centre(inset.X, inset.Y-1, inset.W, p.th.T("GOAL"), canvas.Style{FG: canvas.Shade(p.th, canvas.Hue(0x966a00, 94, 3), canvas.Hue(0xe6b450, 179, 11)), Bold: true})
	goal := s.solved()
	if inset.H == goal.layout.Rows {
		p.grid = tinyGrid(s.layout)
		p.floor.X, p.floor.Y = inset.X, inset.Y
		p.well = p.pick(goalCard) // with no frame round it, a dark floor is lost on a dark screen
		goal.drawTiny(&p)
		return
	}
	p.grid = newGrid(s.layout, smallest)
	p.floor.X, p.floor.Y = p.floor.X+inset.X, p.floor.Y+inset.Y
	goal.draw(&p)
}

// solved is the tray with only the goal's pieces in it, each in its place.
func (s *tray) solved() tray {
	goal := tray{layout: s.layout, kind: s.kind, letters: true, selected: none}
	goal.layout.Pieces = s.layout.Homes()
	for _, home := range goal.layout.Pieces {
		goal.actors = append(goal.actors, s.actors[s.layout.Index(home.Letter)])
	}
	return goal
}
