package source

import (
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/i18n"
)

// Reading is what a game makes of a document.
type Reading struct {
	Position engine.Position
	// Title is the title above the board, if there is one.
	Title string
	// Notes say what was assumed.
	Notes []i18n.Phrase
	// Stretched marks a reading that needed more leniency than the format
	// promises. It gives way to another game's plain reading.
	Stretched bool
	// Likeness, from 0 to 1, comes with an error, and says how much the document
	// looks like a level of this game all the same. It decides whose error is shown.
	Likeness float64
}

// Unmistakable is the likeness from which a game's error counts for more than
// another game's stretched reading.
const Unmistakable = 0.9

// Errorf returns an error about a line. Line 0 stands for a flag, which has none.
func Errorf(line int, m i18n.Msg, args ...any) error { return At(line, i18n.Errorf(m, args...)) }

// Ragged is the error that a row is not as wide as the others.
func Ragged(row Row, width int) error {
	return Errorf(row.Line, "this row has %s, but the others have %d", i18n.Count(len(row.Cells), "%d cell", "%d cells"), width)
}

// At says which line an error is about.
func At(line int, err error) error {
	if line == 0 {
		return err
	}
	return i18n.Errorf("line %d: %v", line, err)
}

// Verdict is what a game thinks of the first line, given the lines below it.
type Verdict int

// The verdicts.
const (
	Board  Verdict = iota // it looks like part of the board
	Recurs                // it might be a title, but shares a word with the board
	Title                 // it is no part of the board
)

// Judge gives a verdict on the first line. It is told whether the level is valid
// with that line, which is then a title only if it is unlike the rows.
type Judge func(first Line, rest []Line, valid bool) Verdict

// maxTitles allows for a title, a remark or two and a spreadsheet's header.
const maxTitles = 4

// SkipTitles reads lines as a board, without those at the top that are titles.
// It gives read the last so many of lines.
func SkipTitles(lines []Line, read func([]Line) (Reading, error), judge Judge) (Reading, error) {
	var skip func(lines []Line, titles int) (Reading, error)
	skip = func(lines []Line, titles int) (Reading, error) {
		whole, err := read(lines)
		i := slices.IndexFunc(lines, Line.Filled)
		if i < 0 || titles == maxTitles || !slices.ContainsFunc(lines[i+1:], Line.Filled) {
			return whole, err
		}
		first, rest := lines[i], withoutUnderline(lines[i+1:])
		switch judge(first, rest, err == nil) {
		case Board:
			return whole, err
		case Recurs:
			if _, without := read(rest); without == nil {
				err = i18n.Errorf("%v; if line %d is a title, put \"# \" before it", err, first.Number)
			}
			return whole, err
		}
		title := strings.Trim(Uncomment(first.Text), separators+" \t\"")
		headings := strings.ContainsAny(title, separators+"\t")
		reading, err := skip(rest, titles+1)
		if gap := slices.IndexFunc(rest, func(l Line) bool { return !isGap(l) }); gap > 0 {
			// Empty cells under a title are a gap, unless the level needs them.
			without, errWithout := skip(rest[gap:], titles+1)
			switch {
			case errWithout == nil && (!headings || err != nil):
				reading, err = without, nil
				reading.Notes = slices.Insert(reading.Notes, 0, i18n.Text("skipped line %d as a gap under the title", rest[0].Number))
			case err != nil:
				reading, err = without, errWithout
			default:
				reading.Notes = append(reading.Notes, i18n.Text("took line %d to be part of the board; delete it if it is only a gap", rest[0].Number))
			}
		}
		reading.Notes = slices.Insert(reading.Notes, 0, Skipped(first.Number, title))
		if !headings {
			reading.Title = title
		}
		return reading, err
	}
	return skip(lines, 0)
}

// isGap recognises a spreadsheet's row of empty cells.
func isGap(l Line) bool {
	return strings.Trim(l.Text, " ") != "" && strings.Trim(l.Text, separators+" \t\"") == "" && l.Text != "\t"
}

// Skipped is the note for a line that was taken for a title.
func Skipped(line int, title string) i18n.Phrase {
	return i18n.Text("skipped line %d as a title: %s", line, Brief(title))
}

// withoutUnderline drops dashes under a title, unless they could be a row of blanks.
func withoutUnderline(lines []Line) []Line {
	dashes := strings.TrimSpace(lines[0].Text)
	asLong := func(l Line) bool { return len(Glyphs(strings.TrimSpace(l.Text))) == len(dashes) }
	if len(dashes) > 4 && slices.ContainsFunc(lines[1:], Line.Filled) && strings.Trim(dashes, "-") == "" && !slices.ContainsFunc(lines[1:], asLong) {
		return lines[1:]
	}
	return lines
}

// Stray is the note for a line beside a board that was left out of it.
func Stray(line int, text string) i18n.Phrase {
	return i18n.Text("skipped line %d, which is no part of the board: %s", line, Brief(text))
}

// IsRule reports whether a line is one stroke, such as "-", three times or more.
func (l Line) IsRule() bool {
	text := strings.TrimSpace(l.Text)
	for _, stroke := range Glyphs("-=_~—─═") {
		if strings.HasPrefix(text, stroke) && strings.Count(text, stroke) > 2 && strings.Trim(text, stroke+" ,;\t") == "" {
			return true
		}
	}
	return false
}
