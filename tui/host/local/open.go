package local

import (
	"io"
	"os"
	"path/filepath"
	"strings"

	"puzzlescope/i18n"
)

// Open implements [host.Files]. A pipe or a device might never answer, so it is refused.
func (f Folder) Open(name string) (io.ReadCloser, error) {
	home, err := os.UserHomeDir()
	if err == nil && strings.HasPrefix(name, "~/") {
		name = filepath.Join(home, name[2:])
	} else if !filepath.IsAbs(name) {
		name = filepath.Join(string(f), name)
	}
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return nil, i18n.Errorf("it is not an ordinary file")
	}
	return os.Open(name)
}
