package source

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// Clean makes text from a file safe to show: one line, with single spaces, and
// no escape sequences, control characters or invisible marks.
func Clean(text string) string { return strings.Join(strings.Fields(scrub(text)), " ") }

// scrub drops what does not print. It keeps tabs, which separate, and the
// joiners and tags that hold an emoji together.
func scrub(text string) string {
	if strings.Contains(text, "\x1b") {
		text = ansi.Strip(text)
	}
	last := ' '
	return strings.Map(func(r rune) rune {
		joins := (r == '\u200d' || 0xe0020 <= r && r <= 0xe007f) && last > 0x2000 && !unicode.IsLetter(last)
		switch {
		case r == '\t':
		case unicode.IsSpace(r):
			r = ' '
		case !joins && unicode.In(r, unicode.Cc, unicode.Cf) || r == 0xfffe || r == 0xffff:
			return -1
		}
		last = r
		return r
	}, text)
}

// Unclean reports whether [Clean] would change a name.
func Unclean(name string) bool { return Clean(name) != name }
