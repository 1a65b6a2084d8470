// Package waterfmt reads and writes Water Sort levels.
package waterfmt

import (
	"strconv"
	"strings"

	"puzzlescope/engine/water"
	"puzzlescope/levels/internal/source"
)

// Format is Water Sort's entry in the table of formats.
type Format struct{}

// Read interprets a document as tubes.
func (Format) Read(doc *source.Document) (source.Reading, error) {
	capacity, _ := strconv.Atoi(doc.Headers["capacity"].Text)
	var tubes [][]string
	for _, line := range doc.Lines {
		tubes = append(tubes, strings.Fields(strings.Trim(line.Text, "- ")))
		capacity = max(capacity, len(tubes[len(tubes)-1]))
	}
	p, err := water.New(capacity, tubes)
	return source.Reading{Position: p}, err
}
