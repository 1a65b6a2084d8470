package student

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"

	"puzzlescope/i18n"
	"puzzlescope/internal/confine"
	"puzzlescope/internal/submission"
)

// Kits is a folder that remembers where "homework" wrote a search.py for this user.
// A mark in the kit itself would not do, since a class hands the teacher's kit back in.
type Kits string

// record names an empty file after the folder's whole path. The 1 is a version.
func (k Kits) record(dir string) (string, error) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	return filepath.Join(string(k), fmt.Sprintf("1-%x", sha256.Sum256([]byte(dir)))), err
}

// Remember notes a folder as the user's own.
func (k Kits) Remember(dir string) error {
	record, err := k.record(dir)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(string(k), 0o700); err != nil {
		return err
	}
	return os.WriteFile(record, nil, 0o600)
}

func (k Kits) holds(s *submission.Submission) bool {
	record, err := k.record(s.Path)
	if err == nil {
		_, err = os.Stat(record)
	}
	return s.Folder && err == nil
}

// Admit returns the programs to run. Unless the user asks for none, they are confined;
// where the system cannot do that, it refuses all but the user's own.
func (k Kits) Admit(submissions []*submission.Submission, unconfined bool) ([]*Program, error) {
	return k.admit(submissions, unconfined, confine.Available())
}

func (k Kits) admit(submissions []*submission.Submission, unconfined bool, noSandbox error) ([]*Program, error) {
	var programs []*Program
	for _, s := range submissions {
		if noSandbox != nil && !unconfined && !k.holds(s) {
			return nil, i18n.Errorf("%s is not a folder that \"homework\" wrote for you, and its code cannot be confined here: %v. With --unconfined it runs with all your rights", s.Path, noSandbox)
		}
		programs = append(programs, &Program{s, unconfined || noSandbox != nil})
	}
	return programs, nil
}
