package local

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Folder is the [host.Files] that resolves relative names in a folder on this
// machine. "" is the working folder.
type Folder string

// Write implements [host.Files]. A failure leaves no partial file, and harms no old one.
func (f Folder) Write(name string, data []byte, overwrite bool) (string, error) {
	path := name
	if !filepath.IsAbs(name) {
		path = filepath.Join(string(f), name)
	}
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
