package local

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestFolderOverwritesOnlyWhenTold(t *testing.T) {
	dir := t.TempDir()
	for _, step := range []struct {
		name, data string
		overwrite  bool
		err        error
		want       string
	}{
		{"a.json", "first", false, nil, "first"},
		{"a.json", "second", false, fs.ErrExist, "first"},
		{"a.json", "third", true, nil, "third"},
		{"missing/a.json", "fourth", false, fs.ErrNotExist, "third"},
	} {
		_, err := Folder(dir).Write(step.name, []byte(step.data), step.overwrite)
		got, _ := os.ReadFile(filepath.Join(dir, "a.json"))
		if entries, _ := os.ReadDir(dir); !errors.Is(err, step.err) || string(got) != step.want || len(entries) != 1 {
			t.Errorf("writing %s: error %v, content %q, %d files", step.data, err, got, len(entries))
		}
	}
}
