package host

import "io"

// Files is where exports go, and where dropped files come from.
type Files interface {
	// Open opens an ordinary file. "~/" stands for the home folder.
	Open(name string) (io.ReadCloser, error)
	// Write stores data under a name and returns the path to tell the player.
	// Unless overwrite is set, a file that exists is left alone and the error
	// matches [io/fs.ErrExist].
	Write(name string, data []byte, overwrite bool) (path string, err error)
}
