// Package menu is the first screen: pages of entries, each with a preview.
package menu

import (
	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/list"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/internal/route"
	"puzzlescope/levels"
	"puzzlescope/tui/internal/screen"
)

// entry is one row of a page. The zero value is a gap.
type entry struct {
	// label is plain text, and note styled text for the row's right end.
	label, note string
	// number is a level's place in its pack, padded.
	number string
	// preview is made only for the current entry, since it may replay a saved game.
	preview func() preview
	choose  func()
	// remove is nil unless the entry can be deleted.
	remove func()
	// daily names the game whose daily puzzle this is.
	daily engine.Game
}

// FilterValue implements [list.Item].
func (e entry) FilterValue() string { return e.label }

// content is what a page shows at one moment.
type content struct {
	title, info string
	entries     []entry
	first       int // the entry to start on
}

// page is an open page. It is built again whenever progress or language changes.
type page struct {
	build func() content
	content
	list list.Model
}

type model struct {
	screen.Base
	env      *screen.Env
	pages    []*page
	preview  preview // of the current entry
	dailies  dailies
	removing bool // the player is being asked whether to delete the current entry
}

// New opens the menu.
func New(env *screen.Env) screen.Screen { return &model{env: env} }

func (s *model) Init() tea.Cmd {
	s.push(s.home)
	return nil
}

func (s *model) page() *page { return s.pages[len(s.pages)-1] }

func (s *model) current() entry {
	current, _ := s.page().list.SelectedItem().(entry)
	return current
}

func (s *model) push(build func() content) {
	s.pages = append(s.pages, &page{build: build, list: newList(s.env)})
	s.rebuild()
	s.selectEntry(s.page().first, 1)
}

func (s *model) rebuild() {
	p := s.page()
	index := p.list.Index()
	p.content = p.build()
	items := make([]list.Item, len(p.entries))
	for i, e := range p.entries {
		items[i] = e
	}
	p.list.SetItems(items)
	rows := s.layout().rows
	p.list.SetSize(rows.W, rows.H)
	s.selectEntry(min(index, len(items)-1), 1)
}

// selectEntry goes to an entry, or past it in a direction if it is a gap. The
// ends of a page join.
func (s *model) selectEntry(index, direction int) {
	p := s.page()
	index = (index + len(p.entries)) % len(p.entries)
	if p.entries[index].choose == nil {
		index += direction
	}
	p.list.Select(index)
	s.preview = s.current().preview()
}

func (s *model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		s.press(msg)
	case tea.MouseMsg:
		s.point(msg)
	case screen.CoveredMsg:
		s.removing, s.dailies.wanted = false, "" // the page may differ on return
	case screen.ChangedMsg, screen.UncoveredMsg, screen.LoadedMsg:
		s.rebuild()
	}
	return s.updateDailies(msg)
}

type controls struct{ up, down, pageUp, pageDown, first, last, open, back, remove key.Binding }

func (s *model) controls() controls {
	return controls{
		up:       screen.Key("↑", "up##in a list", "up", "k", "shift+tab"),
		down:     screen.Key("↓", "down##in a list", "down", "j", "tab"),
		pageUp:   screen.Key("pgup", "page up"),
		pageDown: screen.Key("pgdn", "page down", "pgdown"),
		first:    screen.Key("home", "first##in a list"),
		last:     screen.Key("end", "last##in a list"),
		open:     screen.Key("enter", "open##an entry", "enter", "space", "right", "l"),
		back:     screen.When(len(s.pages) > 1, screen.Key("esc", "back", "left", "h", "backspace")),
		remove:   screen.When(s.current().remove != nil, screen.Key("d", "delete", "d", "delete")),
	}
}

func (s *model) Keys() screen.Keys {
	if s.removing {
		return screen.Keys{Short: []key.Binding{screen.Key("enter", "delete"), screen.Key("esc", "keep it")}}
	}
	c, g := s.controls(), screen.Global()
	_, level := s.Level()
	watch, lab, edit := screen.When(level, g.Watch), screen.When(level, g.Lab), screen.When(level, g.Edit)
	return screen.Keys{
		Short: []key.Binding{screen.Key("↑↓", "choose"), c.open, c.back, c.remove, g.Language, watch, lab, edit},
		Full:  [][]key.Binding{{c.up, c.down, c.pageUp, c.pageDown, c.first, c.last}, {c.open, watch, lab, edit, c.remove}},
	}
}

func (s *model) press(press tea.KeyPressMsg) {
	c, g, p := s.controls(), screen.Global(), s.page()
	index, last := p.list.Index(), len(p.entries)-1
	s.dailies.wanted = ""
	switch {
	case s.removing:
		s.removing = false
		if press.Code == tea.KeyEnter {
			s.current().remove()
			s.rebuild()
		}
	case key.Matches(press, c.up):
		s.selectEntry(index-1, -1)
	case key.Matches(press, c.down):
		s.selectEntry(index+1, 1)
	case key.Matches(press, c.pageUp):
		s.selectEntry(max(index-p.list.Paginator.PerPage, 0), 1)
	case key.Matches(press, c.pageDown):
		s.selectEntry(min(index+p.list.Paginator.PerPage, last), 1)
	case key.Matches(press, c.first):
		s.selectEntry(0, 1)
	case key.Matches(press, c.last):
		s.selectEntry(last, -1)
	case key.Matches(press, c.open):
		s.current().choose()
	case key.Matches(press, c.back):
		s.Escape()
	case key.Matches(press, c.remove):
		s.removing = true
	case key.Matches(press, g.Watch):
		s.openLevel(route.Watch{})
	case key.Matches(press, g.Lab):
		s.openLevel(route.Lab{})
	case key.Matches(press, g.Edit):
		s.openLevel(route.Edit{})
	}
}

func (s *model) openLevel(name route.Screen) {
	if level, ok := s.Level(); ok {
		s.env.Open(route.Start{Screen: name, Level: &level})
	}
}

// point lets the wheel choose an entry, and a click on it or its preview open it.
func (s *model) point(msg tea.MouseMsg) {
	mouse, p, layout := msg.Mouse(), s.page(), s.layout()
	_, clicked := msg.(tea.MouseClickMsg)
	index, row := p.list.Index(), mouse.Y-layout.top
	switch {
	case s.removing:
		s.removing = !clicked
	case mouse.Button == tea.MouseWheelUp && index > 0:
		s.selectEntry(index-1, -1)
	case mouse.Button == tea.MouseWheelDown && index < len(p.entries)-1:
		s.selectEntry(index+1, 1)
	case !clicked || mouse.Button != tea.MouseLeft:
	case mouse.X >= layout.left+layout.rows.W:
		s.current().choose()
	case row >= 0 && row < p.list.Paginator.ItemsOnPage(len(p.entries)):
		if hit := index - p.list.Cursor() + row; p.entries[hit].choose != nil {
			s.selectEntry(hit, 1)
			s.current().choose()
		}
	}
}

func (s *model) Escape() bool {
	switch {
	case s.removing || s.dailies.wanted != "":
		s.removing, s.dailies.wanted = false, ""
	case len(s.pages) > 1:
		s.pages = s.pages[:len(s.pages)-1]
		s.rebuild()
	default:
		return false
	}
	return true
}

func (s *model) Level() (levels.Level, bool) {
	return s.preview.level, s.preview.level.Start != nil
}
