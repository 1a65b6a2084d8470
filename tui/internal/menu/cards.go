package menu

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/levels/catalog"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// grid lays out a page of cards.
type grid struct {
	across, down int
	card         screen.Size
	corner       board.Point
	first        int // the entry on the first card
}

func (s *model) grid() grid {
	body, least := s.env.Size, screen.Size{W: 20, H: 10}
	if body.W >= 120 && body.H >= 30 {
		least = screen.Size{W: 27, H: 12}
	}
	var g grid
	if s.query != nil {
		g.corner.Y, body.H = 1, body.H-1
	}
	g.across, g.down = max(body.W/least.W, 1), max(body.H/least.H, 1)
	g.card = screen.Size{W: body.W / g.across, H: min(body.H/g.down, least.H+2)}
	g.corner.X = (body.W - g.across*g.card.W) / 2
	g.first = s.page().at - s.page().at%(g.across*g.down)
	return g
}

func (s *model) cardAt(at board.Point) (int, bool) {
	g := s.grid()
	x, y := at.X-g.corner.X, at.Y-g.corner.Y
	hit := g.first + y/g.card.H*g.across + x/g.card.W
	return hit, x >= 0 && y >= 0 && x < g.across*g.card.W && y < g.down*g.card.H && hit < len(s.page().entries)
}

func (s *model) drawCards() (body, status string) {
	t, p, g := s.env.Theme, s.page(), s.grid()
	var rows []string
	if s.query != nil {
		rows = append(rows, " "+t.Accent.Render("/ ")+widget.Input(t, *s.query, s.env.Size.W-4))
	}
	pageful := g.across * g.down
	for first := g.first; first < min(g.first+pageful, len(p.entries)); first += g.across {
		cards := []string{widget.Fit("", screen.Size{W: g.corner.X, H: g.card.H})}
		for i := first; i < min(first+g.across, len(p.entries)); i++ {
			cards = append(cards, s.drawCard(p.entries[i], i == p.at, g.card))
		}
		rows = append(rows, widget.Beside(cards...))
	}
	if len(p.entries) == 0 {
		return rows[0], t.Warn.Render(t.T("No level has that name."))
	}
	var pages string
	if len(p.entries) > pageful {
		pages = t.Muted.Render(t.T("Page %d of %d", g.first/pageful+1, (len(p.entries)+pageful-1)/pageful))
	}
	about := widget.Facts(t, t.Strong.Render(s.preview.title), t.Muted.Render(s.preview.caption))
	return strings.Join(rows, "\n"), widget.Spread(about, pages, s.env.Size.W-2)
}

// drawCard puts a level's board over its names, its difficulty and its stars.
func (s *model) drawCard(e entry, current bool, size screen.Size) string {
	t, panel := s.env.Theme, widget.Panel{Focused: current, Tight: true}
	inner, label := panel.Inner(size), t.Text
	if current {
		label = t.Selected
	}
	name := e.label
	if ansi.StringWidth(name) < inner.W-1 {
		name = " " + name + " "
	}
	line := func(text string) string {
		return widget.Centre(widget.Cut(text, inner.W), screen.Size{W: inner.W, H: 1})
	}
	foot := []string{line(label.Render(name))}
	if e.second != "" {
		foot = append(foot, line(t.Muted.Render(e.second)))
	}
	foot = append(foot, " "+widget.Spread(s.difficulty(e.grade), e.note, inner.W-2))
	picture, room := e.preview().picture, screen.Size{W: inner.W - 1, H: inner.H - len(foot)}
	mini := widget.Centre(boards.For(picture.Position).Mini(t, picture, room), screen.Size{W: inner.W, H: room.H})
	return panel.Draw(t, mini+"\n"+strings.Join(foot, "\n"), size)
}

// difficulty draws a grade as dots, which turn from green to red.
func (s *model) difficulty(grade int) string {
	t := s.env.Theme
	if grade == 0 {
		return ""
	}
	ink := [...]func(string) string{t.Good.Render, t.Good.Render, t.Gold.Render, t.Warn.Render, t.Bad.Render}[grade-1]
	return ink(strings.Repeat("●", grade)) + t.Faint.Render(strings.Repeat("○", catalog.Grades-grade))
}
