package local

import (
	"errors"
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
	if !overwrite {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if err != nil {
			return path, err
		}
		return path, fill(file, data)
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".export-*")
	if err != nil {
		return path, err
	}
	if old, err := os.Stat(path); err == nil {
		_ = file.Chmod(old.Mode()) // not every file system has modes
	}
	if err := fill(file, data); err != nil {
		return path, err
	}
	if err := os.Rename(file.Name(), path); err != nil {
		return path, errors.Join(err, os.Remove(file.Name()))
	}
	return path, nil
}

// fill writes and closes a new file, or removes it.
func fill(file *os.File, data []byte) error {
	_, err := file.Write(data)
	err = errors.Join(err, file.Close())
	if err != nil {
		_ = os.Remove(file.Name()) // the first error is the one to report
	}
	return err
}
