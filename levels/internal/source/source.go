// Package source is the part of reading a level that knows no game: it decodes
// a file, and splits it into headers and lines or into JSON values.
package source

import (
	"strings"

	"puzzlescope/engine"
	"puzzlescope/internal/i18n"
)

// Line is a line of the board, counting from 1.
type Line struct {
	Number int
	Text   string
}

// Document is a file, split.
type Document struct {
	Headers map[string]Line
	Lines   []Line
}

// Reading is what a game makes of a document.
type Reading struct {
	Position engine.Position
	Notes    []i18n.Phrase
}

// Split separates headers from the board.
func Split(text string) *Document {
	doc := &Document{Headers: map[string]Line{}}
	for i, line := range strings.Split(text, "\n") {
		line = Clean(line)
		if key, value, ok := strings.Cut(line, ":"); ok && !strings.HasPrefix(line, "# ") {
			doc.Headers[key] = Line{i + 1, Clean(value)}
		} else if line != "" && !strings.HasPrefix(line, "# ") {
			for part := range strings.SplitSeq(line, "/") {
				doc.Lines = append(doc.Lines, Line{i + 1, part})
			}
		}
	}
	return doc
}
