package editor_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"puzzlescope/levels"
	"puzzlescope/tui/board"
	"puzzlescope/tui/host/local"
	"puzzlescope/tui/internal/screentest"
)

func TestStoredDraftsOpenWhole(t *testing.T) {
	for game, boards := range map[string][board.DraftVersion]string{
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
			g.Press("u", "U") // drops it, and stores it anew
			if again := progress.Draft(game); again != text {
				t.Errorf("%s was stored again as %s", text, again)
			}

			damaged := strings.NewReplacer(`"tubes":[[`, `"tubes":[["red",`, `"size":[3,`, `"size":[99,`).Replace(text)
			later := strings.Replace(text, fmt.Sprint(`"version":`, i+1), fmt.Sprint(`"version":`, board.DraftVersion+1), 1)
			for _, unreadable := range []string{damaged, later} {
				progress.SaveDraft(game, unreadable)
				open(t, progress, nil).Reject("Your draft")
			}
		}
	}
}

func TestADraftIsStoredInTheOldestVersionThatHoldsIt(t *testing.T) {
	const tubes, blocks = "red blue\nblue red\n-\n", "AA..\nAA.B\n....\n"
	for _, c := range []struct {
		level, keys string
		version     int
	}{
		{tubes, "+", 1},
		{tubes, "}", 2},
		{tubes, "} { +", 1},
		{tubes, "*", 2},
		{"look: rows 2 1, red #e12d32\n" + tubes, "+", 2},
		{blocks, "> > > >", 1},
		{blocks, "> > > > >", 2},
		{blocks, "l", 2},
		{blocks, "right j right", 2},
		{blocks, "right right w", 1},
		{blocks, "right right w w", 2},
		{blocks, "down right right right t", 2},
		{"directions: B=horizontal\n" + blocks, "+", 2},
		{"rule: step\n" + blocks, "+", 1},
		{"rule: line\n" + blocks, "+", 2},
	} {
		level, progress := screentest.Level(t, c.level), new(local.Memory)
		open(t, progress, level).Press(strings.Fields(c.keys)...)
		if text := progress.Draft(levels.ID(*level)); !strings.HasPrefix(text, fmt.Sprintf(`{"version":%d,`, c.version)) {
			t.Errorf("%q after %q is not in version %d: %s", c.level, c.keys, c.version, text)
		}
	}
}
