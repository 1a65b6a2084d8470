package guide

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/water/mystery"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
	waterview "puzzlescope/tui/water"
)

// controls are the screen's own keys, each enabled only when it would work.
type controls struct {
	onward, browse, choose, insist, back, undo, redo, restart, edit, extra, short key.Binding
}

func (s *model) controls() controls {
	at := s.step()
	playing, asking := at > checking, at == answering
	onward := map[step]i18n.Msg{
		inviting: "carry on", checking: "it matches", pouring: "poured", answering: "answer##verb",
		restarting: "restarted", failed: "try again", won: "another level",
	}[at]
	c := controls{
		onward:  screen.When(onward != "" && (at != inviting || len(s.kept) > 0) && (!asking || s.question.cursor > 0), screen.Key("enter", onward, "enter", "space")),
		browse:  screen.When(at == inviting && len(s.kept) > 1, screen.Key("↑↓", "earlier levels", "up", "down")),
		choose:  screen.When(asking, screen.Key("↑↓", "choose##editor", "up", "down", "tab", "shift+tab")),
		insist:  screen.When(playing && s.question.doubted.units > 0, screen.Key("!", "I am sure")),
		back:    screen.When(playing && len(s.now.Book.Made()) > 0, screen.Key("←", "a move back", "left")),
		undo:    screen.When(playing, screen.Key("u", "undo", "u", "backspace")),
		redo:    screen.When(playing, s.keys.Redo),
		restart: screen.When(playing && !asking && len(s.now.Book.Made()) > 0, s.keys.Restart),
		edit:    screen.Key("e", "edit", "e", "ctrl+e"),
		extra:   screen.When(playing && !asking && at != won, screen.Key("+", "extra tube", "+", "=")),
		short:   screen.When(playing && !asking && at != won, screen.Key(".", "one-unit tube")),
	}
	if at == pouring {
		c.onward.SetKeys("enter", "space", "right")
	}
	if asking { // e is a colour
		c.edit = screen.Key("^E", "edit", "ctrl+e")
	}
	return c
}

func (s *model) Keys() screen.Keys {
	c, at := s.controls(), s.step()
	colour := screen.When(at == answering, screen.Key("a-z", "the colour that appeared"))
	other := screen.When(s.picks(), screen.Key("1 2…", "I made another move"))
	keys := screen.Keys{
		About: s.env.T("Make the move on your phone, and press Enter. If you made another, press the key under each of its two tubes, or click them. " +
			"When a hidden layer appears, press its colour's letter once for each unit, or drop a new screenshot. " +
			"← goes back a move and keeps what you uncovered; u takes back anything, answers too."),
		Short: []key.Binding{c.insist, colour, c.onward, c.browse, c.back, other, c.undo, c.restart, c.edit, c.extra, c.short},
		Full:  [][]key.Binding{{c.onward, c.browse, colour, c.choose, c.insist, other}, {c.back, c.undo, c.redo, c.restart}, {c.edit, c.extra, c.short}},
	}
	if at == hopeless {
		keys.Short = []key.Binding{c.edit, c.extra, c.short, c.undo}
	}
	return keys
}

// picks reports whether the player may now pick tubes, to say what they poured.
func (s *model) picks() bool {
	at := s.step()
	return at > checking && at != answering && at != won
}

// Claims gives colours their keys before the root model sees them: y is yellow.
func (s *model) Claims(press tea.KeyPressMsg) bool {
	_, answers := s.answerFor(press.String())
	return answers
}

func (s *model) press(press tea.KeyPressMsg) {
	c, name := s.controls(), press.String()
	if a, ok := s.answerFor(name); ok {
		s.reply(a)
		return
	}
	doubted := s.question.doubted
	s.question.given, s.question.doubted = answer{}, answer{}
	switch {
	case key.Matches(press, c.onward):
		s.goOn()
	case key.Matches(press, c.insist):
		s.take(doubted)
	case key.Matches(press, c.browse):
		s.offered = turn(s.offered, len(s.kept), name)
	case key.Matches(press, c.choose):
		seen, fresh := s.offers()
		s.question.cursor = turn(s.question.cursor, len(seen)+len(fresh)+1, name)
	case key.Matches(press, c.back), key.Matches(press, c.undo) && len(s.undos) == 0 && c.back.Enabled():
		s.stepBack(key.Matches(press, c.back))
	case key.Matches(press, c.undo):
		s.travel(&s.undos, &s.redos, "Nothing to undo.")
	case key.Matches(press, c.redo):
		s.travel(&s.redos, &s.undos, "Nothing to redo.")
	case key.Matches(press, c.restart):
		s.restart()
	case key.Matches(press, c.edit):
		s.edit()
	case key.Matches(press, c.extra, c.short):
		s.addTube(key.Matches(press, c.short))
	case s.picks() && len(name) == 1:
		moves, _ := s.stage.Key(press, s.layout().board)
		s.play(moves...)
	}
}

// turn moves round a ring of choices.
func turn(at, count int, key string) int {
	if key == "up" || key == "shift+tab" {
		return (at + count - 1) % count
	}
	return (at + 1) % count
}

// goOn is what Enter does.
func (s *model) goOn() {
	switch s.step() {
	case inviting:
		s.carryOn(s.kept, s.offered)
	case checking:
		s.accept()
	case pouring:
		moves, _ := s.now.rest()
		s.play(moves[0])
	case answering:
		seen, fresh := s.offers()
		s.reply(answer{s.now.Book, slices.Concat(seen, fresh)[s.question.cursor-1], 1})
	case restarting:
		s.restart()
	case failed:
		s.now.plan = plan{}
	case won:
		s.guiding, s.kept, s.offered = false, load(s.env.Host.Progress), 0
	}
}

func (s *model) play(moves ...engine.Move) {
	for _, move := range moves {
		if book, err := s.now.Book.Play(move); err == nil {
			s.change(book)
		}
	}
}

func (s *model) restart() {
	s.change(s.now.Book.Rewind(0))
	s.env.Say(screen.Quiet, "Back at the start. What you uncovered is shown here, though your phone may hide it again.")
}

// stepBack takes back a move, and keeps what it uncovered.
func (s *model) stepBack(undoable bool) {
	made := s.now.Book.Made()
	earlier := s.now
	earlier.Book = s.now.Book.Rewind(len(made) - 1)
	if undoable {
		s.change(earlier.Book)
	} else {
		s.redos = append(s.redos, s.now)
		s.show(earlier)
	}
	before, move := earlier.Book.Now(), made[len(made)-1]
	s.env.Say(screen.Quiet, "Taken back: %s.", i18n.Func(func(lang i18n.Lang) string { return puzzles.For(before).Words(lang, before, move) }))
}

// travel takes the present from one stack, and puts the old one on the other.
func (s *model) travel(from, to *[]moment, nothing i18n.Msg) {
	last := len(*from) - 1
	if last < 0 {
		s.env.Say(screen.Quiet, nothing)
		return
	}
	*to = append(*to, s.now)
	s.show((*from)[last])
	*from = (*from)[:last]
}

// addTube follows a player who has taken the game's help.
func (s *model) addTube(short bool) {
	start := s.now.Book.Start()
	wider, ok := puzzles.For(start).Extra(start, short)
	if book, err := mystery.Open(wider, s.now.Book.Made()); ok && err == nil {
		s.change(book)
	}
}

// mark points at the tubes that the present step is about.
func (s *model) mark() {
	var move engine.Move
	if tube, asking := s.now.Book.Asking(); asking {
		move = waterview.PointAt(tube)
	} else if moves, _ := s.now.rest(); len(moves) > 0 {
		move = moves[0]
	}
	s.stage.Mark(move, false)
}

func (s *model) point(msg tea.MouseMsg) {
	at, l := board.Point{X: msg.Mouse().X, Y: msg.Mouse().Y}, s.layout()
	_, clicked := msg.(tea.MouseClickMsg)
	switch {
	case s.picks():
		s.play(s.stage.Mouse(msg, at, l.board)...)
	case clicked && s.step() == answering:
		_, chips := s.askCard(l)
		for _, chip := range chips {
			if chip.place.Has(at.X-l.corner.X, at.Y-l.corner.Y) {
				s.reply(answer{s.now.Book, chip.colour, 1})
			}
		}
	}
}
