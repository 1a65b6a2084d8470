package maze

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puzzlescope/engine/maze"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// gridFormat reads and writes mazes.
type gridFormat struct{}

func (gridFormat) Syntax() source.Syntax {
	return source.Syntax{
		Headers:    []source.Header{source.Named("start", "起点")},
		Forms:      []source.Form{{Name: "a maze", Read: readGrid}},
		OnlyByName: true,
	}
}

// legend says what each sign but a digit stands for.
type legend struct{ start, goal, floor string }

const (
	walls    = "#%█■"
	anyFloor = " ._·"
	// signs are those of every legend.
	signs = walls + anyFloor + "SsGgABEP0123456789,;\t"
)

// legendOf goes by our own letters, unless the maze has none of them and has another course's.
func legendOf(text string) (l legend, note i18n.Phrase) {
	has := func(letters string) bool { return strings.ContainsAny(text, letters) }
	switch {
	case has("%") && has("P") && !has("SsGg"):
		return legend{"P", ".", " "}, i18n.Text("took P for the start, and each dot for a goal")
	case has("A") && has("B") && !has("SsGg"):
		return legend{"A", "B", anyFloor}, i18n.Text("took %s for the start and %s for the goal", "A", "B")
	case has("S") && has("E") && !has("Gg"):
		return legend{"S", "E", anyFloor}, i18n.Text("took %s for the start and %s for the goal", "S", "E")
	case !has(walls+anyFloor+"23456789") && has("0") && has("1"):
		note = i18n.Text("took 0 and 1 for costs; a wall is written #")
	}
	return legend{"Ss", "Gg", anyFloor}, note
}

func readGrid(doc *source.Document) (reading source.Reading, err error) {
	lines, start := doc.Lines, doc.Headers["start"]
	if doc.JSON != nil {
		lines, start = listed(doc.JSON.Field("rows")), lineOf(doc.JSON.Field("start"))
	}
	lines = dropProse(lines, &reading)
	if len(lines) == 0 {
		return reading, i18n.Errorf("the maze has no rows")
	}
	rows, err := cutRows(lines)
	if err != nil {
		return reading, err
	}
	var text strings.Builder
	for _, row := range rows {
		text.WriteString(strings.Join(row.Cells, ""))
	}
	legend, note := legendOf(text.String())
	if note != nil {
		reading.Notes = append(reading.Notes, note)
	}
	g, err := legend.grid(rows)
	if err != nil {
		return reading, err
	}
	if err := place(&g, start); err != nil {
		return reading, err
	}
	first, last := rows[0].Line, rows[len(rows)-1].Line
	switch {
	case g.Start < 0:
		return reading, i18n.Errorf("the maze from line %d to line %d has no start; mark it with S", first, last)
	case len(g.Goals) == 0:
		return reading, i18n.Errorf("the maze from line %d to line %d has no goal; mark one with G", first, last)
	}
	reading.Position, err = maze.NewMaze(g)
	return reading, err
}

func (l legend) grid(rows []source.Row) (maze.Grid, error) {
	g := maze.Grid{Cols: len(rows[0].Cells), Start: -1}
	for _, row := range rows {
		for col, sign := range row.Cells {
			cost, is := int8(1), func(signs string) bool { return len([]rune(sign)) == 1 && strings.Contains(signs, sign) }
			switch {
			case is(walls):
				cost = maze.Wall
			case is("0123456789"):
				cost = int8(sign[0] - '0')
			case is(l.floor):
			case is(l.start) && g.Start >= 0:
				return g, source.Errorf(row.Line, "a second start; the first is on line %d", rows[g.Start/g.Cols].Line)
			case is(l.start):
				g.Start = len(g.Cells)
			case is(l.goal) && len(g.Goals) == maze.MaxGoals:
				return g, source.Errorf(row.Line, "a maze has at most %d goals", maze.MaxGoals)
			case is(l.goal):
				g.Goals = append(g.Goals, len(g.Cells))
			default:
				return g, unknownSign(row.Line, col, sign)
			}
			g.Cells = append(g.Cells, cost)
		}
	}
	return g, nil
}

func unknownSign(line, col int, sign string) error {
	return source.Errorf(line, "%q in column %d is not a wall (#), floor (.), a cost from 0 to 9, S or G", source.Brief(sign), col+1)
}

// place puts the walker where a header says, which is how it stands on a goal or on costly ground.
func place(g *maze.Grid, start source.Line) error {
	if start.Text == "" {
		return nil
	}
	var at []int
	for _, word := range strings.FieldsFunc(start.Text, func(r rune) bool { return strings.ContainsRune("(), ", r) }) {
		n, _ := strconv.Atoi(word)
		at = append(at, n-1)
	}
	if len(at) != 2 || slices.Min(at) < 0 || at[0] >= g.Rows() || at[1] >= g.Cols || g.Cells[at[0]*g.Cols+at[1]] == maze.Wall {
		return source.Errorf(start.Number, "the start must be the row and column of a floor cell, counted from 1, such as 2,5")
	}
	cell := at[0]*g.Cols + at[1]
	if g.Start >= 0 && g.Start != cell {
		return source.Errorf(start.Number, "the maze has an S elsewhere; give the start once")
	}
	g.Start = cell
	return nil
}

// isProse tells words from a row, even from one that has a slip in it.
func isProse(text string) bool {
	foreign, known := 0, 0
	for _, r := range strings.TrimLeft(text, "#/ ") {
		if !strings.ContainsRune(signs, r) && unicode.IsLetter(r) {
			foreign++
		} else if r != ' ' {
			known++
		}
	}
	return foreign >= 2 && (foreign >= known || strings.Contains(text, ":")) && !strings.HasSuffix(text, "#")
}

// dropProse leaves out blank lines and comments, and the words above and below the rows.
// What looks like a comment is a row unless it is words, since "# " is a wall and floor.
func dropProse(lines []source.Line, reading *source.Reading) (rows []source.Line) {
	for _, line := range lines {
		text := strings.TrimSpace(line.Text)
		if strings.Trim(text, ",;\"") == "" || isProse(text) && (strings.HasPrefix(text, "# ") || strings.HasPrefix(text, "//")) && !strings.Contains(text[2:], " # ") {
			continue
		}
		if at := max(strings.LastIndex(line.Text, " # "), strings.Index(line.Text, " //")); at > 0 && isProse(line.Text[at:]) {
			line.Text = line.Text[:at]
		}
		rows = append(rows, line)
	}
	for ; len(rows) > 0 && isProse(rows[0].Text); rows = rows[1:] {
		if reading.Title == "" {
			reading.Title = strings.Trim(rows[0].Text, "#: ")
		}
		reading.Notes = append(reading.Notes, source.Skipped(rows[0]))
	}
	for ; len(rows) > 0 && isProse(rows[len(rows)-1].Text); rows = rows[:len(rows)-1] {
		reading.Notes = append(reading.Notes, source.Stray(rows[len(rows)-1]))
	}
	return rows
}
