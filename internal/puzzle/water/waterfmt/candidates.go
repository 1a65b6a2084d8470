package waterfmt

import (
	"slices"
	"strings"

	"puzzlescope/engine/water"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/puzzle/source"
)

// candidate is one way to read the rows.
type candidate struct {
	rows  []source.Row
	notes []i18n.Phrase
	// likely marks the candidate whose error is shown, if not the first.
	likely bool

	position *water.Position
	fit      fit
}

func (c candidate) noting(m i18n.Msg, args ...any) candidate {
	c.notes = append(slices.Clip(c.notes), source.Note(m, args...))
	return c
}

// arrangements lists the rows as they stand, and then as they may have been meant.
func (s settings) arrangements(rows []source.Row) []candidate {
	all := []candidate{{rows: rows}}
	if s.exact {
		return all
	}
	if rest, numbered, ok := withoutMargin(rows); ok && s.sheet && (numbered || s.order == unstated) {
		all = append(all, candidate{rows: rest, likely: numbered}.noting("skipped the first column, which holds no colours"))
	}
	for _, c := range all {
		if c.rows = withShades(c.rows); c.rows != nil {
			all = append(all, c.noting("read words such as \"light blue\" as one colour"))
		}
	}
	return all
}

// withoutMargin drops a spreadsheet's first column if it numbers the tubes, or
// holds only bullets or nothing.
func withoutMargin(rows []source.Row) (rest []source.Row, numbered, ok bool) {
	empty, fromZero, fromOne, fromA := true, true, true, true
	for i, row := range rows {
		if len(row.Cells) == 0 {
			return nil, false, false
		}
		n, ok := source.Number(row.Cells[0])
		empty, fromZero, fromOne = empty && strings.Trim(row.Cells[0], "*•") == "", fromZero && ok && n == i, fromOne && ok && n == i+1
		fromA = fromA && row.Cells[0] == string(rune('A'+i))
		row.Cells = row.Cells[1:]
		rest = append(rest, row)
	}
	// Colours may be numbers too, but they would not count up beside an empty tube.
	numbered = (fromZero || fromOne || fromA) && len(rows) > 2 && slices.ContainsFunc(rest, func(r source.Row) bool {
		return !slices.ContainsFunc(r.Cells, func(cell string) bool { return isColour(cell) && cell != "0" })
	})
	return rest, numbered, empty || numbered
}

// withShades joins "light" and "blue" where only spaces separate the colours.
// It returns nil if there is nothing to join.
func withShades(rows []source.Row) []source.Row {
	var joined []source.Row
	found := false
	for _, row := range rows {
		var cells []string
		for _, cell := range row.Cells {
			if n := len(cells) - 1; n >= 0 && isShade(strings.ToLower(cells[n]), strings.ToLower(cell)) {
				cells[n] += " " + cell
				found = true
			} else {
				cells = append(cells, cell)
			}
		}
		row.Cells = cells
		joined = append(joined, row)
	}
	if !found {
		return nil
	}
	return joined
}

func isShade(first, second string) bool {
	switch first {
	case "light", "dark", "pale", "deep", "bright", "hot", "neon":
		return isColour(second)
	case "sky", "navy", "royal", "baby":
		return second == "blue"
	case "lime", "olive", "mint", "forest", "sea":
		return second == "green"
	}
	return false
}

// withBlanks reads as many of the doubtful cells as blanks as leaves the level valid.
func (s settings) withBlanks(c candidate) (candidate, error) {
	doubtful := slices.DeleteFunc(slices.Clone(s.maybeBlank), func(name string) bool {
		return !slices.ContainsFunc(c.rows, func(r source.Row) bool { return slices.Contains(r.Cells, name) })
	})
	var shown error
	for colours := range 1 << len(doubtful) { // a bit for each that is a colour after all
		trial, blanks := c, []string{}
		for i, name := range doubtful {
			if colours&(1<<i) == 0 {
				trial, blanks = trial.noting("read %s as a blank", name), append(blanks, name)
			} else {
				trial = trial.noting("read %s as a colour, since it cannot be a blank here", name)
			}
		}
		trial, err := s.build(trial, blanks)
		if err == nil {
			return trial, nil
		}
		if shown == nil || len(blanks) == 0 && !fillsTube(c.rows, doubtful) {
			shown = err
		}
	}
	return c, shown
}

// fillsTube reports whether some tube holds nothing but names, as an empty tube
// would if they were blanks.
func fillsTube(rows []source.Row, names []string) bool {
	return slices.ContainsFunc(rows, func(r source.Row) bool {
		cells := r.Filled()
		return len(cells) > 0 && !slices.ContainsFunc(cells, func(cell string) bool { return !slices.Contains(names, cell) })
	})
}
