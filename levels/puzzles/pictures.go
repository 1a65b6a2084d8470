package puzzles

import (
	"bytes"
	"io"

	"puzzlescope/engine"
	"puzzlescope/levels/puzzle"
)

// signatureSize is how many bytes tell a picture from text.
const signatureSize = 16

// Sniff returns who reads a file if it is a picture, and the whole file again.
func Sniff(r io.Reader) (puzzle.Pictures, io.Reader, error) {
	start, err := io.ReadAll(io.LimitReader(r, signatureSize))
	if err != nil {
		return nil, nil, err
	}
	file := io.Reader(bytes.NewReader(start))
	if len(start) == signatureSize { // else it has ended, which a terminal says only once
		file = io.MultiReader(file, r)
	}
	for _, d := range All() {
		if pictures, ok := d.Format.(puzzle.Pictures); ok && pictures.IsPicture(start) {
			return pictures, file, nil
		}
	}
	return nil, file, nil
}

// KeepLook gives a position the look that another of its game has from a
// picture, since a board ID does not hold it.
func KeepLook(p, from engine.Position) engine.Position {
	if pictures, ok := For(p).Format.(puzzle.Pictures); ok {
		return pictures.WithLookOf(p, from)
	}
	return p
}
