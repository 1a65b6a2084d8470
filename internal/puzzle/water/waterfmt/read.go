// Package waterfmt reads and writes Water Sort levels.
//
// Text and JSON both become rows of cells (text.go, json.go). Where the format
// leaves a choice, such as whether 0 is a blank, each choice is a candidate that
// is stacked into tubes (tubes.go) and has its colours counted (colours.go).
package waterfmt

import (
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine/water"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/puzzle/source"
)

// Format is Water Sort's entry in the table of formats.
type Format struct{}

// Headers lists the headers that only this game has.
func (Format) Headers() []string { return []string{"capacity", "order", "hidden", "empty"} }

// Read interprets a document as tubes.
func (Format) Read(doc *source.Document) (source.Reading, error) {
	s, err := settingsOf(doc)
	if err != nil {
		return source.Reading{Likeness: 1}, err
	}
	if doc.JSON != nil {
		return s.readJSON(doc)
	}
	s.sheet = true
	reading, err := source.SkipTitles(withoutHeadings(doc.Lines), s.readLines, s.judgeTitle)
	if err == nil && reading.Notes != nil { // such headings are skipped as a title
		err = checkColumns(doc.Lines)
	}
	if line := saysTopFirst(doc.Lines); line > 0 && s.order == unstated {
		reading.Notes = append(reading.Notes, source.Note("line %d is only text; if the tubes are listed from the top down, say so with --top-first", line))
	}
	reading.Likeness = 0.5 // any text might be colours
	return reading, err
}

type order int

const (
	unstated order = iota
	bottomFirst
	topFirst
)

// settings are what is known before the tubes are looked at.
type settings struct {
	capacity int // 0 if unstated
	order    order
	// empty is how many tubes are empty, for a file that does not list them.
	empty source.Line
	// chosen is set if the game was named, so the file is known to hold tubes.
	chosen bool
	// exact is set for our own snapshots, in which nothing need be guessed.
	exact bool
	// sheet is set for text, which may have been saved from a spreadsheet.
	sheet bool
	// maybeBlank lists the colours that are blanks whenever that is valid.
	maybeBlank []string
}

func settingsOf(doc *source.Document) (settings, error) {
	s := settings{chosen: doc.Has("game"), empty: doc.Headers["empty"], maybeBlank: []string{"0", "-1"}}
	if h, ok := doc.Headers["order"]; ok {
		switch strings.NewReplacer(" ", "-", "_", "-").Replace(strings.ToLower(h.Text)) {
		case "top-first", "topfirst", "top", "top-down", "top-to-bottom", "从上到下":
			s.order = topFirst
		case "bottom-first", "bottomfirst", "bottom", "bottom-up", "bottom-to-top", "从下到上":
			s.order = bottomFirst
		default:
			return s, source.Errorf(h.Number, "the order is top-first or bottom-first, not %q", source.Brief(h.Text))
		}
	}
	if h, ok := doc.Headers["capacity"]; ok {
		return s, s.setCapacity(h)
	}
	return s, nil
}

func (s *settings) setCapacity(h source.Line) error {
	n, err := strconv.Atoi(strings.TrimSuffix(h.Text, ".0"))
	if err != nil || n < 1 || n > water.MaxCapacity {
		return source.Errorf(h.Number, "%v, not %q", water.ErrCapacity, source.Brief(h.Text))
	}
	if s.capacity != 0 && s.capacity != n {
		return source.Errorf(h.Number, "all tubes must have the same capacity")
	}
	s.capacity = n
	return nil
}

// readRows returns the best of the readings that rows allow.
func (s settings) readRows(rows []source.Row) (source.Reading, error) {
	rows, notes, err := s.listed(rows)
	if err != nil {
		return source.Reading{}, err
	}
	var best candidate
	var firstErr error
	for i, c := range s.arrangements(rows) {
		c, err := s.withBlanks(c)
		// Rearranging must be borne out by colours that then fill whole tubes.
		if err == nil && c.fit > best.fit && (i == 0 || c.fit == wholeTubes) {
			best = c
		} else if err != nil && (firstErr == nil || c.likely) {
			firstErr = err
		}
	}
	if best.position == nil {
		return source.Reading{}, firstErr
	}
	return source.Reading{Position: best.position, Notes: append(notes, best.notes...), Stretched: best.fit == singles}, nil
}

// listed settles which tubes there are, and in what order.
func (s settings) listed(rows []source.Row) ([]source.Row, []i18n.Phrase, error) {
	if s.empty.Text != "" {
		want, err := strconv.Atoi(s.empty.Text)
		have := len(rows) - len(slices.DeleteFunc(slices.Clone(rows), func(r source.Row) bool { return !slices.ContainsFunc(r.Cells, isColour) }))
		if err != nil || want < 0 || want > water.MaxTubes || have != 0 && have != want {
			return nil, nil, source.Errorf(s.empty.Number, "%q is not the number of empty tubes", source.Brief(s.empty.Text))
		}
		rows = slices.Concat(rows, slices.Repeat([]source.Row{{Line: s.empty.Number}}, want-have))
	}
	switch {
	case len(rows) > water.MaxTubes:
		return nil, nil, source.Errorf(rows[water.MaxTubes].Line, "too many tubes: %v", water.ErrTubes)
	case len(rows) == 0, !s.exact && !slices.ContainsFunc(rows, func(r source.Row) bool { return slices.ContainsFunc(r.Cells, isColour) }):
		return nil, nil, i18n.Errorf("the level is empty: there are no colours in it")
	case len(rows) == 1 && !s.chosen:
		return nil, nil, source.Errorf(rows[0].Line, "this is only one tube; write one tube a line, or join them with /")
	}
	rows, renumbered := byLabel(rows)
	if renumbered {
		return rows, []i18n.Phrase{source.Note("moves count the tubes from 1 in the order listed, not by their labels")}, nil
	}
	return rows, nil, nil
}

// byLabel sorts tubes that are labelled 1 to n, so that moves name them as the
// file does. It reports whether moves will differ from the labels even so.
func byLabel(rows []source.Row) (sorted []source.Row, renumbered bool) {
	sorted = make([]source.Row, len(rows))
	placed := 0
	for i, row := range rows {
		n, ok := source.Number(row.Label)
		renumbered = renumbered || ok && n != i+1
		if ok && n >= 1 && n <= len(rows) && sorted[n-1].Label == "" {
			sorted[n-1] = row
			placed++
		}
	}
	if placed == len(rows) {
		return sorted, false
	}
	return rows, renumbered
}
