// Package source is the part of reading a level that knows no game. It decodes
// a file, and splits it into headers and either lines or JSON values. A game
// then takes lines apart with [Rows], and interprets what it finds.
//
// All text that leaves this package is free of control characters.
package source

import (
	"slices"
	"strconv"
	"strings"

	"puzzlescope/i18n"
	"puzzlescope/levels/typo"
)

// More than the largest level needs, and little enough to refuse the rest at once.
const (
	maxLines      = 4096
	maxBoardBytes = 48 << 10
	maxRecords    = 512
)

// A comment may be a row with walls, but not if it is longer than any row, or
// has more comments on each side of it than a board has rows.
const (
	maxComment = 256
	maxRows    = 16
)

func errTooMuch(line int) error {
	return Errorf(line, "this is past the limits of a level, such as 128 tubes of 16 or a board of 16x16")
}

// Line is a line of a file, counting from 1.
type Line struct {
	Number int
	Text   string
}

// Filled reports whether a line holds more than spaces and a comment.
func (l Line) Filled() bool { return strings.TrimSpace(Uncomment(l.Text)) != "" }

// Uncomment cuts a line at its comment.
func Uncomment(text string) string {
	if strings.TrimSpace(text) == "#" {
		return ""
	}
	text, _, _ = strings.Cut(text, "# ")
	return text
}

// Document is a file, split.
type Document struct {
	// Headers holds each header's value under its usual name.
	Headers map[string]Line
	// Lines are all other lines, with their comments, since what looks like a
	// comment may be a row that has walls.
	Lines []Line
	// JSON is the board, if that is JSON. Lines then holds at most a title.
	JSON *Value
}

// JSONTitle returns the title in or above a JSON board, with a note if a line
// was taken for it.
func (d *Document) JSONTitle() (string, []i18n.Phrase) {
	if i := slices.IndexFunc(d.Lines, Line.Filled); i >= 0 && d.JSON != nil {
		return d.Lines[i].Text, []i18n.Phrase{Skipped(d.Lines[i].Number, d.Lines[i].Text)}
	}
	return d.JSON.Field("title").String(), nil
}

// Has reports whether the document has a header.
func (d *Document) Has(header string) bool {
	_, ok := d.Headers[header]
	return ok
}

// Split separates the headers from the board.
func Split(text string) (*Document, error) {
	doc := &Document{Headers: map[string]Line{}}
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	filled := 0 // JSON may come first, or after a title
	idle, size := 0, 0
	for number := 1; text != ""; number++ {
		if start := strings.TrimLeft(text, " \t"); filled < 2 && start != "" && strings.ContainsRune("[{", rune(start[0])) {
			found, err := doc.takeJSON(text, number)
			if found {
				return doc, err
			}
		}
		var raw string
		raw, text, _ = strings.Cut(text, "\n")
		if board := Uncomment(raw); len(raw)-len(board) > maxComment {
			raw = board + "# " + strings.ToValidUTF8(raw[len(board)+1:][:maxComment], "")
		}
		raw = scrub(raw)
		line := Line{number, fold(raw)}
		header, err := doc.takeHeader(line, raw)
		if err != nil {
			return nil, err
		}
		// Gates across a whole board look like a rule, but have rows of their length on both sides.
		next, _, _ := strings.Cut(text, "\n")
		gates := filled > 1 && raw != "" && strings.Trim(raw, "=") == "" && len(next) == len(raw) && len(doc.Lines[len(doc.Lines)-1].Text) == len(raw)
		if !header && (gates || !decoration(line.Text)) {
			doc.Lines = append(doc.Lines, line)
			idle++
			if line.Filled() {
				filled, idle, size = filled+1, 0, size+len(Uncomment(line.Text))
			} else if strings.Contains(Uncomment(line.Text), "\t") { // it may be an empty tube
				idle, size = 0, size+len(line.Text)
			} else if idle > 2*maxRows {
				doc.Lines = slices.Delete(doc.Lines, len(doc.Lines)-maxRows-1, len(doc.Lines)-maxRows)
			}
		}
		if size > maxBoardBytes || len(doc.Lines) > maxLines {
			return nil, errTooMuch(number)
		}
	}
	if !slices.ContainsFunc(doc.Lines, func(l Line) bool { return l.Filled() || strings.Count(l.Text, "#") > 1 }) {
		return nil, i18n.Errorf("the level is empty: there are no tubes or rows in it")
	}
	return doc, nil
}

// decoration recognises what editors, spreadsheets and chat programs put round
// a board: code fences, rules, and Excel's "sep=;".
func decoration(text string) bool {
	rule := strings.Contains(text, "===") || strings.Contains(text, "---") && strings.ContainsAny(text, "+:") ||
		strings.Count(text, "|") > 2 && strings.HasPrefix(text, "|") && strings.Contains(text, "---")
	return text == "" || rule && len(text) > 4 && strings.Trim(text, "=-+|: ") == "" ||
		strings.HasPrefix(text, "```") || strings.HasPrefix(text, "// ") || strings.HasPrefix(text, "sep=")
}

// headerNames lists each header's usual name, and then its other names.
func headerNames() [][]string {
	return [][]string{
		{"game", "游戏"}, {"name", "title", "名称", "名字", "标题"}, {"chinese"}, {"rule", "规则"},
		{"par"}, {"format"}, {"capacity", "capacities", "height", "heights", "容量"}, {"order", "顺序"}, {"hidden"},
		{"empty", "empty tubes", "空管"}, {"hero", "主将"}, {"goal", "终点"}, {"names"},
		{"alike"}, {"shapes"}, {"slide"}, {"gates"}, {"directions"},
	}
}

// takeHeader keeps a line if it is a header. A name keeps its raw spelling.
func (d *Document) takeHeader(line Line, raw string) (bool, error) {
	const padding = " \t,;\"" // a spreadsheet adds empty cells and quotes
	text := strings.Trim(Uncomment(line.Text), padding)
	i := strings.IndexAny(text, ":=")
	if len(text) > 8 && strings.EqualFold(text[:8], "capacity") && strings.Contains(padding, text[8:9]) && i < 0 {
		i = 8
	}
	if i < 0 {
		return false, nil
	}
	key, value := strings.ToLower(strings.Trim(text[:i], padding)), strings.Trim(text[i+1:], padding)
	// With any other value, "tubes" begins a list of them or counts them.
	if way := strings.TrimSuffix(strings.ToLower(value), "s"); key == "tubes" && (way == "column" || way == "row") {
		return true, d.setHeader(key, Line{line.Number, way + "s"})
	}
	if key == "look" && strings.HasPrefix(strings.ToLower(value), "rows ") {
		return true, d.setHeader(key, Line{line.Number, Clean(value)})
	}
	for _, names := range headerNames() {
		if !slices.Contains(names, key) {
			continue
		}
		if names[0] == "name" || names[0] == "chinese" || names[0] == "names" {
			value = freeText(raw)
		}
		return true, d.setHeader(names[0], Line{line.Number, Clean(value)})
	}
	for _, names := range headerNames() {
		if len(names[0]) > 3 && typo.Near(key, names[0]) {
			return false, Errorf(line.Number, "there is no header %q; did you mean %q?", key, names[0])
		}
	}
	return false, nil
}

// freeText returns the value of a header that may hold any character. [Quote]
// protects the few that would be taken for a comment or for padding.
func freeText(raw string) string {
	value := strings.TrimSpace(strings.TrimLeft(raw[max(0, strings.IndexAny(raw, ":=：＝")):], ":=：＝"))
	if text, err := strconv.Unquote(value); err == nil && value[0] == '"' {
		return text
	}
	return strings.Trim(Uncomment(value), " \t,;\"")
}

// Quote writes the value of a header so that [Split] reads it back.
func Quote(value string) string {
	if freeText(": "+value) != value {
		return strconv.Quote(value)
	}
	return value
}

func (d *Document) setHeader(name string, value Line) error {
	if first, ok := d.Headers[name]; ok && first.Text != value.Text {
		return Errorf(value.Number, "%q was already given on line %d; a file holds one level", name, first.Number)
	}
	if value.Text != "" {
		d.Headers[name] = value
	}
	return nil
}
