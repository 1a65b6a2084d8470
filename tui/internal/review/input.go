package review

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/levels/keymap"
	"puzzlescope/levels/notice"
	"puzzlescope/tui/internal/screen"
)

type controls struct {
	step, mistake, first, last, line, swap, playOn, stop key.Binding
}

func (s *model) controls() controls {
	played := len(s.now.Steps) > 0
	forks := played && len(s.now.step().Better) > 0
	return controls{
		step:    screen.When(played, screen.Key("←→", "move##of a game", "left", "right")),
		mistake: screen.When(s.now.Turn() >= 0, screen.Pair(keymap.Earlier, keymap.Later, "mistake##key", "pgdown", "pgup", "space")),
		first:   screen.When(played, screen.Key("home", "first move")),
		last:    screen.When(played, screen.Key("end", "last move")),
		line:    screen.When(forks && s.now.deepest() > 0, screen.Key("↓↑", "what follows", "down", "up")),
		swap:    screen.When(forks && s.now.layout(s.env.Theme, s.env.Size).panes == 1, screen.Key("tab", "other board")),
		playOn:  screen.Key("enter", "play on"),
		stop:    screen.When(s.job.Running(), screen.Bind(keymap.Stop)),
	}
}

func (s *model) Keys() screen.Keys {
	c := s.controls()
	return screen.Keys{
		About: s.env.T("The graph shows how far each move left you from the goal; click it to go there. ? marks a move that was slower, ! a risky one, and ✗ the one that lost. Moves that you take from the better line count as hints."),
		Short: []key.Binding{c.step, c.mistake, c.swap, c.line, c.playOn, c.stop},
		Full: [][]key.Binding{
			{c.step, screen.Pair(keymap.Earlier, keymap.Later, "previous or next mistake"), c.first, c.last},
			{screen.Key("↓↑", "follow both moves further"), c.swap, screen.Key("enter", "play on from before this move"), c.stop},
		},
	}
}

func (s *model) press(press tea.KeyPressMsg) {
	switch c, by := s.controls(), screen.Direction(press); {
	case key.Matches(press, c.step):
		s.goTo(s.now.at + by)
	case key.Matches(press, c.mistake):
		s.toMistake(by)
	case key.Matches(press, c.first):
		s.goTo(0)
	case key.Matches(press, c.last):
		s.goTo(len(s.now.Steps))
	case key.Matches(press, c.line):
		s.steered, s.now.depth = true, min(max(s.now.depth+by, 0), s.now.deepest())
	case key.Matches(press, c.swap):
		s.steered, s.now.swapped = true, !s.now.swapped
	case key.Matches(press, c.playOn):
		s.playOn()
	case key.Matches(press, c.stop):
		s.job.Hurry()
	}
}

func (s *model) goTo(move int) {
	s.steered = true
	s.now.seek(move)
}

// toMistake goes to the nearest mistake in a direction.
func (s *model) toMistake(by int) {
	for i := s.now.at + by; i >= 0 && i < len(s.now.Steps); i += by {
		if s.now.Steps[i].Mistake() {
			s.goTo(i)
			return
		}
	}
	if by > 0 {
		s.env.Say(notice.Quiet, "No later mistake was found.")
	} else {
		s.env.Say(notice.Quiet, "No earlier mistake was found.")
	}
}

func (s *model) point(msg tea.MouseMsg) {
	mouse, area := msg.Mouse(), s.now.layout(s.env.Theme, s.env.Size).graph
	switch msg.(type) {
	case tea.MouseWheelMsg:
		if mouse.Button == tea.MouseWheelUp {
			s.goTo(s.now.at - 1)
		} else if mouse.Button == tea.MouseWheelDown {
			s.goTo(s.now.at + 1)
		}
	case tea.MouseClickMsg:
		s.scrubbing = area.Has(mouse.X, mouse.Y)
	case tea.MouseReleaseMsg:
		s.scrubbing = false
	}
	if s.scrubbing {
		s.goTo(newGraph(s.now.Analysis, area).moveAt(mouse.X - area.X))
	}
}
