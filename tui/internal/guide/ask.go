package guide

import (
	"slices"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/tui/canvas"
	"puzzlescope/tui/internal/widget"
	waterview "puzzlescope/tui/water"
)

// chip is a colour on offer, and where it is in the card.
type chip struct {
	colour waterview.Swatch
	place  canvas.Rect
}

// askCard asks what appeared. It names the colours, as far as there is room.
func (s *model) askCard(l layout) (lines []string, chips []chip) {
	for _, named := range [...][2]bool{{true, true}, {true, false}, {false, false}} {
		lines, chips = s.layChips(l, named[0], named[1])
		if len(lines) <= l.card.H {
			break
		}
	}
	return lines, chips
}

func (s *model) layChips(l layout, nameSeen, nameFresh bool) (lines []string, chips []chip) {
	t, width := s.env.Theme, l.card.W
	grid := func(swatches []waterview.Swatch, named bool) {
		labels, pitch := make([]string, len(swatches)), 0
		for i, swatch := range swatches {
			labels[i] = swatch.Chip
			if named {
				labels[i] += " " + widget.Cut(swatch.Called.In(t.Lang), 12)
			}
			pitch = max(pitch, ansi.StringWidth(labels[i])+1)
		}
		across := max(width/max(pitch, 1), 1)
		for i, label := range labels {
			if i%across == 0 {
				lines = append(lines, "")
			}
			chips = append(chips, chip{swatches[i], canvas.Rect{X: i % across * pitch, Y: len(lines) - 1, W: pitch, H: 1}})
			pointer := " "
			if len(chips) == s.question.cursor {
				pointer = t.Accent.Render(t.Pointer)
			}
			lines[len(lines)-1] += widget.Pad(pointer+label, pitch)
		}
	}

	tube, _ := s.now.Book.Asking()
	how := t.T("Press its letter.")
	if s.now.Book.Depth() > 1 {
		how = t.T("Press its letter, once for each unit.")
	}
	heading := t.Title.Render(t.T("What appeared in tube %d?", tube+1))
	if l.beside {
		lines = slices.Concat([]string{heading}, styled(t.Muted, how, width), []string{""})
	} else {
		lines = []string{widget.Cut(heading+" "+t.Muted.Render(how), width)}
	}
	seen, fresh := s.offers()
	grid(seen, nameSeen)
	if len(fresh) > 0 {
		lines = l.paragraphs(lines, []string{t.Muted.Render(t.T("Or a colour not seen yet:"))})
		grid(fresh, nameFresh)
	}
	return lines, chips
}
