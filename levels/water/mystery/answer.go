package mystery

import (
	"slices"

	"puzzlescope/i18n"
)

// Asking returns the tube, from 0, that has an unseen unit on top, if one has.
func (n Notebook) Asking() (tube int, ok bool) {
	tube = unseenTop(n.now)
	return tube, tube >= 0
}

// Choices is [Choices] for the tube that is being asked about.
func (n Notebook) Choices() []Choice { return Choices(n.known, unseenTop(n.now)) }

// Depth is how many unseen units lie in a row on top of the tube that is being asked about.
func (n Notebook) Depth() int {
	_, depth := unseenRun(n.known, unseenTop(n.now))
	return depth
}

// Answer names the run on top of the tube that is being asked about. It does not
// heed the counts: see [Notebook.Objection].
func (n Notebook) Answer(colour string, units int) (Notebook, error) {
	told, err := Reveal(n.told, unseenTop(n.now), colour, units)
	if err != nil {
		return n, err
	}
	return Open(told, n.made)
}

// Objection says why the counts speak against an answer, or is nil. Called is how
// to name the colour.
func (n Notebook) Objection(colour string, called i18n.Phrase, units int) i18n.Phrase {
	s := newStock(n.known)
	at, choice := slices.Index(s.names, colour), colour
	if at < 0 {
		choice = ""
	}
	switch {
	case slices.ContainsFunc(n.Choices(), func(c Choice) bool { return c.Colour == choice && units <= c.Most }):
		return nil
	case at < 0:
		return i18n.Text("The level has only %s, so %s would be one too many.", i18n.Count(len(s.names), "%d colour", "%d colours"), called)
	}
	return i18n.Text("That would make %d units of %s, and a tube holds %d.", s.seen[at]+units, called, s.size)
}

// Place returns the row that a tube stands in on the phone, and its place from the
// left, both from 1. It fails if the rows are not known, or there is only one.
func (n Notebook) Place(tube int) (row, column int, ok bool) {
	rows := n.told.Look().Rows
	for row < len(rows)-1 && tube >= rows[row] {
		row, tube = row+1, tube-rows[row]
	}
	return row + 1, tube + 1, len(rows) > 1
}
