package watch

import (
	"strconv"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/internal/host"
	"puzzlescope/tui/internal/ui"
)

// maxAhead is how many keys are kept for a solution that has yet to come.
const maxAhead = 256

type controls struct {
	ui.GlobalKeys
	forward, back, first, last, jump, play, takeOver, hurry key.Binding
}

func (s *screen) controls() controls {
	play := ui.Key("space", "autoplay")
	if s.autoplay.Running() {
		play = ui.Key("space", "pause")
	}
	return controls{
		GlobalKeys: ui.Global(),
		forward:    ui.Key("→", "next frame", "right", "down", "pgdown"),
		back:       ui.Key("←", "previous frame", "left", "up", "pgup", "backspace"),
		first:      ui.Key("home", "first frame"),
		last:       ui.Key("end", "last frame"),
		jump:       ui.Key("g", "go to frame", strings.Fields("g 0 1 2 3 4 5 6 7 8 9")...),
		play:       play,
		takeOver:   ui.Key("enter", "take over"),
		hurry:      ui.Key("s", "stop, and show the best so far"),
	}
}

func (s *screen) Keys() ui.Keys {
	c := s.controls()
	switch {
	case s.jump != nil:
		return ui.Keys{Short: []key.Binding{ui.Key("enter", "go##to a frame")}}
	case s.job.Running():
		return ui.Keys{Short: []key.Binding{ui.Key("esc", "cancel"), c.hurry}}
	case !s.found:
		return ui.Keys{Short: []key.Binding{c.Back, c.takeOver, c.Lab, c.Edit}}
	}
	return ui.Keys{
		About: s.env.T("Each frame marks the move that led to it. You can also click the bar or the list, or turn the wheel."),
		Short: []key.Binding{ui.Key("←→", "step##through frames"), c.play, c.takeOver, ui.Key("+-", "speed"), c.jump, c.first, c.last},
		Full: [][]key.Binding{
			{c.forward, c.back, c.first, c.last, c.jump},
			{c.play, c.Faster, c.Slower},
			{ui.Key("enter", "play on from this frame"), ui.Key("b", "open the search lab here"), c.Edit},
		},
	}
}

func (s *screen) press(press tea.KeyPressMsg) tea.Cmd {
	c := s.controls()
	switch {
	case s.jump != nil:
		s.typeFrame(press)
	case key.Matches(press, c.takeOver):
		level, _ := s.Level()
		s.env.Replace(host.Start{Screen: host.Play, Level: &level, Hints: s.path.At})
	case key.Matches(press, c.Lab):
		s.open(host.Lab)
	case key.Matches(press, c.Edit):
		s.open(host.Edit)
	case s.job.Running() && key.Matches(press, c.hurry):
		s.job.Hurry()
	case s.job.Running():
		// Only keys that stay on this screen are kept: another may be on top by then.
		if len(s.ahead) < maxAhead && key.Matches(press, c.forward, c.back, c.first, c.last, c.play, c.Faster, c.Slower, c.Undo, c.Redo, c.Restart) {
			s.ahead = append(s.ahead, press)
		}
	case !s.found:
	case key.Matches(press, c.forward, c.Redo):
		s.goTo(s.path.At + 1)
	case key.Matches(press, c.back, c.Undo):
		s.goTo(s.path.At - 1)
	case key.Matches(press, c.first, c.Restart):
		s.goTo(0)
	case key.Matches(press, c.last):
		s.goTo(len(s.path.Moves))
	case key.Matches(press, c.jump):
		s.autoplay.Stop()
		s.jump = new(ui.NewInput(8))
		s.typeFrame(press)
	case key.Matches(press, c.play):
		return s.toggle()
	case key.Matches(press, c.Faster):
		return s.setSpeed(s.speed + 1)
	case key.Matches(press, c.Slower):
		return s.setSpeed(s.speed - 1)
	}
	return nil
}

func (s *screen) open(name host.Screen) {
	level, _ := s.Level()
	s.env.Open(host.Start{Screen: name, Level: &level})
}

// goTo is a move by hand, which ends autoplay.
func (s *screen) goTo(frame int) {
	s.autoplay.Stop()
	s.seek(frame)
}

func (s *screen) toggle() tea.Cmd {
	switch {
	case s.autoplay.Running():
		s.autoplay.Stop()
		return nil
	case s.path.At == len(s.path.Moves):
		s.seek(0)
		return s.beat()
	}
	return s.step()
}

func (s *screen) setSpeed(speed int) tea.Cmd {
	s.speed = min(max(speed, 0), len(speeds())-1)
	if !s.autoplay.Running() {
		return nil
	}
	return s.beat()
}

// typeFrame takes a key while a frame's number is being typed.
func (s *screen) typeFrame(press tea.KeyPressMsg) {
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

func (s *screen) point(msg tea.MouseMsg) tea.Cmd {
	if !s.found {
		return nil
	}
	mouse, layout := msg.Mouse(), s.scene(nil).layout(s.env.Size)
	switch msg.(type) {
	case tea.MouseWheelMsg:
		if mouse.Button == tea.MouseWheelUp {
			s.goTo(s.path.At - 1)
		} else if mouse.Button == tea.MouseWheelDown {
			s.goTo(s.path.At + 1)
		}
	case tea.MouseClickMsg:
		onBar := layout.bar > 0 && mouse.Y == layout.Board.H
		if onBar && mouse.X < barLeft-1 {
			return s.toggle()
		}
		s.scrubbing = onBar
		if row, rows := mouse.Y-1, layout.Side.H-2; mouse.X >= layout.Board.W && row >= 0 && row < rows {
			s.goTo(s.path.FirstRow(rows) + row)
		}
	case tea.MouseReleaseMsg:
		s.scrubbing = false
	}
	if s.scrubbing && layout.bar > 1 {
		span := layout.bar - 1
		s.goTo(((mouse.X-barLeft)*len(s.path.Moves) + span/2) / span)
	}
	return nil
}
