// Package water reads and writes Water Sort levels.
//
// Text and JSON both become rows of cells (text.go, json.go). Where the format
// leaves a choice, such as whether 0 is a blank, each choice is a candidate that
// is stacked into tubes (tubes.go) and has its colours counted (colours.go). The
// reading that is kept must also make sense as a level (sense.go).
package water

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// Format is Water Sort's entry in the table of formats.
type Format struct{}

// Headers lists the headers that only this game has.
func (Format) Headers() []string {
	return []string{"capacity", "order", "hidden", "empty", "tubes", "look"}
}

// Read interprets a document as tubes.
func (Format) Read(doc *source.Document) (source.Reading, error) {
	look, err := lookOf(doc)
	if err != nil {
		return source.Reading{Likeness: 1}, err
	}
	reading, err := readDocument(doc)
	if err == nil {
		reading.Position = reading.Position.(*water.Position).WithLook(look)
	}
	return reading, err
}

func readDocument(doc *source.Document) (source.Reading, error) {
	s, err := settingsOf(doc)
	if err != nil {
		return source.Reading{Likeness: 1}, err
	}
	if doc.JSON != nil {
		return s.readJSON(doc)
	}
	s.sheet = true
	reading, err := s.readText(withoutHeadings(doc.Lines))
	reading.Likeness = likenessOf(err)
	return reading, err
}

// readText reads lines in any of the notations that people use.
func (s settings) readText(lines []source.Line) (source.Reading, error) {
	if s.own {
		return s.readTitled(lines)
	}
	lines, notes := withRepeats(withEmptyTubes(withoutGlass(lines)))
	reading, err := s.readTitled(lines)
	if spaced := withoutLinks(lines); err != nil && spaced != nil {
		reading, err = s.readTitled(spaced)
	}
	reading.Notes = append(notes, reading.Notes...)
	return reading, err
}

func (s settings) readTitled(all []source.Line) (source.Reading, error) {
	return source.SkipTitles(all, func(lines []source.Line) (source.Reading, error) {
		start := max(0, slices.IndexFunc(lines, source.Line.Filled)) // comments may give the order
		return s.below(all[:len(all)-len(lines)+start]).readRuled(lines)
	}, s.judgeTitle)
}

// readRuled reads lines without the rules among them.
func (s settings) readRuled(lines []source.Line) (source.Reading, error) {
	tubes, notes, mayBeTubes := withoutRules(lines)
	if notes == nil || s.own {
		return s.readLines(lines)
	}
	reading, err := s.readLines(tubes)
	if err != nil && mayBeTubes {
		return s.readLines(lines)
	}
	reading.Notes = append(notes, reading.Notes...)
	return reading, err
}

func likenessOf(err error) float64 {
	if _, ok := errors.AsType[senseless](err); ok {
		return source.Unmistakable
	}
	return 0.5 // any text might be colours
}

// below adds what the lines that were skipped as titles say.
func (s settings) below(titles []source.Line) settings {
	s.above = preambleOf(titles)
	if !s.own && s.above.order == unstated {
		s.above.order = orderInWords(titles)
	}
	if s.order == unstated {
		s.order = s.above.order
	}
	return s
}

type order int

const (
	unstated order = iota
	bottomFirst
	topFirst
)

// settings are what is known before the tubes are looked at.
type settings struct {
	capacity int // of the tallest tube; 0 if unstated
	// each is the capacity of every tube, if they are listed, as on eachLine.
	each      []int
	eachLine  int
	order     order
	direction direction
	above     preamble
	// empty is how many tubes are empty, for a file that does not list them.
	empty source.Line
	// chosen is set if the game was named, so the file is known to hold tubes.
	chosen bool
	// exact is set for our own snapshots, in which nothing need be guessed.
	exact bool
	// own is set for a file with the headers that we write. It always opens.
	own bool
	// sheet is set for text, which may have been saved from a spreadsheet, and
	// delimited if more than spaces set its cells apart.
	sheet, delimited bool
	// maybeBlank lists the colours that are blanks whenever that is valid.
	maybeBlank []string
}

func settingsOf(doc *source.Document) (settings, error) {
	s := settings{chosen: doc.Has("game"), empty: doc.Headers["empty"], maybeBlank: []string{"0", "-1"}}
	s.own = doc.Headers["game"].Number > 0 && doc.Has("capacity")
	if !s.own {
		s.maybeBlank = append(s.maybeBlank, "*")
	}
	s.direction = map[string]direction{"rows": inRows, "columns": inColumns}[doc.Headers["tubes"].Text]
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

// readRows returns the reading of rows that makes sense, with what it assumed.
func (s settings) readRows(rows []source.Row) (source.Reading, error) {
	if err := s.checkUnits(rows); err != nil {
		return source.Reading{}, err
	}
	c, err := s.rowsOrColumns(rows)
	if err == nil {
		c, err = s.checkRoom(c)
	}
	if err == nil && !s.own {
		c, err = s.above.checkCount(c)
	}
	if err != nil {
		return source.Reading{}, err
	}
	if c.position.Capacity() == 1 && s.capacity == 0 {
		return source.Reading{}, errUnits(rows[0].Line)
	}
	if s.above.order == topFirst && s.order == topFirst {
		c = c.noting("read the tubes top first, as the headings say")
	}
	if name, ok := loneColour(c.position); ok && s.uneven() && !s.exact {
		c = c.noting("%q occurs only once; unequal tubes allow that, but it may be a slip", source.Brief(name))
	}
	if c.assumed && !s.own && !s.exact {
		empty, _ := census(c.position)
		c = c.noting("read %d tubes (%d empty), bottom first; if they are listed from the top, add --top-first", c.position.Len(), empty)
	}
	return source.Reading{Position: c.position, Notes: c.notes, Stretched: c.guessed}, nil
}

// listed settles which tubes there are, and in what order.
func (s settings) listed(c candidate) (candidate, error) {
	rows := c.rows
	if s.empty.Text != "" {
		want, err := strconv.Atoi(s.empty.Text)
		have := len(rows) - len(slices.DeleteFunc(slices.Clone(rows), func(r source.Row) bool { return !slices.ContainsFunc(r.Cells, isColour) }))
		if err != nil || want < 0 || want > water.MaxTubes || have != 0 && have != want {
			return c, source.Errorf(s.empty.Number, "%q is not the number of empty tubes", source.Brief(s.empty.Text))
		}
		rows = slices.Concat(rows, slices.Repeat([]source.Row{{Line: s.empty.Number}}, want-have))
	}
	switch {
	case len(rows) > water.MaxTubes:
		return c, source.Errorf(rows[water.MaxTubes].Line, "too many tubes: %v", water.ErrTubes)
	case len(rows) == 0, !s.exact && !slices.ContainsFunc(rows, func(r source.Row) bool { return slices.ContainsFunc(r.Cells, isColour) }):
		return c, i18n.Errorf("the level is empty: there are no colours in it")
	case len(rows) == 1 && !s.chosen:
		return c, source.Errorf(rows[0].Line, "this is only one tube; write one tube a line, or join them with /")
	}
	if s.each != nil && len(s.each) != len(rows) {
		return c, source.Errorf(s.eachLine, "%d capacities are given for %d tubes; give one for all, or one for each", len(s.each), len(rows))
	}
	var renumbered bool
	c.rows, renumbered = byLabel(rows)
	if renumbered {
		c = c.noting("moves count the tubes from 1 in the order listed, not by their labels")
	}
	return c, nil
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
