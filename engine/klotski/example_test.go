package klotski_test

import (
	"fmt"
	"log"

	"puzzlescope/engine/klotski"
)

func ExampleNew() {
	board, err := klotski.New(klotski.Layout{
		Rows: 2, Cols: 3,
		Pieces: []klotski.Piece{
			{Letter: 'A', Height: 1, Width: 2},
			{Letter: 'B', Cell: klotski.Cell{Row: 1, Col: 1}, Height: 1, Width: 1},
		},
		Targets: []klotski.Target{{Piece: 'A', Cell: klotski.Cell{Row: 1}}},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(board, board.Moves())
	fmt.Println(board.Apply("A-d"))
	fmt.Println(board.Apply("B-ru"))
	// Output:
	// AA./.B. [A-r B-l B-r B-ru]
	// <nil> move "A-d": it overlaps another piece
	// AAB/... <nil>
}
