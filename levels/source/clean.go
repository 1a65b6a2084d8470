package source

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Clean makes text from a file safe to show: one line, with single spaces, and
// no escape sequences, control characters or invisible marks.
func Clean(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return text
	}
	return strings.Join(strings.Fields(Scrub(text)), " ")
}

// Unclean reports whether [Clean] would change a name.
func Unclean(name string) bool { return Clean(name) != name }

// Brief is [Clean] for text that a message quotes, which must stay short.
func Brief(text string) string { return Clip(text, 40) }

// Clip is [Clean] with a limit on the number of characters.
func Clip(text string, most int) string {
	runes := []rune(Clean(text))
	if len(runes) > most {
		return strings.TrimSpace(string(runes[:most-3])) + "..."
	}
	return string(runes)
}

// Squeeze returns a name in lower case, without spaces, dashes or underscores.
func Squeeze(name string) string {
	return strings.ToLower(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune("_- ", r) }), ""))
}

// escape matches the styles and links in text that was copied from a terminal.
var escape = Pattern(`\x1b(\[[0-?]*[ -/]*[@-~]|\][^\a\x1b]*(\a|\x1b\\)|[ -/]*[0-~])`)

// Scrub drops what does not print. It keeps tabs, which separate, and the
// joiners and tags that hold an emoji together.
func Scrub(text string) string {
	if strings.Contains(text, "\x1b") {
		text = escape().ReplaceAllString(text, "")
	}
	last := ' '
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t', ' ' <= r && r <= '~':
		case unicode.IsSpace(r):
			r = ' '
		case (r == '\u200d' || 0xe0020 <= r && r <= 0xe007f) && last > 0x2000 && !unicode.IsLetter(last):
		case unicode.In(r, unicode.Cc, unicode.Cf), r == 0xfffe, r == 0xffff:
			return -1
		}
		last = r
		return r
	}, text)
}

// fold gives one spelling to what looks the same: "Ａ，" becomes "A,", and an
// accent joins its letter.
func fold(text string) string {
	if ascii(text) {
		return text
	}
	return norm.NFC.String(width.Fold.String(text))
}

func ascii(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}

// Glyphs splits text into what a person sees as single characters.
func Glyphs(text string) []string {
	if ascii(text) {
		return strings.Split(text, "")
	}
	var glyphs []string
	for g := uniseg.NewGraphemes(text); g.Next(); {
		glyphs = append(glyphs, g.Str())
	}
	return glyphs
}
