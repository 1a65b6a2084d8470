package levels

import (
	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// readOne reads a board, and speaks up if the file seems to hold several.
func (o ReadOptions) readOne(doc *source.Document) (source.Reading, error) {
	reading, err := o.readBoard(doc)
	if err == nil && doc.Headers["game"].Number > 0 {
		return reading, nil
	}
	switch line := o.secondLevel(doc); {
	case line > 0 && err != nil:
		return reading, source.Errorf(line, "a second board begins here, and a file holds one; save each in a file of its own, or give a Klotski goal in a \"goal:\" line")
	case line > 0:
		reading.Notes = append(reading.Notes, i18n.Text("read the file as one level; if a second begins on line %d, save each in a file of its own", line))
	}
	return reading, err
}

// maxBlocks bounds the search for a second level, which reads each block anew.
const maxBlocks = 6

// secondLevel returns the line where a second level begins, or 0: two of the
// blocks between blank lines must each be a level of the same game.
func (o ReadOptions) secondLevel(doc *source.Document) int {
	var blocks [][]source.Line
	for i, line := range doc.Lines {
		if i == 0 || line.Number > doc.Lines[i-1].Number+1 || !doc.Lines[i-1].Filled() {
			blocks = append(blocks, nil)
		}
		blocks[len(blocks)-1] = append(blocks[len(blocks)-1], line)
	}
	if doc.JSON != nil || len(blocks) < 2 {
		return 0
	}
	var first source.Reading
	tried := 0
	for _, block := range blocks {
		if !block[0].Filled() {
			continue
		}
		tried++
		if tried > maxBlocks {
			break
		}
		reading, err := o.readBoard(&source.Document{Headers: doc.Headers, Lines: block})
		switch {
		case err != nil || reading.Stretched:
		case first.Position == nil:
			if !reading.Position.Solved() {
				first = reading
			}
		case reading.Position.Game() == first.Position.Game():
			return block[0].Number
		}
	}
	return 0
}
