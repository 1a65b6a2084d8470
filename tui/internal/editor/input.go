package editor

import (
	tea "charm.land/bubbletea/v2"

	"puzzlescope/levels"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
)

// Claims gives the draft its keys before the root model sees them: q is a colour.
func (s *model) Claims(msg tea.KeyPressMsg) bool {
	return s.drafts(msg.String()) || (keymap.Quit.Is(msg) || keymap.QuitByLetter.Is(msg)) && s.atRisk()
}

// drafts reports whether a key would go to the draft.
func (s *model) drafts(name string) bool {
	_, used := s.doc.draft.Key(name)
	return used && !s.menu
}

func (s *model) press(msg tea.KeyPressMsg) {
	switch name := msg.String(); {
	case keymap.Quit.Is(msg):
		s.warn()
	case s.naming != nil && name == "enter":
		s.save()
	case s.naming != nil:
		*s.naming, _ = s.naming.Update(msg)
	case keymap.QuitByLetter.Is(msg) && !s.drafts(name):
		s.warn()
	case s.menu:
		s.pressInMenu(name)
	default:
		s.use(name)
	}
}

// use handles a key, or a click on its line in the panel, while the menu is closed.
func (s *model) use(name string) {
	s.dragged = false
	switch name {
	case "enter":
		s.menu, s.chosen = true, 0
	case keymap.Undo.Key:
		s.undoOrRedo(&s.undos, &s.redos, "There is no change to undo.")
	case keymap.Redo.Key:
		s.undoOrRedo(&s.redos, &s.undos, "There is no change to redo.")
	case keymap.Watch.Key:
		s.launch(route.Watch{})
	case keymap.Lab.Key:
		s.launch(route.Lab{})
	case keymap.Save.Key:
		s.askName()
	case keymap.Next.Key:
		s.guide()
	case keymap.OtherGame.Key:
		s.switchTo(s.otherGame())
	default:
		if draft, used := s.doc.draft.Key(name); used {
			s.edit(draft)
		}
	}
}

func (s *model) point(msg tea.MouseMsg) {
	at := board.Point{X: msg.Mouse().X, Y: msg.Mouse().Y}
	_, clicked := msg.(tea.MouseClickMsg)
	room, tools := s.room(), s.tools()
	switch {
	case s.naming != nil:
	case s.menu:
		if clicked {
			s.clickInMenu(at)
		}
	case clicked && at.X >= room.W:
		if row := at.Y - 1; row >= 0 && row < len(tools) && tools[row].Key != "" {
			s.use(tools[row].Key)
		}
	case room.Holds(s.doc.draft.MinSize(room)):
		// A whole drag is one change to undo.
		s.dragged = s.dragged && !clicked
		before := s.doc.text()
		s.edit(s.doc.draft.Mouse(msg, at, room))
		_, released := msg.(tea.MouseReleaseMsg)
		s.dragged = !released && (s.dragged || s.doc.text() != before)
	}
}

// receive replaces the draft with a level that is pasted or dropped, or with as much
// as was read of it.
func (s *model) receive(msg tea.Msg) tea.Cmd {
	in, cmd := s.drop.Update(s.env, msg, s.doc.game)
	switch {
	case in == nil:
	case in.Partial:
		s.replace(in.Level, notice.Notice{}.Noting(in.Notes...))
	case in.File:
		s.replace(in.Level, notice.Say(notice.Good, "Opened; %s takes it back.", keymap.Undo).Noting(in.Notes...))
	default:
		s.replace(in.Level, notice.Say(notice.Good, "Pasted; %s takes it back.", keymap.Undo).Noting(in.Notes...))
	}
	return cmd
}

func (s *model) replace(level levels.Level, said notice.Notice) {
	if level.Start.Game() != s.doc.game {
		s.switchTo(level.Start.Game())
	}
	s.menu, s.naming, s.dragged = false, nil, false
	s.change(s.show(level))
	s.env.Notice = said
}
