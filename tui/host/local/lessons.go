package local

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"puzzlescope/levels/course"
)

// Lessons is the [host.Lessons] of the Markdown files in a folder.
type Lessons struct {
	Folder string
	// Only, if it is not empty, is the one file that is offered.
	Only string
}

// Names implements [host.Lessons].
func (l Lessons) Names() []string {
	if l.Only != "" {
		return []string{l.Only}
	}
	var names []string
	entries, _ := os.ReadDir(l.Folder) // a folder that has gone holds no lessons
	for _, entry := range entries {
		name := entry.Name()
		if strings.EqualFold(filepath.Ext(name), ".md") && !entry.IsDir() && !strings.HasPrefix(name, ".") {
			names = append(names, name)
		}
	}
	return names
}

// Read implements [host.Lessons]. It opens only what Names lists.
func (l Lessons) Read(name string) ([]byte, error) {
	if !slices.Contains(l.Names(), name) {
		return nil, fs.ErrNotExist
	}
	file, err := Folder(l.Folder).Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, course.MaxBytes+1))
}
