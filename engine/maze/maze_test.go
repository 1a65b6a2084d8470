package maze

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"puzzlescope/engine"
)

func randomGrid(dice *rand.Rand, rows, cols, goals int, ground []int8) Grid {
	g := Grid{Cols: cols, Cells: make([]int8, rows*cols)}
	for i := range g.Cells {
		g.Cells[i] = ground[dice.IntN(len(ground))]
	}
	marked := dice.Perm(rows * cols)[:min(1+goals, rows*cols)]
	for _, cell := range marked {
		g.Cells[cell] = 1
	}
	g.Start, g.Goals = marked[0], marked[1:]
	return g
}

// dijkstra is the textbook's, and uses nothing of the rule book. It returns -1 if there is no way.
func dijkstra[S comparable](start S, goal func(S) bool, next func(S) map[S]int) int {
	open, done := map[S]int{start: 0}, map[S]bool{}
	for len(open) > 0 {
		s := slices.MinFunc(slices.Collect(maps.Keys(open)), func(a, b S) int { return open[a] - open[b] })
		if goal(s) {
			return open[s]
		}
		done[s] = true
		for to, cost := range next(s) {
			if known, ok := open[to]; !done[to] && (!ok || open[s]+cost < known) {
				open[to] = open[s] + cost
			}
		}
		delete(open, s)
	}
	return -1
}

func cheapestWalk(g Grid) int {
	type walker struct{ row, col, visited int }
	won := func(w walker) bool { return w.visited == 1<<len(g.Goals)-1 }
	return dijkstra(walker{g.Start / g.Cols, g.Start % g.Cols, 0}, won, func(w walker) map[walker]int {
		next := map[walker]int{}
		for _, step := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			to := walker{w.row + step[0], w.col + step[1], w.visited}
			cell := to.row*g.Cols + to.col
			if to.row >= 0 && to.row < g.Rows() && to.col >= 0 && to.col < g.Cols && g.Cells[cell] != Wall {
				if i := slices.Index(g.Goals, cell); i >= 0 {
					to.visited |= 1 << i
				}
				next[to] = int(g.Cells[cell])
			}
		}
		return next
	})
}

func cheapestDrive(g Graph, from int) int {
	return dijkstra(from, func(place int) bool { return slices.Contains(g.Goals, place) }, func(place int) map[int]int {
		next := map[int]int{}
		for _, r := range g.Roads {
			if r.From == place {
				next[r.To] = r.Cost
			} else if r.To == place && !r.OneWay {
				next[r.From] = r.Cost
			}
		}
		return next
	})
}

// checkSearches holds every algorithm, with every heuristic, to the cost of a cheapest way.
func checkSearches(t *rapid.T, p *Position, want int) {
	for _, algorithm := range engine.Algorithms(p) {
		for _, h := range engine.HeuristicsOf(p) {
			o := engine.Options{Algorithm: algorithm, Heuristic: h}
			r, err := engine.Solve(context.Background(), p, o)
			if err != nil || (r.Status == engine.Unsolvable) != (want < 0) {
				t.Fatalf("%s, %s: %s (%v), want cost %d", algorithm, h, r.Status, err, want)
			}
			if want < 0 {
				continue
			}
			frames, err := engine.Replay(p, r.Moves)
			if err != nil || slices.IndexFunc(frames, engine.Position.Solved) != len(r.Moves) {
				t.Fatalf("%s, %s: %v does not end at the goal (%v)", algorithm, h, r.Moves, err)
			}
			if r.Optimal && r.Cost != want || o.Optimal(p) && !r.Optimal || r.LowerBound > want {
				t.Fatalf("%s, %s: cost %d, optimal %v, bound %d; want %d", algorithm, h, r.Cost, r.Optimal, r.LowerBound, want)
			}
		}
	}
	g, _ := engine.Explore(context.Background(), p, engine.Options{})
	if distance, ok := g.Distance(0); ok != (want >= 0) || ok && distance != want {
		t.Fatalf("exploring gives %d, want %d", distance, want)
	}
}

func TestMazesAgreeWithDijkstra(t *testing.T) {
	grounds := [][]int8{{1, 1, 1, Wall}, {1, 1, 1, 2, 5, 9, Wall}, {0, 0, 1, 3, Wall}}
	rapid.Check(t, func(t *rapid.T) {
		dice := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		g := randomGrid(dice, 2+dice.IntN(6), 1+dice.IntN(7), 1+dice.IntN(4), grounds[dice.IntN(len(grounds))])
		p, err := NewMaze(g)
		if err != nil {
			t.Fatal(err)
		}
		checkSearches(t, p, cheapestWalk(g))
	})
}

func TestManyGoalsAgreeWithUniformCost(t *testing.T) {
	for seed := range uint64(40) {
		p, _ := NewMaze(randomGrid(rand.New(rand.NewPCG(seed, 1)), 9, 9, 9, []int8{1, 1, 1, 0, 4, 9, Wall}))
		fast, _ := engine.Solve(t.Context(), p, engine.Options{})
		plain, _ := engine.Solve(t.Context(), p, engine.Options{Algorithm: engine.UCS})
		if fast.Status != plain.Status || fast.Cost != plain.Cost || fast.Optimal != plain.Optimal {
			t.Errorf("seed %d: auto says %s at %d, and ucs %s at %d", seed, fast.Status, fast.Cost, plain.Status, plain.Cost)
		}
	}
}

func TestGraphsAgreeWithDijkstra(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		dice := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		places, mostH := 2+dice.IntN(8), 1+dice.IntN(12)
		g := Graph{Goals: []int{1 + dice.IntN(places-1), 1 + dice.IntN(places-1)}}
		for from := range places {
			g.Places = append(g.Places, Place{fmt.Sprint("place ", from), dice.IntN(mostH)})
			for to := range from {
				if ends := dice.Perm(2); dice.IntN(2) == 0 {
					g.Roads = append(g.Roads, Road{[]int{from, to}[ends[0]], []int{from, to}[ends[1]], dice.IntN(10), dice.IntN(3) == 0})
				}
			}
		}
		for _, goal := range g.Goals {
			g.Places[goal].H = dice.IntN(8) / 7
		}
		p, err := NewGraph(g)
		if err != nil {
			t.Fatal(err)
		}
		var over []Overestimate
		for i, place := range g.Places {
			if distance := cheapestDrive(g, i); distance >= 0 && place.H > distance {
				over = append(over, Overestimate{place, distance})
			}
		}
		if !slices.Equal(p.Overestimates(), over) || engine.Bound.Admissible(p) != (over == nil) {
			t.Fatalf("the overestimates are %v, want %v", p.Overestimates(), over)
		}
		checkSearches(t, p, cheapestDrive(g, 0))
	})
}

func TestLimitsHoldForAuto(t *testing.T) {
	// The straight way is short and dear, and the way round is long and cheap.
	p, _ := NewMaze(Grid{Cols: 3, Cells: []int8{1, 9, 1, 1, 1, 1}, Goals: []int{2}})
	if r, _ := engine.Solve(t.Context(), p, engine.Options{MaxDepth: 2}); r.Cost != 10 || r.Optimal {
		t.Errorf("within 2 moves: cost %d, optimal %v", r.Cost, r.Optimal)
	}
	big, _ := NewMaze(Grid{Cols: 100, Cells: slices.Repeat([]int8{1}, 10_000), Goals: []int{9999}})
	if r, _ := engine.Solve(t.Context(), big, engine.Options{MaxStates: 50}); r.Status != engine.Limit || r.Stop != engine.StopStates {
		t.Errorf("within 50 states: %s, %s", r.Status, r.Stop)
	}
}

func BenchmarkSolve256(b *testing.B) {
	for _, goals := range []int{1, 20} {
		g := randomGrid(rand.New(rand.NewPCG(3, 0)), MaxSide, MaxSide, goals, []int8{1, 1, 1, 1, 1, 1, 2, 5, 9, Wall})
		if last := len(g.Cells) - 1; goals == 1 {
			g.Start, g.Goals, g.Cells[0], g.Cells[last] = 0, []int{last}, 1, 1
			g.Cells[1], g.Cells[last-1] = 1, 1
		}
		b.Run(fmt.Sprint(goals, " goals"), func(b *testing.B) {
			for b.Loop() {
				p, _ := NewMaze(g)
				if r, _ := engine.Solve(b.Context(), p, engine.Options{}); !r.Optimal {
					b.Fatal(r.Status)
				}
			}
		})
	}
}
