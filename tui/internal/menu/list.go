package menu

import (
	"slices"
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
	logo  bool
	// rows are those that show, as indexes of entries. One with a hint comes twice.
	rows []int
}

func (s *model) listLayout() listLayout {
	body, p := s.env.Size, s.page()
	whole := screen.Size{W: min(body.W-2, 118), H: min(body.H, 32)}
	x, y := widget.Middle(whole, body)
	l := listLayout{corner: board.Point{X: x, Y: y}, column: screen.Size{W: min(max(whole.W*3/8, 23), 36), H: whole.H}}
	l.panel = screen.Size{W: whole.W - l.column.W - 1 - whole.W/60, H: whole.H}
	spare := whole.H - len(p.entries)
	l.logo = len(s.pages) == 1 && spare >= logoSize.H && l.column.W >= logoSize.W
	l.above = min(max(spare, 0), 1)
	if l.logo {
		l.above = logoSize.H
	}
	for i, e := range p.entries {
		l.rows = append(l.rows, i)
		if e.second != "" {
			l.rows = append(l.rows, i)
		}
	}
	if len(l.rows) > whole.H-l.above {
		l.rows = slices.Compact(l.rows)
	}
	height := min(len(l.rows), whole.H-l.above)
	l.rows = l.rows[widget.Window(p.at, len(l.rows), height):][:height]
	return l
}

func (s *model) drawList() string {
	t, p, l := s.env.Theme, s.page(), s.listLayout()
	lines := make([]string, l.above)
	if l.logo {
		lines = strings.Split(logo(t), "\n")
	}
	for y, i := range l.rows {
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
		return l.rows[row], true
	}
	return 0, false
}
