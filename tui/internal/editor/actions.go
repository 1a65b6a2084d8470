package editor

import (
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

const (
	menuWidth = 40
	nameLimit = 40
)

// action is a line of the menu. One with no key in the table is picked by a digit.
type action struct {
	key          keymap.Action
	label, value string
	do           func()
	stays        bool // the menu stays open
}

func (s *model) actions() []action {
	t := s.env.Theme
	actions := []action{
		{label: t.T("Play it"), do: func() { s.launch(route.Play{}) }},
		{key: keymap.Watch, label: t.T("Watch it solved"), do: func() { s.launch(route.Watch{}) }},
		{key: keymap.Lab, label: t.T("Open it in the lab"), do: func() { s.launch(route.Lab{}) }},
	}
	switch guide := (action{key: keymap.Next, label: t.T("Go on to the guide"), do: s.guide}); {
	case s.unseen():
		actions = []action{guide}
	case s.guidable() && s.forGuide:
		actions = slices.Insert(actions, 0, guide)
	case s.guidable():
		actions = append(actions, guide)
	}
	actions = append(actions,
		action{key: keymap.Save, label: t.T("Save to my levels"), do: s.askName},
		action{label: t.T("Export a level file"), do: s.export},
	)
	if level, err := s.doc.level(); err == nil {
		rules, rule := level.Start.Rules(), level.Start.Rule()
		actions = append(actions, action{label: t.T("Rule##editor"), value: t.T(puzzles.For(level.Start).RuleName(rule)), stays: true, do: func() {
			next := s.doc
			next.rule = widget.Cycle(rules, rule, 1)
			s.change(next)
		}})
	}
	if puzzles.Of(s.doc.game).Rearranges {
		actions = append(actions, action{label: t.T("Make it harder"), do: func() { s.harder.asked = true }})
	}
	if s.guidable() && !s.unseen() {
		state := t.T("shown##layers")
		if s.doc.hidden {
			state = t.T("hidden##layers")
		}
		actions = append(actions, action{label: t.T("Lower layers"), value: state, stays: true, do: func() {
			next := s.doc
			next.hidden = !next.hidden
			s.change(next)
		}})
	}
	actions = append(actions,
		action{key: keymap.OtherGame, label: t.T("Switch to %s", puzzles.Of(s.otherGame()).Title), do: func() { s.switchTo(s.otherGame()) }},
		action{label: t.T("Clear the board"), do: func() { s.change(blank(s.doc.game)) }},
	)
	digits := keymap.Picks
	for i := range actions {
		if actions[i].key.Key == "" {
			actions[i].key.Key, digits = digits[:1], digits[1:]
		}
	}
	return actions
}

func (s *model) menuSize() screen.Size {
	return screen.Size{W: min(menuWidth, s.env.Size.W), H: len(s.actions()) + 2}
}

func (s *model) choose(i int) {
	chosen := s.actions()[i]
	s.menu, s.chosen = chosen.stays, i
	chosen.do()
}

func (s *model) pressInMenu(name string) {
	actions := s.actions()
	switch name {
	case "up", "shift+tab":
		s.chosen = (s.chosen + len(actions) - 1) % len(actions)
	case "down", "tab":
		s.chosen = (s.chosen + 1) % len(actions)
	case "enter", "space":
		s.choose(s.chosen)
	default:
		if i := slices.IndexFunc(actions, func(a action) bool { return a.key.Key == name }); i >= 0 {
			s.choose(i)
		}
	}
}

func (s *model) clickInMenu(at board.Point) {
	size := s.menuSize()
	x, y := widget.Middle(size, s.env.Size)
	if row := at.Y - y - 1; at.X >= x && at.X < x+size.W && row >= 0 && row < size.H-2 {
		s.choose(row)
	} else {
		s.menu = false
	}
}

// finished returns the level, or tells the player why there is none yet.
func (s *model) finished() (levels.Level, bool) {
	if _, err := s.doc.level(); err != nil {
		s.env.Notice = notice.Say(notice.Warn, "%v", err)
		return levels.Level{}, false
	}
	level, _ := s.Level()
	if level.Start.Solved() {
		s.env.Say(notice.Warn, "This is solved before it starts.")
		return level, false
	}
	return level, true
}

// launch opens another screen on top, so Esc comes back to the draft.
func (s *model) launch(to route.Screen) {
	level, ok := s.finished()
	if !ok {
		return
	}
	if result := s.verdict.result; route.Same(to, route.Watch{}) && result.Status == engine.Solved && result.Optimal {
		to = route.Watch{Solution: result.Moves, Shortest: true}
	}
	if level.Hidden {
		s.env.CountHelp(level)
	}
	s.env.Open(route.Start{Screen: to, Level: &level})
}

func (s *model) guidable() bool { return puzzles.Of(s.doc.game).Mystery != nil }

// unseen reports whether the draft is a level with units that nobody has seen.
func (s *model) unseen() bool {
	level, err := s.doc.level()
	return err == nil && puzzle.Unseen(level.Start)
}

// guide hands the level to the guide. If that sent for it, the draft has done its job.
func (s *model) guide() {
	if !s.guidable() {
		return
	}
	level, ok := s.finished()
	start := route.Start{Screen: route.Guide{Checked: true}, Level: &level}
	switch {
	case ok && s.forGuide:
		s.safe = s.doc.text()
		s.keep()
		s.env.Replace(start)
	case ok:
		s.env.Open(start)
	}
}

func (s *model) export() {
	if level, ok := s.finished(); ok {
		s.env.Export(string(s.doc.game)+"-level.txt", []byte(levels.Text(level)))
	}
}

func (s *model) askName() {
	if level, ok := s.finished(); ok {
		s.naming = new(widget.NewInput(nameLimit))
		s.naming.SetValue(widget.LevelName(s.env.Theme, level))
		s.naming.Placeholder = s.env.T("My level %d", len(s.env.Host.Progress.OwnLevels())+1)
	}
}

func (s *model) save() {
	name := strings.Join(strings.Fields(s.naming.Value()), " ")
	if name == "" {
		name = s.naming.Placeholder
	}
	s.naming = nil
	next := s.doc
	next.name, next.chinese = name, ""
	s.change(next)

	level, _ := s.Level()
	s.env.SaveLevel(level)
	s.safe = s.doc.text()
	s.keep()
}
