package engine_test

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
)

// versus runs the engine and the textbook solver on the same work.
func versus(b *testing.B, ours, theirs func()) {
	b.Run("engine", func(b *testing.B) { repeat(b, ours) })
	b.Run("textbook", func(b *testing.B) { repeat(b, theirs) })
}

func repeat(b *testing.B, work func()) {
	for b.Loop() {
		work()
	}
}

func BenchmarkClassic(b *testing.B) {
	p := classic(b)
	versus(b, func() { solve(b, p, engine.Options{}) }, func() { textbookKlotski(p).bfs(false) })
}

func BenchmarkClassicByAlgorithm(b *testing.B) {
	p := classic(b)
	for _, algorithm := range engine.Algorithms(p)[1:] {
		b.Run(string(algorithm), func(b *testing.B) {
			for b.Loop() {
				solve(b, p, engine.Options{Algorithm: algorithm, Symmetry: engine.FullSymmetry})
			}
		})
	}
}

// BenchmarkRuleBook is BFS with and without the packed form.
func BenchmarkRuleBook(b *testing.B) {
	p, o := deal(b, 7, 4, 2, 1), engine.Options{Algorithm: engine.BFS}
	b.Run("packed", func(b *testing.B) { repeat(b, func() { solve(b, p, o) }) })
	b.Run("plain", func(b *testing.B) { repeat(b, func() { solve(b, sortedTubes{bare{p}}, o) }) })
}

// BenchmarkLargeWater solves ten shuffles of 25 colours with 3 empty tubes.
func BenchmarkLargeWater(b *testing.B) {
	each := func(work func(*water.Position)) func() {
		return func() {
			for seed := range uint64(10) {
				work(deal(b, 25, 4, 3, seed))
			}
		}
	}
	versus(b, each(func(p *water.Position) { solve(b, p, engine.Options{}) }), each(func(p *water.Position) { textbookWater(p).astar() }))
}

// BenchmarkFourteenTubes reports the median and the slowest of 101 shuffles.
func BenchmarkFourteenTubes(b *testing.B) {
	times := make([]time.Duration, 101)
	for b.Loop() {
		for seed := range times {
			times[seed] += solve(b, deal(b, 12, 4, 2, uint64(seed)), engine.Options{}).Elapsed
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1e3/float64(b.N), "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1e3/float64(b.N), "slowest-ms")
}

func BenchmarkExplore(b *testing.B) {
	walls, colours := grid(b, "AABC#/AABCD/EFFGD/EHI../#JK.#", 4, 3), deal(b, 9, 4, 3, 1)
	explore := func(p engine.Position) func() {
		return func() { must(engine.Explore(context.Background(), p, engine.Options{}))(b) }
	}
	count := func(p engine.Position) func() {
		return func() { must(engine.TakeCensus(context.Background(), p, engine.Options{}))(b) }
	}
	b.Run("klotski", func(b *testing.B) { versus(b, explore(walls), func() { textbookKlotski(walls).bfs(true) }) })
	b.Run("klotski/count", func(b *testing.B) { repeat(b, count(walls)) })
	b.Run("water", func(b *testing.B) { versus(b, explore(colours), func() { textbookWater(colours).bfs(true) }) })
	b.Run("water/count", func(b *testing.B) { repeat(b, count(colours)) })
}

// BenchmarkBFSScale stores so many states of a 15-tube level. Its memory is all
// that was allocated, garbage included, so the peak cannot be higher.
func BenchmarkBFSScale(b *testing.B) {
	p := deal(b, 11, 4, 4, 1)
	for _, millions := range []int{1, 10} {
		b.Run(fmt.Sprint(millions, "M"), func(b *testing.B) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			for b.Loop() {
				if r := solve(b, p, engine.Options{Algorithm: engine.BFS, MaxStates: millions * 1e6}); r.Stop != engine.StopStates {
					b.Fatalf("the level is too small: %+v", r)
				}
			}
			runtime.ReadMemStats(&after)
			b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/float64(b.N)/(1<<20), "MiB")
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*millions)/1e6, "ns/state")
		})
	}
}

// BenchmarkStep is one event of a stepped search.
func BenchmarkStep(b *testing.B) {
	for _, p := range []engine.Position{classic(b), deal(b, 9, 4, 3, 1)} {
		for _, algorithm := range []engine.Algorithm{engine.BFS, engine.IDDFS} {
			b.Run(string(p.Game())+"/"+string(algorithm), func(b *testing.B) {
				var s *engine.Search
				for b.Loop() {
					if s == nil || s.Done() {
						s = must(engine.NewSearch(p, engine.Options{Algorithm: algorithm, MaxStates: 100_000}))(b)
					}
					s.Step()
				}
			})
		}
	}
}
