package student

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"puzzlescope/internal/confine"
	"puzzlescope/internal/submission"
)

func TestOnlyAProgramsOwnTimeCounts(t *testing.T) {
	for name, c := range map[string]struct {
		usage confine.Usage
		owing bool
		looks int
		want  error
	}{
		"waits for a core":     {confine.Usage{Busy: true}, true, 1201, errCrawled},
		"waits for the grader": {confine.Usage{}, false, 1201, errCrawled},
		"sleeps":               {confine.Usage{}, true, 21, nil},
		"computes":             {confine.Usage{Busy: true, CPU: 3 * time.Second}, true, 1, nil},
	} {
		m := meter{limits: Limits{Time: 2 * time.Second}}
		var err error
		for err == nil {
			err = m.look(c.usage, c.owing)
		}
		if m.looks != c.looks || (err == errCrawled) != (c.want == errCrawled) {
			t.Errorf("one that %s is stopped at look %d: %v", name, m.looks, err)
		}
	}
}

func TestWithNoSandboxOnlyTheUsersOwnKitRuns(t *testing.T) {
	kits, own, other := Kits(t.TempDir()), t.TempDir(), t.TempDir()
	if err := errors.Join(kits.Remember(own), os.WriteFile(filepath.Join(own, "search.py"), nil, 0o600), os.CopyFS(other, os.DirFS(own))); err != nil {
		t.Fatal(err)
	}
	none := errors.New("no sandbox")
	for _, c := range []struct {
		dir              string
		asked            bool
		noSandbox        error
		runs, unconfined bool
	}{
		{own, false, nil, true, false},
		{own, false, none, true, true},
		{other, false, none, false, false},
		{other, true, none, true, true},
		{other, true, nil, true, true},
	} {
		class, err := submission.Find(c.dir)
		if err != nil {
			t.Fatal(err)
		}
		programs, err := kits.admit(class.Submissions, c.asked, c.noSandbox)
		if (err == nil) != c.runs || c.runs && programs[0].Unconfined != c.unconfined {
			t.Errorf("%+v: got %v, %v", c, programs, err)
		}
	}
}
