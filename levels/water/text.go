package water

import (
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine/water"
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// verbatim reads a file as we write it, in which no line is a title.
func (r reader) verbatim() (source.Reading, error) {
	if !r.own || r.direction != "" {
		return source.Reading{}, source.ErrNoFit
	}
	var err error
	r.table, err = r.doc.Table(true)
	l, errTubes := r.read(r.spell(joinShades(withoutGaps(r.table.Rows))))
	if err != nil || errTubes != nil {
		return source.Reading{}, source.ErrNoFit
	}
	return r.finish(l)
}

// rows reads a tube from each row of text.
func (r reader) rows() (source.Reading, error) {
	if r.doc.JSON != nil {
		return source.Reading{}, source.ErrNoFit
	}
	rows, err := r.cut()
	if err != nil {
		return source.Reading{}, r.blame(rows, err)
	}
	l, err := r.across(rows)
	if err != nil && len(rows) > 2 && len(r.table.Lines) > 2 && mayBeTitle(rows[0], rows[1:]) {
		// Colours that then fill whole tubes prove that the line was none of them.
		if rest, errRest := r.across(rows[1:]); errRest == nil && rest.whole {
			l, err, r.table.Above = rest, nil, append(slices.Clip(r.table.Above), r.table.Lines[0])
		}
	}
	if err != nil {
		return source.Reading{}, r.blame(rows, err)
	}
	if l, err = r.counted(l); err != nil {
		return source.Reading{}, err
	}
	reading, err := r.finish(l)
	if err != nil && (!l.whole || l.Len() < 3) {
		return reading, r.blame(rows, err)
	}
	r.assumeEmpties(&reading, l, rows)
	if down, ok := r.soundColumns(rows); ok && err == nil && down.String() != l.String() && r.empty.Text == "" {
		if empty, _ := l.census(); empty == 0 {
			why := i18n.Text("this is %d tubes in rows, or %d tubes in columns", l.Len(), down.Len())
			return reading, &source.Question{Why: why, Header: "tubes", Values: []string{inColumns, inRows}}
		}
		reading.Assume(i18n.Text("each row is a tube"), "tubes", inRows, inColumns)
	}
	return reading, err
}

var (
	fewWords = source.Pattern(`^[^\pL\d]*\pL+( \pL+)?[^\pL\d:]*$`)
	blankRow = source.Pattern(`^[ "]*[,;|\t][,;|\t "]*$`)
)

// assumeEmpties names the lines that no count of colours can vouch for: a title may
// be "empty" in another language, and a spreadsheet's blank row a tube or a stray.
func (r reader) assumeEmpties(reading *source.Reading, l level, rows []source.Row) {
	if r.empty.Text != "" || rows[len(rows)-1].Label != "" {
		return
	}
	for _, line := range r.table.Above {
		title := source.Brief(strings.Trim(line.Text, ",;\t"))
		givesOrder := fromTop().MatchString(title) || fromBottom().MatchString(title)
		if fewWords().MatchString(title) && !givesOrder && line.Number > r.doc.Headers["game"].Number {
			reading.Assume(i18n.Text("%q is a title and no tube", title), "name", title)
		}
	}
	if !r.doc.Declared() && slices.ContainsFunc(r.doc.Lines, func(l source.Line) bool { return blankRow().MatchString(l.Text) }) {
		empty, _ := l.census()
		reading.Assume(i18n.Text("the blank rows leave %s", i18n.Count(empty, "%d empty tube", "%d empty tubes")), "empty", strconv.Itoa(empty))
	}
}

func mayBeTitle(first source.Row, rest []source.Row) bool {
	cells, known := first.Filled(), source.Tally(source.Cells(rest))
	if len(cells) < source.Widest(rest) && source.All(cells, source.IsNumber) && (len(cells) < 3 || len(source.Tally(cells)) > 1) {
		return true
	}
	return first.Label == "" && 2*len(source.Tally(cells)) > len(cells)+1 && !source.Most(cells, func(cell string) bool { return known[cell] > 0 })
}

// across reads rows without their margin of bullets or of empty cells, if they
// have one. Dashes are blanks, and no bullets, if an empty tube is spelled out in them.
func (r reader) across(rows []source.Row) (level, error) {
	bulleted := func(row source.Row) bool {
		return len(row.Cells) == 0 || strings.Trim(row.Cells[0], "*•-") == "" && (row.Cells[0] != "-" || len(row.Cells) < 3 || !holdsNothing(row))
	}
	for inner := rows; source.Widest(inner) > 2 && source.All(inner, bulleted); {
		inner = source.Columns(inner, 1, source.Widest(inner))
		if l, err := r.read(inner); err == nil && l.whole && (l.order == r.order || !source.All(inner, bulleted)) {
			l.note("skipped the first column, which holds no colours")
			return l, nil
		}
	}
	return r.read(rows)
}

var (
	emptyTubes = source.Pattern(`(?i)^\W*([1-9]) *(empty (tube|bottle|flask|vial)s?|[个根]空[试試]?[管瓶])[\s,;.]*$`)
	fromTop    = source.Pattern(`(?i)\btop\W*(first|down|(to\W+)?bottom)\b|\btop (is )?(on|at) (the )?left\b|\bfrom (the )?top\b|\b(first|left)( \w+)? ?(is|=) ?(the )?top\b|[从從自由][上顶頂]|上[到至往]下`)
	fromBottom = source.Pattern(`(?i)\bbottom\W*(first|up|(to\W+)?top)\b|\bbottom (is )?(on|at) (the )?left\b|\bfrom (the )?bottom\b|\b(first|left)( \w+)? ?(is|=) ?(the )?bottom\b|[从從自由][下底]|下[到至往]上`)
)

// cut takes the table, and returns its rows with a cell for each unit.
func (r *reader) cut() (rows []source.Row, err error) {
	if r.table, err = r.doc.Table(false); err != nil {
		return nil, err
	}
	t := &r.table
	t.Notes = slices.Clip(t.Notes)
	rows = r.withoutRules(r.spell(r.expand(withoutGaps(t.Rows))))
	if r.order == "" {
		r.order = r.orderInWords()
	}
	// A line below may be an empty tube in words that we do not know, so none is skipped.
	for _, line := range t.Below {
		match := emptyTubes().FindStringSubmatch(line.Text)
		if match == nil {
			return rows, source.Errorf(line.Number, "%q is no tube; write \"-\" for an empty one, or put \"# \" before a remark", source.Brief(line.Text))
		}
		r.empty = source.Line{Number: line.Number, Text: match[1]}
	}
	t.Below = nil
	return rows, nil
}

// withoutGaps drops blank lines and rows of "#". A row of empty cells is an empty
// tube, unless those are spelled out.
func withoutGaps(rows []source.Row) []source.Row {
	spelledOut := slices.ContainsFunc(rows, func(row source.Row) bool {
		return !row.IsGap() && source.All(row.Cells, func(cell string) bool { return source.IsBlank(cell) || cell == "0" })
	})
	return source.Without(rows, func(row source.Row) bool {
		return row.IsGap() && (spelledOut || len(row.Cells) < 2) || strings.HasPrefix(row.Text, "##")
	})
}

// orderInWords finds an order such as "top to bottom" in titles, headings and comments.
func (r *reader) orderInWords() string {
	around := slices.Concat(r.table.Above, r.table.Comments, r.table.Below)
	switch top, bottom := source.Find(fromTop(), around), source.Find(fromBottom(), around); {
	case top > 0 && bottom == 0:
		r.table.Notes = append(r.table.Notes, i18n.Text("read the tubes top first, as line %d says", top))
		return topFirst
	case bottom > 0 && top == 0:
		return bottomFirst
	}
	return orderOfHeadings(r.table.Headings())
}

func orderOfHeadings(cells []string) string {
	find := func(words ...string) int {
		return slices.IndexFunc(cells, func(cell string) bool { return slices.Contains(words, strings.ToLower(cell)) })
	}
	top, bottom := find("top", "上", "顶", "顶部", "顶层"), find("bottom", "下", "底", "底部", "底层")
	switch {
	case top < 0 || bottom < 0:
		return ""
	case top < bottom:
		return topFirst
	}
	return bottomFirst
}

var (
	bareCounts = source.Pattern(`^[\s"]*\d{1,3}([ \t,;x]+\d{1,3}){0,2}[\s,;"]*$`)
	tubeCount  = source.Pattern(`(?i)\b(\d{1,3}) ?(?:tubes|bottles|flasks|vials|[个根支](?:试管|瓶))|^(?:tubes|bottles|flasks|vials)\W*(\d{1,3})\W*$`)
)

// counted holds a level against a title that counts its tubes. If it has no room,
// and one number would give it the usual one or two empty tubes, those were left out.
func (r reader) counted(l level) (level, error) {
	var counts []int
	var line int
	for _, title := range r.table.Above {
		if match := tubeCount().FindStringSubmatch(title.Text); match != nil {
			n := source.Atoi(match[1] + match[2])
			if n > l.Len() && (l.hasRoom() || n > l.Len()+2) {
				return l, errCount(title.Number, n, l.Len())
			}
			counts, line = append(counts, n), title.Number
		} else if bareCounts().MatchString(title.Text) {
			counts, line = append(counts, source.Numbers(title.Text)...), title.Number
		}
	}
	if i := slices.Index(counts, l.Capacity()); i >= 0 && len(counts) > 1 {
		counts = slices.Delete(counts, i, i+1)
	}
	counts = source.Without(counts, func(n int) bool { return n <= l.Len() || n > l.Len()+2 })
	if empty, _ := l.census(); len(counts) != 1 || empty > 0 || r.empty.Text != "" {
		return l, nil
	}
	if l.hasRoom() || r.each != nil {
		return l, errCount(line, counts[0], l.Len())
	}
	l.note("line %d counts %d tubes and %d are listed, so took the others to be empty", line, counts[0], l.Len())
	var err error
	l.Position, err = water.New(l.Capacity(), slices.Concat(named(l.Position), make([][]string, counts[0]-l.Len())))
	return l, err
}

func errCount(line, count, listed int) error {
	return source.Errorf(line, "this may count %d tubes, but %d are listed; write \"-\" for each empty tube, or put \"# \" before a title", count, listed)
}
