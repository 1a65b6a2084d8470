package engine_test

import (
	"context"
	"fmt"
	"log"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
)

func twoColours() engine.Position {
	p, err := water.New(2, [][]string{{"red", "blue"}, {"blue", "red"}, {}})
	if err != nil {
		log.Fatal(err)
	}
	return p
}

func ExampleSolve() {
	result, err := engine.Solve(context.Background(), twoColours(), engine.Options{Algorithm: engine.AStar})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Status, len(result.Moves), result.Optimal)

	frames, _ := engine.Replay(twoColours(), result.Moves)
	for i, move := range result.Moves {
		fmt.Println(move, frames[i+1])
	}
	// Output:
	// solved 3 true
	// 1-3 red/blue red/blue
	// 2-1 red red/blue/blue
	// 2-3 red red/-/blue blue
}

func ExampleHistory() {
	game := engine.NewHistory(twoColours())
	fmt.Println(game.Play("1-2"))
	fmt.Println(game.Play("1-3"), game.Position())
	game.Restart()
	game.Undo()
	fmt.Println(game.Moves())
	// Output:
	// move "1-2": the tube to pour into is full
	// <nil> red/blue red/blue
	// [1-3]
}

func ExampleSearch() {
	search, err := engine.NewSearch(twoColours(), engine.Options{Algorithm: engine.BFS})
	if err != nil {
		log.Fatal(err)
	}
	for !search.Done() {
		switch event := search.Step(); event.Kind {
		case engine.EventLayer:
			fmt.Println("layer", event.Layer)
		case engine.EventChild:
			fmt.Printf("  #%d leads to #%d: %s\n", event.Parent, event.ID, event.Verdict)
		}
	}
	// Output:
	// layer 0
	//   #0 leads to #1: new
	//   #0 leads to #2: new
	// layer 1
	//   #1 leads to #3: new
	//   #2 leads to #4: new
	// layer 2
	//   #3 leads to #5: goal
}

func ExampleExplore() {
	graph, err := engine.Explore(context.Background(), twoColours(), engine.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(graph.States, "states in layers", graph.Layers)
	// Output:
	// 6 states in layers [1 2 2 1]
}
