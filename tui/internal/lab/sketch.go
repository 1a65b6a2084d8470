package lab

import (
	"strings"

	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// sketch is a grid of narrow characters in the theme's inks, for diagrams.
type sketch struct {
	size  screen.Size
	cells []sketchCell
}

type sketchCell struct {
	glyph rune
	ink   *theme.Ink
}

func newSketch(size screen.Size) sketch { return sketch{size, make([]sketchCell, size.W*size.H)} }

// set ignores a place off the sketch.
func (s sketch) set(x, y int, glyph rune, ink *theme.Ink) {
	if x >= 0 && x < s.size.W && y >= 0 && y < s.size.H {
		s.cells[y*s.size.W+x] = sketchCell{glyph, ink}
	}
}

func (s sketch) text(x, y int, text string, ink *theme.Ink) {
	for i, glyph := range []rune(text) {
		s.set(x+i, y, glyph, ink)
	}
}

func (s sketch) String() string {
	rows := make([]string, s.size.H)
	for y := range rows {
		var row strings.Builder
		for cells := s.cells[y*s.size.W:][:s.size.W]; len(cells) > 0; {
			var run []rune
			ink := cells[0].ink
			for ; len(cells) > 0 && cells[0].ink == ink; cells = cells[1:] {
				run = append(run, max(cells[0].glyph, ' '))
			}
			if ink == nil {
				row.WriteString(string(run))
			} else {
				row.WriteString(ink.Render(string(run)))
			}
		}
		rows[y] = row.String()
	}
	return widget.Stack(rows...)
}
