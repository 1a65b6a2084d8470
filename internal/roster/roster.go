// Package roster reads a class list, and gives each student a code to sign in with.
package roster

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

// Student is a row of a class list.
type Student struct{ ID, Name, Email, Code string }

// Roster is a class list with its codes.
type Roster struct {
	// Path is the CSV file, and Encoding that file's unless it is UTF-8.
	Path, Encoding string
	// Dir is the data folder, which keeps the codes.
	Dir string

	mu       sync.Mutex
	students []Student
	read     string // how both files stood when they were last read
}

// Students returns the list, which is read again once a file has changed. Beside an
// error it returns the last good one, so that a slip of the editor locks nobody out.
func (r *Roster) Students() ([]Student, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if now := stamp(r.Path) + stamp(r.codesPath()); now != r.read {
		students, err := r.load("")
		if err != nil {
			return r.students, err
		}
		r.students, r.read = students, now
	}
	return r.students, nil
}

// Renew gives a student a new code in place of the old one, and returns them.
func (r *Roster) Renew(id string) (Student, error) {
	students, err := r.load(id)
	if err != nil {
		return Student{}, err
	}
	at := slices.IndexFunc(students, func(s Student) bool { return fold(s.ID) == fold(id) })
	if at < 0 {
		return Student{}, i18n.Errorf("no student of the roster has the ID %q", source.Brief(id))
	}
	return students[at], nil
}

func stamp(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return "missing"
	}
	return fmt.Sprint(info.ModTime().UnixNano(), info.Size())
}

// load reads the list, and issues a code to each student who has none or is to be renewed.
func (r *Roster) load(renew string) ([]Student, error) {
	students, err := r.list()
	if err != nil {
		return nil, i18n.Errorf("%s: %v", r.Path, err)
	}
	stored, err := r.readCodes()
	if err != nil {
		return nil, err
	}
	known, taken := map[string]string{}, map[string]bool{}
	for id, code := range stored.Codes {
		known[fold(id)], taken[code] = id, true
	}
	issued := false
	for i := range students {
		s := &students[i]
		// An ID keeps its first spelling, under which the student's marks are.
		s.ID = cmp.Or(known[fold(s.ID)], s.ID)
		if stored.Codes[s.ID] == "" || renew != "" && fold(s.ID) == fold(renew) {
			stored.Codes[s.ID], issued = newCode(taken), true
		}
		s.Code = stored.Codes[s.ID]
	}
	if issued {
		if err := r.writeCodes(stored); err != nil {
			return nil, i18n.Errorf("the students' codes cannot be saved: %v", err)
		}
	}
	return students, nil
}

func (r *Roster) list() ([]Student, error) {
	if slices.Contains([]string{".xlsx", ".xls", ".ods", ".numbers"}, strings.ToLower(filepath.Ext(r.Path))) {
		return nil, i18n.Errorf("this is a workbook; save it as CSV")
	}
	file, err := os.Open(r.Path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer file.Close()
	// A gradebook's export has a column for each assignment.
	const maxBytes = 16 << 20
	data, err := io.ReadAll(io.LimitReader(file, maxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxBytes {
		return nil, i18n.Errorf("a roster is at most %d MiB", maxBytes>>20)
	}
	text, err := source.Decode(data, r.Encoding)
	if _, bad := errors.AsType[source.NotText](err); bad {
		return nil, i18n.Errorf("%v, or name its encoding with --encoding", err)
	} else if err != nil {
		return nil, err
	}
	return parse(text)
}
