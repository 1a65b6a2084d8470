package timeline

import (
	"context"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"puzzlescope/engine"
	"puzzlescope/levels"
)

func builtin(t testing.TB, name string) engine.Position {
	t.Helper()
	level, ok := levels.Builtin(name)
	if !ok {
		t.Fatal("no level", name)
	}
	return level.Start
}

func open(t testing.TB, level string, o engine.Options) *Timeline {
	t.Helper()
	line, err := New(builtin(t, level), o)
	if err != nil {
		t.Fatal(err)
	}
	return line
}

func seek(line *Timeline, to Place, detail Detail) *Frame {
	frame, _ := line.Seek(context.Background(), At(to), detail, time.Hour, 0)
	return frame
}

func event(n int) Place { return Place{Stride: ByEvent, N: n} }

func end() Place { return Place{Stride: ToEnd} }

func named() []engine.Algorithm {
	return slices.DeleteFunc(engine.Algorithms(nil)[1:], func(a engine.Algorithm) bool { return a.Traits().BothEnds })
}

func TestCountsEqualSolve(t *testing.T) {
	settings := []engine.Options{
		{}, {Symmetry: engine.FullSymmetry}, {Heuristic: engine.Misplaced}, {Weight: 3}, {Bloom: true}, {PruneSplit: true},
		{Symmetry: engine.NoSymmetry, MaxStates: 500}, {NoTable: true, MaxDepth: 4},
	}
	for _, level := range []string{"water-2", "water-6", "klotski-2", "variant-3"} {
		for _, algorithm := range named() {
			for _, o := range settings {
				o.Algorithm = algorithm
				want, _ := engine.Solve(t.Context(), builtin(t, level), o)
				want.Elapsed = 0
				frame := seek(open(t, level, o), end(), Detail{})
				if !reflect.DeepEqual(frame.Result, want) || frame.Expanded != want.Expanded || frame.Stats.Generated != want.Generated {
					t.Errorf("%s %+v: the timeline ends with %+v, and Solve with %+v", level, o, frame.Result, want)
				}
			}
		}
	}
}

func TestLayersEqualExplore(t *testing.T) {
	for _, level := range []string{"water-6", "variant-3", "classic"} {
		for _, symmetry := range []engine.Symmetry{engine.SwapSymmetry, engine.FullSymmetry} {
			o := engine.Options{Algorithm: engine.BFS, Symmetry: symmetry}
			graph, _ := engine.Explore(t.Context(), builtin(t, level), o)
			frame := seek(open(t, level, o), end(), Detail{})
			var got []int
			for _, layer := range frame.Layers {
				got = append(got, layer.Done+layer.Queued)
			}
			want := graph.Layers
			if moves := len(frame.Result.Moves); moves > 0 { // BFS stops within the goal's layer
				got, want = got[:moves], want[:moves]
			}
			if !slices.Equal(got, want) {
				t.Errorf("%s, symmetry %s: layers %v, but Explore has %v", level, symmetry, got, want)
			}
		}
	}
}

// Jumps in any order, by any stride, must give what plain stepping gives.
func TestSeekingEqualsStepping(t *testing.T) {
	const events = 3*firstGap + 100
	for _, level := range []string{"water-12", "classic"} {
		for _, algorithm := range named() {
			for _, noTable := range []bool{false, true} {
				o := engine.Options{Algorithm: algorithm, NoTable: noTable, Bloom: true, MaxDepth: 60}
				t.Run(fmt.Sprint(level, algorithm, noTable), func(t *testing.T) {
					random, stepper := rand.New(rand.NewPCG(1, 2)), open(t, level, o)
					var frames []*Frame
					for stepper.head.N < events && !stepper.head.Done() {
						stepper.head.step()
						stepper.boards = nil
						if random.IntN(stepper.head.N/4+2) == 0 || stepper.head.N%firstGap < 2 || stepper.head.Done() {
							frames = append(frames, stepper.frame(Detail{}, nil))
						}
					}
					random.Shuffle(len(frames), func(i, j int) { frames[i], frames[j] = frames[j], frames[i] })
					line := open(t, level, o)
					for i, want := range frames {
						place := []Place{event(want.N), want.Here()}[i%2]
						if got := seek(line, place, Detail{}); !reflect.DeepEqual(got, want) {
							t.Fatalf("seeking to %v gives\n%+v\nbut %d steps give\n%+v", place, got, want.N, want)
						}
					}
				})
			}
		}
	}
}

func TestStridesGoBothWays(t *testing.T) {
	for _, algorithm := range named() {
		for _, stride := range []Stride{ByEvent, ByNode, ByLayer} {
			line := open(t, "water-3", engine.Options{Algorithm: algorithm})
			frame, stops := line.First(), []int(nil)
			for !frame.Done() {
				stops = append(stops, frame.N)
				if frame = seek(line, frame.Ahead(stride, 1), Detail{}); frame.N <= stops[len(stops)-1] {
					t.Fatalf("%s by %s: stuck at event %d", algorithm, stride, frame.N)
				}
			}
			for _, want := range slices.Backward(stops) {
				if frame = seek(line, frame.Behind(stride), Detail{}); frame.N != want {
					t.Fatalf("%s by %s: back to event %d, not %d", algorithm, stride, frame.N, want)
				}
			}
		}
	}
}

func TestSlicesAddUp(t *testing.T) {
	o := engine.Options{Algorithm: engine.BFS}
	line, target := open(t, "classic", o), Target{Place: event(9000), When: OnExpand}
	seeks, frame := 0, line.First()
	for over := false; !over; seeks++ {
		frame, over = line.Seek(t.Context(), target, Detail{}, -time.Second, 0)
	}
	want, _ := open(t, "classic", o).Seek(t.Context(), target, Detail{}, time.Hour, 0)
	if seeks < 2 || !reflect.DeepEqual(frame, want) {
		t.Errorf("%d slices came to event %d, and one to %d", seeks, frame.N, want.N)
	}
}

func TestCancelledSeekLeavesATimelineUsable(t *testing.T) {
	line := open(t, "classic", engine.Options{Algorithm: engine.BFS})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if frame, _ := line.Seek(ctx, At(end()), Detail{}, time.Hour, 0); frame != nil {
		t.Error("a cancelled seek gave a frame")
	}
	line.Shrink()
	if frame := seek(line, end(), Detail{}); len(frame.Result.Moves) != 81 {
		t.Errorf("then found %d moves", len(frame.Result.Moves))
	}
}

func TestMemoryIsBounded(t *testing.T) {
	for _, memory := range []int64{4 << 20, 24 << 20} {
		line := open(t, "classic", engine.Options{Algorithm: engine.BFS, NoTable: true})
		frame, over := line.Seek(t.Context(), At(end()), Detail{}, time.Hour, memory)
		if !over || frame.MemoryCap != memory || frame.Done() {
			t.Fatalf("within %d bytes: over %v, cap %d, done %v", memory, over, frame.MemoryCap, frame.Done())
		}
		back, _ := line.Seek(t.Context(), At(frame.Behind(ByEvent)), Detail{}, time.Hour, memory)
		kept := line.head.search.CloneBytes() + line.checkpoints.size()
		if follower := line.checkpoints.follower.search; follower != nil {
			kept += follower.CloneBytes()
		}
		// A search grows by blocks, and is stopped after the one that is too many.
		if back.N != frame.N-1 || kept > memory*5/4 {
			t.Errorf("within %d bytes: stepped back from %d to %d, holding %d", memory, frame.N, back.N, kept)
		}
	}
}

func TestClassicFitsTheLeastThatAServerGrants(t *testing.T) {
	frame, _ := open(t, "classic", engine.Options{Algorithm: engine.BFS}).Seek(t.Context(), At(end()), Detail{}, time.Hour, 4<<20)
	if !frame.Done() {
		t.Errorf("stopped at event %d", frame.N)
	}
}

func TestDetailsAgreeWithTheSearch(t *testing.T) {
	for _, algorithm := range named() {
		start, line := builtin(t, "klotski-3"), open(t, "klotski-3", engine.Options{Algorithm: algorithm})
		reached := func(moves []engine.Move) string {
			frames, _ := engine.Replay(start, moves)
			return frames[len(frames)-1].String()
		}
		for n := 0; n < 300; n += 7 {
			if f := seek(line, event(n), Detail{Part: TwinPart, Item: Last}); f.Twin.Position != nil {
				child := f.Children[f.Twin.Child]
				if same := reached(f.Twin.Moves) == child.Position.String(); same != (child.Verdict == engine.VerdictDuplicate) {
					t.Errorf("%s, event %d: a %s child is %s, and its twin %s", algorithm, n, child.Verdict, child.Position, f.Twin.Position)
				}
			}
			f := seek(line, event(n), Detail{Part: SheetPart, Layer: 2, Item: Last})
			if layer := f.Layers[f.Sheet.Layer]; f.Sheet.Count != layer.Done+layer.Queued {
				t.Errorf("%s, event %d: %d boards in a layer of %+v", algorithm, n, f.Sheet.Count, layer)
			}
			f = seek(line, event(n), Detail{Part: TrailPart})
			if f.Trail[0].ID != 0 || f.Trail[len(f.Trail)-1].Position.String() != f.Node.Position.String() {
				t.Errorf("%s, event %d: the trail does not join the start to the node", algorithm, n)
			}
		}
	}
}

func TestSurvey(t *testing.T) {
	level := builtin(t, "water-6")
	for _, c := range []struct {
		o    engine.Options
		over bool
	}{{engine.Options{}, false}, {engine.Options{Heuristic: engine.Zero}, false}, {engine.Options{Heuristic: engine.Misplaced}, true}, {engine.Options{Weight: 2}, true}} {
		survey, _ := NewSurvey(t.Context(), level, c.o)
		graph, _ := engine.Explore(t.Context(), level, c.o)
		if survey.States != graph.States || survey.Over > 0 != c.over || len(survey.Worst) != min(survey.Over, examples) {
			t.Errorf("%+v: %d of %d states overestimated, with %d examples", c.o, survey.Over, survey.States, len(survey.Worst))
		}
		for _, worst := range survey.Worst {
			result, _ := engine.Solve(t.Context(), worst.Position, engine.Options{Algorithm: engine.BFS})
			if len(result.Moves) != worst.Distance || survey.Excess(worst.H, worst.Distance) <= 0 {
				t.Errorf("%+v: %+v is solved in %d", c.o, worst, len(result.Moves))
			}
		}
	}
}

func TestTheFollowerIsJustBehindWhereverASeekEnds(t *testing.T) {
	for _, to := range []Place{end(), event(300_000), {Stride: ByNode, N: 20_000}} {
		line := open(t, "classic", engine.Options{Algorithm: engine.BFS, NoTable: true})
		frame := seekInSlices(line, to, 2*smallMemory)
		points := &line.checkpoints
		if behind := frame.N - points.latest(line.head.before(1)).N; behind > 2*points.lag {
			t.Errorf("at %v the last checkpoint is %d events back, with a lag of %d", to, behind, points.lag)
		}
	}
}

// seekInSlices seeks as the lab does.
func seekInSlices(line *Timeline, to Place, memory int64) (frame *Frame) {
	for over := false; !over; {
		frame, over = line.Seek(context.Background(), At(to), Detail{}, 120*time.Millisecond, memory)
	}
	return frame
}

// BenchmarkStepBack goes to a cap, and then holds the left arrow down.
func BenchmarkStepBack(b *testing.B) {
	for _, c := range []struct {
		level     string
		algorithm engine.Algorithm
	}{{"water-119", engine.BFS}, {"water-119", engine.IDDFS}, {"classic", engine.BFS}, {"classic", engine.AStar}, {"classic", engine.DFS}} {
		b.Run(c.level+"/"+string(c.algorithm), func(b *testing.B) {
			line := open(b, c.level, engine.Options{Algorithm: c.algorithm, Symmetry: engine.NoSymmetry})
			began := time.Now()
			frame := seekInSlices(line, end(), 0)
			toEnd, worst := time.Since(began), time.Duration(0)
			for b.Loop() {
				began = time.Now()
				frame = seekInSlices(line, frame.Behind(ByEvent), 0)
				worst = max(worst, time.Since(began))
			}
			b.ReportMetric(float64(frame.N), "events")
			b.ReportMetric(toEnd.Seconds(), "end-s")
			b.ReportMetric(worst.Seconds()*1000, "worst-ms")
		})
	}
}
