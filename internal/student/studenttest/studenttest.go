// Package studenttest makes students' folders for tests.
package studenttest

import (
	_ "embed"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlescope/internal/confine"
	"puzzlescope/internal/student"
	"puzzlescope/internal/submission"
)

//go:embed answer.py
var answer string

// Folder returns a folder whose search.py is a right answer, with each old text
// replaced by the new one after it. It skips the test if there is no Python.
func Folder(t testing.TB, oldNew ...string) string {
	t.Helper()
	if _, err := student.Python(); err != nil {
		t.Skip("skipped for want of Python:", err)
	}
	code := answer
	for i := 0; i < len(oldNew); i += 2 {
		if !strings.Contains(code, oldNew[i]) {
			t.Fatalf("the answer has no %q", oldNew[i])
		}
		code = strings.Replace(code, oldNew[i], oldNew[i+1], 1)
	}
	dir := t.TempDir()
	Write(t, dir, "search.py", code)
	return dir
}

// Program returns the work in a folder, confined if the system can do that.
func Program(t testing.TB, dir string) *student.Program {
	t.Helper()
	class, err := submission.Find(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(class.Close)
	return &student.Program{Submission: class.Submissions[0], Unconfined: confine.Available() != nil}
}

// Write puts a file in a folder.
func Write(t testing.TB, dir, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}
