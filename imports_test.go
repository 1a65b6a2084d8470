package main

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"puzzlescope/levels/puzzles"
)

// floors lists the module's folders from the bottom up. A package may import its own
// floor and those below.
var floors = []string{"engine", "i18n", "levels", "tui", "internal"}

// apart lists what a folder must not import, although the floors would allow it.
var apart = []struct {
	from, to []string
	why      string
}{
	{[]string{"engine"}, []string{"os", "io", "net", "github.com", "golang.org", "charm.land"}, "the engine needs no library, file or terminal"},
	{[]string{"i18n"}, []string{"puzzlescope"}, "words need nothing of ours"},
	{[]string{"i18n", "levels"}, []string{"charm.land", "github.com/charmbracelet"}, "a terminal toolkit belongs in tui"},
	{[]string{"internal/classroom", "internal/budget"}, []string{"charm.land/ssh", "golang.org/x/crypto", "net/http"}, "a class has more than one door"},
	{[]string{"internal/server", "internal/web", "internal/classroom"}, []string{"puzzlescope/internal/student", "puzzlescope/internal/grader"}, "a server must never run a student's code"},
	{[]string{"internal", "tui"}, ofGames("puzzlescope/engine/", "puzzlescope/levels/", "puzzlescope/tui/"), "no screen or port knows which game it has"},
}

// boards draw one game each, or list them, so the last rule does not hold for them.
var boards = append(ofGames("tui/"), "tui/boards")

// ofGames names each game's folder under some others.
func ofGames(parents ...string) (folders []string) {
	for _, game := range puzzles.Games() {
		for _, parent := range parents {
			folders = append(folders, parent+string(game))
		}
	}
	return folders
}

func within(path string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(path+"/", folder+"/") })
}

func floor(path string) int {
	return slices.IndexFunc(floors, func(folder string) bool { return within(path, folder) })
}

func TestEveryImportRunsDown(t *testing.T) {
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedImports}, "puzzlescope/...")
	if err != nil || len(loaded) < len(floors) {
		t.Fatalf("loaded %d packages: %v", len(loaded), err)
	}
	for _, pkg := range loaded {
		from, ok := strings.CutPrefix(pkg.PkgPath, "puzzlescope/")
		if !ok {
			continue // main
		}
		if floor(from) < 0 {
			t.Errorf("%s is on no floor", from)
		}
		for path := range pkg.Imports {
			if to, ours := strings.CutPrefix(path, "puzzlescope/"); ours && floor(to) > floor(from) {
				t.Errorf("%s imports %s, which is above it", from, to)
			}
			for _, rule := range apart {
				if within(from, rule.from...) && within(path, rule.to...) && !within(from, boards...) {
					t.Errorf("%s imports %s, but %s", from, path, rule.why)
				}
			}
		}
	}
}
