package levels

import (
	"io"

	"puzzlescope/levels/puzzle"
)

// readPicture reads a screenshot of a game.
func (o ReadOptions) readPicture(r io.Reader, pictures puzzle.Pictures) (Level, []Note, error) {
	data, _, err := pictures.LoadPicture(r)
	if err != nil {
		return Level{}, nil, err
	}
	reading, err := pictures.ReadPicture(data)
	if err != nil {
		return Level{}, nil, err
	}
	l, err := o.apply(Level{Start: reading.Position})
	if err != nil {
		return Level{}, nil, err
	}
	return l, notesOf(reading.Notes), nil
}
