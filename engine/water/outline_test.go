package water

import (
	"math/rand/v2"
	"slices"
	"testing"

	"puzzlescope/engine"
)

// oddShuffle is tight, and may have colours that fill less or more than one tube.
func oddShuffle(random *rand.Rand) *Position {
	capacity := 3 + random.IntN(3)
	counts := slices.Repeat([]int{capacity}, 4+random.IntN(6))
	for range random.IntN(3) {
		counts[random.IntN(len(counts))] = 1 + random.IntN(2*capacity)
	}
	return shuffle(random, capacity, counts, 1+random.IntN(2), random.IntN(2) == 0)
}

// leastWaste is the outline's optimum by a search with no pruning, or anyWaste.
func leastWaste(o *outline, known map[[4]uint64]int) int {
	var key [4]uint64
	copy(key[:], o.key)
	least, ok := known[key]
	if ok || o.left == 0 {
		return least
	}
	least = anyWaste
	lift := func(tube, waste int) {
		_, freed := o.advance(tube, tubeSet{}, false)
		least = min(least, waste+leastWaste(o, known))
		o.retreat(tube, freed)
	}
	open := func(tube, waste int) {
		_, c := o.top(tube)
		waste += c.openWaste()
		o.open(c)
		lift(tube, waste)
		o.free(c)
	}
	for tube := range o.tops {
		switch r, c := o.top(tube); {
		case r.bottom:
		case r.weight <= c.slack:
			lift(tube, 0)
		case o.empties > 0:
			open(tube, 0)
		default:
			for i := range o.colours {
				if donor := &o.colours[i]; donor.pure > 0 && donor.slack >= o.tubeful {
					waste := donor.freeWaste()
					o.free(donor)
					open(tube, waste)
					o.open(donor)
				}
			}
		}
	}
	known[key] = least
	return least
}

func TestPrunedProversFindTheLeastWaste(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range *levels / 4 {
		c := newCatalogue(oddShuffle(random))
		plain := newOutline(c)
		plain.load(c.start)
		want := leastWaste(plain, map[[4]uint64]int{})
		alone, common := newProver(c, unwatched(1<<40)), newProver(c, unwatched(1<<40))
		var two pair
		for _, budget := range []int{0, 1, 2, 3, anyWaste} {
			together := unknown
			for together == unknown {
				together = two.solve(common, budget)
			}
			got := alone.solve(c.start, budget)
			if (got == yes) != (want <= budget && want < anyWaste) || together != got || common.solve(c.start, budget) != got {
				t.Fatalf("%v, budget %d: %v alone and %v in a pair, but the least is %d", c.start, budget, got, together, want)
			}
		}
	}
}

func TestPoursAgreeWithBFS(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range *levels {
		agree(t, oddShuffle(random))
	}
}

func TestAFewColoursInManyTubesAreSolvedAtOnce(t *testing.T) {
	p := shuffle(rand.New(rand.NewPCG(9, 10)), 16, []int{63 * 16, 63 * 16}, 2, false)
	if r := solve(t, p, engine.Options{MaxStates: 1200}); r.Status != engine.Solved {
		t.Errorf("%s after %d states", r.Status, r.Stored)
	}
}
