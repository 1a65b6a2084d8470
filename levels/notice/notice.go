// Package notice is how a game tells its player what has just happened.
package notice

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzlescope/i18n"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/source"
)

// Tone is how a [Notice] is coloured.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Quiet
	Good
	Warn
	Bad
)

// Notice is a sentence with a tone. It is translated only when shown, so each reader
// has it in their own language. The zero value says nothing.
type Notice struct {
	Tone Tone
	Text i18n.Phrase
}

// Say makes a notice.
func Say(tone Tone, m i18n.Msg, args ...any) Notice { return Notice{tone, i18n.Text(m, args...)} }

// And returns the notice with another after it, in the other's tone.
func (n Notice) And(other Notice) Notice {
	if n.Text == nil {
		return other
	}
	return Notice{other.Tone, i18n.Func(func(lang i18n.Lang) string {
		first, gap := n.Text.In(lang), "  "
		if last, _ := utf8.DecodeLastRuneInString(first); strings.ContainsRune("。！？", last) {
			gap = "" // a full-width stop brings its own space
		} else if lang == i18n.Chinese {
			gap = " "
		}
		return first + gap + other.Text.In(lang)
	})}
}

// Noting returns the notice with notes after it. What reading a level has to say
// is worded for a command's output, so it is made a sentence, which warns only if it
// is a refusal. Other notes are warnings.
func (n Notice) Noting(notes ...i18n.Phrase) Notice {
	for _, note := range notes {
		switch note.(type) {
		case lookup.Note:
			n = n.And(Notice{n.Tone, Sentence(note)})
		case *source.Partial:
			n = n.And(Notice{Warn, Sentence(note)})
		default:
			n = n.And(Notice{Warn, note})
		}
	}
	return n
}

// Sentence gives a clause its capital and its full stop.
func Sentence(clause i18n.Phrase) i18n.Phrase { return Capital(i18n.Text("%s.##sentence", clause)) }

// Capital gives a clause its capital, for a heading.
func Capital(clause i18n.Phrase) i18n.Phrase {
	return i18n.Func(func(lang i18n.Lang) string {
		text := []rune(clause.In(lang))
		text[0] = unicode.ToUpper(text[0])
		return string(text)
	})
}
