package guide

import (
	tea "charm.land/bubbletea/v2"

	"puzzlescope/i18n"
	"puzzlescope/levels/guide"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/screen"
)

// edit opens the editor, which comes back through [model.Resume].
func (s *model) edit() {
	if s.mending = s.guide.Step() >= guide.Thinking; s.mending {
		s.env.Say(screen.Plain, "This is the start of the level, with all that you have uncovered.")
	}
	s.env.Open(route.Start{Screen: route.Edit{Game: guide.Game, ForGuide: true}, Level: s.guide.Editable()})
}

func (s *model) paste(text string) tea.Cmd {
	if read, isPath := s.drop.Start(s.env, text); isPath {
		return read
	}
	if pasted, err := screen.ReadPaste(text, guide.Game); err != nil {
		s.env.Say(screen.Bad, "The paste is not a level: %v", err)
	} else {
		s.env.Notice = s.guide.Receive(pasted.Level, pasted.Notes...)
	}
	return nil
}

// dropped takes a file's level. If only a part was read, the editor opens on that,
// unless it is news of the level being guided.
func (s *model) dropped(file screen.Dropped, err error) {
	part, cause, partial := lookup.Partial(err)
	switch {
	case err == nil:
		s.env.Notice = s.guide.Receive(file.Level, file.Notes...)
	case partial:
		var same bool
		if s.env.Notice, same = s.guide.CatchUp(part); !same {
			s.env.Open(route.Start{Screen: route.Edit{ForGuide: true}, Level: &part, Notes: []i18n.Phrase{cause}})
		}
	default:
		s.env.Say(screen.Bad, "The file is not a level: %v", err)
	}
}
