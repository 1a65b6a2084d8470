package levels_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/engine/water"
	"puzzlescope/levels"
)

func Example() {
	file := strings.NewReader("Stripes\nred, blue, red, blue\nblue, red, blue, red\nempty\n")
	level, notes, err := levels.Read(file, levels.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	for _, note := range notes {
		fmt.Println(note)
	}
	result, err := engine.Solve(context.Background(), level.Position(), engine.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(level.Name, "takes", len(result.Moves), "moves")
	// Output:
	// skipped line 1 as a title: Stripes
	// assumed that the tubes are listed bottom first; if not, add --top-first
	// Stripes takes 7 moves
}

func ExampleRead_typo() {
	_, _, err := levels.Read(strings.NewReader("red blue red\nbleu red blue\n-"), levels.ReadOptions{})
	fmt.Println(err)
	// Output: the colours do not add up: "bleu" has 1 (first on line 2), "blue" has 2 (first on line 1), where 3 of each was expected
}

func ExampleParseID() {
	level, err := levels.ParseID("water1-p4-rbrbbrbr0-9a")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(levels.Text(level))
	// Output:
	// game: water
	// rule: pour
	// capacity: 4
	// red blue red blue
	// blue red blue red
	// -
}

func ExampleBuiltin() {
	if level, ok := levels.Builtin("classic"); ok {
		fmt.Println(level.Chinese, level.Start, level.Par[klotski.RuleMove])
	}
	// Output: 横刀立马 BAAC/BAAC/DEEF/DGHF/I..J 81
}

func ExampleGenerate() {
	level, err := levels.Generate(context.Background(), levels.Request{Game: water.Game, Seed: 1, Difficulty: levels.Easy})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(levels.ID(level))
	// Output: water1-p4-ryrggbryggbbybprpppy00-97
}
