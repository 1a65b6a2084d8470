package cli_test

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"

	"puzzlescope/internal/cli"
	"puzzlescope/tui/host/local"
)

func TestAStoppedExportLeavesTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "states.dot")
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	machine := &cli.Machine{WriteFile: func(path string, overwrite bool, write func(io.Writer) error) error {
		return local.WriteFile(path, overwrite, func(file io.Writer) error {
			return write(io.MultiWriter(file, &stopper{at: "n10 ", cancel: cancel}))
		})
	}}
	status, _, errs := runIn(ctx, cli.Env{Machine: machine}, "explore", "classic", "--dot", path, "--force")
	kept, _ := os.ReadFile(path)
	files, _ := os.ReadDir(filepath.Dir(path))
	if status != 3 || string(kept) != "old" || len(files) != 1 {
		t.Errorf("exit %d, %d files, %d bytes: %s", status, len(files), len(kept), errs)
	}
}

func TestOutputThatNobodyReadsEndsAtTheLimit(t *testing.T) {
	for _, line := range []string{"explore klotski-1 --max-depth 2 --dot", "solve klotski-1 --frames"} {
		synctest.Test(t, func(t *testing.T) {
			reader, stalled := io.Pipe()
			defer reader.Close()
			status, _, errs := runIn(t.Context(), cli.Env{Out: stalled}, strings.Fields(line+" --timeout 1m")...)
			if status != 3 || !strings.Contains(errs, "nothing was reading") {
				t.Errorf("%s: exit %d: %s", line, status, errs)
			}
		})
	}
}
