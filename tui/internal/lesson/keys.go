package lesson

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/levels/keymap"
	"puzzlescope/levels/route"
	"puzzlescope/tui/internal/screen"
)

type keys struct{ next, back, digit, choose, again, lab, play, step key.Binding }

func (s *model) keys() keys {
	k := keys{
		next: screen.Key("PgDn", "next##slide", "pgdown", "enter", keymap.Next.Key),
		back: screen.Key("PgUp", "previous##slide", "pgup", "backspace"),
	}
	if s.slides == nil {
		k.next = screen.Key("PgDn/enter", "begin##lesson", "pgdown", "enter", "space", keymap.Next.Key)
		k.choose = screen.Key("↑↓", "choose##lesson", "up", "down", "home", "end")
		return k
	}
	if slide := s.slides[s.at]; slide.Question.Open() {
		k.next = screen.Key("PgDn", "reveal##lesson", k.next.Keys()...)
		k.digit = screen.Digits(len(slide.Question.Choices), "answer##lesson")
	}
	k.again = screen.When(s.steered, screen.BindAs(keymap.Restart, "back to the slide"))
	// A race takes the lab's key itself, to open a lane.
	board := s.slides[s.at].Stage.Level != nil
	k.lab = screen.When(board && !route.Same(s.slides[s.at].Stage.Screen, route.Race{}), screen.Bind(keymap.Lab))
	k.play = screen.When(board && s.stage == nil, screen.Bind(keymap.PlayBoard))
	k.step = screen.When(s.stage != nil, screen.Key("←→", "step the search", "left", "right"))
	return k
}

func (s *model) Keys() screen.Keys {
	k := s.keys()
	own := []key.Binding{k.digit, k.next, k.back, k.again, k.step, k.play, k.lab}
	if s.slides == nil {
		own = []key.Binding{k.next, k.choose}
	}
	help := screen.Keys{
		About: s.env.T("PgDn and PgUp, or a clicker, go through the whole course; so do Enter and Backspace. The search under a caption is live, and takes its usual keys."),
		Short: own, Full: [][]key.Binding{own},
	}
	if s.stage == nil {
		return help
	}
	for _, group := range s.stage.Keys().Full {
		taken := func(b key.Binding) bool { return overlaps(b, k.next, k.back, k.digit, k.again, k.lab, k.step) }
		help.Full = append(help.Full, slices.DeleteFunc(slices.Clone(group), taken))
	}
	return help
}

// overlaps reports whether one of the others takes any key of a binding.
func overlaps(binding key.Binding, others ...key.Binding) bool {
	takes := func(name string) bool {
		return slices.ContainsFunc(others, func(b key.Binding) bool { return b.Enabled() && slices.Contains(b.Keys(), name) })
	}
	return slices.ContainsFunc(binding.Keys(), takes)
}

func (s *model) press(press tea.KeyPressMsg) tea.Cmd {
	k := s.keys()
	switch {
	case s.writing.Running():
		s.ahead.Add(press)
		return nil
	case s.slides == nil:
		return s.pressInList(press, k)
	case s.Typing():
	case key.Matches(press, k.next):
		return s.turn(1)
	case key.Matches(press, k.back):
		return s.turn(-1)
	case key.Matches(press, k.digit):
		return s.answer(int(press.String()[0] - '1'))
	case keymap.Restart.Is(press):
		return s.show(s.at)
	case key.Matches(press, k.lab):
		s.openLab()
		return nil
	case key.Matches(press, k.play):
		s.env.Open(s.slides[s.at].Stage)
		return nil
	}
	return s.steer(press)
}

// steer gives input to the stage.
func (s *model) steer(msg tea.Msg) tea.Cmd {
	if s.stage == nil {
		return nil
	}
	cmd := s.stage.Update(msg)
	s.steered = true
	s.fit()
	return cmd
}

// openLab opens the stage in a lab that has the whole window.
func (s *model) openLab() {
	start := route.Start{Screen: route.Lab{}, Level: s.slides[s.at].Stage.Level}
	if s.stage != nil {
		start = s.stage.Scene().Start()
	}
	s.env.Open(start)
}

func (s *model) pressInList(press tea.KeyPressMsg, k keys) tea.Cmd {
	at, last := s.list.selected, len(s.list.lessons)-1
	switch {
	case key.Matches(press, k.choose):
		at = map[string]int{"up": at - 1, "down": at + 1, "home": 0, "end": last}[press.String()]
		s.list.selected, s.list.closed = min(max(at, 0), last), false
	case key.Matches(press, k.back) && s.list.closed:
		return s.open(at, lastSlide)
	case key.Matches(press, k.back) && at > 0:
		return s.open(at-1, lastSlide)
	case key.Matches(press, k.next) && s.list.closed:
		if s.list.current().race {
			s.list.selected, s.list.closed = at+1, false
			s.env.Open(route.Start{Screen: route.Race{}})
		}
	case key.Matches(press, k.next):
		return s.open(at, 0)
	}
	return nil
}

// point lets a click open a lesson, make a choice or turn the slide.
func (s *model) point(msg tea.MouseMsg) tea.Cmd {
	click, ok := msg.(tea.MouseClickMsg)
	if !ok || click.Button != tea.MouseLeft || s.writing.Running() {
		return nil
	}
	if s.slides == nil {
		if lesson, ok := s.list.lessonAt(s.env.Theme, s.env.Size, click.Y); ok {
			return s.open(lesson, 0)
		}
		return nil
	}
	slide := s.slide()
	caption, _ := slide.layout(s.env.Theme, s.env.Size)
	switch choice, on := caption.choiceAt(click.X, click.Y); {
	case click.Y >= caption.height && route.Same(slide.Stage.Screen, route.Lab{}):
		click.Y -= caption.height
		return s.steer(click)
	case !slide.Slide.Question.Open():
		return s.turn(1)
	case on:
		return s.answer(choice)
	}
	return nil
}
