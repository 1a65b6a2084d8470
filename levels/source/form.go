package source

import (
	"errors"

	"puzzlescope/engine"
	"puzzlescope/i18n"
)

// Syntax is how the levels of one game may be written.
type Syntax struct {
	// Headers are the game's own.
	Headers []Header
	// Forms are tried in order, and the first that fits has the game's last word.
	Forms []Form
	// OnlyByName leaves the game out unless a header or a flag names it.
	OnlyByName bool
}

// Form is one way to write a board.
type Form struct {
	// Name completes "as ...", in a message.
	Name i18n.Msg
	// Read fails with [ErrNoFit] unless the whole file is written in this form.
	Read func(*Document) (Reading, error)
}

// ErrNoFit says that a file is not written in a form.
var ErrNoFit = errors.New("another form")

// Nearly is a fault that may as well mean that the file has some unknown form.
type Nearly struct{ error }

// AtBest marks a fault as [Nearly].
func AtBest(err error) error { return Nearly{err} }

func (n Nearly) Unwrap() error { return n.error }

// Reading is what a form makes of a document.
type Reading struct {
	Position engine.Position
	// Title is the title above the board, if there is one.
	Title string
	// Notes say what was skipped, or how a mark was taken.
	Notes   []i18n.Phrase
	Assumed []Assumption
}

// Assume records that a header was taken to have a value, and what others are usual.
func (r *Reading) Assume(clause i18n.Phrase, header, value string, others ...string) {
	r.Assumed = append(r.Assumed, Assumption{value, Question{Why: clause, Header: header, Values: others}})
}

// Assumption is a question that a default has answered. Its Why completes
// "..., if ...", after an answer, and its Values are the other usual ones.
type Assumption struct {
	Value string
	Question
}

// Question is the refusal of a file that lacks a header for which no default is safe.
type Question struct {
	// Why says what is open, without saying how to settle it.
	Why    i18n.Phrase
	Header string
	Values []string
	// Nearly says that the file may as well have some unknown form.
	Nearly bool
	// Show, unless it is nil, turns a reading into the board that sets it apart.
	Show func(engine.Position) engine.Position
}

func (q *Question) Error() string { return q.Why.In(i18n.English) }

// Errorf returns an error about a line. Line 0 stands for a flag, which has none.
func Errorf(line int, m i18n.Msg, args ...any) error { return At(line, i18n.Errorf(m, args...)) }

// At says which line an error is about.
func At(line int, err error) error {
	if line == 0 {
		return err
	}
	return i18n.Errorf("line %d: %v", line, err)
}

// Ragged is the error that a row is not as wide as the others.
func Ragged(row Row, width int) error {
	return Errorf(row.Line, "this row has %s, but the others have %d", i18n.Count(len(row.Cells), "%d cell", "%d cells"), width)
}

// Skipped is the note for a line that was taken for a title.
func Skipped(line Line) i18n.Phrase {
	return i18n.Text("skipped line %d as a title: %s", line.Number, Brief(line.Text))
}

// Stray is the note for a line beside a board that was left out of it.
func Stray(line Line) i18n.Phrase {
	return i18n.Text("skipped line %d, which is no part of the board: %s", line.Number, Brief(line.Text))
}

// SecondBoard is the error for a file that holds more than one.
func SecondBoard(line int) error {
	return Errorf(line, "a second board begins here, and a file holds one; save each in a file of its own, or give a goal with --goal or in a \"goal:\" line")
}

// Partial is a refusal that comes with as much as could be read, for the editor
// to open.
type Partial struct {
	Position engine.Position
	Cause    error
}

func (p *Partial) Error() string { return p.Cause.Error() }

// In implements [i18n.Phrase].
func (p *Partial) In(lang i18n.Lang) string { return lang.Err(p.Cause) }

func (p *Partial) Unwrap() error { return p.Cause }
