package water

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"puzzlescope/engine"
)

var levels = flag.Int("levels", 400, "how many levels each property is tested on")

// shuffle deals so many units of each colour into tubes, with some to spare. They go
// into the first tubes unless they are to be spread.
func shuffle(random *rand.Rand, capacity int, counts []int, spare int, spread bool) *Position {
	var units []string
	for colour, n := range counts {
		units = append(units, slices.Repeat([]string{fmt.Sprint("c", colour)}, n)...)
	}
	random.Shuffle(len(units), func(i, j int) { units[i], units[j] = units[j], units[i] })
	tubes := make([][]string, (len(units)+capacity-1)/capacity+spare)
	for _, unit := range units {
		i := 0
		if spread {
			i = random.IntN(len(tubes))
		}
		for len(tubes[i]) == capacity {
			i = (i + 1) % len(tubes)
		}
		tubes[i] = append(tubes[i], unit)
	}
	p, _ := New(capacity, tubes)
	return p
}

// deal is a shuffle in which each colour fills a tube.
func deal(seed uint64, colours, capacity, spare int, rule engine.Rule) *Position {
	p := shuffle(rand.New(rand.NewPCG(seed, 0)), capacity, slices.Repeat([]int{capacity}, colours), spare, false)
	p.rule = rule
	return p
}

// solve also checks that the moves win.
func solve(t testing.TB, p *Position, o engine.Options) engine.Result {
	t.Helper()
	r, err := engine.Solve(t.Context(), p, o)
	frames, illegal := engine.Replay(p, r.Moves)
	if err != nil || illegal != nil || r.Status == engine.Solved && !frames[len(frames)-1].Solved() {
		t.Fatalf("%s in %v: %v, %v, %+v", p, p.capacities, err, illegal, r)
	}
	return r
}

// agree holds auto against plain BFS, and returns how that ended.
func agree(t *testing.T, p *Position) engine.Status {
	t.Helper()
	want := solve(t, p, engine.Options{Algorithm: engine.BFS, MaxStates: 30_000})
	if want.Status == engine.Limit {
		return want.Status
	}
	got := solve(t, p, engine.Options{})
	if got.Status != want.Status || len(got.Moves) != len(want.Moves) || got.Optimal != want.Optimal {
		t.Fatalf("%s in %v, %s: %+v, want %+v", p, p.capacities, p.rule, got, want)
	}
	return want.Status
}

// Tight levels are those in which a colour must give up its home.
func TestBallsAgreeWithBFS(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	statuses := map[engine.Status]int{}
	for range *levels {
		capacity, spare := 3+random.IntN(4), 1+random.IntN(2)
		counts := slices.Repeat([]int{capacity}, 3+random.IntN(5))
		if random.IntN(2) == 0 {
			for i := range counts {
				counts[i] -= random.IntN(capacity) * random.IntN(2)
			}
		}
		p := shuffle(random, capacity, counts, spare, random.IntN(2) == 0)
		p.rule = RuleBall
		statuses[agree(t, p)]++
	}
	if statuses[engine.Solved] < *levels/3 || statuses[engine.Unsolvable] < *levels/50 {
		t.Fatalf("too few levels of each kind to mean anything: %v", statuses)
	}
}

func TestWorkersChangeNothing(t *testing.T) {
	p := deal(1, 12, 5, 3, RuleBall)
	one, two := solve(t, p, engine.Options{Workers: 1}), solve(t, p, engine.Options{Workers: 2})
	one.Elapsed, two.Elapsed = 0, 0
	if !reflect.DeepEqual(one, two) || !one.Optimal || one.Stored < 15_000 {
		t.Errorf("one worker: %+v\ntwo: %+v", one, two)
	}
}

// Named A* shares no pruning with auto, and reaches levels that BFS does not.
func TestBallsAgreeWithAStarOnFullTubes(t *testing.T) {
	for seed := range uint64(*levels / 4) {
		p := deal(seed, 6+int(seed%3), 4+int(seed%2), 2, RuleBall)
		got, want := solve(t, p, engine.Options{}), solve(t, p, engine.Options{Algorithm: engine.AStar})
		if got.Status != want.Status || len(got.Moves) != len(want.Moves) {
			t.Fatalf("%s: %+v, want %+v", p, got, want)
		}
	}
}

// unevenShuffle has tubes of any height, and colours that fill up to three.
func unevenShuffle(random *rand.Rand) *Position {
	capacity := 2 + random.IntN(4)
	var units []string
	for colour := range 2 + random.IntN(4) {
		n := capacity * []int{1, 1, 1, 2, 2, 3}[random.IntN(6)]
		if random.IntN(4) == 0 {
			n -= random.IntN(capacity)
		}
		if len(units)+n <= 21 {
			units = append(units, slices.Repeat([]string{fmt.Sprint("c", colour)}, n)...)
		}
	}
	random.Shuffle(len(units), func(i, j int) { units[i], units[j] = units[j], units[i] })
	var capacities []int
	var tubes [][]string
	for spare, shortEvery := 1+random.IntN(2), 2+random.IntN(8); spare > 0; {
		room := capacity
		if len(tubes) > 0 && random.IntN(shortEvery) == 0 {
			room = 1 + random.IntN(capacity)
		}
		if len(units) == 0 {
			spare--
		}
		n := min(len(units), room-random.IntN(2)*random.IntN(2)*random.IntN(room))
		capacities, tubes, units = append(capacities, room), append(tubes, units[:n]), units[n:]
	}
	p, _ := New(capacities, tubes)
	if random.IntN(3) == 0 {
		p, _ = p.WithTubeOf(1 + random.IntN(2))
	}
	return p
}

func TestUnequalTubesAndLargeColoursAgreeWithBFS(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	statuses := map[engine.Status]int{}
	for range *levels / 2 {
		p := unevenShuffle(random)
		p.rule = RuleBall
		statuses[agree(t, p)]++
	}
	if statuses[engine.Solved] < *levels/4 || statuses[engine.Unsolvable] < *levels/200 {
		t.Fatalf("too few levels of each kind to mean anything: %v", statuses)
	}
}

func TestBallsAgreeWithAStarOnTwoTubesOfAColour(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 14))
	for i := range *levels / 8 {
		capacity := 3 + i%2
		p := shuffle(random, capacity, slices.Repeat([]int{2 * capacity}, 3+random.IntN(2)), 1+random.IntN(2), false)
		if i%3 == 0 {
			p, _ = p.WithTubeOf(1)
		}
		p.rule = RuleBall
		got, want := solve(t, p, engine.Options{}), solve(t, p, engine.Options{Algorithm: engine.AStar})
		if got.Status != want.Status || len(got.Moves) != len(want.Moves) || got.Optimal != want.Optimal {
			t.Fatalf("%s in %v: %+v, want %+v", p, p.capacities, got, want)
		}
	}
}

func TestADepthLimitIsNotTakenForNoSolution(t *testing.T) {
	p := read(t, "abab/baba/-/-", 4, 4, 4, 1)
	p.rule = RuleBall
	shortest := len(solve(t, p, engine.Options{Algorithm: engine.BFS}).Moves)
	for depth := 1; depth <= shortest; depth++ {
		r := solve(t, p, engine.Options{MaxDepth: depth})
		if r.Optimal != (depth == shortest) || r.Status == engine.Unsolvable || r.LowerBound > shortest {
			t.Errorf("to depth %d of %d: %+v", depth, shortest, r)
		}
	}
}

func TestLargeOddLevelsHaveASolutionEarly(t *testing.T) {
	short, _ := deal(1, 30, 4, 3, RuleBall).WithTubeOf(2)
	roomy := shuffle(rand.New(rand.NewPCG(1, 2)), 16, []int{160, 160}, 20, true) // its runs can be shared out in too many ways
	roomy.rule = RuleBall
	for _, p := range []*Position{short, roomy} {
		if r := solve(t, p, engine.Options{MaxStates: 50_000}); r.Status != engine.Solved {
			t.Errorf("%s: %+v", p, r)
		}
	}
}

func TestTimeLeftOverShortensTheEnding(t *testing.T) {
	p := deal(1, 26, 4, 3, RuleBall)
	stopped, persisted := solve(t, p, engine.Options{MaxMemory: 2 << 20}), solve(t, p, engine.Options{MaxMemory: 2 << 20, Persist: true})
	if stopped.Stop != engine.StopMemory || len(persisted.Moves) >= len(stopped.Moves) || persisted.LowerBound != stopped.LowerBound {
		t.Errorf("%+v, and with time to spare %+v", stopped, persisted)
	}
}
