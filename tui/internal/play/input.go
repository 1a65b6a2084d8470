package play

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/i18n"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
)

// controls are the screen's own keys, each enabled only when it would work.
type controls struct {
	rewind, obey, hint, winnable, extra, short, giveBack, next, onward, retry key.Binding
}

func (s *model) controls() controls {
	solved, extra := s.solved(), puzzles.For(s.game.Start()).ExtraName
	return controls{
		rewind:   screen.When(s.advice.back > 0, screen.Key("enter", "undo to winnable")),
		obey:     screen.When(s.advice.hint != "", screen.Key("i", "play the hint")),
		hint:     screen.When(!solved && s.advice.hint == "", s.keys.Hint),
		winnable: screen.When(!solved && s.losable(), s.keys.Winnable),
		extra:    screen.When(!solved && s.game.canTakeExtra(), screen.Key("+", extra, "+", "=")),
		short:    screen.When(!solved && s.game.canTakeExtra(), screen.Key(".", "one-unit tube")),
		giveBack: screen.When(!solved && s.game.extras > 0, screen.Key("-", "give it back")),
		next:     screen.When(s.next != nil, s.keys.Next),
		onward:   screen.When(solved && s.next != nil, key.NewBinding(key.WithKeys("enter"))),
		retry:    screen.When(solved, screen.Key("r", "retry")),
	}
}

// losable reports whether a move can lose the game, which none can if each can be
// taken back by another.
func (s *model) losable() bool {
	p, says := s.game.Start().(interface{ Reversible() bool })
	return !says || !p.Reversible()
}

// buttons are the keys that can be clicked: on the win card, or by the board.
func (s *model) buttons() []key.Binding {
	c, g := s.controls(), s.keys
	watch := screen.Key("v", "watch a solution")
	if s.layout().Side.W == 0 && !s.solved() {
		watch = g.Watch
	}
	buttons := []key.Binding{g.Undo, g.Redo, g.Restart, c.hint, c.obey, c.winnable, watch, c.extra, c.short, c.giveBack}
	if s.solved() {
		buttons = []key.Binding{c.next, c.retry, watch}
	}
	return slices.DeleteFunc(buttons, func(b key.Binding) bool { return !b.Enabled() })
}

func (s *model) Keys() screen.Keys {
	t, c, g, kind := s.env.Theme, s.controls(), s.keys, puzzles.KindOf(s.game.Start())
	table := s.stage.Keys(t)
	keys := screen.Keys{
		About: t.T(kind.HowToPlay) + "\n" + t.T("Par with no help earns three stars. Moves plus hints within one and a half times par earn two."),
		Full: [][]key.Binding{
			table,
			{g.Undo, g.Redo, g.Restart, c.next},
			{g.Hint, screen.When(s.losable(), g.Winnable), c.extra, c.short, c.giveBack},
			{screen.Key("v", "watch a solution from here"), screen.Key("b", "open the search lab here"), screen.Key("M", "see your trail on the map"), g.Edit},
		},
	}
	switch {
	case s.solved():
		keys.Short = []key.Binding{c.next, c.retry, g.Watch, g.Undo, g.Back}
	case s.stuck || c.rewind.Enabled():
		keys.Short = []key.Binding{c.rewind, g.Undo, g.Restart, c.extra, c.short, c.winnable}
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
		for range s.advice.back {
			s.game.Undo()
		}
		s.moved()
		s.notice = screen.Say(screen.Good, "You can still win from here.")
	case key.Matches(press, c.retry):
		s.game = newGame(s.game.level)
		s.addHints(0)
		s.layTable()
	case key.Matches(press, g.Undo):
		s.try(s.game.Undo(), screen.Say(screen.Quiet, "Nothing to undo."))
	case key.Matches(press, g.Redo):
		s.try(s.game.Redo(), screen.Say(screen.Quiet, "Nothing to redo."))
	case key.Matches(press, g.Restart):
		if s.game.Restart() {
			s.moved()
			s.notice = screen.Say(screen.Quiet, "Restarted; u takes that back.")
		}
	case key.Matches(press, c.hint, c.obey):
		return s.hint()
	case key.Matches(press, c.winnable):
		return s.ask(askWinnable)
	case key.Matches(press, c.extra):
		s.setExtras(1, false, screen.Say(screen.Quiet, "Taken: %s. The result will say so.", puzzles.For(s.game.Start()).ExtraName))
	case key.Matches(press, c.short):
		s.setExtras(1, true, screen.Say(screen.Quiet, "Taken: %s. The result will say so.", i18n.Msg("one-unit tube")))
	case key.Matches(press, c.giveBack):
		s.setExtras(0, false, screen.Notice{})
	case key.Matches(press, c.next, c.onward):
		s.env.Replace(route.Start{Screen: route.Play{}, Level: s.next})
	case key.Matches(press, g.Watch):
		s.consult(route.Watch{})
	case key.Matches(press, g.Lab):
		s.consult(route.Lab{})
	case key.Matches(press, g.Map):
		s.env.Open(route.Start{Screen: route.YouAreHere(), Level: new(s.game.snapshot())})
	case key.Matches(press, g.Edit):
		s.env.Open(route.Start{Screen: route.Edit{}, Level: new(s.game.snapshot())})
	case !s.solved():
		moves, _ := s.stage.Key(press, s.layout().Board)
		s.play(moves...)
	}
	return nil
}

// try follows up an undo or a redo.
func (s *model) try(worked bool, otherwise screen.Notice) {
	if worked {
		s.moved()
	} else {
		s.env.Notice = otherwise
	}
}

func (s *model) setExtras(n int, short bool, notice screen.Notice) {
	if !s.game.setExtras(n, short) {
		s.env.Say(screen.Warn, "It has been used: undo or restart first.")
		return
	}
	s.layTable()
	s.save()
	s.notice = notice
}

// consult opens a solver's screen on this position or, after a win, on the level.
func (s *model) consult(name route.Screen) {
	level := s.game.snapshot()
	if s.solved() {
		level = s.game.level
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
	if _, released := msg.(tea.MouseReleaseMsg); released || !s.solved() {
		s.play(s.stage.Mouse(msg, at, s.layout().Board)...)
	}
	return nil
}

func (s *model) layout() playfield.Layout { return playfield.Divide(s.game.Position(), s.env.Size) }
