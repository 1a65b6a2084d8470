package menu

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// listLayout places a list and its preview. On a large screen they keep together
// in the middle.
type listLayout struct {
	corner board.Point
	column screen.Size
	panel  screen.Size
	// above is the lines over the first row: the logo, or a gap.
	above int
	tile  screen.Size // of the logo, or zero if there is none
	// rows are those that show, as indexes of entries. One with a hint comes twice.
	rows []int
}

// blank is a row of a list that has no entry.
const blank = -1

func (s *model) listLayout() listLayout {
	body, p := s.env.Size, s.page()
	whole := screen.Size{W: min(body.W-2, max(body.W*15/16, 118), 170), H: min(body.H, max(body.H-2, 32), 44)}
	x, y := widget.Middle(whole, body)
	l := listLayout{corner: board.Point{X: x, Y: y}, column: screen.Size{W: min(max(whole.W*3/8, 23), 50), H: whole.H}}
	l.panel = screen.Size{W: whole.W - l.column.W - 1 - whole.W/40, H: whole.H}
	l.above = min(max(whole.H-len(p.entries), 0), 1)
	plain, hinted, airy := p.rows(false, false), p.rows(true, false), p.rows(true, true)
	switch {
	case len(s.pages) > 1:
	case logoFits(largeTile, l.column, len(airy)+1):
		l.tile, l.above = largeTile, logoSize(largeTile).H+1
	case logoFits(smallTile, l.column, len(plain)):
		l.tile, l.above = smallTile, logoSize(smallTile).H
	}
	room := whole.H - l.above
	switch {
	case len(airy) <= room && whole.H >= 28:
		l.rows = airy
	case len(hinted) <= room:
		l.rows = hinted
	default:
		height := min(len(plain), room)
		l.rows = plain[widget.Window(p.at, len(plain), height):][:height]
	}
	return l
}

// rows lists a page's entries line by line, perhaps with their hints, and a blank between them.
func (p *page) rows(hints, blanks bool) (rows []int) {
	for i, e := range p.entries {
		if blanks && i > 0 && e.choose != nil {
			rows = append(rows, blank)
		}
		rows = append(rows, i)
		if hints && e.second != "" {
			rows = append(rows, i)
		}
	}
	return rows
}

func (s *model) drawList() string {
	t, p, l := s.env.Theme, s.page(), s.listLayout()
	lines := make([]string, l.above)
	if l.tile.W > 0 {
		copy(lines, strings.Split(logo(t, l.tile), "\n"))
	}
	for y, i := range l.rows {
		if i == blank {
			lines = append(lines, "")
			continue
		}
		e, width := p.entries[i], l.column.W-1
		switch {
		case y > 0 && l.rows[y-1] == i:
			lines = append(lines, "    "+t.Muted.Render(widget.Cut(e.second, width-4)))
		case i == p.at:
			lines = append(lines, t.Selected.Render(widget.Spread(t.Pointer+" "+e.label, ansi.Strip(e.note), width)+" "))
		default:
			ink := [...]func(string) string{ordinary: t.Text.Render, major: t.Title.Render, minor: t.Muted.Render}[e.weight]
			lines = append(lines, widget.Spread("  "+ink(e.label), e.note, width))
		}
	}
	if p.footer != nil {
		lines = append(lines, p.footer(screen.Size{W: l.column.W, H: l.column.H - len(lines)}))
	}
	return strings.Repeat("\n", l.corner.Y) + widget.Beside(
		widget.Fit("", screen.Size{W: l.corner.X, H: l.panel.H}),
		widget.Fit(strings.Join(lines, "\n"), screen.Size{W: s.env.Size.W - 2*l.corner.X - l.panel.W, H: l.panel.H}),
		s.preview.draw(t, l.panel),
	)
}

// rowAt returns the entry at a cell. The preview belongs to the current one.
func (s *model) rowAt(at board.Point) (int, bool) {
	l := s.listLayout()
	switch row := at.Y - l.corner.Y - l.above; {
	case at.X >= l.corner.X+l.column.W:
		return s.page().at, true
	case row >= 0 && row < len(l.rows):
		return l.rows[row], l.rows[row] != blank
	}
	return 0, false
}
