package guide

import (
	"strings"

	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// figuresWidth is the room for a move between tubes of two figures each.
const figuresWidth = 25

// font draws the figures 0 to 9 and an arrow, five dots high.
var font = [5]string{
	"### ##. ### ### #.# ### ### ### ### ### ....#...",
	"#.# .#. ..# ..# #.# #.. #.. ..# #.# #.# ....##..",
	"#.# .#. ### ### ### ### ### ..# ### ### .######.",
	"#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# ....##..",
	"### ### ### ### ..# ### ### ..# ### ### ....#...",
}

// large writes a move so that it can be read with the eyes half on a phone. A dot
// is half a cell, or if huge two cells.
func large(t *theme.Theme, from, to string, huge bool) string {
	if t.ASCII && !huge {
		return "\n" + t.Strong.Render("  "+from+"  -->  "+to) + "\n"
	}
	word := func(ink theme.Ink, glyphs ...int) string {
		var rows [len(font) + 1]string
		for y, line := range font {
			for _, glyph := range glyphs {
				rows[y] += strings.Fields(line)[glyph] + "."
			}
		}
		rows[len(font)] = strings.Repeat(".", len(rows[0]))
		var lines []string
		for y := 0; y < len(font); y++ {
			if huge {
				lines = append(lines, ink.Render(strings.NewReplacer("#", "██", ".", "  ").Replace(rows[y])))
			} else if y%2 == 0 {
				lines = append(lines, ink.Render(halves(rows[y], rows[y+1])))
			}
		}
		return strings.Join(lines, "\n")
	}
	const arrow = 10
	return widget.Beside(word(t.Gold, digits(from)...), word(t.Muted, arrow), word(t.Good, digits(to)...))
}

func digits(number string) []int {
	var glyphs []int
	for _, digit := range number {
		glyphs = append(glyphs, int(digit-'0'))
	}
	return glyphs
}

// halves draws two rows of dots in one line.
func halves(upper, lower string) string {
	blocks := map[[2]byte]string{{'.', '.'}: " ", {'#', '.'}: "▀", {'.', '#'}: "▄", {'#', '#'}: "█"}
	var line strings.Builder
	for x := range len(upper) {
		line.WriteString(blocks[[2]byte{upper[x], lower[x]}])
	}
	return line.String()
}
