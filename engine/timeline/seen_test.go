package timeline_test

import (
	"testing"
	"time"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels"
)

func TestTheSeenSetBeginsWithTheNextChildsTwin(t *testing.T) {
	for _, name := range []string{"water-3", "maze-marsh"} {
		for _, o := range []engine.Options{{Algorithm: engine.BFS}, {Algorithm: engine.AStar}, {Algorithm: engine.IDAStar, NoTable: true}} {
			level, _ := levels.Builtin(name)
			line, _ := timeline.New(level.Start, o)
			at := func(event int) *timeline.Frame {
				f, _ := line.Seek(t.Context(), timeline.At(timeline.Place{Stride: timeline.ByEvent, N: event}), timeline.Detail{Part: timeline.SeenPart}, time.Hour, 0)
				return f
			}
			for n := range 120 {
				seen, next := at(n).Seen, at(n+1).Event
				if next.Kind != engine.EventChild {
					continue
				}
				if timeline.HasTwin(engine.Child{Verdict: next.Verdict}) && seen.Boards[0].ID != next.ID {
					t.Fatalf("%s, %s, event %d: the twin is #%d, not #%d", name, o.Algorithm, n, next.ID, seen.Boards[0].ID)
				}
				if next.Verdict == engine.VerdictNew && (seen.Child.G != next.G || seen.Child.F != next.F) {
					t.Fatalf("%s, %s, event %d: foreseen %+v, but %+v", name, o.Algorithm, n, seen.Child, next.Node)
				}
			}
		}
	}
}
