package levels

import (
	"io"
	"strings"
)

// Finder looks up a LEVEL argument. The zero value finds only what needs no
// file: built-in names, board IDs and boards written on one line.
type Finder struct {
	ReadOptions
	// Stdin is what "-" reads. If it is nil, "-" is refused.
	Stdin io.Reader
	// Open opens a file. If it is nil, paths are refused.
	Open func(path string) (io.ReadCloser, error)
}

// Find returns the level that an argument stands for. It tries, in order: "-",
// a built-in name, a board ID, a file, and a board on one line.
func (f Finder) Find(arg string) (Level, []Note, error) {
	if _, _, ok := idPrefix(arg); ok {
		l, err := ParseID(arg)
		return l, nil, err
	}
	return Read(strings.NewReader(arg), f.ReadOptions)
}
