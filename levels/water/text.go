package water

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puzzlescope/levels/source"
)

// withoutHeadings drops "## Level 7" and "#####". Tubes have no walls, so these
// can only be comments.
func withoutHeadings(lines []source.Line) []source.Line {
	var kept []source.Line
	for _, line := range lines {
		if text := strings.TrimSpace(line.Text); !strings.HasPrefix(text, "##") && !strings.HasPrefix(text, "#\t") {
			line.Text = strings.TrimSuffix(line.Text, " #")
			kept = append(kept, line)
		}
	}
	return kept
}

func (s settings) readLines(lines []source.Line) (source.Reading, error) {
	rows, _, err := s.rowsOf(lines)
	if err != nil {
		return source.Reading{}, err
	}
	s.delimited = source.Delimited(lines)
	if source.Piped(lines) {
		s.maybeBlank = slices.Concat(s.maybeBlank, []string{"n", "N"})
	}
	return s.readRows(rows)
}

// rowsOf returns a row for each tube and a cell for each unit, and reports
// whether the units were written with nothing between them.
func (s settings) rowsOf(lines []source.Line) (rows []source.Row, joined bool, err error) {
	rows, err = source.Rows(lines)
	if err == nil && len(rows) == 1 && !s.fitsOneTube(rows[0]) && severalTubes(rows[0].Filled()) {
		line := lines[slices.IndexFunc(lines, func(l source.Line) bool { return l.Number == rows[0].Line })]
		rows, err = source.Rows(tubesOfLine(line, rows[0]))
	}
	rows, joined = s.units(rows)
	if s.capacity != 1 && slashedUnits(rows) {
		lines = slices.Clone(lines)
		for i := range lines {
			lines[i].Text = strings.ReplaceAll(lines[i].Text, "/", ",")
		}
		rows, err = source.Rows(lines)
		return rows, false, err
	}
	return rows, joined, err
}

// slashedUnits reports whether "/" separates units rather than tubes: it does if
// several lines have it, and nothing between two is more than a unit.
func slashedUnits(rows []source.Row) bool {
	slashed := map[int]bool{}
	for i, row := range rows {
		if len(row.Filled()) > 1 {
			return false
		}
		if i > 0 && row.Line == rows[i-1].Line {
			slashed[row.Line] = true
		}
	}
	return len(slashed) > 1
}

// fitsOneTube reports whether the headers allow a level that is this row alone.
func (s settings) fitsOneTube(row source.Row) bool {
	return s.chosen && len(row.Filled()) <= s.capacity
}

// severalTubes reports whether the cells of a lone row are too many, or too much
// alike in length, to be the units of one tube.
func severalTubes(cells []string) bool {
	return len(cells) > 1 && (len(cells) > 4 || !slices.ContainsFunc(cells, isOneColour))
}

// tubesOfLine splits "a b; b a", or else "ab ba". Nothing between two separators
// is an empty tube.
func tubesOfLine(line source.Line, row source.Row) []source.Line {
	parts := source.Parts(source.Uncomment(line.Text), ";")
	written := slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return strings.TrimSpace(part) == "" })
	if len(parts) == 1 || len(written) >= len(row.Filled()) {
		if slices.ContainsFunc(row.Cells, func(cell string) bool { return isColour(cell) && isOneColour(cell) }) {
			return []source.Line{line}
		}
		parts = row.Cells
		if n := len(parts); parts[n-1] == "" && parts[n-2] != "" {
			parts = parts[:n-1]
		}
	}
	var lines []source.Line
	for _, part := range parts {
		lines = append(lines, source.Line{Number: line.Number, Text: "[" + part + "]"})
	}
	return lines
}

// units splits rows such as "RGRY" into letters, if that is how most are written.
func (s settings) units(rows []source.Row) (split []source.Row, joined bool) {
	counts, lone, several, words := map[string]int{}, 0, 0, 0
	for _, row := range rows {
		cells := row.Filled()
		colours := slices.DeleteFunc(slices.Clone(cells), isBlank)
		for _, cell := range colours {
			counts[cell]++
			words++
		}
		if len(colours) > 0 && len(cells) > 1 {
			several++
		} else if len(colours) > 0 && !isOneColour(colours[0]) {
			lone++
		}
	}
	// A stray space does not make words of "RG RY", since words would recur.
	if s.capacity == 1 || lone == 0 || several > 0 && (lone < several || 3*len(counts) < 2*words) || !s.own && listsUnits(counts) {
		return rows, false
	}
	for _, row := range rows {
		var cells []string
		for _, cell := range row.Filled() {
			if isBlank(cell) && strings.ContainsFunc(cell, unicode.IsLetter) && !strings.HasPrefix(cell, "空空") {
				cells = append(cells, cell) // a word such as "empty"
			} else {
				cells = append(cells, letters(cell)...)
			}
		}
		split = append(split, source.Row{Line: row.Line, Label: row.Label, Cells: cells})
	}
	return split, true
}

// listsUnits tells a name on each line from tubes of letters, which are seldom alike.
func listsUnits(counts map[string]int) bool {
	for word, n := range counts {
		if n < 3 || len(word) < 3 || repeatsMostly(word) {
			return false
		}
	}
	return len(counts) > 1
}

func repeatsMostly(word string) bool {
	return 2*len(slices.Compact(slices.Sorted(slices.Values(letters(word))))) <= len(letters(word))
}

// letters splits a tube into characters, keeping 深蓝 and 红色 whole.
func letters(cell string) []string {
	var units []string
	for _, glyph := range source.Glyphs(cell) {
		if n := len(units) - 1; n >= 0 && (glyph == "色" || strings.Contains("深浅淺淡", units[n])) {
			units[n] += glyph
		} else {
			units = append(units, glyph)
		}
	}
	return units
}

// isOneColour recognises a word that cannot be a tube of letters: "R", "red",
// "c12", "#ff0000" or "红色".
func isOneColour(word string) bool {
	return len(letters(word)) == 1 || isCommon(strings.ToLower(word)) || isHex(word) || strings.HasSuffix(word, ")") && strings.Contains(word, "(") ||
		len(word) <= 4 && strings.HasPrefix(word, "c") && strings.Trim(word[1:], "0123456789") == ""
}

func isHex(word string) bool { return len(word) == 7 && word[0] == '#' }

func isCommon(name string) bool {
	return !strings.Contains(name, " ") && strings.Contains(" "+commonColours+" ", " "+name+" ")
}

// judgeTitle holds the words of the first line against the colours below it.
func (s settings) judgeTitle(first source.Line, rest []source.Line, valid bool) source.Verdict {
	if valid { // its words add up with the colours, so they are colours
		return source.Board
	}
	rows, joined, _ := s.rowsOf(rest)
	own, _ := source.Rows([]source.Line{first})
	if len(own) > 0 && own[0].Label != "" && len(rows) > 0 && rows[0].Label != "" {
		return source.Board
	}
	spell := strings.ToLower
	if joined { // case must count here, or the title "Early" would pass for the tube "RGBY"
		spell = strings.Clone
	}
	colours := map[string]bool{}
	for _, row := range rows {
		for _, cell := range row.Cells {
			colours[spell(cell)] = true
		}
	}
	if countsTubes(countsIn(first), rows, colours) {
		return source.Title
	}
	// Headings that number the layers share their digits with a column that numbers the tubes.
	if _, numbered := withoutNumbers(rows); numbered && countsUp(source.Words(strings.Trim(first.Text, "| "), rest)) > 2 {
		return source.Title
	}
	if recursWhole(own, rest) {
		return source.Board
	}
	words := slices.DeleteFunc(source.Words(source.Uncomment(first.Text), rest), func(w string) bool { return isBlank(w) || isHidden(w) })
	lettered := joined && len(words) == 1
	if lettered {
		words = slices.DeleteFunc(letters(words[0]), isBlank)
	}
	shared, counts, most := 0, map[string]int{}, 0
	for _, word := range words {
		word = spell(word)
		if colours[word] {
			shared++
		}
		counts[word]++
		most = max(most, counts[word])
	}
	switch {
	// A colour that fills its own tube recurs only there. A word shares some
	// letters with the colours by chance.
	case len(words) == 0, 2*shared > len(words), most > 1 && 2*most >= len(words):
		return source.Board
	case shared > 0 && !lettered:
		return source.Recurs
	}
	return source.Title
}

// countsTubes reports whether a line of numbers is no tube. Above colours that are
// numbers too, it must be shorter than a tube and hold about the number of tubes.
func countsTubes(numbers []int, rows []source.Row, colours map[string]bool) bool {
	if numbers == nil {
		return false
	}
	if !slices.ContainsFunc(strings.Split("123456789", ""), func(digit string) bool { return colours[digit] }) {
		return true
	}
	most := slices.Max(numbers)
	return len(numbers) < widthOf(rows) && len(rows) <= most && most <= len(rows)+2 && !colours[strconv.Itoa(most)]
}

// recursWhole reports whether all of a row's words stand in the lines below
// just as they are, however a slip further down makes those lines split.
func recursWhole(own []source.Row, rest []source.Line) bool {
	rows, _ := source.Rows(rest)
	for _, row := range own {
		words := slices.DeleteFunc(slices.Clone(row.Cells), isBlank)
		shared := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
			return !slices.ContainsFunc(rows, func(r source.Row) bool { return slices.Contains(r.Cells, word) })
		})
		if len(shared) > 1 && len(shared) == len(words) {
			return true
		}
	}
	return false
}
