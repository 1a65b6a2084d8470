package engine_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/engine/water"
)

// TestMain seeds the property tests. -rapid.seed and -rapid.checks try others.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

type fataler interface{ Fatal(...any) }

// must returns a function that unwraps a value or ends the test.
func must[T any](value T, err error) func(fataler) T {
	return func(t fataler) T {
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// tubes reads "a b/b a/-".
func tubes(t fataler, capacity int, board string) *water.Position {
	var list [][]string
	for tube := range strings.SplitSeq(board, "/") {
		list = append(list, strings.Fields(strings.Trim(tube, "-")))
	}
	return must(water.New(capacity, list))(t)
}

// grid reads "BAAC/BAAC/...", whose hero A has its goal at a row and column from 1.
func grid(t fataler, board string, goalRow, goalCol int) *klotski.Position {
	rows := strings.Split(board, "/")
	l := klotski.Layout{Rows: len(rows), Cols: len(rows[0]), Targets: []klotski.Target{{Piece: 'A', Cell: klotski.Cell{Row: goalRow - 1, Col: goalCol - 1}}}}
	for row, line := range rows {
		for col, letter := range line {
			cell := klotski.Cell{Row: row, Col: col}
			switch i := slices.IndexFunc(l.Pieces, func(p klotski.Piece) bool { return p.Letter == letter }); {
			case letter == '#':
				l.Walls = append(l.Walls, cell)
			case i >= 0:
				l.Pieces[i].Height, l.Pieces[i].Width = row-l.Pieces[i].Row+1, col-l.Pieces[i].Col+1
			case letter != '.':
				l.Pieces = append(l.Pieces, klotski.Piece{Letter: letter, Cell: cell, Height: 1, Width: 1})
			}
		}
	}
	return must(klotski.New(l))(t)
}

const classicBoard = "BAAC/BAAC/DEEF/DGHF/I..J"

func classic(t fataler) *klotski.Position { return grid(t, classicBoard, 4, 2) }

// randomWater has uneven fills, unequal tubes, and colours that fill several tubes or none.
func randomWater(t *rapid.T, maxTubes int) engine.Position {
	capacity := rapid.IntRange(1, 5).Draw(t, "capacity")
	list := make([][]string, rapid.IntRange(2, maxTubes).Draw(t, "tubes"))
	room := capacity*len(list) - rapid.IntRange(1, 2*capacity).Draw(t, "air")
	var units []string
	for colour := 0; len(units) < room; colour++ {
		n := rapid.SampledFrom([]int{capacity, capacity, capacity, capacity, 2 * capacity, capacity + 1, max(1, capacity-1), 2}).Draw(t, "units")
		units = append(units, slices.Repeat([]string{fmt.Sprint("c", colour)}, min(n, room-len(units)))...)
	}
	even := rapid.Bool().Draw(t, "even")
	for _, unit := range rapid.Permutation(units).Draw(t, "order") {
		i := 0
		if !even {
			i = rapid.IntRange(0, len(list)-1).Draw(t, "tube")
		}
		for len(list[i]) == capacity {
			i = (i + 1) % len(list)
		}
		list[i] = append(list[i], unit)
	}
	capacities := slices.Repeat([]int{capacity}, len(list))
	if rapid.Bool().Draw(t, "unequal") {
		for i, tube := range list {
			capacities[i] = rapid.IntRange(max(1, len(tube)), capacity+1).Draw(t, "height")
		}
	}
	return must(water.New(capacities, list))(t)
}

// randomKlotski has walls, odd shapes, and goals anywhere.
func randomKlotski(t *rapid.T) engine.Position {
	l := klotski.Layout{Rows: rapid.IntRange(2, 4).Draw(t, "rows"), Cols: rapid.IntRange(2, 4).Draw(t, "cols"), Targets: []klotski.Target{{Piece: 'A'}}}
	place := func(letter rune, most int) klotski.Piece {
		p := klotski.Piece{Letter: letter, Height: rapid.IntRange(1, min(most, l.Rows)).Draw(t, "height"), Width: rapid.IntRange(1, min(most, l.Cols)).Draw(t, "width")}
		p.Cell = klotski.Cell{Row: rapid.IntRange(0, l.Rows-p.Height).Draw(t, "row"), Col: rapid.IntRange(0, l.Cols-p.Width).Draw(t, "col")}
		return p
	}
	hero := place('A', 2)
	l.Pieces = []klotski.Piece{hero}
	l.Targets[0].Cell = klotski.Cell{Row: l.Rows - hero.Height, Col: (l.Cols - hero.Width) / 2}
	if rapid.Bool().Draw(t, "off centre") {
		l.Targets[0].Cell = klotski.Cell{Row: rapid.IntRange(0, l.Rows-hero.Height).Draw(t, "goal row"), Col: rapid.IntRange(0, l.Cols-hero.Width).Draw(t, "goal col")}
	}
	keep := func(next klotski.Layout) {
		if _, err := klotski.New(next); err == nil {
			l = next
		}
	}
	for range rapid.IntRange(0, 2).Draw(t, "walls") {
		next, wall := l, place('#', 1).Cell
		next.Walls = append(slices.Clone(l.Walls), wall)
		if rapid.Bool().Draw(t, "both sides") {
			next.Walls = append(next.Walls, klotski.Cell{Row: wall.Row, Col: l.Cols - 1 - wall.Col})
		}
		keep(next)
	}
	for try := 0; try < 12 && len(l.Pieces) < 5; try++ {
		next := l
		next.Pieces = append(slices.Clone(l.Pieces), place('A'+rune(len(l.Pieces)), 3))
		keep(next)
	}
	return must(klotski.New(l))(t)
}

// randomLevel is small enough for the rule book to walk.
func randomLevel(t *rapid.T) engine.Position {
	var p engine.Position
	if rapid.Bool().Draw(t, "water") {
		p = randomWater(t, 5)
	} else {
		p = randomKlotski(t)
	}
	return must(p.WithRule(rapid.SampledFrom(p.Rules()).Draw(t, "rule")))(t)
}

// ruleBookWalk is breadth-first search with nothing packed and nothing merged. It
// returns the optimum, or -1, and the layers; it skips a level that is too big.
func ruleBookWalk(t *rapid.T, start engine.Position) (optimum int, layers []int) {
	seen := map[string]bool{start.String(): true}
	optimum = -1
	for layer := []engine.Position{start}; len(layer) > 0; {
		if len(seen) > 1500 {
			t.Skip("too big")
		}
		if optimum < 0 && slices.ContainsFunc(layer, engine.Position.Solved) {
			optimum = len(layers)
		}
		layers = append(layers, len(layer))
		var below []engine.Position
		for _, p := range layer {
			for _, move := range p.Moves() {
				if next := must(p.Apply(move))(t); !seen[next.String()] {
					seen[next.String()], below = true, append(below, next)
				}
			}
		}
		layer = below
	}
	return optimum, layers
}

// verify holds a result against the known optimum, which is -1 for none.
func verify(t fataler, p engine.Position, o engine.Options, r engine.Result, optimum int) {
	fail := func(why string) {
		t.Fatal(fmt.Sprintf("%s\n%s %s, optimum %d\n%+v\n%+v", why, p, p.Rule(), optimum, o, r))
	}
	if optimum < 0 {
		if r.Status != engine.Unsolvable {
			fail("want unsolvable")
		}
		return
	}
	frames, err := engine.Replay(p, r.Moves)
	switch {
	case r.Status != engine.Solved:
		fail("want solved")
	case err != nil || !frames[len(frames)-1].Solved():
		fail("the moves do not solve it")
	case r.LowerBound > optimum:
		fail("the lower bound is too high")
	case r.Optimal != (o.Optimal(nil) || optimum == 0):
		fail("wrong claim of optimality")
	case r.Optimal && (len(r.Moves) != optimum || r.LowerBound != optimum):
		fail("not the optimum")
	}
}
