package source

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Row is a tube, or a row of a grid.
type Row struct {
	Line int
	// Label is what stood before it, such as "Tube 3".
	Label string
	// Cells are its words. An empty cell between separators is "".
	Cells []string
}

// Filled returns the cells that are not empty.
func (r Row) Filled() []string {
	return slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return cell == "" })
}

// record is a row before it is cut into cells.
type record struct {
	line        int
	label, text string
}

const (
	separators = ",;|、。"
	openers    = "[{(【《"
	closers    = "]})】》"
)

// Rows drops comments, finds the rows in lines, and cuts them into cells. A row
// is a line, what brackets enclose, or a part of a line between "/" or "|".
func Rows(lines []Line) ([]Row, error) {
	var records []record
	joiners := "/"
	if Piped(lines) {
		joiners = "/|"
	}
	for _, line := range lines {
		text := Uncomment(line.Text)
		if strings.Trim(text, " ") == "" || text != line.Text && strings.TrimSpace(text) == "" {
			continue
		}
		for _, part := range Parts(text, joiners) {
			records = append(records, record{line: line.Number, text: withoutFrame(part)})
		}
		if len(records) > maxLines {
			return nil, errTooMuch(line.Number)
		}
	}
	records, err := openBrackets(takeLabels(records))
	if err != nil {
		return nil, err
	}
	if len(records) > maxRecords {
		return nil, errTooMuch(records[maxRecords].line)
	}
	return cutCells(withoutQuotes(records)), nil
}

// Piped reports whether "|" joins rows, as it does when only one line has any.
// On several lines it separates cells.
func Piped(lines []Line) bool {
	n := 0
	for _, line := range lines {
		if strings.Contains(Uncomment(line.Text), "|") {
			n++
		}
	}
	return n == 1
}

// Parts splits a line into the rows that it joins. A joiner after the last row
// adds nothing.
func Parts(text, joiners string) []string {
	parts := split(text, joiners)
	blank := func(i int) bool { return strings.TrimSpace(parts[i]) == "" }
	if n := len(parts); n > 1 && blank(n-1) && !blank(n-2) && len(parts[n-1]) != len(parts[n-2]) {
		parts = parts[:n-1]
		if blank(0) {
			parts = parts[1:]
		}
	}
	return parts
}

// withoutFrame removes the outer bars of a table's row.
func withoutFrame(text string) string {
	if t := strings.TrimSpace(text); len(t) > 1 && t[0] == '|' && t[len(t)-1] == '|' {
		return t[1 : len(t)-1]
	}
	return text
}

// openBrackets makes a record of each innermost pair of brackets. Whatever else
// stands between brackets is a record too, so that nothing is dropped unseen.
func openBrackets(records []record) ([]record, error) {
	var (
		out       []record
		open      []int // the line of each bracket that is still open
		current   record
		innermost bool
	)
	flush := func(always bool) {
		if text := strings.Trim(current.text, separators+" \t"); always {
			out, current = append(out, current), record{}
		} else if text != "" && strings.IndexAny(text, ":="+separators) == len(text)-1 {
			current = record{label: strings.TrimRight(text, ":= ")}
		} else if text != "" {
			out, current = append(out, record{current.line, current.label, text}), record{}
		}
		current.text = ""
	}
	for _, r := range records {
		if len(open) == 0 && !beginsWithBracket(r.text) {
			out = append(out, r)
			continue
		}
		if r.label != "" {
			current.label = r.label
		}
		from := 0
		for i, c := range unquoted(r.text) {
			opens := strings.ContainsRune(openers, c)
			if !opens && !strings.ContainsRune(closers, c) {
				continue
			}
			current.text += r.text[from:i]
			from = i + utf8.RuneLen(c)
			current.line = r.line
			if opens {
				flush(false)
				open = append(open, r.line)
			} else if len(open) == 0 {
				return nil, Errorf(r.line, "this bracket was never opened")
			} else {
				if innermost {
					current.line = open[len(open)-1]
				}
				flush(innermost)
				open = open[:len(open)-1]
			}
			innermost = opens
		}
		current.line, current.text = r.line, current.text+r.text[from:]+" "
		if !innermost {
			flush(false)
		}
	}
	if len(open) > 0 {
		return nil, Errorf(open[len(open)-1], "this bracket is never closed; the file may be cut short")
	}
	return out, nil
}

// beginsWithBracket allows for an assignment, as in "tubes = [".
func beginsWithBracket(text string) bool {
	i := strings.IndexAny(text, openers)
	if i < 0 {
		return false
	}
	before := strings.Trim(text[:i], separators+" \t")
	return before == "" || strings.HasSuffix(before, "=") || strings.HasSuffix(before, ":")
}

// withoutQuotes removes quotes if they only ever go round whole rows.
func withoutQuotes(records []record) []record {
	bare := slices.Clone(records)
	for i, r := range records {
		text := strings.Trim(r.text, separators+" \t")
		if inner := unquote(text); inner != text {
			bare[i].text = inner
		} else if strings.ContainsAny(text, "\"“‘'") {
			return records
		}
	}
	return bare
}
