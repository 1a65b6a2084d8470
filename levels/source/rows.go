package source

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	separators = ",;|、。"
	filler     = separators + " \t\"" // all that an empty row may be written with
	openers    = "[{(【《"
	closers    = "]})】》"
)

// cut finds the rows in the lines, and the cells in the rows. A row is a line, what
// brackets enclose, or a part of a line between joiners.
func (t *Table) cut(verbatim bool) error {
	var rows []Row
	joiners, slashedCells := joinersOf(t.Lines)
	for _, line := range t.Lines {
		if item, ok := strings.CutPrefix(strings.TrimSpace(line.Text), "- ["); ok { // a list in YAML
			line.Text = "[" + item
		}
		if slashedCells {
			line.Text = strings.ReplaceAll(line.Text, "/", ",")
		}
		for _, part := range parts(line.Text, joiners) {
			rows = append(rows, Row{Line: line.Number, Text: withoutBars(part)})
		}
	}
	takeLabels(rows, verbatim)
	rows, err := openBrackets(rows)
	if err != nil {
		return err
	}
	if len(rows) > maxRows {
		return errTooMuch(rows[maxRows].Line)
	}
	t.Rows, t.Delimited = cutCells(withoutQuotes(rows))
	if len(t.Rows) == 1 && !verbatim {
		t.Rows = rowsOfWords(t.Rows[0])
	}
	t.Spelled = isSpelled(t.Rows)
	return nil
}

// joinersOf finds what joins rows on a line. Bars do if only one line has any, and
// slashes unless they stand between the same few cells on several lines.
func joinersOf(lines []Line) (joiners string, slashedCells bool) {
	having := func(mark string) []Line {
		return Without(lines, func(l Line) bool { return !strings.Contains(l.Text, mark) })
	}
	joiners = "/"
	if len(having("|")) == 1 {
		joiners += "|"
	}
	if len(lines) == 1 && Most(parts(lines[0].Text, ";"), func(part string) bool { return len(Words(part, false)) > 1 || IsBlank(part) }) {
		joiners += ";"
	}
	var cells []string
	slashed := having("/")
	for _, line := range slashed {
		cells = append(cells, split(strings.ReplaceAll(line.Text[strings.Index(line.Text, ":")+1:], " ", ""), "/")...)
	}
	cells = Without(cells, IsBlank)
	counts := Tally(cells)
	return joiners, len(slashed) > 1 && Most(cells, func(cell string) bool { return counts[cell] > 1 })
}

// parts splits a line into the rows that it joins. A joiner after the last row adds nothing.
func parts(text, joiners string) []string {
	parts := split(text, joiners)
	blank := func(i int) bool { return strings.TrimSpace(parts[i]) == "" }
	if n := len(parts); n > 1 && blank(n-1) && !blank(n-2) && len(parts[n-1]) != len(parts[n-2]) {
		parts = parts[:n-1]
		if blank(0) {
			parts = parts[1:]
		}
	}
	if len(parts) == 1 || All(parts, func(part string) bool { return part != "" && len(part) == len(parts[0]) }) {
		return parts // spaces as long as the other rows are cells
	}
	return Map(parts, emptyIfBlank)
}

// rowsOfWords makes a row of each word in a lone row such as "rgb, gbr, brg".
func rowsOfWords(lone Row) []Row {
	words := Without(lone.Cells, IsBlank)
	if len(lone.Cells) < 3 || len(Tally(lone.Cells)) == 1 || !Most(words, func(w string) bool { return kindOf(w) == word || len(w) > 2 && IsNumber(w) }) {
		return []Row{lone}
	}
	cells := lone.Cells
	if n := len(cells); cells[n-1] == "" && cells[n-2] != "" {
		cells = cells[:n-1]
	}
	return Map(cells, func(cell string) Row {
		return Row{Line: lone.Line, Text: cmp.Or(cell, "-"), Cells: []string{cmp.Or(cell, "-")}}
	})
}

// isSpelled reports whether the rows are written like "BAAC". Spaces in some do not
// make words of them, if those are as long as the others or the fewer.
func isSpelled(rows []Row) bool {
	rows = Without(rows, func(r Row) bool { return All(r.Cells, isMark) })
	several := Without(rows, func(r Row) bool { return len(r.Filled()) == 1 })
	words, lone := Tally(Cells(several)), Without(rows, func(r Row) bool { return len(r.Filled()) != 1 || len(Glyphs(r.Filled()[0])) == 1 })
	if len(lone) == 0 || slices.ContainsFunc(lone, func(r Row) bool { return words[r.Filled()[0]] > 0 }) {
		return false
	}
	length := len(Glyphs(lone[0].Filled()[0]))
	even := All(rows, func(r Row) bool { return len(Glyphs(r.Text)) == len(Glyphs(rows[0].Text)) })
	return len(lone) > len(several) || length > Widest(several) && (len(lone) == len(several) || even)
}

// Spell cuts each cell into its letters, except for a word such as "empty".
func Spell(rows []Row, letters func(string) []string) []Row {
	rows = slices.Clone(rows)
	for i, row := range rows {
		rows[i].Cells = nil
		for _, cell := range row.Filled() {
			if IsBlank(cell) && len(Tally(Glyphs(cell))) > 1 {
				cell = "-"
			}
			rows[i].Cells = append(rows[i].Cells, letters(strings.ReplaceAll(cell, " ", ""))...)
		}
	}
	return rows
}

// withoutBars removes the outer bars of a table's row.
func withoutBars(text string) string {
	if t := strings.TrimSpace(text); len(t) > 1 && t[0] == '|' && t[len(t)-1] == '|' {
		return t[1 : len(t)-1]
	}
	return text
}

// openBrackets makes a row of each innermost pair of brackets. Whatever else
// stands between brackets is a row too, so that nothing is dropped unseen.
func openBrackets(rows []Row) ([]Row, error) {
	var (
		out       []Row
		open      []int // the line of each bracket that is still open
		current   Row
		innermost bool
	)
	flush := func(always bool) {
		switch text := strings.Trim(current.Text, separators+" \t"); {
		case always:
			current.Text = emptyIfBlank(current.Text)
			out, current = append(out, current), Row{}
		case text != "" && strings.IndexAny(text, ":="+separators) == len(text)-1:
			current = Row{Label: strings.TrimRight(text, ":= ")}
		case text != "":
			out, current = append(out, Row{Line: current.Line, Label: current.Label, Text: text}), Row{}
		}
		current.Text = ""
	}
	for _, r := range rows {
		if len(open) == 0 && !bracketed().MatchString(r.Text) {
			out = append(out, r)
			continue
		}
		if r.Label != "" {
			current.Label = r.Label
		}
		from := 0
		for i, c := range masked(r.Text) {
			opens := strings.ContainsRune(openers, c)
			if !opens && !strings.ContainsRune(closers, c) {
				continue
			}
			current.Line, current.Text = r.Line, current.Text+r.Text[from:i]
			from = i + utf8.RuneLen(c)
			switch {
			case opens:
				flush(false)
				open = append(open, r.Line)
			case len(open) == 0:
				return nil, Errorf(r.Line, "this bracket was never opened")
			default:
				if innermost {
					current.Line = open[len(open)-1]
				}
				flush(innermost)
				open = open[:len(open)-1]
			}
			innermost = opens
		}
		current.Line, current.Text = r.Line, current.Text+r.Text[from:]+" "
		if !innermost {
			flush(false)
		}
	}
	if len(open) > 0 {
		return nil, Errorf(open[len(open)-1], "this bracket is never closed; the file may be cut short")
	}
	return out, nil
}

func emptyIfBlank(text string) string {
	if strings.Trim(text, " ") == "" {
		return "-"
	}
	return text
}

// bracketed allows for an assignment, as in "tubes = [".
var bracketed = Pattern(`^([^\[{(【《]*[=:])?[\s,;|、。]*[\[{(【《]`)

// withoutQuotes removes quotes if they only ever go round whole rows.
func withoutQuotes(rows []Row) []Row {
	bare := slices.Clone(rows)
	for i, r := range rows {
		text := strings.Trim(r.Text, separators+" \t")
		if inner := unquote(text); inner != text {
			bare[i].Text = inner
		} else if strings.ContainsAny(text, "\"“‘'") {
			return rows
		}
	}
	return bare
}
