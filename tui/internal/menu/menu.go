// Package menu is the first screen: pages of entries, each either a list beside a
// preview or a grid of levels.
package menu

import (
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/tui/internal/screen"
)

// weight is how much an entry of a list draws the eye.
type weight uint8

const (
	ordinary weight = iota
	major
	minor
)

// entry is one row or card of a page. The zero value is a gap.
type entry struct {
	// label is plain text, and note styled text for the row's right end.
	label, note string
	weight      weight
	// second is a line under the label: a hint, or a traditional level's Chinese name.
	second string
	// grade is a level's difficulty from 1 to 5, or 0.
	grade int
	// preview is made only when it is shown, since it may replay a saved game.
	preview func() preview
	choose  func() tea.Cmd
	// remove is nil unless the entry can be deleted.
	remove func()
	// daily names the game whose daily puzzle this is.
	daily engine.Game
	// share is the line that tells of a win on it, or is empty.
	share string
}

// content is what a page shows at one moment.
type content struct {
	title, info string
	entries     []entry
	first       int // the entry to start on
	// cards shows the entries, which are all levels, as a grid.
	cards bool
	// footer draws what goes under a list, if it fits in a room.
	footer func(room screen.Size) string
}

// page is an open page. It is built again whenever progress or language changes.
type page struct {
	build func() content
	content
	at int
}

type model struct {
	screen.Base
	env      *screen.Env
	pages    []*page
	preview  preview // of the current entry
	dailies  dailies
	removing bool             // the player is being asked whether to delete the current entry
	query    *textinput.Model // nil unless the top page is a search
}

// New opens the menu.
func New(env *screen.Env) screen.Screen { return &model{env: env} }

func (s *model) Init() tea.Cmd {
	s.push(s.home)
	return nil
}

func (s *model) page() *page { return s.pages[len(s.pages)-1] }

// current is a gap on a page with no entries.
func (s *model) current() entry {
	if p := s.page(); p.at < len(p.entries) {
		return p.entries[p.at]
	}
	return entry{}
}

func (s *model) push(build func() content) {
	s.pages = append(s.pages, &page{build: build, content: build()})
	s.selectEntry(s.page().first, 1)
}

// rebuild stays on the same entry, although others may have come or gone before it.
func (s *model) rebuild() {
	p, label := s.page(), s.current().label
	p.content = p.build()
	if len(p.entries) == 0 && s.query == nil { // the last one was deleted
		s.Escape()
		return
	}
	if s.current().label != label {
		for i, e := range p.entries {
			if e.label == label && label != "" {
				p.at = i
			}
		}
	}
	s.selectEntry(min(p.at, len(p.entries)-1), 1)
}

// selectEntry goes to an entry, or past it in a direction if it is a gap. The
// ends of a page join.
func (s *model) selectEntry(index, direction int) {
	p := s.page()
	if len(p.entries) == 0 {
		p.at, s.preview = 0, preview{}
		return
	}
	p.at = (index + len(p.entries)) % len(p.entries)
	if p.entries[p.at].choose == nil {
		p.at += direction
	}
	s.preview = s.current().preview()
}

func (s *model) Update(msg tea.Msg) tea.Cmd {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		cmd = s.press(msg)
	case tea.PasteMsg:
		s.typeQuery(msg)
	case tea.MouseMsg:
		cmd = s.point(msg)
	case screen.CoveredMsg:
		s.removing, s.dailies.wanted = false, "" // the page may differ on return
	case screen.ChangedMsg, screen.UncoveredMsg, screen.LoadedMsg:
		s.rebuild()
	}
	return tea.Batch(cmd, s.updateDailies(msg))
}

func (s *model) Typing() bool { return s.query != nil }

func (s *model) Escape() bool {
	switch {
	case s.removing || s.dailies.wanted != "":
		s.removing, s.dailies.wanted = false, ""
	case len(s.pages) > 1:
		s.pages, s.query = s.pages[:len(s.pages)-1], nil
		s.rebuild()
	default:
		return false
	}
	return true
}

func (s *model) Level() (levels.Level, bool) {
	return s.preview.level, s.preview.level.Start != nil
}

func (s *model) MinSize() screen.Size { return screen.Size{W: 40, H: 9} }

func (s *model) View() screen.Page {
	t, p := s.env.Theme, s.page()
	page := screen.Page{Title: p.title, Info: p.info}
	if p.cards {
		page.Body, page.Status = s.drawCards()
	} else {
		page.Body = s.drawList()
	}
	switch {
	case s.removing:
		page.Status = t.Warn.Render(t.T("Delete %s for good?", s.current().label))
	case s.dailies.wanted != "":
		page.Status = t.Muted.Render(t.T("Making today's puzzle…"))
	case len(s.pages) == 1:
		page.Status = t.Muted.Render(t.T("Two puzzles, and solvers you can look inside."))
	}
	return page
}
