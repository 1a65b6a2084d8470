package play

import (
	"strconv"
	"strings"

	"puzzlescope/internal/i18n"
	"puzzlescope/internal/view/board"
	"puzzlescope/internal/view/theme"
	"puzzlescope/tui/internal/stage"
	"puzzlescope/tui/internal/ui"
)

// card is the win card, laid out. It is zero while there is none to show.
type card struct {
	text string
	at   board.Point
	size ui.Size
	keys map[int]string // of the buttons, by their row in the body
}

// button returns the key of the button at a point.
func (c card) button(at board.Point) (string, bool) {
	name, ok := c.keys[at.Y]
	return name, ok && at.X >= c.at.X && at.X < c.at.X+c.size.W
}

// card lays out the win card. It stands beside the finished board if there is
// room, and otherwise over it once the last move has been seen.
func (s scene) card(t *theme.Theme, body ui.Size) card {
	layout := stage.Divide(s.path.Position(), body)
	if s.stars == 0 || layout.Side.W == 0 && s.moving {
		return card{}
	}
	panel := ui.Panel{Focused: true}
	c := card{size: ui.Size{W: max(layout.Side.W, 24)}, keys: map[int]string{}}
	if layout.Side.W == 0 {
		c.size.W = 30
	}
	width := panel.Inner(c.size).W
	centred := func(text string) string { return ui.Centre(text, ui.Size{W: width, H: 1}) }

	lines := []string{centred(t.Title.Render(t.T("Solved")) + "  " + ui.Stars(t, s.stars)), ""}
	for _, count := range s.counts {
		lines = append(lines, ui.Spread(t.Muted.Render(t.T(s.view().Unit(count.Rule))),
			t.Strong.Render(strconv.Itoa(count.Moves))+t.Muted.Render("  "+t.T("par")+" ")+s.pars[count.Rule].text(t), width))
	}
	lines = append(lines, ui.Spread(t.Muted.Render(t.T("hints used")), strconv.Itoa(s.hints), width))
	if s.extras > 0 {
		lines = append(lines, ui.Spread(t.Muted.Render(t.T(s.view().ExtraName())), strconv.Itoa(s.extras), width))
	}
	if len(s.buttons) > 0 {
		lines = append(lines, "")
	}
	first := len(lines)
	for _, button := range s.buttons {
		lines = append(lines, t.Title.Render(button.Help().Key)+"  "+t.T(i18n.Msg(button.Help().Desc)))
	}
	if len(lines)+4 <= body.H {
		lines, first = append(append([]string{""}, lines...), ""), first+1
	}

	c.size.H = min(len(lines)+2, body.H)
	c.text = panel.Draw(t, strings.Join(lines, "\n"), c.size)
	if c.at.X, c.at.Y = ui.Middle(c.size, body); layout.Side.W > 0 {
		c.at.X = layout.Board.W
	}
	for i, button := range s.buttons {
		c.keys[c.at.Y+1+first+i] = button.Help().Key
	}
	return c
}

// verdict sums up a win in a line.
func (s scene) verdict(t *theme.Theme) string {
	count := s.counts[0]
	par := s.pars[count.Rule]
	switch over := count.Moves - par.moves; {
	case s.extras > 0:
		return t.T("Solved, with help: %s.", s.view().ExtraName())
	case par.state == proven && over <= 0:
		return t.T("Solved in par: there is no shorter way.")
	case par.state == proven && s.best.Stars > 0 && count.Moves < s.best.Moves:
		return t.T("Solved, %d over par: your best yet.", over)
	case par.state == proven:
		return t.T("Solved, %d over par.", over)
	}
	return t.T("Solved.")
}
