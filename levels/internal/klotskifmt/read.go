// Package klotskifmt reads and writes Klotski levels.
package klotskifmt

import (
	"fmt"

	"puzzlescope/engine/klotski"
	"puzzlescope/levels/internal/source"
)

// Format is Klotski's entry in the table of formats.
type Format struct{}

// Read interprets a document as a board.
func (Format) Read(doc *source.Document) (source.Reading, error) {
	var cells []rune
	for _, line := range doc.Lines {
		cells = append(cells, []rune(line.Text)...)
	}
	l, ok := layoutOf(cells, len(cells)/max(1, len(doc.Lines)))
	if !ok {
		return source.Reading{}, klotski.ErrBoard
	}
	l.Hero, l.Goal = 'A', klotski.Cell{Row: l.Rows - 1, Col: l.Cols / 2}
	fmt.Sscanf(doc.Headers["hero"].Text, "%c", &l.Hero)
	fmt.Sscan(doc.Headers["goal"].Text, &l.Goal.Row, &l.Goal.Col)
	l.Goal.Row--
	l.Goal.Col--
	p, err := klotski.New(l)
	return source.Reading{Position: p}, err
}
