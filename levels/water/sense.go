package water

import (
	"cmp"
	"maps"
	"slices"

	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// census counts a position's empty and full tubes.
func census(p *water.Position) (empty, full int) {
	capacities := p.Capacities()
	for i := range capacities {
		switch len(p.Tube(i)) {
		case 0:
			empty++
		case capacities[i]:
			full++
		}
	}
	return empty, full
}

func hasRoom(p *water.Position) bool {
	_, full := census(p)
	return full < p.Len()
}

// loneColour finds a colour that has one unit, where all are seen and others have more.
func loneColour(p *water.Position) (string, bool) {
	counts := map[string]int{}
	for _, name := range slices.Concat(named(p)...) {
		counts[name]++
	}
	names := p.Colours()
	lone := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return counts[name] > 1 })
	if len(lone) == 0 || len(lone) == len(names) || p.Hidden() {
		return "", false
	}
	return lone[0], true
}

// sound is the test of a reading's sense: as in every published level, each
// colour fills whole tubes, and there is room to pour.
func (c candidate) sound() bool { return c.fit == wholeTubes && hasRoom(c.position) }

const readDown i18n.Msg = "read a tube from each column"

// rowsOrColumns reads a tube from each row or from each column, whichever makes sense.
func (s settings) rowsOrColumns(rows []source.Row) (candidate, error) {
	if s.direction == inColumns {
		return s.readColumns(rows)
	}
	if s.direction == 0 && s.above.labels != nil {
		down, err := s.readColumns(rows)
		return down.noting(readDown), err
	}
	across, err := s.best(rows)
	if s.direction == inRows || !s.mayBeColumns(rows) || s.own && err == nil && hasRoom(across.position) {
		return across, err
	}
	down, errDown := s.readColumns(rows)
	if errDown != nil || !down.sound() || down.floats || down.position.Solved() {
		return across, err
	}
	down = down.noting(readDown)
	down.guessed = true
	emptyDown, fullDown := census(down.position)
	if fullDown == 0 { // the table is shorter than the stated capacity
		return across, err
	}
	// One separator at the end of each line may be a habit, and no empty tube.
	if across.fit == wholeTubes && !across.sound() && emptyDown == 1 && s.above.columns == 0 && s.delimited {
		return across, nil
	}
	if !across.sound() {
		return down, nil
	}
	empty, full := census(across.position)
	spareCells := across.position.Capacity() < widthOf(rows)
	switch {
	case spareCells && (full == 0 || s.above.columns == down.position.Len()):
		return down, nil
	case empty == 0 && emptyDown > 0:
		return candidate{}, senseless{i18n.Errorf("this is %d tubes in rows, or %d tubes in columns; add --columns, or the line \"tubes: rows\"",
			across.position.Len(), down.position.Len())}
	case across.position.String() == down.position.String(), s.empty.Text != "":
		return across, nil
	}
	return across.noting("read a tube from each row; if each column is one, add --columns"), nil
}

// senseless is the refusal of a file that is surely meant as tubes.
type senseless struct{ error }

func (e senseless) Unwrap() error { return e.error }

// checkRoom looks for the empty tubes of a level that lists none. Without them
// it would be "proved unsolvable", which is almost never what the user has.
func (s settings) checkRoom(c candidate) (candidate, error) {
	p := c.position
	if empty, _ := census(p); empty > 0 || p.Solved() || s.empty.Text != "" || s.exact {
		return c, nil
	}
	count, line := s.above.tubeCount(p), s.above.countLine
	switch {
	case count > 0 && !hasRoom(p) && s.each == nil:
		tubes := slices.Concat(named(p), make([][]string, count-p.Len()))
		filled, err := water.New(p.Capacity(), tubes)
		c.position = filled
		return c.noting("line %d counts %d tubes and %d are listed, so took the others to be empty", line, count, p.Len()), err
	case count > 0:
		return c, errCount(line, count, p.Len())
	case hasRoom(p):
		return c, nil
	}
	noRoom := i18n.Text("no empty tube was found among the %d listed, so nothing can be poured; write \"-\" for each (a blank line is none), or add the line \"empty: 2\"", p.Len())
	if s.own {
		c.notes = append(c.notes, noRoom)
		return c, nil
	}
	if s.sheet && s.direction == 0 && (s.delimited || c.fit != wholeTubes) {
		return c, senseless{i18n.Errorf("%v; if each column is a tube, add --columns too", noRoom)}
	}
	return c, senseless{i18n.Errorf("%v", noRoom)}
}

// checkUnits refuses a list of single units, which would pass for tubes that hold one each.
func (s settings) checkUnits(rows []source.Row) error {
	counts, line := map[string]int{}, 0
	for _, row := range rows {
		cells := row.Filled()
		if len(cells) > 1 {
			return nil
		}
		if len(cells) == 1 && isColour(cells[0]) {
			counts[cells[0]]++
			line = cmp.Or(line, row.Line)
		}
	}
	if s.own || s.exact || s.capacity == 1 || len(counts) < 2 {
		return nil
	}
	if slices.Max(slices.Collect(maps.Values(counts))) > 1 {
		return senseless{errUnits(line)}
	}
	return errUnits(line)
}

func errUnits(line int) error {
	return source.Errorf(line, "this lists one unit a line; write all the colours of a tube on one line")
}
