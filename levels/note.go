package levels

import "puzzlescope/i18n"

// Note is something that [Read] assumed, such as that the first line is a title.
// Show it to the user, who alone knows whether it was right.
type Note struct{ phrase i18n.Phrase }

// String returns the note in English.
func (n Note) String() string { return n.phrase.In(i18n.English) }

// In returns the note in a language: "zh" for Chinese, and otherwise English.
func (n Note) In(lang string) string { return n.phrase.In(i18n.Lang(lang)) }

func notesOf(phrases []i18n.Phrase) []Note {
	var notes []Note
	for _, phrase := range phrases {
		notes = append(notes, Note{phrase})
	}
	return notes
}
