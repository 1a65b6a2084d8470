package play

import (
	"strconv"
	"strings"

	"charm.land/bubbles/v2/key"

	"puzzlescope/engine"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/view/board"
	"puzzlescope/internal/view/theme"
	"puzzlescope/tui/internal/stage"
	"puzzlescope/tui/internal/ui"
)

// box is a panel that ends in a list of buttons. The zero value is no box.
type box struct {
	text    string
	at      board.Point
	size    ui.Size
	buttons []key.Binding
	first   int // the first button's row within the panel's edge
}

// button returns the key of the button at a point.
func (b box) button(at board.Point) (string, bool) {
	i := at.Y - b.at.Y - 1 - b.first
	if i < 0 || i >= len(b.buttons) || at.X < b.at.X || at.X >= b.at.X+b.size.W {
		return "", false
	}
	return b.buttons[i].Help().Key, true
}

// draw fills in the box's text and height, with margin blank lines at each end.
func (b *box) draw(t *theme.Theme, panel ui.Panel, lines []string, margin int) {
	lines = append(make([]string, margin), lines...)
	b.first = len(lines)
	for _, button := range b.buttons {
		lines = append(lines, t.Accent.Render(button.Help().Key)+"  "+t.T(i18n.Msg(button.Help().Desc)))
	}
	b.size.H = len(lines) + margin + 2
	b.text = panel.Draw(t, strings.Join(lines, "\n"), b.size)
}

// layout divides the body. The win card needs a side column even where play had
// none, and takes it once the last move has been seen.
func (s scene) layout(body ui.Size) stage.Layout {
	layout := stage.Divide(s.path.Position(), body)
	if s.stars > 0 && layout.Side.W == 0 && !s.moving {
		const width = 24
		return stage.Layout{Board: ui.Size{W: body.W - width - 1, H: body.H}, Side: ui.Size{W: width, H: body.H}}
	}
	return layout
}

// box lays out the win card or, during play, the buttons at the foot of the side column.
func (s scene) box(t *theme.Theme, layout stage.Layout) box {
	b := box{at: board.Point{X: layout.Board.W}, size: layout.Side, buttons: s.buttons}
	switch height := layout.Side.H; {
	case s.stars > 0 && height > 0:
		panel := ui.Panel{Focused: true}
		b.draw(t, panel, s.card(t, panel.Inner(b.size).W), min(height/17, 1))
		_, b.at.Y = ui.Middle(b.size, layout.Side)
	case len(s.buttons) > 0 && height >= 20:
		b.draw(t, ui.Panel{}, nil, 0)
		b.at.Y = height - b.size.H
	default:
		return box{}
	}
	return b
}

// card is what the win card says.
func (s scene) card(t *theme.Theme, width int) []string {
	lines := []string{ui.Spread(t.Title.Render(t.T("Solved")), ui.Stars(t, s.stars), width), ""}
	row := func(label i18n.Msg, value string) {
		lines = append(lines, ui.Spread(t.Muted.Render(t.T(label)), value, width))
	}
	for _, count := range s.counts {
		row(s.view().Unit(count.Rule), t.Strong.Render(strconv.Itoa(count.Moves))+s.againstPar(t, count))
	}
	row("hints used", strconv.Itoa(s.hints))
	if s.extras > 0 {
		row(s.view().ExtraName(), strconv.Itoa(s.extras))
	}
	if len(s.buttons) > 0 {
		lines = append(lines, "")
	}
	return lines
}

func (s scene) againstPar(t *theme.Theme, count engine.Count) string {
	return t.Muted.Render("  "+t.T("par")+" ") + s.pars[count.Rule].text(t)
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
