package watch

import (
	"strconv"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

type controls struct {
	screen.GlobalKeys
	forward, back, first, last, jump, play, speed, takeOver, hurry key.Binding
}

func (s *model) controls() controls {
	play, speed := s.playback.Keys()
	return controls{
		GlobalKeys: screen.Global(),
		forward:    screen.Key("→", "next frame", "right", "down", "pgdown"),
		back:       screen.Key("←", "previous frame", "left", "up", "pgup", "backspace"),
		first:      screen.Key("home", "first frame"),
		last:       screen.Key("end", "last frame"),
		jump:       screen.Key("g", "go to frame", strings.Fields("g 0 1 2 3 4 5 6 7 8 9")...),
		play:       play,
		speed:      speed,
		takeOver:   screen.Key("enter", "take over"),
		hurry:      screen.Key("s", "stop, and show the best so far"),
	}
}

func (s *model) Keys() screen.Keys {
	c := s.controls()
	switch {
	case s.jump != nil:
		return screen.Keys{Short: []key.Binding{screen.Key("enter", "go##to a frame")}}
	case s.job.Running():
		return screen.Keys{Short: []key.Binding{c.hurry}}
	case !s.now.found:
		return screen.Keys{Short: []key.Binding{c.Back, c.takeOver, c.Lab, c.Edit}}
	}
	return screen.Keys{
		About: s.env.T("Each frame marks the move that led to it. You can also click the bar or the list, or turn the wheel."),
		Short: []key.Binding{screen.Key("←→", "step##through frames"), c.play, c.takeOver, c.speed, c.Map, c.jump, c.first, c.last},
		Full: [][]key.Binding{
			{c.forward, c.back, c.first, c.last, c.jump},
			{c.play, c.speed},
			{screen.Key("enter", "play on from this frame"), screen.Key("b", "open the search lab here"), screen.Key("M", "see your trail on the map"), c.Edit},
		},
	}
}

func (s *model) press(press tea.KeyPressMsg) tea.Cmd {
	c := s.controls()
	switch {
	case s.jump != nil:
		s.typeFrame(press)
	case key.Matches(press, c.takeOver):
		level, _ := s.Level()
		s.env.Replace(route.Start{Screen: route.Play{Hints: s.now.path.At}, Level: &level})
	case key.Matches(press, c.Lab):
		s.open(route.Lab{})
	case key.Matches(press, c.Map):
		s.open(route.YouAreHere())
	case key.Matches(press, c.Edit):
		s.open(route.Edit{})
	case s.job.Running() && key.Matches(press, c.hurry):
		s.job.Hurry()
	case s.job.Running():
		// Only keys that stay on this screen are kept: another may be on top by then.
		if key.Matches(press, c.forward, c.back, c.first, c.last, c.play, c.speed, c.Undo, c.Redo, c.Restart) {
			s.ahead.Add(press)
		}
	case !s.now.found:
	case key.Matches(press, c.forward, c.Redo):
		s.goTo(s.now.path.At + 1)
	case key.Matches(press, c.back, c.Undo):
		s.goTo(s.now.path.At - 1)
	case key.Matches(press, c.first, c.Restart):
		s.goTo(0)
	case key.Matches(press, c.last):
		s.goTo(len(s.now.path.Moves))
	case key.Matches(press, c.jump):
		s.playback.Pause()
		s.jump = new(widget.NewInput(8))
		s.typeFrame(press)
	default:
		cmd, _ := s.playback.Press(press)
		return cmd
	}
	return nil
}

func (s *model) open(name route.Screen) {
	level, _ := s.Level()
	s.env.Open(route.Start{Screen: name, Level: &level})
}

// goTo is a move by hand, which ends autoplay.
func (s *model) goTo(frame int) {
	s.playback.Pause()
	s.seek(frame)
}

// typeFrame takes a key while a frame's number is being typed.
func (s *model) typeFrame(press tea.KeyPressMsg) {
	switch {
	case press.Code == tea.KeyEnter:
		if frame, err := strconv.Atoi(s.jump.Value()); err == nil {
			s.goTo(frame)
		}
		s.jump = nil
	case strings.Trim(press.Text, "0123456789") == "":
		*s.jump, _ = s.jump.Update(press)
	}
}

func (s *model) point(msg tea.MouseMsg) tea.Cmd {
	if !s.now.found {
		return nil
	}
	mouse, layout := msg.Mouse(), s.scene(nil).layout(s.env.Size)
	switch msg.(type) {
	case tea.MouseWheelMsg:
		if mouse.Button == tea.MouseWheelUp {
			s.goTo(s.now.path.At - 1)
		} else if mouse.Button == tea.MouseWheelDown {
			s.goTo(s.now.path.At + 1)
		}
	case tea.MouseClickMsg:
		onBar := layout.bar > 0 && mouse.Y == layout.Board.H
		if onBar && mouse.X < barLeft-1 {
			return s.playback.Toggle()
		}
		s.scrubbing = onBar
		if row, rows := mouse.Y-1, layout.Side.H-2; mouse.X >= layout.Board.W && row >= 0 && row < rows {
			s.goTo(s.now.path.FirstRow(rows) + row)
		}
	case tea.MouseReleaseMsg:
		s.scrubbing = false
	}
	if s.scrubbing && layout.bar > 1 {
		span := layout.bar - 1
		s.goTo(((mouse.X-barLeft)*len(s.now.path.Moves) + span/2) / span)
	}
	return nil
}
