package play

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/levels/keymap"
	"puzzlescope/levels/notice"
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
	rewind, review, obey, hint, winnable, extra, small, giveBack, next, onward, retry, share key.Binding
}

func (s *model) controls() controls {
	g, game := s.game, puzzles.For(s.game.Level.Start)
	solved, extra := g.Solved(), g.CanTakeExtra()
	hint := screen.Bind(keymap.Hint)
	if g.Told > 0 {
		hint = screen.BindAs(keymap.Hint, "tell me more")
	}
	return controls{
		rewind:   screen.When(g.WayBack > 0, screen.Key("enter", "undo to winnable")),
		obey:     screen.When(g.Hint != "", screen.BindAs(keymap.Hint, "play the hint")),
		review:   screen.When(len(g.Level.Moves) > 0, screen.Bind(keymap.Review)),
		hint:     screen.When(!solved && g.Hint == "", hint),
		winnable: screen.When(!solved && g.Losable(), screen.Bind(keymap.Winnable)),
		extra:    screen.When(extra, screen.BindAs(keymap.Add, game.ExtraName)),
		small:    screen.When(extra, screen.BindAs(keymap.AddSmall, game.SmallExtraName)),
		giveBack: screen.When(!solved && g.Extras > 0, screen.BindAs(keymap.Remove, "give it back")),
		next:     screen.When(s.next != nil, screen.Bind(keymap.Next)),
		onward:   screen.When(solved && s.next != nil, key.NewBinding(key.WithKeys("enter"))),
		share:    screen.When(s.sequel().share != "", screen.BindAs(keymap.CopyID, "share my result")),
		retry:    screen.When(solved, screen.BindAs(keymap.Restart, "retry")),
	}
}

// buttons are the keys that can be clicked: on the win card, or by the board.
func (s *model) buttons() []key.Binding {
	c := s.controls()
	watch := screen.BindAs(keymap.Watch, "watch a solution")
	if s.layout().Side.W == 0 && !s.game.Solved() {
		watch = screen.Bind(keymap.Watch)
	}
	buttons := []key.Binding{screen.Bind(keymap.Undo), screen.Bind(keymap.Redo), screen.Bind(keymap.Restart), c.hint, c.obey, c.winnable, watch, c.extra, c.giveBack}
	if s.game.Solved() {
		buttons = []key.Binding{c.share, c.next, c.retry, c.review, watch}
	} else if s.game.Stuck || c.rewind.Enabled() {
		buttons = slices.Insert(buttons, 3, c.review)
	}
	return slices.DeleteFunc(buttons, func(b key.Binding) bool { return !b.Enabled() })
}

func (s *model) Keys() screen.Keys {
	t, c, kind := s.env.Theme, s.controls(), puzzles.KindOf(s.game.Level.Start)
	table := s.stage.Keys(t)
	edit := screen.When(boards.For(s.game.Level.Start).NewDraft != nil, screen.Bind(keymap.Edit))
	keys := screen.Keys{
		About: t.T(kind.HowToPlay) + "\n" + t.T(play.StarRule),
		Full: [][]key.Binding{
			table,
			{screen.Bind(keymap.Undo), screen.Bind(keymap.Redo), screen.Bind(keymap.Restart), c.next},
			{screen.Bind(keymap.Hint), screen.When(s.game.Losable(), screen.Bind(keymap.Winnable)), c.extra, c.small, c.giveBack},
			{screen.BindAs(keymap.Review, "review this game"), screen.BindAs(keymap.Watch, "watch a solution from here"), screen.BindAs(keymap.Lab, "open the search lab here"), screen.BindAs(keymap.Map, "see your trail on the map"), edit},
		},
	}
	switch {
	case s.game.Solved():
		keys.Short = []key.Binding{c.share, c.next, c.retry, c.review, screen.Bind(keymap.Watch), screen.Bind(keymap.Undo), screen.Bind(keymap.Back)}
	case s.game.Stuck || c.rewind.Enabled():
		keys.Short = []key.Binding{c.rewind, screen.Bind(keymap.Undo), screen.Bind(keymap.Restart), c.review, c.extra, c.small, c.winnable}
	case hasButtons(s.env.Size, s.layout()):
		keys.Short = slices.Concat(table[:1], s.buttons(), table[1:], []key.Binding{screen.Bind(keymap.Back), c.next, screen.Bind(keymap.Map), screen.Bind(keymap.Lab), edit})
	default:
		// On a narrow screen undo and hint matter more than a wordy second way to move.
		lead := min(len(table), 2)
		if lead == 2 && s.env.Size.W < 80 && ansi.StringWidth(table[1].Help().Key+table[1].Help().Desc) > 12 {
			lead = 1
		}
		keys.Short = slices.Concat(table[:lead], []key.Binding{screen.Bind(keymap.Undo), c.hint, c.obey, screen.Bind(keymap.Restart), screen.Bind(keymap.Watch), c.winnable, c.extra}, table[lead:])
	}
	keys.Short = s.box().without(keys.Short)
	return keys
}

// box is the buttons that are on show.
func (s *model) box() box { return s.scene(s.stage.Table).box(s.env.Theme, s.env.Size, s.layout()) }

// Claims keeps every letter for the board, and copies a daily's result in place of the solved board.
func (s *model) Claims(press tea.KeyPressMsg) bool {
	return screen.Picks(press) || key.Matches(press, s.controls().share)
}

func (s *model) press(press tea.KeyPressMsg) tea.Cmd {
	c := s.controls()
	switch {
	case key.Matches(press, c.rewind):
		s.showIf(s.game.GoBack())
	case key.Matches(press, c.share):
		s.env.Share(s.sequel().share)
	case key.Matches(press, c.retry):
		s.game.Retry()
		s.layTable()
	case keymap.Undo.Is(press), press.Code == tea.KeyBackspace:
		if !s.showIf(s.game.Undo()) {
			s.env.Say(notice.Quiet, "Nothing to undo.")
		}
	case keymap.Redo.Is(press):
		if !s.showIf(s.game.Redo()) {
			s.env.Say(notice.Quiet, "Nothing to redo.")
		}
	case keymap.Restart.Is(press):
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
			s.env.Say(notice.Warn, "It has been used: undo or restart first.")
		}
	case key.Matches(press, c.next, c.onward):
		s.env.Replace(route.Start{Screen: route.Play{}, Level: s.nextLevel()})
	case key.Matches(press, c.review):
		s.env.Open(route.Start{Screen: route.Review{Own: true, Seen: s.game.SeenEarlier()}, Level: new(s.game.Level)})
	case keymap.Review.Is(press):
		s.env.Say(notice.Quiet, "There are no moves to review yet.")
	case keymap.Watch.Is(press):
		s.consult(route.Watch{})
	case keymap.Lab.Is(press):
		s.consult(route.Lab{})
	case keymap.Map.Is(press):
		s.env.Open(route.Start{Screen: route.YouAreHere(), Level: new(s.game.Level)})
	case keymap.Edit.Is(press) && boards.For(s.game.Level.Start).NewDraft != nil:
		s.env.Open(route.Start{Screen: route.Edit{}, Level: new(s.game.Level)})
	case !s.game.Solved():
		moves, used := s.stage.Key(press, s.layout().Board)
		if !used && screen.Picks(press) {
			s.env.Say(notice.Quiet, "%s picks nothing here. Press %s for the keys.", press.String(), keymap.Help)
		}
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
		if press, ok := s.box().button(at); ok {
			return s.press(press)
		}
	}
	// After a win the board is closed, but the drag that won must still end.
	if _, released := msg.(tea.MouseReleaseMsg); released || !s.game.Solved() {
		s.showIf(s.game.Play(s.stage.Mouse(msg, at, s.layout().Board)...))
	}
	return nil
}

func (s *model) layout() playfield.Layout { return playfield.Divide(s.game.Position(), s.env.Size) }
