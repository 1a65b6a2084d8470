package water

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"puzzlescope/engine"
)

// attempt gives auto some time for each of five shuffles, and reports how many it solves
// and proves.
func attempt(b *testing.B, size [3]int, rule engine.Rule, limit time.Duration) {
	b.Run(fmt.Sprintf("%dx%d+%d", size[0], size[1], size[2]), func(b *testing.B) {
		var solved, proven float64
		for b.Loop() {
			for seed := range uint64(5) {
				ctx, cancel := context.WithTimeout(b.Context(), limit)
				r, _ := engine.Solve(ctx, deal(seed, size[0], size[1], size[2], rule), engine.Options{})
				cancel()
				if r.Status == engine.Solved {
					solved++
				}
				if r.Optimal {
					proven++
				}
			}
		}
		b.ReportMetric(solved/float64(b.N), "solved")
		b.ReportMetric(proven/float64(b.N), "proven")
	})
}

func BenchmarkHugePours(b *testing.B) {
	for _, size := range [][3]int{{30, 6, 4}, {40, 4, 3}, {50, 4, 4}, {100, 4, 7}} {
		attempt(b, size, RulePour, 2*time.Second)
	}
}

func BenchmarkHugeBalls(b *testing.B) {
	for _, size := range [][3]int{{14, 6, 3}, {16, 5, 3}, {22, 4, 3}} {
		attempt(b, size, RuleBall, 2*time.Second)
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

// BenchmarkTwoColours finds a first solution for 128 tubes of 16.
func BenchmarkTwoColours(b *testing.B) {
	p := shuffle(rand.New(rand.NewPCG(1, 2)), 16, []int{63 * 16, 63 * 16}, 2, false)
	for b.Loop() {
		if engine.Winnable(b.Context(), p, engine.Options{}) != engine.Solved {
			b.Fatal("no solution")
		}
	}
}
