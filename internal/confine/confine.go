// Package confine runs a program that is not trusted. The program can read its own
// folder and its interpreter, write its own folder, and reach nothing else. The
// processes that it starts are counted with it, and end with it.
package confine

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"puzzlescope/i18n"
)

// The limits that no search comes near.
const (
	// MaxThreads counts the threads of all of a program's processes.
	MaxThreads = 256
	// folderPrefix begins the name of a sandbox's folder.
	folderPrefix = "puzzlescope-"
	// MaxWritten is the most bytes in one file, and that a caller should allow in all.
	MaxWritten = 256 << 20
)

// Command is a program to run.
type Command struct {
	// Args begin with the program's whole path.
	Args, Env []string
	// Scratch is the one folder that it may write. Dir, where it starts, lies within.
	Scratch, Dir string
	// Read lists what it may read and run, beside the system's programs and libraries.
	// A path that does not exist is passed over.
	Read []string
	// Unconfined leaves it the user's own rights.
	Unconfined bool
	// Memory is a limit in bytes, on a system that cannot report what is used.
	Memory int64
}

// Streams are a program's standard files. It inherits no others.
type Streams struct {
	In, Out *os.File
	Err     io.Writer
}

// Usage is what a program and its descendants use at one moment.
type Usage struct {
	CPU     time.Duration
	Memory  int64
	Threads int
	// Unlinked is the size of the files that it has deleted but holds open or mapped.
	Unlinked int64
	// Busy says that it is running, or waits only for a core or a disk.
	Busy bool
}

func errNoSandbox() error {
	return i18n.Errorf("puzzlescope has no sandbox for %s", runtime.GOOS+"/"+runtime.GOARCH)
}

// drain is how long the last output of an ended program may take to arrive.
const drain = time.Second

// Exposes reports whether the command could read a path outside its scratch folder.
func (c Command) Exposes(path string) bool {
	if c.Unconfined {
		return false
	}
	path = resolved(path)
	for _, readable := range c.readable() {
		if below, err := filepath.Rel(readable, path); err == nil && filepath.IsLocal(below) {
			return true
		}
	}
	return false
}

// readable returns the paths that exist, with their links resolved.
func (c Command) readable() []string {
	var paths []string
	for _, path := range append(systemPaths(), c.Read...) {
		if _, err := os.Stat(path); err == nil {
			paths = append(paths, resolved(path))
		}
	}
	return paths
}

func resolved(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// NewScratch makes a folder for [Command.Scratch].
func NewScratch() (string, error) {
	dir, err := os.MkdirTemp("", folderPrefix)
	if err != nil {
		return "", err
	}
	return resolved(dir), nil
}

// RemoveScratch removes a folder, even if a program has locked parts of it.
func RemoveScratch(dir string) {
	if os.RemoveAll(dir) == nil {
		return
	}
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	_ = os.RemoveAll(dir)
}
