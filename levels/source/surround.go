package source

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puzzlescope/i18n"
)

// maxProse allows for a title, a remark or two, a gap and a spreadsheet's headings.
const maxProse = 6

// dropProse leaves out the lines above and below the board that are no rows of it.
func (t *Table) dropProse() {
	t.Lines = trimBlank(t.Lines)
	for len(t.Above) < maxProse {
		i := slices.IndexFunc(t.Lines, func(l Line) bool { return !isGap(l) })
		if i < 0 || !isProse(t.Lines[i:], 0) {
			break
		}
		t.Above, t.Lines = append(t.Above, t.Lines[i]), trimBlank(t.Lines[i+1:])
	}
	// A spreadsheet pads its title with separators, and the gap under it too.
	if n := len(t.Above); n > 0 && isGap(t.Lines[0]) && !isHeadings(t.Above[n-1]) && strings.ContainsAny(t.Above[n-1].Text, ",;\t") {
		t.Notes = append(t.Notes, i18n.Text("skipped line %d as a gap under the title", t.Lines[0].Number))
		t.Lines = t.Lines[1:]
	}
	for n := len(t.Lines) - 1; n > 2 && len(t.Below) < maxProse && isProse(t.Lines, n); n = len(t.Lines) - 1 {
		t.Below, t.Lines = slices.Insert(t.Below, 0, t.Lines[n]), trimBlank(t.Lines[:n])
	}
}

// trimBlank drops the lines of spaces at both ends, unless spaces are all there is to mark a cell with.
func trimBlank(lines []Line) []Line {
	blank := func(l Line) bool {
		asLong := func(other Line) bool { return len(Glyphs(other.Text)) == len(l.Text) }
		return strings.Trim(l.Text, " ") == "" && (len(lines) < 3 || !All(lines, asLong))
	}
	for len(lines) > 0 && blank(lines[0]) {
		lines = lines[1:]
	}
	for len(lines) > 0 && blank(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// isGap recognises a spreadsheet's row of empty cells.
func isGap(l Line) bool { return strings.Trim(l.Text, filler) == "" }

func isHeadings(l Line) bool {
	return strings.ContainsAny(strings.Trim(l.Text, filler), ",;|\t")
}

var exitMark = Pattern(`(?i)^\W*(exit|goal)\W*$`)

// isProse tells a title or a remark, at either end of some lines, from one more row.
// A row has cells that recur in the other rows, or else is built as they are.
func isProse(lines []Line, end int) bool {
	line := lines[end]
	rest := Table{Lines: slices.Delete(slices.Clone(lines), end, end+1)}
	if len(trimBlank(rest.Lines)) == 0 || strings.IndexAny(line.Text, openers) == len(line.Text)-1 || rest.cut(false) != nil {
		return false
	}
	cells := Words(line.Text, rest.Delimited && strings.ContainsAny(line.Text, ",;|\t"))
	if len(cells) == 0 || IsBlank(strings.Join(cells, " ")) {
		return false
	}
	if numbersColumns(cells, rest.Rows) || exitMark().MatchString(line.Text) {
		return true
	}
	fold := strings.ToLower
	if rest.Spelled { // case must count, or "Early" would pass for the tube "ERLY"
		cells, rest.Rows, fold = Glyphs(strings.Join(cells, "")), Spell(rest.Rows, Glyphs), strings.Clone
	}
	rows := Without(rest.Rows, func(r Row) bool { return All(r.Cells, isMark) })
	own := Without(cells, isMark)
	if len(rows) == 0 || len(own) == 0 {
		return false
	}
	known := Tally(Map(Cells(rows), fold))
	recurs := func(cell string) bool {
		return known[fold(cell)] > 0 || All(Words(cell, false), func(w string) bool { return known[fold(w)] > 0 })
	}
	return !Most(own, recurs) && known[fold(Clean(line.Text))] == 0 && !builtLike(cells, rows, recurs) && !isListed(lines, end)
}

// isListed reports whether a line at one end is labelled or numbered as the next is.
func isListed(lines []Line, end int) bool {
	t := Table{Lines: lines}
	err := t.cut(false)
	rows := Without(t.Rows, Row.IsGap)
	if err != nil || len(rows) < 2 {
		return false
	}
	own, next := rows[0], rows[1]
	if end > 0 {
		own, next = rows[len(rows)-1], rows[len(rows)-2]
	}
	if own.Label == "" || next.Label == "" {
		return len(rows) > 2 && len(own.Cells) > 1 && (CountsUp(Column(rows, 0)) || Lettered(Column(rows, 0)))
	}
	return stem(own.Label) == stem(next.Label) || len([]rune(stem(own.Label))) < 2 || len(own.Filled()) > 0 && All(own.Cells, isMark)
}

// builtLike reports whether cells that are new could make a row all the same: a
// tube of one colour, or a row of small pieces or of tiles.
func builtLike(cells []string, rows []Row, recurs func(string) bool) bool {
	width, own := Width(rows), Without(cells, isMark)
	kinds := kindsOf(Cells(Without(rows, func(r Row) bool { return len(r.Cells) != width })))
	counts, ownKinds := Tally(own), kindsOf(own)
	repeated := func(cell string) bool {
		return counts[cell] > 1 && 2*counts[cell] >= len(own) && kinds[kindOf(cell)] > 0
	}
	marked := slices.ContainsFunc(cells, func(cell string) bool { return isMark(cell) && cell != "-" && cell != "0" })
	switch {
	case slices.ContainsFunc(own, repeated), marked && len(cells) == width && len(ownKinds) == 1:
		return true
	case len(kinds) == 1 && kinds[number] > 0 && len(cells) == width && len(own) > 2 && Count(own, IsNumber) == len(own)-1:
		return true // tiles with a slip
	case !All(own, func(cell string) bool { return kindOf(cell) != word || recurs(cell) }) || !All(own, func(cell string) bool { return kinds[kindOf(cell)] > 0 }):
		return false
	case len(rows) == 1 || ownKinds[ideograph] > 0 || ownKinds[number] > 0 && len(cells) == 1:
		return len(cells) == width
	}
	return len(cells) <= width+1
}

// numbersColumns recognises the headings 1, 2, 3 where other cells are numbers too:
// the rows are numbered as well, or the last column is an empty tube.
func numbersColumns(cells []string, rows []Row) bool {
	rows = Without(rows, Row.IsGap)
	if len(cells) < 3 || len(rows) < 2 {
		return false
	}
	if CountsUp(cells) && len(cells) == Widest(rows) && All(Column(rows, len(cells)-1), isVoid) {
		return true
	}
	return (CountsUp(cells) && len(cells) < Widest(rows) || !IsNumber(cells[0]) && CountsUp(cells[1:])) && CountsUp(Column(rows, 0))
}

// CountsUp reports whether cells are numbered in order, from 0 or from 1.
func CountsUp(cells []string) bool {
	for i, cell := range cells {
		if from := Atoi(cells[0]); from < 0 || from > 1 || cell != strconv.Itoa(from+i) {
			return false
		}
	}
	return len(cells) > 1
}

// Lettered reports whether cells are A, B, C and so on.
func Lettered(cells []string) bool {
	return len(cells) > 1 && strings.HasPrefix("A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P,Q,R,S,T,U,V,W,X,Y,Z,", strings.Join(cells, ",")+",")
}

// dropMargins leaves out a first column that numbers the rows, and last columns of remarks.
func (t *Table) dropMargins() {
	for t.Delimited && isRemarks(t.Rows) {
		last := Widest(t.Rows) - 1
		remark := Row{Cells: Column(t.Rows, last)}.Filled()[0]
		t.Notes = append(t.Notes, i18n.Text("skipped the column with %q, which is no part of the board", Brief(remark)))
		t.Rows, t.Narrowed = Columns(t.Rows, 0, last), true
	}
	rows := Without(t.Rows, Row.IsGap)
	margin, inner := Column(rows, 0), Columns(rows, 1, Widest(rows))
	if len(rows) < 3 || !CountsUp(margin) && !Lettered(margin) {
		return
	}
	// Colours and pieces may be numbers too, but would not count up beside an empty
	// tube, or past the last colour.
	besideEmpty := CountsUp(margin) && slices.ContainsFunc(inner[2:], func(r Row) bool { return All(r.Cells, isVoid) })
	counts := Tally(Cells(inner))
	pastColours := len(rows) > 4 && counts[margin[len(rows)-1]] == 0 && len(counts) <= len(rows)
	if kinds := kindsOf(Cells(inner)); len(kinds) == 0 || kinds[kindOf(margin[1])] > 0 && !besideEmpty && !pastColours {
		return
	}
	for i := range inner {
		inner[i].Label, inner[i].Text = margin[i], strings.Join(inner[i].Cells, " ")
	}
	t.Rows, t.Narrowed, t.Spelled = inner, true, isSpelled(inner)
	t.Notes = append(t.Notes, i18n.Text("skipped the first column, which numbers the rows"))
}

// isRemarks reports whether the last column holds words that no other has, and is
// not filled as the others are.
func isRemarks(rows []Row) bool {
	last := Widest(rows) - 1
	if last < 2 || len(rows) < 3 {
		return false
	}
	column, others := Column(rows, last), Cells(Columns(rows, 0, last))
	remarks := Row{Cells: column}.Filled()
	counts, known := Tally(remarks), Tally(others)
	foreign := func(cell string) bool { return kindOf(cell) == word && !isMark(cell) && known[cell] == 0 }
	if len(remarks) == 0 || !All(remarks, foreign) || 2*Count(rows, func(r Row) bool { return len(r.Cells) > last }) < len(rows) {
		return false
	}
	besideEmpty := slices.ContainsFunc(rows, func(r Row) bool { return len(r.Cells) > last && r.Cells[last] != "" && All(r.Cells[:last], isVoid) })
	lone := slices.ContainsFunc(remarks, func(cell string) bool { return counts[cell] == 1 })
	return kindsOf(others)[word] == 0 || lone && (len(remarks) < len(column) || besideEmpty || last > 3) || besideEmpty && len(remarks) == len(rows) && len(rows) > last+1
}

// kind is how a cell is written.
type kind int

const (
	word kind = iota
	number
	capital
	small
	ideograph
	symbol
)

func kindOf(cell string) kind {
	switch {
	case IsNumber(cell):
		return number
	case len(cell) > 1 && len(Glyphs(cell)) > 1:
		return word
	case strings.ToLower(cell) != cell:
		return capital
	case strings.ToUpper(cell) != cell:
		return small
	case strings.ContainsFunc(cell, unicode.IsLetter):
		return ideograph
	}
	return symbol
}

func kindsOf(cells []string) map[kind]int { return Tally(Map(Without(cells, isMark), kindOf)) }

// IsNumber reports whether a cell is all digits.
func IsNumber(cell string) bool { return cell != "" && strings.Trim(cell, digits) == "" }

// Atoi returns the number in a cell, or 0 if that holds none.
func Atoi(cell string) int {
	n, _ := strconv.Atoi(cell)
	return n
}

var integer = Pattern(`-?\d+`)

// Numbers returns the whole numbers in a text.
func Numbers(text string) []int { return Map(integer().FindAllString(text, -1), Atoi) }

var emptyTube = Pattern(`(?i)^\(?(an )?empty (tube|bottle|flask|vial)\)?$|^空的?[试試]管$|^空瓶子$`)

// IsBlank reports whether a cell says that nothing is there.
func IsBlank(cell string) bool {
	switch strings.ToLower(cell) {
	case "empty", "air", "none", "null", "空瓶", "空管", "空白":
		return true
	}
	return strings.Trim(cell, "-_.–—−·…空") == "" || len(cell) > 8 && emptyTube().MatchString(cell)
}

func isVoid(cell string) bool { return IsBlank(cell) || cell == "0" }

// isMark recognises what is neither a colour nor a piece in some game.
func isMark(cell string) bool {
	return isVoid(cell) || cell == "-1" || strings.Trim(cell, "#=*~@?❓❔•") == ""
}

// IsRule reports whether text is one stroke, such as "-", three times or more.
func IsRule(text string) bool {
	strokes := Glyphs(strings.Trim(text, padding))
	return len(strokes) > 2 && len(Tally(strokes)) == 1 && strings.Contains("-=_~*—", strokes[0])
}
