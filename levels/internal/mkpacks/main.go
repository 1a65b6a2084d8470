// Command mkpacks makes the generated boards of the built-in packs, and proves
// the par of every level in them. Run it with go generate in package levels.
//
// It leaves the index and the titles alone, and changes only the boards that
// it has a recipe for, and the comments. With -report it writes nothing, and
// prints the effort of each level. Arguments name the packs to work on; all of
// them take a few minutes.
//
// Each pack but three-kingdoms and numbers rises in effort. To add a level:
//
//  1. Put a level file with name: and chinese: in levels/packs/PACK, and list it in
//     levels/packs/index.txt, in order of effort.
//  2. In levels, run "go run ./internal/mkpacks PACK". It adds the pars and the board
//     ID as comments, which the program reads.
//  3. Add the ID and the name to levels/testdata/builtin.txt, which keeps names from
//     changing meaning.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"puzzlescope/levels"
	"puzzlescope/levels/gen"
	"puzzlescope/levels/internal/effort"
)

func main() {
	report := flag.Bool("report", false, "print the effort of each level")
	flag.Parse()
	do := rebuild
	if *report {
		do = measure
	}
	for _, pack := range levels.Packs() {
		if flag.NArg() > 0 && !slices.Contains(flag.Args(), pack.Key) {
			continue
		}
		if err := do(context.Background(), pack); err != nil {
			log.Fatalf("%s: %v", pack.Key, err)
		}
	}
}

func rebuild(ctx context.Context, pack levels.Pack) (err error) {
	if recipe, ok := recipes()[pack.Key]; ok {
		if err := recipe(ctx, pack.Levels); err != nil {
			return err
		}
	}
	for _, l := range pack.Levels {
		l.Par, err = new(gen.Job).Pars(ctx, l.Start)
		if err != nil {
			return fmt.Errorf("%s: %w", l.Key, err)
		}
		if err := os.WriteFile(filepath.Join("packs", pack.Key, l.Key+".txt"), []byte(file(l)), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// file writes a level with its pars and its ID as comments, after the titles.
func file(l levels.Level) string {
	var comments strings.Builder
	for _, rule := range slices.Sorted(maps.Keys(l.Par)) {
		fmt.Fprintf(&comments, "# par by %s: %d\n", rule, l.Par[rule])
	}
	fmt.Fprintf(&comments, "# id: %s\n", levels.ID(l))
	l.Par = nil
	return strings.Replace(levels.Text(l), "\nrule: ", "\n"+comments.String()+"rule: ", 1)
}

func measure(ctx context.Context, pack levels.Pack) error {
	for _, l := range pack.Levels {
		par := l.Par[l.Start.Rule()]
		n, err := effort.Of(ctx, l.Start, par)
		if err != nil {
			return fmt.Errorf("%s: %w", l.Key, err)
		}
		fmt.Printf("%-15s %-24s par %3d  effort %d\n", pack.Key, l.Key, par, n)
	}
	return nil
}
