package guide

import (
	"strings"

	"puzzlescope/tui/canvas"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// figuresWidth is the room for a move between tubes of two figures each.
const figuresWidth = 25

// large writes a move so that it can be read with the eyes half on a phone. A dot
// is half a cell, or if huge two cells.
func large(t *theme.Theme, from, to string, huge bool) string {
	if t.ASCII && !huge {
		return "\n" + t.Strong.Render("  "+from+"  -->  "+to) + "\n"
	}
	word := func(ink theme.Ink, dots [5]string) string {
		lit := func(x, y int) bool { return y < len(dots) && dots[y][x/2] == '#' }
		var lines []string
		for y := range dots {
			if huge {
				lines = append(lines, ink.Render(strings.NewReplacer("#", "██", " ", "  ").Replace(dots[y]+" ")))
			} else if 2*y < len(dots) {
				var line []rune
				for x := range dots[0] {
					line = append(line, canvas.Quarters(x, y, lit))
				}
				lines = append(lines, ink.Render(string(line)+" "))
			}
		}
		return widget.Stack(lines...)
	}
	arrow := [5]string{"    #   ", "    ##  ", " ###### ", "    ##  ", "    #   "}
	return widget.Beside(word(t.Gold, canvas.Digits(from)), word(t.Muted, arrow), word(t.Good, canvas.Digits(to)))
}
