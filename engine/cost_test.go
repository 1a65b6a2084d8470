package engine_test

import (
	"iter"
	"math"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"puzzlescope/engine"
)

type road struct{ to, cost int }

// roads lists the one-way roads from each place. The last place is the goal.
type roads [][]road

// randomRoads may be free, run side by side, or lead in a circle.
func randomRoads(t *rapid.T) roads {
	r := make(roads, rapid.IntRange(2, 8).Draw(t, "places"))
	scale := rapid.SampledFrom([]int{1, 10_000_019}).Draw(t, "scale")
	for from := range r {
		for range rapid.IntRange(0, 4).Draw(t, "roads") {
			cost := scale*rapid.IntRange(0, 9).Draw(t, "cost") + rapid.IntRange(0, 1).Draw(t, "toll")
			r[from] = append(r[from], road{rapid.IntRange(0, len(r)-1).Draw(t, "to"), cost})
		}
	}
	return r
}

const noWay = math.MaxInt32

// distances is Bellman and Ford's algorithm.
func (r roads) distances() []int {
	distances := make([]int, len(r))
	for place := range len(r) - 1 {
		distances[place] = noWay
	}
	for range r {
		for from := range r {
			for _, way := range r[from] {
				if distances[way.to] != noWay {
					distances[from] = min(distances[from], way.cost+distances[way.to])
				}
			}
		}
	}
	return distances
}

// puzzle has a heuristic that is admissible, and seldom consistent.
func (r roads) puzzle(t *rapid.T) engine.Puzzle[int] {
	h := r.distances()
	for place := range h {
		h[place] = rapid.IntRange(0, min(h[place], 100_000)).Draw(t, "h")
	}
	return engine.Puzzle[int]{
		Successors: func(from int) iter.Seq2[engine.Move, int] {
			return func(yield func(engine.Move, int) bool) {
				for i, way := range r[from] {
					if !yield(engine.Move(strconv.Itoa(i)), way.to) {
						return
					}
				}
			}
		},
		Cost:       func(from int, move engine.Move) int { return r[from][move[0]-'0'].cost },
		Goal:       func(place int) bool { return place == len(r)-1 },
		Heuristic:  func(place int) int { return h[place] },
		Admissible: true,
	}
}

func TestOnlyACheapestSolutionIsCalledOptimal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := randomRoads(t)
		puzzle, cheapest := r.puzzle(t), r.distances()[0]
		p := puzzle.At(0)
		for _, algorithm := range engine.Algorithms(p) {
			for maxDepth := range 4 {
				o := engine.Options{Algorithm: algorithm, MaxDepth: maxDepth, NoTable: algorithm.Traits().Frontier == engine.Stack && rapid.Bool().Draw(t, "no table")}
				got := solve(t, p, o)
				frames, cost := must(engine.Replay(p, got.Moves))(t), 0
				for i, move := range got.Moves {
					cost += puzzle.Cost(puzzle.State(frames[i]), move)
				}
				solved, byCost := got.Status == engine.Solved, algorithm == engine.Auto || algorithm.Traits().ByCost
				switch {
				case got.Cost != cost || solved != frames[len(frames)-1].Solved() || maxDepth > 0 && len(got.Moves) > maxDepth:
					t.Fatalf("%+v: the moves cost %d: %+v", o, cost, got)
				case got.LowerBound > cheapest || got.Optimal && cost != cheapest || got.Status == engine.Unsolvable && cheapest != noWay:
					t.Fatalf("%+v claims too much, for the cheapest is %d: %+v", o, cheapest, got)
				case maxDepth == 0 && (solved != (cheapest != noWay) || solved && byCost && !got.Optimal):
					t.Fatalf("%+v claims too little, for the cheapest is %d: %+v", o, cheapest, got)
				}
			}
		}
	})
}

func TestEventsKeepDepthAndCostApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := randomRoads(t).puzzle(t).At(0)
		for _, algorithm := range engine.Algorithms(p)[1:] {
			s := must(engine.NewSearch(p, engine.Options{Algorithm: algorithm}))(t)
			for ; !s.Done(); s = s.Clone() {
				e := s.Step()
				if listed := len(s.Frontier(100)); listed != s.Waiting() && !s.Done() {
					t.Fatalf("%s lists %d of %d waiting", algorithm, listed, s.Waiting())
				}
				if e.Kind != engine.EventChild {
					continue
				}
				_, from := s.Path(e.Parent)
				for _, child := range s.Children() {
					if parent := s.Node(e.Parent); child.Depth != parent.Depth+1 || child.G != parent.G+engine.Cost(from, child.Move) {
						t.Fatalf("%s: %+v is a child of %+v", algorithm, child, parent)
					}
				}
			}
		}
	})
}

func TestExploreMeasuresByCost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := randomRoads(t)
		puzzle, want := r.puzzle(t), r.distances()
		g, deadEnds := must(engine.Explore(t.Context(), puzzle.At(0), engine.Options{}))(t), 0
		for id, p := range g.Positions() {
			got, ok := g.Distance(id)
			if !ok {
				got = noWay
				deadEnds++
			}
			byEdges := noWay
			for _, to := range g.Edges(id) {
				if rest, ok := g.Distance(to); ok {
					byEdges = min(byEdges, g.EdgeCost(id, to)+rest)
				}
			}
			if place := puzzle.State(p); got != want[place] || !p.Solved() && byEdges != got {
				t.Fatalf("place %d is %d from the goal, not %d or %d", place, want[place], got, byEdges)
			}
		}
		if g.DeadEnds != deadEnds {
			t.Fatalf("%d dead ends, not %d", deadEnds, g.DeadEnds)
		}
	})
}
