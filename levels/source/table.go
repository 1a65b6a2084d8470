package source

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"puzzlescope/i18n"
)

// Row is a tube, or a row of a grid.
type Row struct {
	Line int
	// Label is what stood before it, such as "Tube 3".
	Label string
	// Text is the row as it was written, and Cells are its words. An empty cell
	// between separators is "".
	Text  string
	Cells []string
}

// Filled returns the cells that are not empty.
func (r Row) Filled() []string { return Without(r.Cells, func(cell string) bool { return cell == "" }) }

// IsGap reports whether nothing at all is written in a row.
func (r Row) IsGap() bool { return r.Label == "" && len(r.Filled()) == 0 }

// Table is a board in rows and cells, apart from what surrounded it.
type Table struct {
	Rows []Row
	// Lines are the lines that the rows were cut from.
	Lines []Line
	// Delimited says that more than spaces set the cells apart, and Spelled that
	// nothing does, so that each character is a cell.
	Delimited, Spelled bool

	// Above and Below are the titles, headings and remarks that were left out.
	Above, Below, Comments []Line
	// Narrowed says that a column of numbers or of remarks was left out.
	Narrowed bool
	// Opening is the line of a gap in a drawn frame, unless that is at the bottom centre.
	Opening int
	Notes   []i18n.Phrase
}

// Table cuts the lines into rows. If verbatim is set they are all the board's, as
// in a file that this program wrote, and only comments are left out.
func (d *Document) Table(verbatim bool) (Table, error) {
	if d.tables == nil {
		d.tables = map[bool]func() (Table, error){}
	}
	if d.tables[verbatim] == nil {
		d.tables[verbatim] = sync.OnceValues(func() (Table, error) { return tableOf(d.Lines, verbatim) })
	}
	return d.tables[verbatim]()
}

func tableOf(lines []Line, verbatim bool) (t Table, err error) {
	t.takeLines(lines)
	size := 0
	for i, line := range t.Lines {
		if size += len(line.Text); i == maxRows || size > maxBoardBytes {
			return t, errTooMuch(line.Number)
		}
	}
	if !verbatim {
		t.dropFrame()
		t.dropProse()
	}
	if err = t.cut(verbatim); err == nil && !verbatim {
		t.dropMargins()
	}
	return t, err
}

// Reading begins a reading with what the table left out.
func (t Table) Reading() Reading {
	var r Reading
	for _, line := range t.Above {
		line.Text = strings.Trim(line.Text, filler)
		r.Notes = append(r.Notes, Skipped(line))
		if r.Title == "" && !isHeadings(line) && !IsNumber(line.Text) {
			r.Title = line.Text
		}
	}
	r.Notes = slices.Concat(r.Notes, Map(t.Below, Stray), t.Notes)
	return r
}

// Headings returns the cells of the last line above the board, if that has several.
func (t Table) Headings() []string {
	if n := len(t.Above); n > 0 {
		return Words(t.Above[n-1].Text, isHeadings(t.Above[n-1]))
	}
	return nil
}

// Find returns the number of the first line that matches a pattern, or 0.
func Find(pattern *regexp.Regexp, lines ...[]Line) int {
	return cmp.Or(Only(slices.Concat(lines...), func(l Line) bool { return pattern.MatchString(l.Text) })...).Number
}

// Pattern returns a regular expression that is compiled on first use.
func Pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

// takeLines parts the comments from the rest. Since "#" is also a wall, what looks
// like a comment is a row if it is built like the lines that have none.
func (t *Table) takeLines(lines []Line) {
	const longest = 128 // of a row with walls, in bytes
	isWalledRow := walledLike(Only(lines, func(l Line) bool { return l.Filled() && Uncomment(l.Text) == l.Text }))
	for _, line := range lines {
		text := Uncomment(line.Text)
		for end := min(len(line.Text), longest); end > len(text); end = strings.LastIndex(line.Text[:end], "# ") {
			if isWalledRow(line.Text[:end]) {
				text = line.Text[:end]
			}
		}
		if text != line.Text {
			t.Comments = append(t.Comments, Line{line.Number, line.Text[len(text):]})
		}
		if text == line.Text || strings.TrimSpace(text) != "" {
			t.Lines = append(t.Lines, Line{line.Number, text})
		}
	}
	if len(t.Lines) > maxRows { // lines of spaces are no reason to refuse a file
		t.Lines = Without(t.Lines, func(l Line) bool { return strings.Trim(l.Text, " ") == "" })
	}
}

// walledLike returns a test of whether text is built like one of some lines.
func walledLike(plain []Line) func(text string) bool {
	texts := Map(plain, func(l Line) string { return l.Text })
	words := Tally(Map(texts, func(text string) int { return len(strings.Fields(text)) }))
	lengths := Tally(Map(texts, func(text string) int { return len(Glyphs(text)) }))
	signs := Tally([]rune(strings.Join(texts, "")))
	known := func(r rune) bool { return !unicode.IsLower(r) || signs[r] > 0 }
	return func(text string) bool {
		cells := strings.Fields(strings.ReplaceAll(text, "/", " "))
		spaced := len(cells) > 1 && All(cells, func(cell string) bool { return kindOf(cell) != word })
		walled := len(text) > 2 && (strings.HasSuffix(text, "#") || signs['.'] == 0 && signs['#'] > 0 && All([]rune(text), known))
		return spaced && (len(plain) == 0 || words[len(cells)] > 0) || walled && (len(plain) == 0 || lengths[len(Glyphs(text))] > 0)
	}
}

var (
	frameLine = Pattern(`^[-_=+:|\\/' \x{2500}-\x{257f}]{3,}$`)
	corner    = Pattern(`[-=]\+|\+[-=]|[\x{2500}\x{2501}\x{2550}]|\\_+/|^={5,}$|^\|[ :]*---.*\|.*\|`)
	glass     = Pattern(`^\s*\|[^|]*\|(\s+\|[^|]*\|)+\s*$`)
	drawnTube = Pattern(`\|[^|]*\|`)
)

// dropFrame leaves out the lines that are only drawn, and writes tubes that are
// drawn side by side, as in "|r| |b|", as a table.
func (t *Table) dropFrame() {
	var kept []Line
	for i, line := range t.Lines {
		text := strings.TrimSpace(line.Text)
		// Gates across a whole board have rows of their length on both sides.
		gates := strings.Trim(text, "=") == "" && i > 1 && i+1 < len(t.Lines) && len(t.Lines[i-1].Text) == len(text) && len(t.Lines[i+1].Text) == len(text)
		if gates || !frameLine().MatchString(text) || !corner().MatchString(text) {
			kept = append(kept, Line{line.Number, strings.NewReplacer("│", "|", "┃", "|", "║", "|").Replace(line.Text)})
			continue
		}
		strokes := []rune(text)
		before := slices.Index(strokes, ' ')
		slices.Reverse(strokes)
		if before >= 0 && !strings.Contains(text, "|") && (kept == nil || before != slices.Index(strokes, ' ')) {
			t.Opening = line.Number
		}
	}
	if All(kept, func(l Line) bool { return !strings.Contains(l.Text, "|") || glass().MatchString(l.Text) }) {
		for i, line := range kept {
			if tubes := drawnTube().FindAllString(line.Text, -1); tubes != nil {
				kept[i].Text = strings.ReplaceAll(strings.Join(tubes, ""), "||", "|")
			}
		}
		if n := len(kept) - 1; n > 0 && strings.Contains(kept[n].Text, "|_") && strings.Trim(kept[n].Text, "|_") == "" {
			kept = kept[:n]
		}
	}
	t.Lines = kept
}
