package menu

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/levels/keymap"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
)

type controls struct {
	up, down, previous, next, pageUp, pageDown, first, last key.Binding
	open, back, remove, search, share                       key.Binding
}

// controls gives the side arrows to a grid. In a list they open and close pages.
func (s *model) controls() controls {
	p := s.page()
	c := controls{
		up:       screen.Key("↑", "up##in a list", "up"),
		down:     screen.Key("↓", "down##in a list", "down"),
		previous: key.NewBinding(key.WithKeys("shift+tab")),
		next:     key.NewBinding(key.WithKeys("tab")),
		pageUp:   screen.Key("pgup", "page up"),
		pageDown: screen.Key("pgdn", "page down", "pgdown"),
		first:    screen.Key("home", "first##in a list"),
		last:     screen.Key("end", "last##in a list"),
		open:     screen.Key("enter", "open##an entry", "enter", "space", "right"),
		back:     screen.When(len(s.pages) > 1, screen.Key("esc", "back", "left", "backspace")),
		remove:   screen.When(s.current().remove != nil, screen.BindAs(keymap.Remove, "delete", "delete")),
		search:   screen.When(s.query == nil, screen.BindAs(keymap.Find, "find a level")),
		share:    screen.When(s.current().share != "", screen.BindAs(keymap.CopyID, "share my result")),
	}
	if p.cards {
		c.previous.SetKeys("shift+tab", "left")
		c.next.SetKeys("tab", "right")
	}
	return c
}

func (s *model) Keys() screen.Keys {
	if s.removing {
		return screen.Keys{Short: []key.Binding{screen.Key("enter", "delete"), screen.Key("esc", "keep it")}}
	}
	c, choose := s.controls(), screen.Key("↑↓", "choose")
	if s.page().cards {
		choose = screen.Key("←↑↓→", "choose")
	}
	if s.query != nil {
		return screen.Keys{Short: []key.Binding{choose, c.open}}
	}
	_, level := s.Level()
	watch, lab, edit, onMap := screen.When(level, screen.Bind(keymap.Watch)), screen.When(level, screen.Bind(keymap.Lab)), screen.When(level, screen.Bind(keymap.Edit)), screen.When(level, screen.Bind(keymap.Map))
	return screen.Keys{
		Short: []key.Binding{choose, c.open, c.back, c.share, c.remove, c.search, screen.Bind(keymap.Language), watch, lab, edit},
		Full:  [][]key.Binding{{c.up, c.down, c.pageUp, c.pageDown, c.first, c.last}, {c.open, c.search, watch, lab, onMap, edit, c.remove, c.share}},
	}
}

// Claims copies a daily's result in place of its board.
func (s *model) Claims(press tea.KeyPressMsg) bool { return key.Matches(press, s.controls().share) }

func (s *model) press(press tea.KeyPressMsg) tea.Cmd {
	c, p := s.controls(), s.page()
	last, across, pageful := len(p.entries)-1, 1, len(p.entries)
	if p.cards {
		grid := s.grid()
		across, pageful = grid.across, grid.across*grid.down
	}
	s.dailies.wanted = ""
	switch {
	case s.removing:
		s.removing = false
		if press.Code == tea.KeyEnter {
			s.current().remove()
			s.rebuild()
		}
	case s.query != nil && (press.Text != "" || press.Code == tea.KeyBackspace || press.Mod.Contains(tea.ModCtrl)):
		s.typeQuery(press)
	case key.Matches(press, c.up) && p.cards:
		s.selectEntry(max(p.at-across, p.at%across), 1)
	case key.Matches(press, c.down) && p.cards:
		s.selectEntry(min(p.at+across, last), 1)
	case key.Matches(press, c.up, c.previous):
		s.selectEntry(p.at-1, -1)
	case key.Matches(press, c.down, c.next):
		s.selectEntry(p.at+1, 1)
	case key.Matches(press, c.pageUp):
		s.selectEntry(max(p.at-pageful, 0), 1)
	case key.Matches(press, c.pageDown):
		s.selectEntry(min(p.at+pageful, last), 1)
	case key.Matches(press, c.first):
		s.selectEntry(0, 1)
	case key.Matches(press, c.last):
		s.selectEntry(last, -1)
	case key.Matches(press, c.open) && last >= 0:
		return s.current().choose()
	case key.Matches(press, c.back):
		s.Escape()
	case key.Matches(press, c.remove):
		s.removing = true
	case key.Matches(press, c.search):
		s.beginSearch()
	case key.Matches(press, c.share):
		s.env.Share(s.current().share)
	case keymap.Watch.Is(press):
		s.openLevel(route.Watch{})
	case keymap.Lab.Is(press):
		s.openLevel(route.Lab{})
	case keymap.Map.Is(press):
		s.openLevel(route.YouAreHere())
	case keymap.Edit.Is(press):
		s.openLevel(route.Edit{})
	}
	return nil
}

func (s *model) openLevel(to route.Screen) {
	if level, ok := s.Level(); ok {
		s.env.Open(route.Start{Screen: to, Level: &level})
	}
}

// copy is for text that is on screen too, since no terminal says whether it obliged.
func (s *model) copy(text string) tea.Cmd {
	s.env.Say(notice.Good, "Copied, if your terminal allows it. If not, select the text.")
	return tea.SetClipboard(text)
}

// point lets the wheel choose an entry, and a click on it or its preview open it.
func (s *model) point(msg tea.MouseMsg) tea.Cmd {
	mouse, p, entryAt := msg.Mouse(), s.page(), s.rowAt
	_, clicked := msg.(tea.MouseClickMsg)
	if p.cards {
		entryAt = s.cardAt
	}
	switch {
	case s.removing:
		s.removing = !clicked
	case mouse.Button == tea.MouseWheelUp && p.at > 0:
		return s.press(tea.KeyPressMsg{Code: tea.KeyUp})
	case mouse.Button == tea.MouseWheelDown && p.at < len(p.entries)-1:
		return s.press(tea.KeyPressMsg{Code: tea.KeyDown})
	case clicked && mouse.Button == tea.MouseLeft:
		if hit, ok := entryAt(board.Point{X: mouse.X, Y: mouse.Y}); ok && p.entries[hit].choose != nil {
			s.selectEntry(hit, 1)
			return s.current().choose()
		}
	}
	return nil
}
