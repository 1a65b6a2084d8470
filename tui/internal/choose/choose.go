// Package choose is the screen that asks how to read a file, and shows each way as a board.
package choose

import (
	"strconv"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"puzzlescope/levels/lookup"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// The least width of a card, and the most that one grows to.
const (
	leastWidth          = 24
	mostWidth, mostRows = 44, 22
)

type model struct {
	screen.Base
	route.Choose
	env     *screen.Env
	current int

	move, pick, take key.Binding
}

// New returns the screen.
func New(env *screen.Env, to route.Choose) screen.Screen {
	return &model{
		Choose: to, env: env,
		move: screen.Key("←→", "choose", "left", "right", "tab", "shift+tab"),
		pick: screen.Digits(len(to.Question.Choices), "read it that way"),
		take: screen.Key("enter", "read it this way"),
	}
}

func (s *model) MinSize() screen.Size { return screen.Size{W: 40, H: 14} }

func (s *model) Keys() screen.Keys {
	several := len(s.Question.Choices) > 1
	return screen.Keys{Short: []key.Binding{screen.When(several, s.move), s.take, screen.When(several, s.pick)}}
}

func (s *model) Escape() bool {
	if s.Alone {
		s.env.Quit()
	}
	return s.Alone
}

func (s *model) Update(msg tea.Msg) tea.Cmd {
	n := len(s.Question.Choices)
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		switch name := msg.String(); {
		case key.Matches(msg, s.take):
			s.answer(s.current)
		case key.Matches(msg, s.pick):
			s.answer(int(name[0] - '1'))
		case screen.Direction(msg) < 0 && key.Matches(msg, s.move):
			s.current = (s.current + n - 1) % n
		case key.Matches(msg, s.move):
			s.current = (s.current + 1) % n
		}
	case tea.MouseClickMsg:
		first, shown, card := s.layout()
		if x := msg.X - (s.env.Size.W-shown*card.W)/2; x >= 0 && x < shown*card.W {
			s.answer(first + x/card.W)
		}
	}
	return nil
}

func (s *model) answer(i int) {
	choice := s.Question.Choices[i]
	switch {
	case s.Then != nil:
		next := *s.Then
		next.Level, next.Notes = &choice.Level, append(next.Notes, lookup.Phrases(choice.Notes)...)
		s.env.Replace(next)
		return
	case s.Alone:
		s.env.Quit()
	default:
		s.env.Back()
	}
	s.Answer(choice)
}

// layout says which cards are in view, and the size of each.
func (s *model) layout() (first, shown int, card screen.Size) {
	const prose = 4 // lines round the cards
	n := len(s.Question.Choices)
	shown = max(1, min(n, s.env.Size.W/leastWidth))
	card = screen.Size{W: min(s.env.Size.W/shown, mostWidth), H: min(s.env.Size.H-prose, mostRows)}
	return widget.Window(s.current, n, shown), shown, card
}

func (s *model) View() screen.Page {
	t, size, choices := s.env.Theme, s.env.Size, s.Question.Choices
	first, shown, card := s.layout()
	var cards []string
	for i := first; i < first+shown; i++ {
		c := choices[i]
		panel := widget.Panel{Title: strconv.Itoa(i+1) + "  " + c.Flag.In(t.Lang), Focused: i == s.current, Tight: true}
		room, sample := panel.Inner(card), ""
		if c.Sample == "" && c.Board.Solved() && !c.Level.Position().Solved() {
			c.Sample = t.Muted.Render(t.T("GOAL"))
		}
		if c.Sample != "" {
			room.H--
			sample = "\n" + widget.Centre(widget.Cut(c.Sample, room.W), screen.Size{W: room.W, H: 1})
		}
		cards = append(cards, panel.Draw(t, widget.Preview(t, board.Picture{Position: c.Board, Letters: true, Bare: true}, room)+sample, card))
	}
	line := func(text string, height int) string { return widget.Centre(text, screen.Size{W: size.W, H: height}) }
	why := t.Strong.Render(widget.Wrap(notice.Sentence(s.Question.Why()).In(t.Lang), size.W-2))
	page := screen.Page{
		Title:  t.T("Which puzzle is meant?"),
		Body:   widget.Centre(line(why, 3)+"\n"+line(widget.Beside(cards...), card.H), size),
		Status: t.Muted.Render(t.T("Next time, add %v and you will not be asked.", choices[s.current].Flag)),
	}
	if shown < len(choices) {
		page.Info = t.Muted.Render(strconv.Itoa(s.current+1) + "/" + strconv.Itoa(len(choices)))
	}
	return page
}
