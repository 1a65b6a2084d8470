package water

import (
	"cmp"
	"slices"
	"strings"

	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// candidate is one way to read the rows.
type candidate struct {
	rows  []source.Row
	notes []i18n.Phrase
	// likely marks the candidate whose error is shown, if not the first.
	likely bool

	position *water.Position
	fit      fit
	// floats is set if a tube that is listed top first ends in blanks, and
	// assumed if nothing showed which end is the top.
	floats, assumed bool
	// guessed marks columns that nobody asked for, which give way to another game.
	guessed bool
}

func (c candidate) noting(m i18n.Msg, args ...any) candidate {
	c.notes = append(slices.Clip(c.notes), i18n.Text(m, args...))
	return c
}

// best returns the best of the readings that rows allow, with a tube in each.
func (s settings) best(rows []source.Row) (candidate, error) {
	var best candidate
	var shown error
	for i, c := range s.arrangements(rows) {
		c, err := s.listed(c)
		if err == nil {
			c, err = s.withBlanks(c)
		}
		// Rearranging must be borne out by colours that then fill whole tubes.
		if err == nil && c.fit > best.fit && (i == 0 || c.fit == wholeTubes) {
			best = c
		} else if err != nil && (i == 0 || c.likely) {
			shown = err
		}
	}
	if best.position == nil {
		return best, shown
	}
	return best, nil
}

// arrangements lists the rows as they stand, and then as they may have been meant.
func (s settings) arrangements(rows []source.Row) []candidate {
	if s.exact {
		return []candidate{{rows: rows}}
	}
	// Where an empty tube has a label, a row of empty cells is only a gap.
	if slices.ContainsFunc(rows, func(r source.Row) bool { return r.Label != "" && holdsNothing(r) }) && s.delimited {
		rows = slices.DeleteFunc(slices.Clone(rows), func(r source.Row) bool { return isGap(r) && len(r.Cells) > 1 })
	}
	all := []candidate{{rows: rows}}
	if rest, ok := withoutNumbers(rows); ok && s.sheet {
		// Colours may be numbers too, but they would not count up beside an empty tube.
		all = append(all, candidate{rows: rest, likely: slices.ContainsFunc(rest, holdsNothing)}.noting("skipped the first column, which holds no colours"))
	} else if rest, ok := withoutBullets(rows); ok && s.sheet && (s.order == unstated || s.above.order != unstated) {
		all = append(all, candidate{rows: rest}.noting("skipped the first column, which holds no colours"))
	}
	for _, c := range all {
		c.rows, c.likely = withShades(c.rows), false
		if c.rows != nil {
			all = append(all, c.noting("read words such as \"light blue\" as one colour"))
		}
	}
	if s.sheet && s.delimited {
		for _, c := range all {
			all = append(all, withoutRemarks(c)...)
		}
	}
	return all
}

func holdsNothing(row source.Row) bool { return !slices.ContainsFunc(row.Cells, isFilled) }

// withoutNumbers drops a first column that numbers the tubes, and the rows that
// are only gaps between them.
func withoutNumbers(rows []source.Row) ([]source.Row, bool) {
	rows = slices.DeleteFunc(slices.Clone(rows), isGap)
	fromZero, fromOne, fromA := true, true, true
	for i, row := range rows {
		if len(row.Cells) == 0 {
			return nil, false
		}
		n, ok := source.Number(row.Cells[0])
		fromZero, fromOne = fromZero && ok && n == i, fromOne && ok && n == i+1
		fromA = fromA && row.Cells[0] == string(rune('A'+i))
		rows[i].Cells = row.Cells[1:]
	}
	return rows, (fromZero || fromOne || fromA) && len(rows) > 2
}

// withoutBullets drops a first column that holds only bullets or nothing. Dashes
// are blanks, and no bullets, if an empty tube is spelled out in them.
func withoutBullets(rows []source.Row) ([]source.Row, bool) {
	rows = slices.Clone(rows)
	for i, row := range rows {
		if len(row.Cells) == 0 || strings.Trim(row.Cells[0], "*•-") != "" || row.Cells[0] == "-" && len(row.Cells) > 2 && holdsNothing(row) {
			return nil, false
		}
		rows[i].Cells = row.Cells[1:]
	}
	return rows, true
}

// withoutRemarks lists the ways to cut off the last columns of a sheet, where
// they begin with words that are none of the colours.
func withoutRemarks(c candidate) []candidate {
	var all []candidate
	colours := map[string]bool{}
	for keep := 1; keep < min(widthOf(c.rows), water.MaxCapacity+1); keep++ {
		for _, cell := range column(c.rows, keep-1) {
			colours[strings.ToLower(cell)] = isColour(cell)
		}
		cut, reaching, remark := candidate{notes: c.notes}, 0, ""
		for _, row := range c.rows {
			if len(row.Cells) > keep {
				reaching++
				remark = cmp.Or(remark, strings.TrimSpace(strings.Join(row.Cells[keep:], " ")))
				row.Cells = row.Cells[:keep]
			}
			cut.rows = append(cut.rows, row)
		}
		coloured := slices.ContainsFunc(column(c.rows, keep), func(cell string) bool { return colours[strings.ToLower(cell)] })
		if keep > 1 && remark != "" && !coloured && 2*reaching >= len(c.rows) {
			all = append(all, cut.noting("skipped the column with %q, which is no part of the board", source.Brief(remark)))
		}
	}
	slices.Reverse(all) // the least is cut first
	return all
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
