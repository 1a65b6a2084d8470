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

func TestTablesNeverOverestimateAndProofsAreShortest(t *testing.T) {
	for _, r := range []recipe{{3, 3, 4, 6}, {2, 2, 0, 2}, {2, 4, 1, 3}, {4, 2, 7, 5}} {
		boards, moves := distances(goal(r.rows, r.cols, r.home))
		tables := r.build(unlimited())
		for i := len(boards) - 1; i > 0; i -= 1 + len(boards)/100 {
			p, want := boards[i], moves[string(boards[i].Tiles)]
			s := &solver{Run: unlimited(), puzzle: p}
			proof := s.begin(tables)
			proof.last = int64(i%2) * 5000 // half of the rounds are shared out
			if !p.Solvable() || s.LowerBound > want {
				t.Fatalf("%v: estimated %d, but it takes %d", p, s.LowerBound, want)
			}
			s.prove(proof, math.Inf(1))
			wantSolved(t, p, s.best)
			if len(s.best) != want {
				t.Fatalf("%v: %d moves, want %d", p, len(s.best), want)
			}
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
	for range 30 {
		p := dealt(random, 2+random.IntN(7), 2+random.IntN(7))
		p = p.relabelled(p.flips())
		s := &solver{Run: unlimited(), puzzle: p, best: peel(p)}
		moves, _ := s.shrink(p, nil, 64)
		wantSolved(t, p, moves)
		beamed, peeled = beamed+len(moves), peeled+len(s.best)
	}
	if beamed >= peeled {
		t.Errorf("%d moves in all, but peeling takes %d", beamed, peeled)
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
	r, run, calls := recipe{3, 4, 0, 5}, unlimited(), 0
	run.Continue = func() bool { calls++; return calls < 5 }
	if r.load(run) != nil || r.remember(nil) != nil {
		t.Fatal("half-built tables were kept")
	}
	if tables := r.load(unlimited()); tables == nil || r.load(run) != tables || tables.memory > r.room(1) {
		t.Fatal("the tables were not built once, within their room")
	}
}
