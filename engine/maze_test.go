package engine_test

import (
	"context"
	"fmt"
	"image"
	"iter"
	"log"

	"puzzlescope/engine"
)

// Maze is rows of walls (#) and floor.
type Maze []string

func (m Maze) steps(at image.Point) iter.Seq2[engine.Move, image.Point] {
	return func(yield func(engine.Move, image.Point) bool) {
		for i, step := range []image.Point{{0, -1}, {0, 1}, {-1, 0}, {1, 0}} {
			if to := at.Add(step); m[to.Y][to.X] != '#' && !yield(engine.Move("NSWE"[i]), to) {
				return
			}
		}
	}
}

func ExampleMaze() {
	maze, exit := Maze{
		"#######",
		"#.#...#",
		"#.#.#.#",
		"#...#.#",
		"#######",
	}, image.Pt(5, 3)
	start := engine.Puzzle[image.Point]{
		Successors: maze.steps,
		Goal:       exit.Eq,
		Heuristic:  func(at image.Point) int { return exit.X - at.X + exit.Y - at.Y },
		Admissible: true,
	}.At(image.Pt(1, 1))

	result, err := engine.Solve(context.Background(), start, engine.Options{Algorithm: engine.AStar})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Moves, result.Optimal)
	// Output: [S S E E N N E E S S] true
}
