package water_test

import (
	"fmt"
	"log"

	"puzzlescope/engine/water"
)

func ExampleNew() {
	tubes, err := water.New(3, [][]string{{"red", "blue", "blue"}, {"red", "blue"}, {"red"}})
	if err != nil {
		log.Fatal(err)
	}
	pour := water.Pour{From: 0, To: 1}
	fmt.Println(tubes.Amount(pour))
	fmt.Println(tubes.Apply(pour.Move()))
	// Output:
	// 1 <nil>
	// red blue/red blue blue/red <nil>
}
