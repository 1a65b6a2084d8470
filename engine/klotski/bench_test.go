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
func dealt(b *testing.B, random *rand.Rand, rows, cols int) *Position {
	for {
		p := under(b, RuleStep, numbered(cols, random.Perm(rows*cols), inOrder(rows*cols)))
		if board, _ := asTiles(p.plan()); board.Solvable() {
			return p
		}
	}
}

// Run it once, with -benchtime 1x, to include the building of the tables.
func BenchmarkTiles(b *testing.B) {
	for _, c := range []struct{ rows, cols, boards int }{{4, 4, 100}, {4, 5, 3}, {5, 5, 3}, {8, 8, 1}, {16, 16, 1}} {
		b.Run(fmt.Sprintf("%d of %dx%d", c.boards, c.rows, c.cols), func(b *testing.B) {
			var moves, bound int
			for b.Loop() {
				random := rand.New(rand.NewPCG(1, 2))
				moves, bound = 0, 0
				for range c.boards {
					r, _ := engine.Solve(b.Context(), dealt(b, random, c.rows, c.cols), engine.Options{})
					moves, bound = moves+len(r.Moves), bound+r.LowerBound
				}
			}
			b.ReportMetric(float64(moves)/float64(c.boards), "moves")
			b.ReportMetric(float64(bound)/float64(c.boards), "bound")
		})
	}
}

// No 15-puzzle needs more than this one's 80 moves.
func BenchmarkTilesAtTheirWorst(b *testing.B) {
	p := under(b, RuleStep, numbered(4, []int{0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1}, inOrder(16)))
	for b.Loop() {
		if r, _ := engine.Solve(b.Context(), p, engine.Options{}); !r.Optimal || len(r.Moves) != 80 {
			b.Fatalf("%+v", r)
		}
	}
}

// BenchmarkUnproven shows how solutions improve with time.
func BenchmarkUnproven(b *testing.B) {
	for _, c := range []struct {
		name  string
		level *Position
	}{
		{"half-empty 8x8", roomy(b, RuleMove)},
		{"crowded 6x6", under(b, RuleMove, crowded)},
		{"cars 9x9", hardCars(b, 1, 9, 14, 30)},
		{"cars 12x12", hardCars(b, 2, 12, 15, 30)},
	} {
		for _, limit := range []time.Duration{100 * time.Millisecond, 2 * time.Second} {
			b.Run(c.name+"/"+limit.String(), func(b *testing.B) {
				var r engine.Result
				for b.Loop() {
					ctx, cancel := context.WithTimeout(b.Context(), limit)
					r, _ = engine.Solve(ctx, c.level, engine.Options{})
					cancel()
				}
				b.ReportMetric(float64(len(r.Moves)), "moves")
				b.ReportMetric(float64(r.LowerBound), "bound")
			})
		}
	}
}
