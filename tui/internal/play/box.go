package play

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/internal/playfield"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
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

// button returns the press of the button at a point.
func (b box) button(at board.Point) (tea.KeyPressMsg, bool) {
	for i, place := range b.places {
		if place.Has(at.X-b.at.X, at.Y-b.at.Y) {
			return screen.Press(b.buttons[i])
		}
	}
	return tea.KeyPressMsg{}, false
}

// without returns the keys that are not among the buttons.
func (b box) without(keys []key.Binding) []key.Binding {
	return slices.DeleteFunc(keys, func(k key.Binding) bool {
		return slices.ContainsFunc(b.buttons, func(button key.Binding) bool { return button.Help().Key == k.Help().Key })
	})
}

// over lays the card over a board, or in its place if only slivers would show.
func (b box) over(drawn string, body screen.Size) string {
	const sliver = 6
	widest := 0
	for line := range strings.Lines(ansi.Strip(drawn)) {
		widest = max(widest, ansi.StringWidth(strings.TrimSpace(line)))
	}
	if widest < lipgloss.Width(b.text)+2*sliver {
		drawn = ""
	}
	// The card may also cover the row that the buttons had.
	return widget.Overlay(widget.Fit(drawn, body), b.text, b.at.X, b.at.Y)
}

// stack lists the buttons in a panel after some lines, with margin blank lines at each end.
func (b *box) stack(t *theme.Theme, panel widget.Panel, lines []string, width, margin int) screen.Size {
	lines = append(make([]string, margin), lines...)
	for _, button := range b.buttons {
		lines = append(lines, widget.KeyLabel(t, button, widget.Spaces(max(3-len(button.Help().Key), 1)), &t.Text))
		b.places = append(b.places, canvas.Rect{Y: len(lines), W: width, H: 1})
	}
	size := screen.Size{W: width, H: len(lines) + margin + 2}
	b.text = panel.Draw(t, strings.Join(lines, "\n"), size)
	return size
}

// row sets side by side as many of the buttons as fit.
func (b *box) row(t *theme.Theme, width int) {
	const gap = 2
	var labels []string
	x := 0
	for _, button := range b.buttons {
		text := widget.KeyLabel(t, button, " ", &t.Text)
		if x+ansi.StringWidth(text) > width {
			break
		}
		labels, b.places = append(labels, text), append(b.places, canvas.Rect{X: x, W: ansi.StringWidth(text), H: 1})
		x += ansi.StringWidth(text) + gap
	}
	b.text, b.buttons = strings.Join(labels, widget.Spaces(gap)), b.buttons[:len(labels)]
}

// box lays out the win card or, during play, the buttons. With no side column the
// card lies over the board, once the celebration has been seen.
func (s scene) box(t *theme.Theme, body screen.Size, l playfield.Layout) box {
	b := box{buttons: s.buttons}
	card := func(size screen.Size) screen.Size {
		panel := widget.Panel{Focused: true}
		room := panel.Inner(size)
		room.H -= len(b.buttons)
		lines := s.card(t, room)
		return b.stack(t, panel, lines, size.W, min(max(room.H-len(lines), 0)/2, 1))
	}
	switch {
	case s.Solved() && l.Side.W > 0:
		_, y := widget.Middle(card(l.Side), l.Side)
		b.at = board.Point{X: l.Board.W, Y: y}
	case s.Solved() && !s.moving:
		b.at.X, b.at.Y = widget.Middle(card(screen.Size{W: 26, H: body.H}), body)
	case s.Solved() || len(s.buttons) == 0 || !hasButtons(body, l):
		return box{}
	case l.Side.W > 0:
		b.at = board.Point{X: l.Board.W, Y: body.H - b.stack(t, widget.Panel{}, nil, l.Side.W, 0).H}
	default:
		b.row(t, body.W-2)
		b.at = board.Point{X: 1, Y: l.Board.H}
	}
	return b
}
