package cli_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// layers lists the module's folders from the bottom up. A package may import its
// own layer and those below.
var layers = [][]string{
	{"engine"},
	{"internal/i18n", "internal/typo", "internal/spreadsheet"},
	{"internal/view/theme", "internal/view/canvas", "internal/view/svg", "internal/view/board"},
	{"internal/puzzle"},
	{"levels"},
	{"internal/lookup", "internal/route", "internal/flagset", "internal/host", "internal/view", "internal/course", "internal/trace", "internal/statemap", "internal/timeline", "internal/figure"},
	{"tui", "internal/app/store"},
	{"internal/app/server"},
	{"internal/app/student"}, // above the server, which can so never run a student's code
	{"internal/app/grader"},
	{"internal/app/cli", "internal/app/recordapi"},
}

func within(path string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(path+"/", folder+"/") })
}

func TestImportsRunOneWay(t *testing.T) {
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedImports}, "puzzlescope/...")
	if err != nil || len(loaded) < len(layers) {
		t.Fatalf("loaded %d packages: %v", len(loaded), err)
	}
	layer := func(path string) int {
		return slices.IndexFunc(layers, func(folders []string) bool { return within(path, folders...) })
	}
	for _, pkg := range loaded {
		from, ok := strings.CutPrefix(pkg.PkgPath, "puzzlescope/")
		if !ok {
			continue // main
		}
		if layer(from) < 0 {
			t.Errorf("%s belongs to no layer", from)
		}
		for path := range pkg.Imports {
			to, ours := strings.CutPrefix(path, "puzzlescope/")
			switch {
			case within(from, "engine") && (strings.Contains(path, ".") || within(path, "os", "io", "net")):
				t.Errorf("%s imports %s, but the engine needs no library, file or terminal", from, path)
			case ours && layer(to) > layer(from):
				t.Errorf("%s imports %s, which is above it", from, to)
			case within(to, "engine/water", "engine/klotski") && !within(from, "internal/puzzle", "levels", "engine/water", "engine/klotski"):
				t.Errorf("%s imports %s, but only readers and boards may know which game it is", from, to)
			}
		}
	}
}
