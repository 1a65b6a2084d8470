package klotski

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"puzzlescope/engine"
)

// race times auto, and plain BFS beside it.
func race(b *testing.B, p *Position) {
	for _, algorithm := range []engine.Algorithm{engine.Auto, engine.BFS} {
		b.Run(string(algorithm), func(b *testing.B) {
			var r engine.Result
			for b.Loop() {
				r, _ = engine.Solve(b.Context(), p, engine.Options{Algorithm: algorithm})
			}
			b.ReportMetric(float64(len(r.Moves)), "moves")
			b.ReportMetric(float64(r.Stored), "states")
			b.ReportMetric(float64(r.Memory>>20), "MiB")
		})
	}
}

func BenchmarkMasPuzzle(b *testing.B) {
	race(b, under(b, RuleMove, drawn("CCCAA/DDEEA/BFFGG/BBHHH/..I..", "...AA/...BA/...BB/...../.....")))
}

func BenchmarkBentPieces(b *testing.B) {
	race(b, under(b, RuleMove, drawn("AAbbc/Adeec/fdghh/ffijk/ll.j./#.m.#", "...../...../...../...AA/...A./.....")))
}

func BenchmarkTraffic(b *testing.B) {
	l := drawn("b.ccd./b.e.df/AAe.df/.ggg.h/.i.j.h/.i.jkk", "....../....../....AA/....../....../......")
	l.Lengthwise = true
	found, _ := engine.Hardest(b.Context(), under(b, RuleLine, l), engine.Options{})
	race(b, found.Hardest.(*Position))
}

func BenchmarkHardest(b *testing.B) {
	p := under(b, RuleMove, classic)
	for b.Loop() {
		_, _ = engine.Hardest(b.Context(), p, engine.Options{})
	}
}

// dealt returns solvable tiles in a random order.
func dealt(b *testing.B, random *rand.Rand, side int) *Position {
	for {
		p := under(b, RuleStep, numbered(side, random.Perm(side*side), inOrder(side*side)))
		if board, _ := asTiles(p.plan()); board.Solvable() {
			return p
		}
	}
}

// Run it once, with -benchtime 1x, to include the building of the tables.
func BenchmarkTiles(b *testing.B) {
	for _, c := range []struct{ side, boards int }{{4, 100}, {5, 3}, {8, 1}, {16, 1}} {
		b.Run(fmt.Sprintf("%d of %dx%d", c.boards, c.side, c.side), func(b *testing.B) {
			var moves, bound int
			for b.Loop() {
				random := rand.New(rand.NewPCG(1, 2))
				moves, bound = 0, 0
				for range c.boards {
					r, _ := engine.Solve(b.Context(), dealt(b, random, c.side), engine.Options{})
					moves, bound = moves+len(r.Moves), bound+r.LowerBound
				}
			}
			b.ReportMetric(float64(moves)/float64(c.boards), "moves")
			b.ReportMetric(float64(bound)/float64(c.boards), "bound")
		})
	}
}

func BenchmarkRoomy(b *testing.B) {
	for _, limit := range []time.Duration{100 * time.Millisecond, 2 * time.Second} {
		b.Run(limit.String(), func(b *testing.B) {
			var r engine.Result
			for b.Loop() {
				ctx, cancel := context.WithTimeout(b.Context(), limit)
				r, _ = engine.Solve(ctx, roomy(b, RuleMove), engine.Options{})
				cancel()
			}
			b.ReportMetric(float64(len(r.Moves)), "moves")
			b.ReportMetric(float64(r.LowerBound), "bound")
		})
	}
}
