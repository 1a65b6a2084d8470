package play

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/levels/play"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
)

// controls are the screen's own keys, each enabled only when it would work.
type controls struct {
	rewind, review, obey, hint, winnable, extra, small, giveBack, next, onward, retry key.Binding
}

func (s *model) controls() controls {
	g, game := s.game, puzzles.For(s.game.Level.Start)
	solved, extra := g.Solved(), g.CanTakeExtra()
	hint := s.keys.Hint
	if g.Told > 0 {
		hint = screen.Key(hint.Help().Key, "tell me more")
	}
	return controls{
		rewind:   screen.When(g.WayBack > 0, screen.Key("enter", "undo to winnable")),
		obey:     screen.When(g.Hint != "", screen.Key("i", "play the hint")),
		review:   screen.When(len(g.Level.Moves) > 0, screen.Key("!", "review##key")),
		hint:     screen.When(!solved && g.Hint == "", hint),
		winnable: screen.When(!solved && g.Losable(), s.keys.Winnable),
		extra:    screen.When(extra, screen.Key("+", game.ExtraName, "+", "=")),
		small:    screen.When(extra, screen.Key(".", game.SmallExtraName)),
		giveBack: screen.When(!solved && g.Extras > 0, screen.Key("-", "give it back")),
		next:     screen.When(s.next != nil, s.keys.Next),
		onward:   screen.When(solved && s.next != nil, key.NewBinding(key.WithKeys("enter"))),
		retry:    screen.When(solved, screen.Key("r", "retry")),
	}
}

// buttons are the keys that can be clicked: on the win card, or by the board.
func (s *model) buttons() []key.Binding {
	c, g := s.controls(), s.keys
	watch := screen.Key("v", "watch a solution")
	if s.layout().Side.W == 0 && !s.game.Solved() {
		watch = g.Watch
	}
	buttons := []key.Binding{g.Undo, g.Redo, g.Restart, c.hint, c.obey, c.winnable, watch, c.extra, c.small, c.giveBack}
	if s.game.Solved() {
		buttons = []key.Binding{c.next, c.retry, c.review, watch}
	} else if s.game.Stuck || c.rewind.Enabled() {
		buttons = slices.Insert(buttons, 3, c.review)
	}
	return slices.DeleteFunc(buttons, func(b key.Binding) bool { return !b.Enabled() })
}

func (s *model) Keys() screen.Keys {
	t, c, g, kind := s.env.Theme, s.controls(), s.keys, puzzles.KindOf(s.game.Level.Start)
	table := s.stage.Keys(t)
	g.Edit = screen.When(boards.For(s.game.Level.Start).NewDraft != nil, g.Edit)
	keys := screen.Keys{
		About: t.T(kind.HowToPlay) + "\n" + t.T(play.StarRule),
		Full: [][]key.Binding{
			table,
			{g.Undo, g.Redo, g.Restart, c.next},
			{g.Hint, screen.When(s.game.Losable(), g.Winnable), c.extra, c.small, c.giveBack},
			{screen.Key("!", "review this game"), screen.Key("v", "watch a solution from here"), screen.Key("b", "open the search lab here"), screen.Key("M", "see your trail on the map"), g.Edit},
		},
	}
	switch {
	case s.game.Solved():
		keys.Short = []key.Binding{c.next, c.retry, c.review, g.Watch, g.Undo, g.Back}
	case s.game.Stuck || c.rewind.Enabled():
		keys.Short = []key.Binding{c.rewind, g.Undo, g.Restart, c.review, c.extra, c.small, c.winnable}
	case hasButtons(s.env.Size, s.layout()):
		keys.Short = slices.Concat(table[:1], s.buttons(), table[1:], []key.Binding{g.Back, c.next, g.Map, g.Lab, g.Edit})
	default:
		// On a narrow screen undo and hint matter more than a wordy second way to move.
		lead := min(len(table), 2)
		if lead == 2 && s.env.Size.W < 80 && ansi.StringWidth(table[1].Help().Key+table[1].Help().Desc) > 12 {
			lead = 1
		}
		keys.Short = slices.Concat(table[:lead], []key.Binding{g.Undo, c.hint, c.obey, g.Restart, g.Watch, c.winnable, c.extra}, table[lead:])
	}
	keys.Short = s.box().without(keys.Short)
	return keys
}

// box is the buttons that are on show.
func (s *model) box() box { return s.scene(s.stage.Table).box(s.env.Theme, s.env.Size, s.layout()) }

func (s *model) press(press tea.KeyPressMsg) tea.Cmd {
	c, g := s.controls(), s.keys
	switch {
	case key.Matches(press, c.rewind):
		s.showIf(s.game.GoBack())
	case key.Matches(press, c.retry):
		s.game.Retry()
		s.layTable()
	case key.Matches(press, g.Undo):
		if !s.showIf(s.game.Undo()) {
			s.env.Say(screen.Quiet, "Nothing to undo.")
		}
	case key.Matches(press, g.Redo):
		if !s.showIf(s.game.Redo()) {
			s.env.Say(screen.Quiet, "Nothing to redo.")
		}
	case key.Matches(press, g.Restart):
		s.showIf(s.game.Restart())
	case key.Matches(press, c.hint, c.obey):
		return s.hint()
	case key.Matches(press, c.winnable):
		return s.ask(play.CanIWin)
	case key.Matches(press, c.extra, c.small):
		s.game.TakeExtra(key.Matches(press, c.small))
		s.layTable()
	case key.Matches(press, c.giveBack):
		if s.game.GiveBackExtra() {
			s.layTable()
		} else {
			s.env.Say(screen.Warn, "It has been used: undo or restart first.")
		}
	case key.Matches(press, c.next, c.onward):
		s.env.Replace(route.Start{Screen: route.Play{}, Level: s.next})
	case key.Matches(press, c.review):
		s.env.Open(route.Start{Screen: route.Review{Own: true, Seen: s.game.SeenEarlier()}, Level: new(s.game.Level)})
	case key.Matches(press, g.Watch):
		s.consult(route.Watch{})
	case key.Matches(press, g.Lab):
		s.consult(route.Lab{})
	case key.Matches(press, g.Map):
		s.env.Open(route.Start{Screen: route.YouAreHere(), Level: new(s.game.Level)})
	case key.Matches(press, g.Edit) && boards.For(s.game.Level.Start).NewDraft != nil:
		s.env.Open(route.Start{Screen: route.Edit{}, Level: new(s.game.Level)})
	case !s.game.Solved():
		moves, _ := s.stage.Key(press, s.layout().Board)
		s.showIf(s.game.Play(moves...))
	}
	return nil
}

// consult opens a solver's screen on this position or, after a win, on the level.
func (s *model) consult(name route.Screen) {
	level := s.game.Level
	if s.game.Solved() {
		level = s.game.Original()
	}
	s.env.Open(route.Start{Screen: name, Level: &level})
}

func (s *model) point(msg tea.MouseMsg) tea.Cmd {
	mouse := msg.Mouse()
	at := board.Point{X: mouse.X, Y: mouse.Y}
	if _, clicked := msg.(tea.MouseClickMsg); clicked && mouse.Button == tea.MouseLeft {
		if name, ok := s.box().button(at); ok {
			return s.press(tea.KeyPressMsg{Code: rune(name[0]), Text: name})
		}
	}
	// After a win the board is closed, but the drag that won must still end.
	if _, released := msg.(tea.MouseReleaseMsg); released || !s.game.Solved() {
		s.showIf(s.game.Play(s.stage.Mouse(msg, at, s.layout().Board)...))
	}
	return nil
}

func (s *model) layout() playfield.Layout { return playfield.Divide(s.game.Position(), s.env.Size) }
