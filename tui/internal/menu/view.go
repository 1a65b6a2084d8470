package menu

import (
	"fmt"
	"io"
	"strings"

	"charm.land/bubbles/v2/list"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/internal/puzzle"
	"puzzlescope/internal/route"
	"puzzlescope/internal/view/board"
	"puzzlescope/internal/view/theme"
	"puzzlescope/levels"
	"puzzlescope/tui/internal/catalog"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// preview is what stands beside the list: a board with a caption, or some text.
type preview struct {
	title, note string
	level       levels.Level // with the moves of its saved game
	picture     board.Picture
	caption     string
	text        string
	screen      route.Screen // that the text is about
}

func (s *model) levelPreview(level levels.Level, id string) preview {
	t, progress, view := s.env.Theme, s.env.Host.Progress, puzzle.For(level.Start)
	p := preview{title: playfield.FullTitle(t, level), level: level, picture: board.Picture{Position: level.Start, Mystery: level.Hidden}}
	facts := []string{view.Summary(t.Lang, level.Start)}
	if par, ok := level.Par[level.Start.Rule()]; ok {
		facts = append(facts, fmt.Sprint(t.T("par"), " ", par))
	}
	if best, solved := progress.Best(id); solved {
		p.note, facts = widget.Stars(t, best.Stars), append(facts, t.T("best %d", best.Moves))
	}
	if saved, _ := progress.Game(id); saved.Begun() {
		if history, err := catalog.History(level.Start, saved); err == nil {
			p.picture.Position, p.picture.Seen = history.Position(), history.Positions()
			p.level.Start, p.level.Moves = history.Start(), history.Moves()
			if saved.ExtraTubes > 0 {
				p.level.Key, p.level.Par = "", nil
			}
			facts = append(facts, t.T("%d made so far", len(p.level.Moves)))
		}
	}
	p.caption = strings.Join(facts, " "+t.Dot+" ")
	return p
}

func (p preview) draw(t *theme.Theme, size screen.Size) string {
	panel := widget.Panel{Title: p.title, Note: p.note}
	room := panel.Inner(size)
	if p.level.Start == nil {
		text := widget.Wrap(p.text, min(room.W, 40))
		art := screen.Size{W: min(room.W, 40), H: min(room.H-widget.Measure(text).H-1, 10)}
		if picture := emblem(t, p.screen, art); art.Holds(widget.Measure(picture)) && picture != "" {
			text = widget.Centre(picture, screen.Size{W: art.W, H: widget.Measure(picture).H}) + "\n\n" + text
		}
		return panel.Draw(t, widget.Centre(text, room), size)
	}
	if ansi.StringWidth(p.caption) > room.W {
		p.caption = strings.Replace(p.caption, " "+t.Dot+" ", "\n", 1)
	}
	caption := strings.Split(widget.Wrap(p.caption, room.W), "\n")
	caption = caption[:min(len(caption), room.H/3)]
	room.H -= len(caption)

	text := widget.Preview(t, p.picture, room)
	for _, line := range caption {
		text += "\n" + widget.Centre(t.Muted.Render(line), screen.Size{W: room.W, H: 1})
	}
	return panel.Draw(t, text, size)
}

// layout places the list and the preview. On a large screen they keep together
// in the middle.
type layout struct {
	left, top int // of the first row
	rows      screen.Size
	panelTop  int
	panel     screen.Size
	logo      bool // stands over the rows
}

func (s *model) layout() layout {
	body := s.env.Size
	whole := screen.Size{W: min(body.W-2, 118), H: min(body.H, 34)}
	x, y := widget.Middle(whole, body)
	l := layout{left: x, top: y, panelTop: y, rows: screen.Size{W: min(max(whole.W*3/8, 21), 36), H: max(whole.H, 1)}}
	l.panel = screen.Size{W: whole.W - l.rows.W - 1 - whole.W/60, H: whole.H}
	if whole.H > 16 {
		l.top, l.rows.H = y+1, whole.H-2
	}
	if len(s.pages) == 1 && whole.H >= logoSize.H+len(s.page().entries) && l.rows.W >= logoSize.W {
		l.top, l.rows.H, l.logo = y+logoSize.H, whole.H-logoSize.H, true
	}
	return l
}

func newList(env *screen.Env) list.Model {
	l := list.New(nil, rowDelegate{env}, 0, 0)
	l.SetShowTitle(false)
	l.SetShowStatusBar(false)
	l.SetShowPagination(false)
	l.SetShowHelp(false)
	l.SetFilteringEnabled(false)
	return l
}

// rowDelegate draws the entries of a Bubbles list.
type rowDelegate struct{ env *screen.Env }

func (rowDelegate) Height() int                         { return 1 }
func (rowDelegate) Spacing() int                        { return 0 }
func (rowDelegate) Update(tea.Msg, *list.Model) tea.Cmd { return nil }

func (d rowDelegate) Render(w io.Writer, l list.Model, index int, item list.Item) {
	t, e := d.env.Theme, item.(entry)
	if index == l.Index() {
		fmt.Fprint(w, t.Selected.Render(widget.Spread(t.Pointer+" "+e.number+e.label, ansi.Strip(e.note), l.Width()-1)+" "))
	} else {
		fmt.Fprint(w, widget.Spread("  "+t.Muted.Render(e.number)+e.label, e.note, l.Width()-1))
	}
}

func (s *model) MinSize() screen.Size { return screen.Size{W: 40, H: 9} }

func (s *model) View() screen.Page {
	t, p, l := s.env.Theme, s.page(), s.layout()
	rows := strings.Repeat("\n", l.top-l.panelTop) + p.list.View()
	if l.logo {
		rows = logo(t) + "\n" + p.list.View()
	}
	body := widget.Beside(
		widget.Fit("", screen.Size{W: l.left, H: l.panel.H}),
		widget.Fit(rows, screen.Size{W: s.env.Size.W - 2*l.left - l.panel.W, H: l.panel.H}),
		s.preview.draw(t, l.panel),
	)
	page := screen.Page{Title: p.title, Info: p.info, Body: strings.Repeat("\n", l.panelTop) + body}
	switch pages := p.list.Paginator; {
	case s.removing:
		page.Status = t.Warn.Render(t.T("Delete %s for good?", s.current().label))
	case s.dailies.wanted != "":
		page.Status = t.Muted.Render(t.T("Making today's puzzle…"))
	case pages.TotalPages > 1:
		page.Status = t.Muted.Render(t.T("Page %d of %d", pages.Page+1, pages.TotalPages))
	case len(s.pages) == 1:
		page.Status = t.Muted.Render(t.T("Two puzzles, and solvers you can look inside."))
	}
	return page
}
