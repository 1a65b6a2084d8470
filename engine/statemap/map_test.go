package statemap_test

import (
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"puzzlescope/engine"
	"puzzlescope/engine/statemap"
	"puzzlescope/levels"
)

func build(t testing.TB, name string, o engine.Options) *statemap.Map {
	t.Helper()
	level, ok := levels.Builtin(name)
	if !ok {
		var err error
		if level, _, err = levels.Read(strings.NewReader(name), levels.ReadOptions{}); err != nil {
			t.Fatal(err)
		}
	}
	m, err := statemap.Build(t.Context(), level.Start, o)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// fit is the correlation of distances in the picture with distances in moves.
func fit(m *statemap.Map) float64 {
	var moves, apart []float64
	for from := statemap.State(0); int(from) < m.Len(); from += statemap.State(m.Len()/12 + 1) {
		depth, queue := map[statemap.State]float64{from: 0}, []statemap.State{from}
		for i := 0; i < len(queue); i++ {
			a, b := m.Points[from], m.Points[queue[i]]
			moves, apart = append(moves, depth[queue[i]]), append(apart, math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
			for _, next := range m.From(queue[i]) {
				if _, seen := depth[next]; !seen {
					depth[next], queue = depth[queue[i]]+1, append(queue, next)
				}
			}
		}
	}
	return stat.Correlation(moves, apart, nil)
}

func TestALandscapeFollowsTrueDistances(t *testing.T) {
	for name, states := range map[string]int{"classic": 25955, "pennant": 1398} {
		m := build(t, name, engine.Options{})
		if m.Flow || m.Len() != states || fit(m) < 0.8 {
			t.Errorf("%s: flow %v, %d states, correlation %.2f", name, m.Flow, m.Len(), fit(m))
		}
	}
	if a, b := build(t, "pennant", engine.Options{}), build(t, "pennant", engine.Options{}); !slices.Equal(a.Points, b.Points) {
		t.Error("two layouts of one level differ")
	}
}

func TestATangleKeepsItsDistancesFromTheStart(t *testing.T) {
	m := build(t, "game: klotski\n4 7 2 1\n3 0 5 6\n", engine.Options{})
	for s := range statemap.State(m.Len()) {
		a, b := m.Points[0], m.Points[s]
		if apart := math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)); m.Depth(s) < 8 && math.Abs(apart-float64(m.Depth(s))) > 0.51 {
			t.Fatalf("a state %d moves from the start is drawn %.1f from it", m.Depth(s), apart)
		}
	}
}

func TestTinySpacesHavePlaces(t *testing.T) {
	for board, states := range map[string]int{"AB\nCD": 1, "A.\n##": 2, "A..\n###": 3, "A.\n..": 4} {
		m := build(t, "game: klotski\nhero: A\ngoal: 1 2\n"+board, engine.Options{})
		places := map[statemap.Point]bool{}
		for _, p := range m.Points {
			places[p] = !math.IsNaN(float64(p.X + p.Y))
		}
		if m.Len() != states || len(places) != states || !places[m.Points[0]] {
			t.Errorf("%q has the places %v, want %d", board, m.Points, states)
		}
	}
}

const losable = "game: water\nred blue green\ngreen red blue\nblue red green\n-\n"

func TestAFlowSetsLostStatesApart(t *testing.T) {
	m := build(t, losable, engine.Options{})
	if !m.Flow || m.Lost == 0 || len(m.Goals) != 1 {
		t.Fatalf("flow %v, %d lost, goals %v", m.Flow, m.Lost, m.Goals)
	}
	for s := range statemap.State(m.Len()) {
		moves, position := m.Path(s)
		lost := engine.Winnable(t.Context(), position, engine.Options{}) == engine.Unsolvable
		if at := m.Points[s]; lost != (at.Y > 0) || math.Abs(float64(at.X)-float64(len(moves))) > 0.5 {
			t.Errorf("%v, lost %v after %d moves, is at %v", position, lost, len(moves), at)
		}
		positions, _ := engine.Replay(m.Start, moves)
		last, _ := engine.LastWinnable(t.Context(), positions, engine.Options{})
		if trail := m.Trail(moves); trail[len(trail)-1] != s || lost && m.LosingMove(trail) != last+1 || !lost && m.LosingMove(trail) != 0 {
			t.Errorf("%v: trail %v, losing move %d, last winnable %d", moves, trail, m.LosingMove(trail), last)
		}
	}
}

func TestCoverageMarksTheStateOfEveryNode(t *testing.T) {
	for _, name := range []string{"klotski-1", "water-5", losable} {
		for _, symmetry := range []engine.Symmetry{engine.SwapSymmetry, engine.FullSymmetry} {
			m := build(t, name, engine.Options{Symmetry: symmetry})
			for _, algorithm := range []engine.Algorithm{engine.BFS, engine.DFS, engine.AStar} {
				s, _ := engine.NewSearch(m.Start, engine.Options{Algorithm: algorithm, Symmetry: symmetry})
				for range 30 {
					s.Step()
				}
				status := func(id engine.NodeID) statemap.Status {
					return map[bool]statemap.Status{true: statemap.Done, false: statemap.Frontier}[s.IsExpanded(id)]
				}
				c := m.Cover(s, s.Current(), status)
				for id := range engine.NodeID(s.Len()) {
					moves, _ := s.Path(id)
					trail := m.Trail(moves)
					if state := trail[len(moves)]; c.Of(state) != status(id) || id > 0 && c.Edge(trail[len(moves)-1], state) != statemap.InTree {
						t.Fatalf("%s, %s: node %d is marked %v", name, algorithm, id, c.Of(state))
					}
					if id == s.Current() && !slices.Equal(c.Path, trail) {
						t.Errorf("%s, %s: path %v, want %v", name, algorithm, c.Path, trail)
					}
				}
				if unseen := len(slices.DeleteFunc(c.Status, func(s statemap.Status) bool { return s != statemap.Unseen })); unseen != m.Len()-s.Len() {
					t.Errorf("%s, %s: %d of %d unseen with %d nodes", name, algorithm, unseen, m.Len(), s.Len())
				}
			}
		}
	}
}

func TestAPartOfASpaceClaimsNothingAboutTheRest(t *testing.T) {
	for name, flow := range map[string]bool{"classic": false, "water-12": true} {
		m := build(t, name, engine.Options{MaxStates: 300})
		if m.Stop != engine.StopStates || m.Len() != 300 || m.Flow != flow || m.IsLost(299) {
			t.Errorf("%s: stop %q, %d states, flow %v", name, m.Stop, m.Len(), m.Flow)
		}
		s, _ := engine.NewSearch(m.Start, engine.Options{Algorithm: engine.BFS})
		for s.Len() < 400 {
			s.Step()
		}
		if c := m.Cover(s, 399, func(engine.NodeID) statemap.Status { return statemap.Done }); c.Outside != 100 || slices.Contains(c.Path, statemap.Nowhere) {
			t.Errorf("%s: %d nodes outside, path %v", name, c.Outside, c.Path)
		}
	}
}

func BenchmarkClassic(b *testing.B) {
	var m *statemap.Map
	for b.Loop() {
		m = build(b, "classic", engine.Options{})
	}
	b.ReportMetric(fit(m), "correlation")
}

func BenchmarkAMillionStates(b *testing.B) {
	for _, name := range []string{"classic", "water-119"} {
		b.Run(name, func(b *testing.B) {
			var m *statemap.Map
			for b.Loop() {
				m = build(b, name, engine.Options{Symmetry: engine.NoSymmetry})
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(m.Len()), "states")
			b.ReportMetric(float64(memory.Sys>>20), "peak-MiB")
		})
	}
}
