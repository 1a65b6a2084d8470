// Package water describes Water Sort, and reads and writes its levels.
//
// Each form (text.go, columns.go, json.go) gives a row of cells for each tube.
// The rows are stacked (tubes.go), and their colours must add up (colours.go).
package water

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// Format is Water Sort's entry in the table of formats.
type Format struct{}

// Syntax lists the game's headers and forms.
func (Format) Syntax() source.Syntax {
	return source.Syntax{
		Headers: []source.Header{
			source.Named("capacity", "capacities", "height", "heights", "容量"),
			source.Named("order", "顺序"),
			source.Named("empty", "empty tubes", "空管"),
			{Names: []string{"tubes"}, Begins: []string{"row", "column"}},
			{Names: []string{"look"}, Begins: []string{"rows "}},
		},
		Forms: []source.Form{
			form("tubes in JSON", reader.json),
			form("a level file", reader.verbatim),
			form("a tube in each column", reader.columns),
			form("a tube in each row", reader.rows),
		},
	}
}

func form(name i18n.Msg, read func(reader) (source.Reading, error)) source.Form {
	return source.Form{Name: name, Read: func(doc *source.Document) (source.Reading, error) {
		look, errLook := lookOf(doc)
		r, err := readerOf(doc)
		if err := cmp.Or(errLook, err); err != nil {
			return source.Reading{}, err
		}
		reading, err := read(r)
		if err == nil {
			reading.Position = reading.Position.(*water.Position).WithLook(look)
		}
		return reading, err
	}}
}

// The values of the "order" and "tubes" headers. They are empty if unstated.
const (
	bottomFirst, topFirst = "bottom-first", "top-first"
	inRows, inColumns     = "rows", "columns"
)

// reader is what is known before the tubes are looked at.
type reader struct {
	doc   *source.Document
	table source.Table

	capacity int // of the tallest tube; 0 if unstated
	// each is the capacity of every tube, if they are listed, as on eachLine.
	each             []int
	eachLine         int
	order, direction string
	// empty is how many tubes are empty, for a file that does not list them.
	empty source.Line
	// own is set for a file with the headers that we write, which always opens,
	// and exact for our snapshots, in which every name is a colour.
	own, exact bool
}

func readerOf(doc *source.Document) (reader, error) {
	r := reader{doc: doc, empty: doc.Headers["empty"], exact: doc.JSON != nil && doc.Has("format")}
	r.own = r.exact || doc.Declared() && doc.Has("capacity")
	if h := strings.ToLower(doc.Headers["tubes"].Text); strings.HasPrefix(h, "column") {
		r.direction = inColumns
	} else if h != "" {
		r.direction = inRows
	}
	if h, ok := doc.Headers["order"]; ok {
		switch source.Squeeze(h.Text) {
		case "topfirst", "top", "topdown", "toptobottom", "从上到下":
			r.order = topFirst
		case "bottomfirst", "bottom", "bottomup", "bottomtotop", "从下到上":
			r.order = bottomFirst
		default:
			return r, source.Errorf(h.Number, "the order is top-first or bottom-first, not %q", source.Brief(h.Text))
		}
	}
	if h, ok := doc.Headers["capacity"]; ok {
		return r, r.setCapacity(h)
	}
	return r, nil
}

// level is tubes whose colours add up.
type level struct {
	*water.Position
	// whole says that each colour fills whole tubes, as in every published level.
	whole bool
	// order is the one that the file states or shows, if it does.
	order string
	notes []i18n.Phrase
}

func (l *level) note(m i18n.Msg, args ...any) { l.notes = append(l.notes, i18n.Text(m, args...)) }

// census counts the empty tubes and the full ones.
func (l level) census() (empty, full int) {
	for i, capacity := range l.Capacities() {
		switch len(l.Tube(i)) {
		case 0:
			empty++
		case capacity:
			full++
		}
	}
	return empty, full
}

func (l level) hasRoom() bool {
	_, full := l.census()
	return full < l.Len()
}

// finish refuses a level with no room, which would be "proved unsolvable" although
// it is almost never what the user has, and says what the reading rests on.
func (r reader) finish(l level) (source.Reading, error) {
	if !l.hasRoom() && !l.Solved() && r.empty.Text == "" && !r.exact {
		noRoom := i18n.Text("no empty tube was found among the %d listed, so nothing can be poured; write \"-\" for each (a blank line is none), or add the line \"empty: 2\"", l.Len())
		if !r.own {
			return source.Reading{}, i18n.Errorf("%v", noRoom)
		}
		l.notes = append(l.notes, noRoom)
	}
	reading := r.table.Reading()
	if l.order == "" && !r.doc.Declared() {
		reading.Assume(i18n.Text("the tubes are listed bottom first"), "order", bottomFirst, topFirst)
	}
	reading.Position, reading.Notes = l.Position, append(reading.Notes, l.notes...)
	return reading, nil
}

// read makes a level of a row for each tube. A mark such as 0 is a blank if it can be.
func (r reader) read(rows []source.Row) (level, error) {
	rows, err := r.listed(rows)
	if err != nil {
		return level{}, err
	}
	rows, renumbered := byLabel(rows)
	mark := r.blankMark(rows)
	l, err := r.stack(rows, mark)
	switch {
	case mark == "":
	case err == nil:
		l.note("read %s as a blank", mark)
	default:
		plain, errPlain := r.stack(rows, "")
		marksTube := slices.ContainsFunc(rows, func(row source.Row) bool { return slices.Equal(slices.Compact(row.Filled()), []string{mark}) })
		if errPlain == nil || !marksTube {
			l, err = plain, errPlain
			l.note("read %s as a colour, since it cannot be a blank here", mark)
		}
	}
	if renumbered {
		l.note("moves count the tubes from 1 in the order listed, not by their labels")
	}
	return l, err
}

// blankMark returns what other programs write for a blank, if the rows have it.
func (r reader) blankMark(rows []source.Row) string {
	marks := []string{"-1", "0"}
	if !r.own {
		marks = append(marks, "*")
	}
	if source.Count(r.table.Lines, func(l source.Line) bool { return strings.Contains(l.Text, "|") }) == 1 {
		marks = append(marks, "n", "N")
	}
	cells := source.Cells(rows)
	return cmp.Or(source.Only(marks, func(mark string) bool { return !r.exact && slices.Contains(cells, mark) })...)
}

func holdsNothing(row source.Row) bool { return source.All(row.Cells, source.IsBlank) }

// listed adds the empty tubes that a header counts, and checks how many there are.
func (r reader) listed(rows []source.Row) ([]source.Row, error) {
	if r.empty.Text != "" {
		want, err := strconv.Atoi(r.empty.Text)
		if source.Count(rows, holdsNothing) != want {
			rows = source.Without(rows, source.Row.IsGap) // a spreadsheet's stray rows
		}
		have := source.Count(rows, holdsNothing)
		if err != nil || want < 0 || want > water.MaxTubes || have != 0 && have != want {
			return nil, source.Errorf(r.empty.Number, "%q is not the number of empty tubes", source.Brief(r.empty.Text))
		}
		rows = slices.Concat(rows, slices.Repeat([]source.Row{{Line: r.empty.Number}}, want-have))
	}
	switch {
	case len(rows) > water.MaxTubes:
		return nil, source.Errorf(rows[water.MaxTubes].Line, "too many tubes: %v", water.ErrTubes)
	case len(rows) == 0, !r.exact && source.All(rows, holdsNothing):
		return nil, errNoColours()
	case len(rows) == 1 && !r.doc.Has("game"):
		return nil, source.Errorf(rows[0].Line, "this is only one tube; write one tube a line, or join them with /")
	case r.each != nil && len(r.each) != len(rows):
		return nil, source.Errorf(r.eachLine, "%d capacities are given for %d tubes; give one for all, or one for each", len(r.each), len(rows))
	}
	return rows, nil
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

// blame says what it means that rows could not be read. Any text might be colours, but
// tubes have fewer colours than rows, and most of them recur.
func (r reader) blame(rows []source.Row, err error) error {
	units := source.Without(source.Cells(rows), source.IsBlank)
	counts := source.Tally(units)
	recurs := func(unit string) bool { return counts[unit] > 1 }
	recurring := len(source.Tally(source.Only(units, recurs)))
	spare := slices.ContainsFunc(rows, holdsNothing)
	// Dots among letters are the empty cells of a grid.
	dotted := func(row source.Row) bool {
		return strings.Contains(strings.TrimRight(strings.Join(row.Cells, ""), "."), ".")
	}
	unlike := slices.ContainsFunc(rows, dotted) && r.table.Spelled || len(counts) > len(rows)+2 || recurring > len(rows) || !spare && (len(rows) < 2 || !source.Most(units, recurs))
	switch {
	case r.doc.Has("game"), len(units) == 0:
		return err
	case unlike && r.capacity > 0:
		return source.AtBest(err)
	case unlike:
		return source.ErrNoFit
	case spare && !slices.Contains(source.Cells(rows), ".") || !source.Most(units, func(unit string) bool { return len(source.Glyphs(unit)) == 1 || source.IsNumber(unit) }):
		return err
	}
	return source.AtBest(err)
}
