package widget

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// Wrap breaks unstyled text into lines of at most width cells. Chinese has no
// spaces, so a line may also end after any wide character, unless punctuation
// would then begin the next.
func Wrap(text string, width int) string {
	width = max(width, 2)
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		line := ""
		for paragraph != "" {
			word := nextWord(paragraph)
			paragraph = paragraph[len(word):]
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

// nextWord returns text up to the first place where a line may end.
func nextWord(text string) string {
	const opening, closing = "（“‘《「", " ，。、；：？！）”’》」…,.;:?!)"
	wide := func(r rune) bool { return r >= 0x2e80 }
	last, _ := utf8.DecodeRuneInString(text)
	for i, r := range text {
		gap := last == ' ' && r != ' '
		edge := (wide(last) || wide(r)) && !strings.ContainsRune(opening, last) && !strings.ContainsRune(closing, r)
		if i > 0 && (gap || edge) {
			return text[:i]
		}
		last = r
	}
	return text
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
