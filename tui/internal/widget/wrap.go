package widget

import (
	"strings"

	"puzzlescope/tui/theme"

	"github.com/charmbracelet/x/ansi"
	"github.com/rivo/uniseg"
)

// Wrap breaks unstyled text into lines of at most width cells, where Unicode allows:
// between words, and in Chinese between most characters.
func Wrap(text string, width int) string {
	width = max(width, 2)
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		line, word, state := "", "", -1
		for paragraph != "" {
			word, paragraph, _, state = uniseg.FirstLineSegmentInString(paragraph, state)
			if line != "" && ansi.StringWidth(line+strings.TrimRight(word, " ")) > width {
				lines, line = append(lines, line), ""
			}
			line += word
		}
		lines = append(lines, line)
	}
	for i, line := range lines {
		lines[i] = ansi.Hardwrap(strings.TrimRight(line, " "), width, true)
	}
	return strings.Join(lines, "\n")
}

// WrapStyled is [Wrap] for one styled line. Each line that it returns carries
// its own styles.
func WrapStyled(line string, width int) []string {
	plain := ansi.Strip(line)
	var lines []string
	done := 0 // bytes of plain
	for part := range strings.SplitSeq(Wrap(plain, width), "\n") {
		done += max(strings.Index(plain[done:], part), 0)
		from := ansi.StringWidth(plain[:done])
		lines = append(lines, ansi.Cut(line, from, from+ansi.StringWidth(part)))
		done = min(done+len(part), len(plain))
	}
	return lines
}

// Inked wraps plain text, and gives each line an ink.
func Inked(ink *theme.Ink, text string, width int) []string {
	lines := strings.Split(Wrap(text, width), "\n")
	for i, line := range lines {
		lines[i] = ink.Render(line)
	}
	return lines
}
