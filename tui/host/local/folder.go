package local

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"puzzlescope/i18n"
)

// Folder is the [host.Files] that resolves relative names in a folder on this
// machine. "" is the working folder.
type Folder string

// path resolves a name as the player typed it.
func (f Folder) path(name string) string {
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(name, "~/") {
		return filepath.Join(home, name[2:])
	}
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(string(f), name)
}

// Open implements [host.Files]. A pipe or a device might never answer, so it is refused.
func (f Folder) Open(name string) (io.ReadCloser, error) {
	if info, err := os.Stat(f.path(name)); err == nil && !info.Mode().IsRegular() {
		return nil, i18n.Errorf("it is not an ordinary file")
	}
	return os.Open(f.path(name))
}

// Write implements [host.Files].
func (f Folder) Write(name string, data []byte, overwrite bool) (string, error) {
	path := f.path(name)
	return path, WriteFile(path, overwrite, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// WriteFile gives a file its name only once write has filled it, so a failure
// leaves no partial file and harms no old one. Unless told to overwrite, it fails
// with [fs.ErrExist] if the name is taken.
func WriteFile(path string, overwrite bool, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	switch {
	case err == nil && !overwrite:
		return &fs.PathError{Op: "create", Path: path, Err: fs.ErrExist}
	case err == nil && !old.Mode().IsRegular(): // a pipe or a device must not be replaced
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return errors.Join(write(file), file.Close())
	}
	file, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".export-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if old != nil {
		_ = file.Chmod(old.Mode()) // not every file system has modes
	}
	if err := cmp.Or(write(file), file.Close()); err != nil {
		return err
	}
	if !overwrite {
		// Linking fails if the name was taken meanwhile, but not every file system can link.
		if err := os.Link(file.Name(), path); err == nil || errors.Is(err, fs.ErrExist) {
			return err
		}
	}
	return os.Rename(file.Name(), path)
}
