package student_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/internal/student"
	"puzzlescope/internal/student/studenttest"
	"puzzlescope/levels"
	"puzzlescope/levels/explain"
)

var patient = student.Limits{Time: time.Minute}

func spaceOf(t *testing.T, name string) (engine.Position, *student.Space) {
	t.Helper()
	level, ok := levels.Builtin(name)
	if !ok {
		t.Fatal("there is no", name)
	}
	space, err := student.NewSpace(level.Start)
	if err != nil {
		t.Fatal(err)
	}
	return level.Start, space
}

func program(t *testing.T, oldNew ...string) *student.Program {
	t.Helper()
	return studenttest.Program(t, studenttest.Folder(t, oldNew...))
}

func TestTheEnginePlaysBackWhatTheProgramDid(t *testing.T) {
	for _, c := range []struct {
		name, level string
		task        student.Task
		outcome     string
		oldNew      []string
	}{
		{"bfs", "water-3", student.BFS, "length 7, maybe not", nil},
		{"astar", "board-1", student.AStar, "length 15, maybe not", nil},
		{"unsolvable", "variant-3", student.BFS, "there is no solution", nil},
		{"a stack", "klotski-1", student.BFS, "maybe not the shortest", []string{"popleft", "pop"}},
		{"repeats", "klotski-1", student.BFS, "length 2", []string{"child not in seen", "True"}},
		{"greedy", "board-1", student.AStar, "maybe not the shortest", []string{"g + h(after)", "h(after)", "if node in closed: continue", ""}},
		{"gives up", "water-3", student.BFS, "do not show that", []string{"while frontier:", "while len(seen) < 9:"}},
		{"does not win", "water-3", student.BFS, "do not win", []string{"return path\n", "return path[1:]\n"}},
		{"crashes", "water-3", student.BFS, "ZeroDivisionError", []string{"seen.add(child)", "seen.add(child); 1 / (9 - len(seen))"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			start, space := spaceOf(t, c.level)
			run, err := program(t, c.oldNew...).Record(t.Context(), c.task, space, patient)
			o := engine.Options{Algorithm: engine.Algorithm("student-" + c.task), Student: space.ForEngine("")}
			o.Student.Searches[o.Algorithm] = space.Recording(run, err)
			search, err := engine.NewSearch(start, o)
			if err != nil {
				t.Fatal(err)
			}
			var expanded []*student.State
			for !search.Done() {
				search = search.Clone()
				next := search.Frontier(1)
				event := search.Step()
				if slices.ContainsFunc(search.Layers(), func(l engine.Layer) bool { return l.Queued < 0 || l.Done < 0 }) {
					t.Fatalf("the layers are %v", search.Layers())
				}
				if event.Kind != engine.EventExpand {
					continue
				}
				_, position := search.Path(event.ID)
				state := space.Find(position)
				if !slices.Contains(expanded, state) && next[0].ID != event.ID {
					t.Fatalf("#%d was at the front, and #%d was expanded", next[0].ID, event.ID)
				}
				expanded = append(expanded, state)
			}
			if len(expanded) == 0 || !slices.Equal(expanded, run.Expanded) {
				t.Errorf("its %d expansions are not the program's %d", len(expanded), len(run.Expanded))
			}
			result := search.Result()
			if outcome := explain.Outcome(i18n.English, start, o, result); result.Optimal || !strings.Contains(outcome, c.outcome) {
				t.Errorf("got %q, want %q", outcome, c.outcome)
			}
			path, err := engine.Replay(start, result.Moves)
			if result.Status == engine.Solved && (err != nil || !path[len(path)-1].Solved() || len(result.Moves) != len(run.Moves)) {
				t.Errorf("%v does not stand for %v: %v", result.Moves, run.Moves, err)
			}
			other, _ := spaceOf(t, "water-1")
			if _, err := engine.NewSearch(other, o); err == nil {
				t.Error("it was played back on another level")
			}
		})
	}
}

func TestAStudentsHeuristicProvesOnlyIfItIsAdmissible(t *testing.T) {
	start, space := spaceOf(t, "water-3")
	if err := space.Complete(t.Context()); err != nil {
		t.Fatal(err)
	}
	for factor, want := range map[string]bool{"0.5": true, "3": false} {
		h, admissible, err := program(t, "return runs - colours", "return (runs - colours) * "+factor).Measure(t.Context(), space, patient)
		if err != nil {
			t.Fatal(err)
		}
		o := engine.Options{Algorithm: engine.AStar, Heuristic: engine.StudentHeuristic, Student: space.ForEngine("")}
		o.Student.Heuristics[engine.StudentHeuristic], o.Student.Admissible = h, admissible
		result, err := engine.Solve(t.Context(), start, o)
		if err != nil || result.Status != engine.Solved || result.Optimal != want {
			t.Errorf("times %s: got %+v, %v", factor, result, err)
		}
		graph, err := engine.Explore(t.Context(), start, o)
		if err != nil || graph.States != len(space.States) || graph.Estimate(0) != h(start) || h(start) == 0 {
			t.Errorf("times %s: the survey does not use it: %v", factor, err)
		}
	}
}

// The grader's verdicts on A* rest on this.
func TestASpaceIsTheEnginesAndItsHeuristicIsConsistent(t *testing.T) {
	for _, name := range []string{"water-6", "ball-2", "tall-1", "board-1", "board-2", "variant-3", "klotski-1"} {
		start, space := spaceOf(t, name)
		graph, err := engine.Explore(t.Context(), start, engine.Options{})
		if err != nil || space.Complete(t.Context()) != nil || graph.States != len(space.States) {
			t.Fatalf("%s has %d states: %v", name, len(space.States), err)
		}
		for id, position := range graph.Positions() {
			state := space.Find(position)
			distance, solvable := graph.Distance(id)
			if solvable && state.Distance != distance || !solvable && state.Distance != student.Lost || (state.H == 0) != state.Goal {
				t.Fatalf("%s: %+v is %d from a goal", name, state, distance)
			}
			for _, next := range space.Successors(state) {
				if state.H > next.State.H+1 {
					t.Fatalf("%s: h falls from %d to %d at %s", name, state.H, next.State.H, position)
				}
			}
		}
	}
}
