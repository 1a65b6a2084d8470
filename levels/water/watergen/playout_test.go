package watergen

import (
	"strings"
	"testing"

	"puzzlescope/engine/water"
	"puzzlescope/levels/gen"
)

func TestPlayCountsWinsAndPours(t *testing.T) {
	for _, c := range []struct {
		tubes  string
		want   Record
		effort int
	}{
		{"aabb/bbaa/", Record{Games: 10, Wins: 10, Pours: 30}, 3},
		// The one pour there is leads to a dead end.
		{"ccab/acb", Record{Games: 10, Wins: 0, Pours: 10}, 20},
	} {
		var tubes [][]string
		for tube := range strings.SplitSeq(c.tubes, "/") {
			tubes = append(tubes, strings.Split(tube, ""))
		}
		p, _ := water.New(4, tubes)
		if got := Play(p, 10); got != c.want || got.Effort() != c.effort {
			t.Errorf("%s: got %+v with effort %d", c.tubes, got, got.Effort())
		}
	}
}

func TestStirringGivesAMixedSolvableLevel(t *testing.T) {
	for seed := range gen.Dice(10) {
		job := &gen.Job{Dice: seed}
		p, err := stir(t.Context(), job, Size{Colours: 2 + int(seed), Capacity: 4, Empty: 1})
		if err != nil {
			t.Fatal(err)
		}
		if ok, _ := job.Solvable(t.Context(), p); !ok {
			t.Errorf("%s has no solution", p)
		}
		for i := range p.Len() {
			if glanceAt(p.Tube(i)).run == p.Capacity() {
				t.Errorf("%s has a finished tube", p)
			}
		}
	}
}
