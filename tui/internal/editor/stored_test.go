package editor_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"puzzlescope/tui/host/local"
)

func TestStoredDraftsOpenWhole(t *testing.T) {
	for game, boards := range map[string][]string{
		"water":   {"red blue/blue red/-", "? blue/blue red/-"},
		"klotski": {"AA./AA./#..", "AA.B/A.../C.=."},
	} {
		for i, want := range boards {
			fixture, err := os.ReadFile(fmt.Sprintf("testdata/%s-v%d.json", game, i+1))
			if err != nil {
				t.Fatal(err)
			}
			text, progress := strings.TrimSpace(string(fixture)), new(local.Memory)
			progress.SetSetting("editor.game", game)
			progress.SaveDraft(game, text)
			g := open(t, progress, nil)
			expectBoard(t, g, want)
			g.Press("ctrl+z", "ctrl+y") // drops it, and stores it anew
			if again := progress.Draft(game); again != strings.Replace(text, `"version":1`, `"version":2`, 1) {
				t.Errorf("%s was stored again as %s", text, again)
			}

			damaged := strings.NewReplacer(`"tubes":[[`, `"tubes":[["red",`, `"size":[3,`, `"size":[99,`).Replace(text)
			later := strings.Replace(text, fmt.Sprint(`"version":`, i+1), `"version":3`, 1)
			for _, unreadable := range []string{damaged, later} {
				progress.SaveDraft(game, unreadable)
				open(t, progress, nil).Reject("Your draft")
			}
		}
	}
}
