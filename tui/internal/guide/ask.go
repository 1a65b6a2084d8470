package guide

import (
	"slices"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/levels/guide"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// chip is a colour on offer, and where it is in the card. One with no colour opens the
// list of those not seen yet.
type chip struct {
	colour guide.Colour
	place  canvas.Rect
}

// askCard asks what appeared. It names the colours, as far as there is room.
func (s *model) askCard(c guide.Card, l layout) (lines []string, chips []chip) {
	for _, named := range [...][2]bool{{true, true}, {true, false}, {false, false}} {
		lines, chips = s.layChips(c, l, named[0], named[1])
		if len(lines) <= l.card.H {
			break
		}
	}
	return lines, chips
}

func (s *model) layChips(c guide.Card, l layout, nameSeen, nameFresh bool) (lines []string, chips []chip) {
	t, width := s.env.Theme, l.card.W
	painted := boards.Of(guide.Game).Chips(t, s.guide.Position())
	grid := func(colours []guide.Colour, named bool) {
		labels, pitch := make([]string, len(colours)), 0
		for i, colour := range colours {
			labels[i] = painted[colour.Name]
			if named {
				labels[i] += " " + widget.Cut(colour.In(t.Lang), 12)
			}
			pitch = max(pitch, ansi.StringWidth(labels[i])+1)
		}
		across := max(width/max(pitch, 1), 1)
		for i, label := range labels {
			if i%across == 0 {
				lines = append(lines, "")
			}
			chips = append(chips, chip{colours[i], canvas.Rect{X: i % across * pitch, Y: len(lines) - 1, W: pitch, H: 1}})
			pointer := " "
			if len(chips) == s.cursor {
				pointer = t.Accent.Render(t.Pointer)
			}
			lines[len(lines)-1] += widget.Pad(pointer+label, pitch)
		}
	}

	how := t.T("Press its letter.")
	if l.beside {
		lines = slices.Concat(heading(t, c, width), widget.Inked(&t.Muted, how, width), []string{""})
	} else {
		lines = []string{widget.Cut(heading(t, c, width)[0]+" "+t.Muted.Render(how), width)}
	}
	grid(c.Seen, nameSeen)
	switch {
	case len(c.Fresh) == 0:
	case len(c.Seen) > 0 && s.cursor <= len(c.Seen): // most answers are among those seen
		lines = l.paragraphs(lines, []string{widget.KeyLabel(t, screen.Key("↑", "a colour not seen yet"), " ", &t.Muted)})
		chips = append(chips, chip{place: canvas.Rect{Y: len(lines) - 1, W: width, H: 1}})
	default:
		lines = l.paragraphs(lines, []string{t.Muted.Render(t.T("Or a colour not seen yet:"))})
		grid(c.Fresh, nameFresh)
	}
	return lines, chips
}
