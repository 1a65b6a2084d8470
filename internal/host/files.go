package host

// Files is where exports go.
type Files interface {
	// Write stores data under a name and returns the path to tell the player.
	// Unless overwrite is set, a file that exists is left alone and the error
	// matches [io/fs.ErrExist].
	Write(name string, data []byte, overwrite bool) (path string, err error)
}
