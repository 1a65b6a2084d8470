package puzzle

import (
	"io"

	"puzzlescope/engine"
	"puzzlescope/levels/source"
)

// Pictures is what a [Format] also implements if it can read screenshots.
type Pictures interface {
	// IsPicture reports whether a file that starts so is a picture.
	IsPicture(start []byte) bool
	// LoadPicture reads a picture's bytes, up to just past the most that
	// ReadPicture takes, and says how much memory reading it will need.
	LoadPicture(io.Reader) (data []byte, memory int64, err error)
	// ReadPicture fails with a [source.Partial] if only a part made sense.
	ReadPicture(data []byte) (source.Reading, error)
	WithLookOf(p, from engine.Position) engine.Position
}
