package engine_test

import (
	"context"
	"reflect"
	"slices"
	"testing"

	"puzzlescope/engine"
)

func TestTheGraphIsNumberedAsBFSWhateverTheWorkers(t *testing.T) {
	for _, p := range []engine.Position{classic(t), deal(t, 6, 4, 3, 1)} {
		for _, o := range []engine.Options{{}, {MaxStates: 9000}, {MaxMemory: 1 << 20}, {MaxDepth: 9}} {
			o.Workers = 1
			want := must(engine.Explore(context.Background(), p, o))(t)
			o.Workers = 0
			got := must(engine.Explore(context.Background(), p, o))(t)
			got.Elapsed = want.Elapsed
			if !reflect.DeepEqual(got.Census, want.Census) || got.Farthest != want.Farthest || got.DeadEnds != want.DeadEnds {
				t.Fatalf("%+v: all cores give %+v, one %+v", o, got.Census, want.Census)
			}
			bfs := must(engine.NewSearch(p, engine.Options{Algorithm: engine.BFS}))(t)
			for !bfs.Done() && bfs.Len() < got.States {
				bfs.Step()
			}
			goals := 0
			for id := range engine.NodeID(got.States) {
				if !slices.Equal(got.Edges(id), want.Edges(id)) || int(id) < bfs.Len() && got.Parent(id) != bfs.Node(id).Parent {
					t.Fatalf("%+v: state %d differs", o, id)
				}
				if got.Goal(id) {
					goals++
				} else if got.Stop == "" {
					checkDistance(t, got, id)
				}
			}
			if goals != got.Goals {
				t.Errorf("%+v: %d goals, want %d", o, got.Goals, goals)
			}
		}
	}
}

// checkDistance holds a state that is no goal against its nearest successor.
func checkDistance(t *testing.T, g *engine.Graph, id engine.NodeID) {
	want := 0
	for _, next := range g.Edges(id) {
		if d, ok := g.Distance(next); ok && (want == 0 || d+1 < want) {
			want = d + 1
		}
	}
	if got, _ := g.Distance(id); got != want {
		t.Fatalf("state %d is at distance %d, want %d", id, got, want)
	}
}
