package water

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"puzzlescope/engine"
)

// BenchmarkHuge gives auto a million states for each of five shuffles of each size.
func BenchmarkHuge(b *testing.B) {
	for _, size := range []struct {
		rule                     engine.Rule
		colours, capacity, spare int
	}{
		{RulePour, 30, 6, 4}, {RulePour, 40, 4, 3}, {RulePour, 50, 4, 4},
		{RuleBall, 12, 5, 3}, {RuleBall, 16, 5, 3}, {RuleBall, 22, 4, 3},
	} {
		b.Run(fmt.Sprintf("%s/%dx%d+%d", size.rule, size.colours, size.capacity, size.spare), func(b *testing.B) {
			totals := map[string]int{}
			for b.Loop() {
				for seed := range uint64(5) {
					r := solve(b, deal(seed, size.colours, size.capacity, size.spare, size.rule), engine.Options{MaxStates: 1e6})
					if r.Status == engine.Solved {
						totals["solved"]++
						totals["proven"] += 1 - min(1, len(r.Moves)-r.LowerBound)
						totals["gap"] += len(r.Moves) - r.LowerBound
					}
				}
			}
			for unit, total := range totals {
				b.ReportMetric(float64(total)/float64(b.N), unit)
			}
		})
	}
}

// BenchmarkPhone proves one of a hundred shuffles of the largest usual size.
func BenchmarkPhone(b *testing.B) {
	for _, rule := range []engine.Rule{RulePour, RuleBall} {
		b.Run(string(rule), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				solve(b, deal(seed%100, 12, 4, 2, rule), engine.Options{})
			}
		})
		b.Run(string(rule)+"/extra", func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				p, _ := deal(seed%100, 12, 4, 2, rule).WithTubeOf(1)
				solve(b, p, engine.Options{})
			}
		})
	}
}

// BenchmarkOddBalls gives auto four million states for each of five shuffles of each kind.
func BenchmarkOddBalls(b *testing.B) {
	for _, size := range []struct{ colours, capacity, tubesEach, short int }{
		{12, 5, 1, 1}, {14, 5, 1, 2}, {8, 4, 2, 0}, {6, 5, 2, 0}, {10, 4, 2, 0},
	} {
		b.Run(fmt.Sprintf("%dx%d/tubes=%d/short=%d", size.colours, size.capacity, size.tubesEach, size.short), func(b *testing.B) {
			proven := 0
			for b.Loop() {
				for seed := range uint64(5) {
					counts := slices.Repeat([]int{size.capacity * size.tubesEach}, size.colours)
					p := shuffle(rand.New(rand.NewPCG(seed, 0)), size.capacity, counts, 2, false)
					if size.short > 0 {
						p, _ = p.WithTubeOf(size.short)
					}
					p.rule = RuleBall
					if r := solve(b, p, engine.Options{MaxStates: 4e6}); r.Optimal || r.Status == engine.Unsolvable {
						proven++
					}
				}
			}
			b.ReportMetric(float64(proven)/float64(b.N), "proven")
		})
	}
}

// BenchmarkTwoColours finds a first solution for 128 tubes of 16.
func BenchmarkTwoColours(b *testing.B) {
	p := shuffle(rand.New(rand.NewPCG(1, 2)), 16, []int{63 * 16, 63 * 16}, 2, false)
	for b.Loop() {
		if engine.Winnable(b.Context(), p, engine.Options{}) != engine.Solved {
			b.Fatal("no solution")
		}
	}
}
