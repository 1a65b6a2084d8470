package guide

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/i18n"
	"puzzlescope/levels/guide"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
)

// controls are the screen's own keys, each enabled only when it would work. Letters
// name colours while the guide asks, and only then.
type controls struct {
	onward, browse, choose, more, insist, back, undo, redo, restart, edit, extra, small, phone key.Binding
}

func (s *model) controls() controls {
	g, at, game := s.guide, s.guide.Step(), puzzles.Of(guide.Game)
	guiding, asking := at >= guide.Thinking, at == guide.Answering
	onward := map[guide.Step]i18n.Msg{
		guide.Inviting: "carry on", guide.Checking: "it matches", guide.Pouring: "poured", guide.Answering: "answer##verb",
		guide.Restarting: "restarted", guide.Failed: "try again", guide.Won: "another level",
	}[at]
	nothingChosen := at == guide.Inviting && len(s.kept) == 0 || asking && s.cursor == 0
	c := controls{
		onward:  screen.When(onward != "" && !nothingChosen, screen.Key("enter", onward, "enter", "space")),
		browse:  screen.When(at == guide.Inviting && len(s.kept) > 1, screen.Key("↑↓", "earlier levels", "up", "down")),
		choose:  screen.When(asking, screen.Key("↑↓", "choose##editor", "up", "down", "tab", "shift+tab")),
		more:    screen.When(!asking && g.CanLengthen(), screen.Key("↓", "one more unit", "down")),
		insist:  screen.When(g.CanInsist(), screen.Bind(keymap.Insist)),
		back:    screen.When(g.CanGoBack(), screen.Key("←", "a move back", "left")),
		undo:    screen.When(guiding, screen.BindAs(keymap.Undo, "undo", "backspace")),
		redo:    screen.When(guiding, screen.Bind(keymap.Redo)),
		restart: screen.When(g.CanGoBack(), screen.Bind(keymap.Restart)),
		edit:    screen.Bind(keymap.Edit),
		phone:   screen.When(s.env.Host.Phones != nil, screen.Bind(keymap.Phone)),
		extra:   screen.When(g.CanPlay(), screen.BindAs(keymap.Add, game.ExtraName)),
		small:   screen.When(g.CanPlay(), screen.BindAs(keymap.AddSmall, game.SmallExtraName)),
	}
	if at == guide.Pouring {
		c.onward.SetKeys("enter", "space", "right")
	}
	return c
}

func (s *model) Keys() screen.Keys {
	c, at := s.controls(), s.guide.Step()
	if s.phone.showing {
		return screen.Keys{Short: []key.Binding{screen.Key("enter", "back to the guide")}}
	}
	colour := screen.When(at == guide.Answering, screen.Key("a-z", "the colour that appeared"))
	other := screen.When(s.guide.CanPlay(), screen.Key("1 2…", "I made another move"))
	keys := screen.Keys{
		About: s.env.T("Make the move on your phone, and press Enter. If you made another, press the keys under where it began and where it ended, or click there. "+
			"When a hidden layer appears, press its colour's letter, then ↓ for each further unit, or drop a new screenshot. "+
			"← goes back a move and keeps what you uncovered; %s takes back anything, answers too.", keymap.Undo),
		Short: []key.Binding{c.insist, colour, c.onward, c.more, c.browse, c.phone, c.back, other, c.undo, c.restart, c.edit, c.extra, c.small},
		Full:  [][]key.Binding{{c.onward, c.browse, colour, c.more, c.choose, c.insist, other}, {c.back, c.undo, c.redo, c.restart}, {c.edit, c.extra, c.small, c.phone}},
	}
	if at == guide.Hopeless {
		keys.Short = []key.Binding{c.more, c.edit, c.extra, c.small, c.undo}
	}
	return keys
}

// colourFor finds the colour that a key names now.
func (s *model) colourFor(name string) (guide.Colour, bool) {
	colours := s.guide.Colours()
	for _, symbol := range []string{name, strings.ToUpper(name)} {
		if i := slices.IndexFunc(colours, func(c guide.Colour) bool { return c.Symbol == symbol }); i >= 0 {
			return colours[i], true
		}
	}
	return guide.Colour{}, false
}

// Claims keeps every letter for the colours and the tubes.
func (s *model) Claims(press tea.KeyPressMsg) bool { return screen.Picks(press) }

func (s *model) press(press tea.KeyPressMsg) {
	g, c, name := s.guide, s.controls(), press.String()
	if s.phone.showing {
		s.phone.showing = name != "enter" && !key.Matches(press, c.phone)
		return
	}
	if colour, ok := s.colourFor(name); ok {
		s.answered = name
		s.say(g.Answer(colour))
		return
	}
	repeated := name == s.answered
	if !repeated && !key.Matches(press, c.more, c.insist) {
		s.answered = ""
	}
	switch {
	case key.Matches(press, c.onward):
		s.goOn()
	case key.Matches(press, c.more):
		s.say(g.Lengthen())
	case key.Matches(press, c.insist):
		s.say(g.Insist())
	case key.Matches(press, c.browse):
		s.offered = turn(s.offered, len(s.kept), name)
	case key.Matches(press, c.choose):
		s.cursor = turn(s.cursor, len(s.offers())+1, name)
	case key.Matches(press, c.back):
		s.say(g.Back())
	case key.Matches(press, c.undo):
		s.say(g.Undo())
	case key.Matches(press, c.redo):
		s.say(g.Redo())
	case key.Matches(press, c.restart):
		s.say(g.Restart())
	case key.Matches(press, c.phone):
		s.showCode()
	case key.Matches(press, c.edit):
		s.edit()
	case key.Matches(press, c.extra, c.small):
		g.TakeExtra(key.Matches(press, c.small))
	case g.CanPlay() && len(name) == 1:
		moves, picked := s.stage.Key(press, s.layout().board)
		if repeated && !picked && g.CanLengthen() {
			s.env.Say(notice.Warn, "If more of it shows, press ↓ for each unit.")
		}
		g.Play(moves...)
	}
}

// turn moves round a ring of choices.
func turn(at, count int, key string) int {
	if key == "up" || key == "shift+tab" {
		return (at + count - 1) % count
	}
	return (at + 1) % count
}

// offers lists the colours that the cursor goes through.
func (s *model) offers() []guide.Colour {
	card := s.guide.Card()
	return slices.Concat(card.Seen, card.Fresh)
}

// goOn is what Enter does.
func (s *model) goOn() {
	switch s.guide.Step() {
	case guide.Inviting:
		s.guide.CarryOn(s.kept, s.offered)
	case guide.Answering:
		s.say(s.guide.Answer(s.offers()[s.cursor-1]))
	case guide.Won:
		s.guide.Next()
		s.recall()
	default:
		s.say(s.guide.Next())
	}
}

func (s *model) point(msg tea.MouseMsg) {
	at, l := board.Point{X: msg.Mouse().X, Y: msg.Mouse().Y}, s.layout()
	_, clicked := msg.(tea.MouseClickMsg)
	switch {
	case s.phone.showing:
	case s.guide.CanPlay():
		s.guide.Play(s.stage.Mouse(msg, at, l.board)...)
	case clicked && s.guide.Step() == guide.Answering:
		_, chips := s.askCard(s.guide.Card(), l)
		for i, chip := range chips {
			switch {
			case !chip.place.Has(at.X-l.corner.X, at.Y-l.corner.Y):
			case chip.colour.Name == "":
				s.cursor = i + 1
			default:
				s.say(s.guide.Answer(chip.colour))
			}
		}
	}
}
