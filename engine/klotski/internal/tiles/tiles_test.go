package tiles

import (
	"math"
	"math/rand/v2"
	"testing"

	"puzzlescope/engine/internal/packed"
)

func unlimited() *packed.Run {
	return &packed.Run{MaxDepth: math.MaxInt32, MaxStates: math.MaxInt32, MaxMemory: 1 << 30, Workers: 2, Continue: func() bool { return true }}
}

func goal(rows, cols int, home uint8) *Puzzle {
	p := &Puzzle{Rows: rows, Cols: cols, Home: home}
	for tile := range rows * cols {
		p.Tiles = append(p.Tiles, uint8(tile))
	}
	return p
}

func dealt(random *rand.Rand, rows, cols int) *Puzzle {
	p := goal(rows, cols, uint8(random.IntN(rows*cols)))
	for {
		random.Shuffle(len(p.Tiles), func(i, j int) { p.Tiles[i], p.Tiles[j] = p.Tiles[j], p.Tiles[i] })
		if p.Solvable() {
			return p
		}
	}
}

func wantSolved(t *testing.T, p *Puzzle, moves path) {
	t.Helper()
	blank := p.blank()
	for _, cell := range moves {
		if p.distance(blank, cell) != 1 {
			t.Fatalf("%v: the blank jumps from %d to %d", p, blank, cell)
		}
		blank = cell
	}
	if got := p.after(moves); string(got.Tiles) != string(goal(p.Rows, p.Cols, 0).Tiles) {
		t.Fatalf("%v ends as %v", p, got)
	}
}

// distances is plain breadth-first search from the goal.
func distances(p *Puzzle) (boards []*Puzzle, moves map[string]int) {
	boards, moves = []*Puzzle{p}, map[string]int{string(p.Tiles): 0}
	neighbours := newGrid(p.Rows, p.Cols)
	for i := 0; i < len(boards); i++ {
		for _, cell := range neighbours[boards[i].blank()] {
			if cell < 0 {
				continue
			}
			next := boards[i].after(path{uint8(cell)})
			if _, seen := moves[string(next.Tiles)]; !seen {
				boards, moves[string(next.Tiles)] = append(boards, next), moves[string(boards[i].Tiles)]+1
			}
		}
	}
	return boards, moves
}

func always() bool { return true }

// Each kind of pruning is held against plain BFS: the tables, their transpose, the
// automaton, and the sharing of a round among lanes with batches of any size.
func TestRoundsFindSolutionsOfTheShortestLengthAndNoneBelow(t *testing.T) {
	for _, r := range []recipe{{3, 3, 4, 7}, {3, 3, 1, 2}, {2, 2, 0, 2}, {2, 3, 0, 1}, {2, 4, 1, 3}, {4, 2, 7, 5}} {
		home := goal(r.rows, r.cols, r.home)
		boards, moves := distances(home)
		both := load(home, r.size, 1<<30, 2, always)
		a := newAutomaton(newGrid(r.rows, r.cols), 30_000)
		for i := len(boards) - 1; i > 0; i -= 1 + len(boards)/150 {
			p, want := boards[i], moves[string(boards[i].Tiles)]
			e := newExpander(p, a, both...)
			if !p.Solvable() || e.estimate() > want || (want-e.estimate())%2 != 0 {
				t.Fatalf("%v: estimated %d, but it takes %d", p, e.estimate(), want)
			}
			for length := e.estimate(); length <= want; length += 2 {
				round := newRound(e, length, float64(i%3)*30_000, 1<<(12+i%13))
				for !round.over() {
					round.advance(500, 2)
				}
				if (round.solution != nil) != (length == want) {
					t.Fatalf("%v takes %d moves, but the round of %d found %v", p, want, length, round.solution)
				}
				if length == want {
					wantSolved(t, p, round.solution)
				}
			}
		}
	}
}

func TestTheAutomatonKeepsAShortestWalkToEveryBoard(t *testing.T) {
	type end struct {
		board *Puzzle
		state uint32
	}
	for _, p := range []*Puzzle{goal(2, 3, 1), goal(4, 2, 0), goal(2, 4, 5)} {
		_, moves := distances(p)
		a := newAutomaton(newGrid(p.Rows, p.Cols), 20_000)
		reached, walks := map[string]bool{}, 0
		for depth, layer := 0, []end{{p, uint32(p.Home)}}; len(layer) > 0; depth++ {
			var next []end
			for _, e := range layer {
				if moves[string(e.board.Tiles)] < depth {
					continue
				}
				reached[string(e.board.Tiles)], walks = true, walks+1
				for _, step := range a[e.state].steps[:a[e.state].count] {
					next = append(next, end{e.board.after(path{step.cell()}), step.next()})
				}
			}
			layer = next
		}
		if len(reached) != len(moves) || walks > 2*len(moves) {
			t.Errorf("%v: %d shortest walks reach %d boards of %d", p, walks, len(reached), len(moves))
		}
	}
}

func TestPeelingSolvesAnySize(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 200 {
		p := dealt(random, 2+random.IntN(5), 2+random.IntN(5))
		if i == 0 {
			p = dealt(random, 16, 16)
		}
		wantSolved(t, p, peel(p))
	}
}

func TestBeamsSolveAnySizeAndBeatPeeling(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var beamed, peeled int
	for i := range 30 {
		p := dealt(random, 2+random.IntN(7), 2+random.IntN(7))
		p = p.relabelled(p.flips())
		s := scout{styles[i%len(styles)], 64, func(p *Puzzle) []*tables { return load(p, 2, 1<<30, 1, always) }, func(counts) bool { return true }}
		moves, _ := s.solve(p)
		wantSolved(t, p, moves)
		beamed, peeled = beamed+len(moves), peeled+len(peel(p))
	}
	if 3*beamed > 2*peeled {
		t.Errorf("%d moves in all, but peeling takes %d", beamed, peeled)
	}
}

// within returns a run that stops after some number of nodes.
func within(nodes int64) *packed.Run {
	run := unlimited()
	run.Continue = func() bool { return run.Generated < nodes }
	return run
}

func TestAStoppedSearchHasASolutionAndATrueBound(t *testing.T) {
	// The goal with rows and columns swapped takes 72 moves.
	p := goal(4, 4, 15)
	for cell := range p.Tiles {
		p.Tiles[cell] = p.turned(uint8(cell))
	}
	for _, c := range []struct {
		nodes int64
		most  int
	}{{0, 250}, {5000, 250}, {700_000, 78}} {
		run := within(c.nodes)
		moves := Solve(p, run)
		wantSolved(t, p, moves)
		if len(moves) > c.most || run.LowerBound > 72 {
			t.Errorf("after %d nodes: %d moves, bound %d", c.nodes, len(moves), run.LowerBound)
		}
	}
}

func TestARunThatPersistsGoesOnUntilItsLimit(t *testing.T) {
	p, brief := dealt(rand.New(rand.NewPCG(5, 6)), 7, 7), unlimited()
	brief.MaxMemory = 2 << 20
	first := Solve(p, brief)
	long := within(brief.Generated + 2_000_000)
	long.MaxMemory, long.Persist = brief.MaxMemory, true
	second := Solve(p, long)
	if long.Continue() || len(second) > len(first) || long.LowerBound < brief.LowerBound {
		t.Errorf("%d moves with %+v, then %d with %+v", len(first), brief, len(second), long)
	}
}

func TestCoresAndTheCacheChangeNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, p := range []*Puzzle{dealt(random, 4, 4), dealt(random, 3, 5), dealt(random, 6, 5)} {
		one, three := unlimited(), unlimited()
		one.Workers, one.MaxMemory, three.Workers, three.MaxMemory = 1, 4<<20, 3, 4<<20
		forget()
		if a, b := Solve(p, one), Solve(p, three); string(a) != string(b) || one.Generated != three.Generated || one.LowerBound != three.LowerBound {
			t.Errorf("%v: %v with %+v, but %v with %+v", p, a, one, b, three)
		}
	}
}

func TestTablesFitInTheirRoom(t *testing.T) {
	for _, r := range []recipe{{3, 3, 0, 4}, {4, 4, 5, 4}, {2, 8, 0, 5}, {2, 15, 3, 3}, {6, 3, 1, 4}, {5, 5, 12, 3}} {
		held, building := r.room()
		if built := r.build(1, always); built.memory > held || int64(16*built.patterns[0].length()) > building {
			t.Errorf("%v holds %d bytes, with room for %d and %d", r, built.memory, held, building)
		}
	}
}

func TestKorfsFirstFifteenPuzzle(t *testing.T) {
	p, run := &Puzzle{Rows: 4, Cols: 4, Tiles: []uint8{14, 13, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 4, 8, 10, 3}}, unlimited()
	moves := Solve(p, run)
	wantSolved(t, p, moves)
	if len(moves) != 57 || run.LowerBound != 57 {
		t.Fatalf("%d moves, bound %d; want 57", len(moves), run.LowerBound)
	}
}

func TestABuildThatIsStoppedLeavesNothingBehind(t *testing.T) {
	forget()
	r, calls := recipe{3, 4, 0, 5}, 0
	stop := func() bool { calls++; return calls < 5 }
	if r.buildOnce(2, stop) != nil || r.remember(nil) != nil {
		t.Fatal("half-built tables were kept")
	}
	if tables := r.buildOnce(2, always); tables == nil || r.buildOnce(2, stop) != tables {
		t.Fatal("the tables were not built once")
	}
}
