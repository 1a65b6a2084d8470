package review_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/engine/review"
	"puzzlescope/engine/review/reviewtest"
	"puzzlescope/levels"
)

func level(t testing.TB, name string) engine.Position {
	t.Helper()
	l, ok := levels.Builtin(name)
	if !ok {
		t.Fatalf("no level is called %s", name)
	}
	return l.Start
}

func play(t testing.TB, start engine.Position, moves []engine.Move) review.Game {
	t.Helper()
	g, err := review.NewGame(start, moves)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestDistancesAndCountsAgreeWithPlainSearch(t *testing.T) {
	seen := map[review.Verdict]bool{}
	for _, name := range []string{"water-3", "water-9", "water-20", "ball-2", "uneven-3", "klotski-2", "traffic-2", "bent-2", "numbers-1", "zou-tou-wu-lu"} {
		start := level(t, name)
		truth := reviewtest.Search(start)
		for seed := range uint64(4) {
			j := review.New(start, engine.Options{})
			if seed%2 == 1 {
				j.NeverExplore()
			}
			g := reviewed(t.Context(), j, play(t, start, reviewtest.Wander(rand.New(rand.NewPCG(seed, 1)), start, 20)))
			for i, p := range g.Positions {
				if g.ToGo[i] != truth.Distance(p) {
					t.Fatalf("%s: %s is %+v from the goal, want %+v", name, p, g.ToGo[i], truth.Distance(p))
				}
				checkFork(t, j, truth, p)
				if line, ok := j.Line(t.Context(), p); ok != g.ToGo[i].Winnable || ok && (len(line) != g.ToGo[i].Cost || !play(t, p, line).Positions[len(line)].Solved()) {
					t.Fatalf("%s: the line from %s is %v", name, p, line)
				}
				if i > 0 {
					seen[g.Choice(i-1).Verdict()] = true
				}
			}
		}
	}
	if len(seen) != 4 || seen[review.Unknown] {
		t.Errorf("the verdicts were %v", seen)
	}
}

func checkFork(t *testing.T, j *review.Judge, truth reviewtest.Truth, p engine.Position) {
	t.Helper()
	f := j.Fork(t.Context(), p)
	best, bestProven := f.Best()
	losing, losingProven := f.Losing()
	if got, want := [3]int{len(f.Choices), best, losing}, truth.Counts(p); got != want || !bestProven || !losingProven {
		t.Fatalf("%s: choices, best and losing are %v, want %v", p, got, want)
	}
	for _, c := range f.Choices {
		if c.After != truth.Distance(c.Position) {
			t.Fatalf("%s after %s is %+v, want %+v", p, c.Move, c.After, truth.Distance(c.Position))
		}
	}
}

func TestDistancesGoByCost(t *testing.T) {
	for _, name := range []string{"maze-marsh", "maze-corners", "roads", "roads-overestimate"} {
		start := level(t, name)
		for seed := range uint64(4) {
			j := review.New(start, engine.Options{})
			if seed%2 == 1 {
				j.NeverExplore()
			}
			g := reviewed(t.Context(), j, play(t, start, reviewtest.Wander(rand.New(rand.NewPCG(seed, 1)), start, 15)))
			for i, p := range g.Positions {
				cheapest, _ := engine.Solve(t.Context(), p, engine.Options{Algorithm: engine.UCS})
				line, _ := j.Line(t.Context(), p)
				if g.ToGo[i].Cost != cheapest.Cost || engine.Cost(p, line...) != cheapest.Cost {
					t.Fatalf("%s: %s is %+v from the goal by %v, want %d", name, p, g.ToGo[i], line, cheapest.Cost)
				}
				if i > 0 && g.Choice(i-1).Extra() != engine.Cost(g.Positions[i-1], g.Moves[i-1])+cheapest.Cost-g.ToGo[i-1].Cost {
					t.Fatalf("%s: move %d of %v wastes %d", name, i, g.Moves, g.Choice(i-1).Extra())
				}
			}
		}
	}
}

func TestALimitGivesNotKnown(t *testing.T) {
	start := level(t, "classic")
	g := play(t, start, start.Moves()[:1])
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	roomy := review.New(start, engine.Options{})
	for _, got := range []review.Game{reviewed(ended, roomy, g), reviewed(t.Context(), review.New(start, engine.Options{MaxStates: 100}), g)} {
		if slices.ContainsFunc(got.ToGo, review.Distance.Known) || got.Choice(0).Verdict() != review.Unknown {
			t.Errorf("at a limit the distances are %+v", got.ToGo)
		}
	}
	if _, proven := roomy.Fork(ended, start).Best(); proven {
		t.Error("a count is proven with no search")
	}
	if got := roomy.Distance(t.Context(), start); got.Cost != 81 {
		t.Errorf("with more time, the start is %+v from the goal", got)
	}
}

// BenchmarkReview judges every move of a game, and every other move along it.
func BenchmarkReview(b *testing.B) {
	for name, moves := range map[string]int{"classic": 200, "water-120": 60} {
		start := level(b, name)
		g := play(b, start, reviewtest.Wander(rand.New(rand.NewPCG(1, 1)), start, moves))
		if name != "classic" { // where wandering soon loses, and leaves nothing to find out
			shortest, _ := engine.Solve(b.Context(), start, engine.Options{})
			g = play(b, start, shortest.Moves)
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				j := review.New(start, engine.Options{})
				for _, p := range reviewed(b.Context(), j, g).Positions {
					j.Fork(b.Context(), p)
				}
			}
		})
	}
}

// reviewed returns a game with every distance that the limits allow.
func reviewed(ctx context.Context, j *review.Judge, g review.Game) review.Game {
	for further := range j.Reviewing(ctx, g) {
		g = further
	}
	return g
}
