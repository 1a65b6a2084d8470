// Package source is the part of reading a level that knows no game. It decodes a
// file, splits it into headers and either lines or JSON, and cuts the lines into a
// [Table] without what surrounds the board. A game adds its [Syntax]: a list of
// small named forms, each of which fits the whole file or does not.
//
// All text that leaves this package is free of control characters.
package source

import (
	"maps"
	"slices"
	"strings"

	"puzzlescope/i18n"
)

// More than the largest level needs, and little enough to refuse the rest at once.
const (
	maxRows       = 512
	maxBoardBytes = 96 << 10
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

// Uncomment cuts a line at its comment, which a Markdown heading is too.
func Uncomment(text string) string {
	before, after, found := strings.Cut(text, "# ")
	switch {
	case strings.TrimSpace(text) == "#", strings.HasPrefix(text, "#\t"), found && strings.Trim(before, "# ") == "":
		return ""
	case strings.TrimSpace(after) == "" && !strings.HasSuffix(before, " "): // a row may end in a wall
		return text
	}
	return before
}

// Document is a file, split.
type Document struct {
	// Headers holds each header's value under its usual name. A flag's has line 0.
	Headers map[string]Line
	// Lines are all other lines, with their comments, since what looks like a
	// comment may be a row that has walls.
	Lines []Line
	// JSON is the board, if that is JSON. Lines then holds at most a title.
	JSON *Value

	// tables keeps what [Document.Table] made, since every form asks for it.
	tables map[bool]func() (Table, error)
}

// Has reports whether the document has a header.
func (d *Document) Has(header string) bool {
	_, ok := d.Headers[header]
	return ok
}

// Declared reports whether the file itself names its game. It then rests on no
// assumption, since the defaults are part of the format.
func (d *Document) Declared() bool { return d.Headers["game"].Number > 0 || d.Has("format") }

// With returns the document with a header set, as by a flag.
func (d *Document) With(header, value string) *Document {
	with := *d
	with.Headers, with.tables = maps.Clone(d.Headers), maps.Clone(d.tables)
	with.Headers[header] = Line{Text: value}
	return &with
}

// Split separates the headers, those that all games share and the given ones, from the board.
func Split(text string, own []Header) (*Document, error) {
	doc, headers := &Document{Headers: map[string]Line{}}, append(sharedHeaders(), own...)
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	filled := 0 // JSON may come first, or after a title
	for number := 1; text != ""; number++ {
		if start := strings.TrimLeft(text, " \t"); filled < 2 && start != "" && strings.ContainsRune("[{", rune(start[0])) {
			if found, err := doc.takeJSON(text, number); found {
				return doc, err
			}
		}
		var raw string
		raw, text, _ = strings.Cut(text, "\n")
		if comment, ok := strings.CutPrefix(raw, "// "); ok {
			raw = "# " + comment
		}
		raw = Scrub(raw)
		line := Line{number, fold(raw)}
		header, err := doc.takeHeader(headers, line, raw)
		if err != nil {
			return nil, err
		}
		if header || isWrapping(line.Text) {
			continue
		}
		if doc.Lines = append(doc.Lines, line); line.Filled() {
			filled++
		}
	}
	if !slices.ContainsFunc(doc.Lines, func(l Line) bool { return l.Filled() || strings.Count(l.Text, "#") > 1 }) {
		return nil, i18n.Errorf("the level is empty: there are no tubes or rows in it")
	}
	return doc, nil
}

// isWrapping recognises an empty line, a chat's code fence and Excel's "sep=;".
func isWrapping(text string) bool {
	return text == "" || strings.HasPrefix(text, "```") || strings.HasPrefix(text, "sep=")
}
