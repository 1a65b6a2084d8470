package levels

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/engine/water"
	"puzzlescope/levels/internal/effort"
	"puzzlescope/levels/puzzles"
)

// checkPars proves a level's par under each rule by which it is scored.
func checkPars(t *testing.T, l Level) {
	t.Helper()
	rules := l.Start.Tally(nil)
	if len(l.Par) != len(rules) {
		t.Errorf("%s has the pars %v, but is scored by %v", l.Name, l.Par, rules)
	}
	for _, count := range rules {
		p, _ := l.Start.WithRule(count.Rule)
		r, err := engine.Solve(t.Context(), p, engine.Options{})
		if par := l.Par[count.Rule]; err != nil || !r.Optimal || r.Cost != par || par == 0 {
			t.Errorf("%s by %s: par %d, but the solver says %s in %d (%v)", l.Name, count.Rule, par, r.Status, len(r.Moves), err)
		}
		if frames, err := engine.Replay(p, r.Moves); err != nil || !frames[len(frames)-1].Solved() {
			t.Errorf("%s by %s: the solution does not replay: %v", l.Name, count.Rule, err)
		}
	}
}

func TestEveryParIsProven(t *testing.T) {
	t.Parallel()
	for _, pack := range Packs() {
		for _, l := range pack.Levels {
			checkPars(t, l)
		}
	}
}

func TestPacksRiseInEffort(t *testing.T) {
	Sweep(t)
	for _, pack := range Packs() {
		// One begins with the best known layout, and the other starts afresh on each size of board.
		if pack.Key == "three-kingdoms" || pack.Key == "numbers" || puzzles.Of(pack.Game).Teaching {
			continue
		}
		t.Run(pack.Key, func(t *testing.T) {
			t.Parallel()
			last := 0
			for i, l := range pack.Levels {
				n, err := effort.Of(t.Context(), l.Start, l.Par[l.Start.Rule()])
				if err != nil || n < last {
					t.Errorf("%s has effort %d, after %d (%v)", l.Key, n, last, err)
				}
				if pack.Key == "water" && i > 1 && n > last+last/3 {
					t.Errorf("%s has effort %d, too steep a step from %d", l.Key, n, last)
				}
				last = n
			}
		})
	}
}

func TestPacksHoldWhatTheyPromise(t *testing.T) {
	packs := map[string]Pack{}
	for _, pack := range Packs() {
		packs[pack.Key] = pack
		for _, l := range pack.Levels {
			if l.Name == "" || l.Chinese == "" || pack.Name == "" || pack.Chinese == "" {
				t.Errorf("%s or its pack lacks a title", l.Key)
			}
			if l.Start.Game() != pack.Game || l.Hidden != (pack.Key == "mystery") || (l.Start.Rule() == water.RuleBall) != (pack.Key == "ball") {
				t.Errorf("%s does not belong in %s", l.Key, pack.Key)
			}
		}
	}
	main := packs["water"].Levels
	first, last := main[0].Start.(*water.Position), main[len(main)-1].Start.(*water.Position)
	if len(main) < 100 || first.Len() != 3 || last.Len() != 14 {
		t.Errorf("the main pack has %d levels, from %d to %d tubes", len(main), first.Len(), last.Len())
	}
	for i, want := range []struct {
		chinese      string
		moves, steps int
	}{{"横刀立马", 81, 116}, {"指挥若定", 70, 100}, {"将拥曹营", 72, 101}} {
		if l := packs["three-kingdoms"].Levels[i]; l.Chinese != want.chinese || l.Par[klotski.RuleMove] != want.moves || l.Par[klotski.RuleStep] != want.steps {
			t.Errorf("got %s %v, want %v", l.Chinese, l.Par, want)
		}
	}
}

func TestUnsolvableLayoutsAreFoundButNotOffered(t *testing.T) {
	for name, states := range map[string]int{"variant-3": 55, "zou-tou-wu-lu": 7462, "走投无路": 7462} {
		l, ok := Builtin(name)
		if !ok || len(l.Par) != 0 {
			t.Fatalf("%s: found %v, with par %v", name, ok, l.Par)
		}
		if g, _ := engine.Explore(t.Context(), l.Start, engine.Options{}); g.States != states || g.Goals != 0 {
			t.Errorf("%s has %d states and %d goals", name, g.States, g.Goals)
		}
		for _, pack := range Packs() {
			if slices.ContainsFunc(pack.Levels, func(other Level) bool { return other.Key == l.Key }) {
				t.Errorf("%s is offered in %s", name, pack.Key)
			}
		}
	}
}

func TestIndexNamesEachFileOnce(t *testing.T) {
	files, _ := fs.Glob(packFiles, "packs/*/*.txt")
	var listed []string
	boards := map[string]string{}
	for line := range strings.Lines(packIndex) {
		file, names := indexEntry(line)
		if file == "" {
			continue
		}
		listed = append(listed, "packs/"+file+".txt")
		for _, name := range names {
			if l, _ := Builtin(name); l.Key != path.Base(file) {
				t.Errorf("%s finds %q, not %s", name, l.Key, file)
			}
		}
		data, _ := packFiles.ReadFile("packs/" + file + ".txt")
		l, notes, err := Read(strings.NewReader(string(data)), ReadOptions{})
		if err != nil || len(notes) > 0 && engine.Bound.Admissible(l.Start) { // one overestimates on purpose
			t.Fatalf("%s is not a clean level file: %v %v", file, notes, err)
		}
		builtin, _ := Builtin(names[0])
		builtin.Par = nil
		if Text(builtin) != Text(l) || !strings.Contains(string(data), "# id: "+ID(l)) {
			t.Errorf("the ID in %s is missing or is not its board's; remove it and run go generate", file)
		}
		// Progress is kept by board, so twins would share their results.
		if twin, ok := boards[ID(l)]; ok {
			t.Errorf("%s is the same as %s", file, twin)
		}
		boards[ID(l)] = file
	}
	slices.Sort(files)
	if slices.Sort(listed); !slices.Equal(listed, files) {
		t.Errorf("the index lists %d files, and there are %d", len(listed), len(files))
	}
}

// Lines may be added to the fixture, but never changed.
func TestNamesKeepTheirBoards(t *testing.T) {
	data, err := os.ReadFile("testdata/builtin.txt")
	if err != nil {
		t.Fatal(err)
	}
	var pinned []string
	for line := range strings.Lines(string(data)) {
		words := strings.Fields(line)
		for _, name := range words[1:] {
			if l, ok := Builtin(name); !ok || ID(l) != words[0] {
				t.Errorf("%s no longer means %s", name, words[0])
			}
			pinned = append(pinned, name)
		}
	}
	for line := range strings.Lines(packIndex) {
		_, names := indexEntry(line)
		for _, name := range names {
			if !slices.Contains(pinned, name) {
				t.Errorf("add %s to the fixture", name)
			}
		}
	}
}

func TestNamesMayBeWrittenInWords(t *testing.T) {
	for name, key := range map[string]string{"Dad's Puzzler": "pennant", "Ma’s Puzzle": "mas-puzzle", "Heng Dao Li Ma": "classic"} {
		if l, _ := Builtin(name); l.Key != key {
			t.Errorf("%q finds %q, want %s", name, l.Key, key)
		}
	}
}

func TestTilesRiseInSizeAndThenPar(t *testing.T) {
	packs := Packs()
	numbers := packs[slices.IndexFunc(packs, func(p Pack) bool { return p.Key == "numbers" })]
	rank := func(l Level) []int {
		return []int{len(l.Start.(*klotski.Position).Layout().Pieces), l.Par[klotski.RuleStep]}
	}
	if !slices.IsSortedFunc(numbers.Levels, func(a, b Level) int { return slices.Compare(rank(a), rank(b)) }) {
		t.Error("the levels are out of order")
	}
}

func TestOtherNamesAreNotBuiltIn(t *testing.T) {
	for _, name := range []string{"", "water", "water-", "water-0", "water-121", "pack", "#", "|", "KEY", "classi", "横刀", "water/water-1", "classic.txt", "classic\n", "../index"} {
		if l, ok := Builtin(name); ok {
			t.Errorf("%q finds %s", name, l.Key)
		}
	}
}

func TestCallersCannotChangeThePacks(t *testing.T) {
	pack := Packs()[0]
	clear(pack.Levels[0].Par)
	pack.Levels[1] = Level{}
	if again := Packs()[0]; len(again.Levels[0].Par) == 0 || again.Levels[1].Key == "" {
		t.Error("one caller's change reached another")
	}
}

func BenchmarkBuiltin(b *testing.B) {
	for _, name := range []string{"classic", "water-120", "走投无路", "level.txt", "a"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Builtin(name)
			}
		})
	}
}
