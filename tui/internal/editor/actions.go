package editor

import (
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/internal/host"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/view/board"
	"puzzlescope/levels"
	"puzzlescope/tui/internal/ui"
)

const (
	menuWidth = 40
	nameLimit = 40
)

// action is a line of the menu. The draft may want any letter, so these keys
// work only while the menu is open.
type action struct {
	key, label, value string
	do                func()
	stays             bool // the menu stays open
}

func (s *screen) actions() []action {
	t := s.env.Theme
	actions := []action{
		{key: "p", label: t.T("Play it"), do: func() { s.launch(host.Play) }},
		{key: "v", label: t.T("Watch it solved"), do: func() { s.launch(host.Watch) }},
		{key: "b", label: t.T("Open it in the lab"), do: func() { s.launch(host.Lab) }},
		{key: "s", label: t.T("Save to my levels"), do: s.askName},
		{key: "f", label: t.T("Export a level file"), do: s.export},
	}
	if level, err := s.doc.level(); err == nil {
		rules, rule := level.Start.Rules(), level.Start.Rule()
		actions = append(actions, action{"l", t.T("Rule##editor"), t.T(board.For(level.Start).RuleName(rule)), func() {
			next := s.doc
			next.rule = ui.Cycle(rules, rule, 1)
			s.change(next)
		}, true})
	}
	if s.doc.draft.Conceals() {
		state := t.T("shown##layers")
		if s.doc.hidden {
			state = t.T("hidden##layers")
		}
		actions = append(actions, action{"m", t.T("Lower layers"), state, func() {
			next := s.doc
			next.hidden = !next.hidden
			s.change(next)
		}, true})
	}
	return append(actions,
		action{key: "g", label: t.T("Switch to %s", board.Of(s.otherGame()).Title()), do: func() { s.switchTo(s.otherGame()) }},
		action{key: "c", label: t.T("Clear the board"), do: func() { s.change(blank(s.doc.game)) }},
	)
}

func (s *screen) menuSize() ui.Size {
	return ui.Size{W: min(menuWidth, s.env.Size.W), H: len(s.actions()) + 2}
}

func (s *screen) choose(i int) {
	chosen := s.actions()[i]
	s.menu, s.chosen = chosen.stays, i
	chosen.do()
}

func (s *screen) pressInMenu(name string) {
	actions := s.actions()
	switch name {
	case "up", "shift+tab":
		s.chosen = (s.chosen + len(actions) - 1) % len(actions)
	case "down", "tab":
		s.chosen = (s.chosen + 1) % len(actions)
	case "enter", "space":
		s.choose(s.chosen)
	default:
		if i := slices.IndexFunc(actions, func(a action) bool { return a.key == name }); i >= 0 {
			s.choose(i)
		}
	}
}

func (s *screen) clickInMenu(at board.Point) {
	size := s.menuSize()
	x, y := ui.Middle(size, s.env.Size)
	if row := at.Y - y - 1; at.X >= x && at.X < x+size.W && row >= 0 && row < size.H-2 {
		s.choose(row)
	} else {
		s.menu = false
	}
}

// finished returns the level, or tells the player why there is none yet.
func (s *screen) finished() (levels.Level, bool) {
	if _, err := s.doc.level(); err != nil {
		s.env.Notice = ui.Notice{Tone: ui.Warn, Text: ui.Phrase(func(lang i18n.Lang) string { return lang.Err(err) })}
		return levels.Level{}, false
	}
	level, _ := s.Level()
	if level.Start.Solved() {
		s.env.Say(ui.Warn, "This is solved before it starts.")
		return level, false
	}
	return level, true
}

// launch opens another screen on top, so Esc comes back to the draft.
func (s *screen) launch(screen host.Screen) {
	level, ok := s.finished()
	if !ok {
		return
	}
	start := host.Start{Screen: screen, Level: &level}
	if result := s.verdict.result; result.Status == engine.Solved && result.Optimal {
		start.Solution, start.Shortest = result.Moves, true
	}
	s.env.Open(start)
}

func (s *screen) export() {
	if level, ok := s.finished(); ok {
		s.env.Export(string(s.doc.game)+"-level.txt", []byte(levels.Text(level)))
	}
}

func (s *screen) askName() {
	if level, ok := s.finished(); ok {
		s.naming = new(ui.NewInput(nameLimit))
		s.naming.SetValue(ui.LevelName(s.env.Theme, level))
		s.naming.Placeholder = s.env.T("My level %d", len(s.env.Host.Progress.OwnLevels())+1)
	}
}

func (s *screen) save() {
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
