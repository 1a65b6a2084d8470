package play

import (
	"strconv"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/view/board"
	"puzzlescope/internal/view/canvas"
	"puzzlescope/internal/view/theme"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// hasButtons reports whether a layout has room for the buttons during play.
func hasButtons(body screen.Size, l playfield.Layout) bool {
	return l.Side.H >= 20 || l.Board.H < body.H
}

// box holds the buttons: it is the win card, a panel, or a row. The zero value is no box.
type box struct {
	text    string
	at      board.Point
	buttons []key.Binding
	places  []canvas.Rect // of each button, counted from at
}

// button returns the key of the button at a point.
func (b box) button(at board.Point) (string, bool) {
	for i, place := range b.places {
		if place.Has(at.X-b.at.X, at.Y-b.at.Y) {
			return b.buttons[i].Help().Key, true
		}
	}
	return "", false
}

// over lays the card over a board, or in its place if only slivers would show.
func (b box) over(drawn string, body screen.Size) string {
	const sliver = 6
	widest := 0
	for line := range strings.Lines(ansi.Strip(drawn)) {
		widest = max(widest, ansi.StringWidth(strings.TrimSpace(line)))
	}
	if widest < lipgloss.Width(b.text)+2*sliver {
		drawn = widget.Centre("", body)
	}
	return widget.Overlay(drawn, b.text, b.at.X, b.at.Y)
}

func label(t *theme.Theme, button key.Binding, gap string) string {
	return t.Accent.Render(button.Help().Key) + gap + t.T(i18n.Msg(button.Help().Desc))
}

// stack lists the buttons in a panel after some lines, with margin blank lines at each end.
func (b *box) stack(t *theme.Theme, panel widget.Panel, lines []string, width, margin int) screen.Size {
	lines = append(make([]string, margin), lines...)
	for _, button := range b.buttons {
		lines = append(lines, label(t, button, "  "))
		b.places = append(b.places, canvas.Rect{Y: len(lines), W: width, H: 1})
	}
	size := screen.Size{W: width, H: len(lines) + margin + 2}
	b.text = panel.Draw(t, strings.Join(lines, "\n"), size)
	return size
}

// row sets the buttons side by side.
func (b *box) row(t *theme.Theme) {
	const gap = 2
	var labels []string
	x := 0
	for _, button := range b.buttons {
		text := label(t, button, " ")
		labels, b.places = append(labels, text), append(b.places, canvas.Rect{X: x, W: ansi.StringWidth(text), H: 1})
		x += ansi.StringWidth(text) + gap
	}
	b.text = strings.Join(labels, widget.Spaces(gap))
}

// box lays out the win card or, during play, the buttons. With no side column the
// card lies over the board, once the last move has been seen.
func (s scene) box(t *theme.Theme, body screen.Size, l playfield.Layout) box {
	b, card := box{buttons: s.buttons}, widget.Panel{Focused: true}
	switch {
	case s.stars > 0 && l.Side.W > 0:
		_, y := widget.Middle(b.stack(t, card, s.card(t, card.Inner(l.Side).W), l.Side.W, min(body.H/17, 1)), l.Side)
		b.at = board.Point{X: l.Board.W, Y: y}
	case s.stars > 0 && !s.moving:
		size := screen.Size{W: 26, H: body.H}
		b.at.X, b.at.Y = widget.Middle(b.stack(t, card, s.card(t, card.Inner(size).W), size.W, 0), body)
	case s.stars > 0 || len(s.buttons) == 0 || !hasButtons(body, l):
	case l.Side.W > 0:
		b.at = board.Point{X: l.Board.W, Y: body.H - b.stack(t, widget.Panel{}, nil, l.Side.W, 0).H}
	default:
		b.row(t)
		b.at = board.Point{X: 1, Y: l.Board.H}
	}
	return b
}

// card is what the win card says.
func (s scene) card(t *theme.Theme, width int) []string {
	lines := []string{widget.Spread(t.Title.Render(t.T("Solved")), widget.Stars(t, s.stars), width), ""}
	row := func(label i18n.Msg, value string) {
		lines = append(lines, widget.Spread(t.Muted.Render(t.T(label)), value, width))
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
