package cli_test

import (
	"context"
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/internal/cli"
	"puzzlescope/levels/course"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
)

// teach runs a command line, and returns the screen that it opens and what it prints.
func teach(t *testing.T, line string) (start route.Start, out, errs string, status int) {
	var stdout, stderr strings.Builder
	env := cli.Env{
		In: strings.NewReader(""), Out: &stdout, Err: &stderr, Getenv: func(string) string { return "" },
		Play:    func(_ context.Context, config *host.Config) error { start = config.Start; return nil },
		Machine: new(cli.Machine),
	}
	status = cli.Run(t.Context(), env, strings.Fields(line))
	return start, stdout.String(), stderr.String(), status
}

func TestRaceLanes(t *testing.T) {
	start, _, errs, _ := teach(t, "race classic --symmetry full --algo bfs,astar:weight=2.5:heuristic=zero --algo iddfs:table=false:symmetry=none --at end")
	want := []engine.Options{
		{Algorithm: engine.BFS, Symmetry: engine.FullSymmetry},
		{Algorithm: engine.AStar, Symmetry: engine.FullSymmetry, Weight: 2.5, Heuristic: engine.Zero},
		{Algorithm: engine.IDDFS, Symmetry: engine.NoSymmetry, NoTable: true},
	}
	if race, _ := start.Screen.(route.Race); race.Tick != route.Finish || !reflect.DeepEqual(race.Lanes, want) {
		t.Errorf("opened %+v: %s", start, errs)
	}
}

func TestLessonByNameOrNumber(t *testing.T) {
	for _, line := range []string{"lesson seen --slide 4", "lesson 3 --slide 4"} {
		if start, _, errs, _ := teach(t, line); start.Screen != (route.Lesson{Name: "seen", Slide: 3}) {
			t.Errorf("%s opened %+v: %s", line, start, errs)
		}
	}
	if _, out, _, _ := teach(t, "lesson --list"); strings.Count(out, "\n") != len(course.Lessons()) {
		t.Errorf("the list is\n%s", out)
	}
}

func TestTeachingMistakesAreExplained(t *testing.T) {
	for line, want := range map[string]string{
		"race classic --algo bfs":                    "two to four lanes",
		"race classic --algo bfs,bfs,bfs,bfs,bfs":    "this has 5",
		"race classic --algo bfs,auto":               `lane 2 ("auto"): choose from bfs, dfs`,
		"race classic --algo bfs,":                   `lane 2 (""): choose from`,
		"race classic --algo bfs,astar:3":            "name=value",
		"race classic --algo bfs,astar:weight=0":     "above 0",
		"race classic --algo bfs,iddfs:table=maybe":  "true, false",
		"race classic --at -1":                       "number of a tick",
		"race classic --timeout 1s":                  "--max-states",
		"lesson nine":                                "choose from states, bfs",
		"lesson --slide 2":                           "name of a lesson",
		"solve classic --trace=everything":           "choose from layers, nodes",
		"solve classic --trace layers --algo bfs":    "--trace=layers",
		"solve classic --trace --profile --algo bfs": "choose one of",
	} {
		if _, out, errs, status := teach(t, line); status != 2 || out != "" || !strings.Contains(errs, want) {
			t.Errorf("%s: status %d, printed %q and %q", line, status, out, errs)
		}
	}
}

func TestTraceEndsInTheUsualResult(t *testing.T) {
	_, out, errs, status := teach(t, "solve water-2 variant-3 --json --trace=layers")
	var kinds []string
	for line := range strings.Lines(out) {
		var object struct{ Event, Status, Algorithm string }
		if err := json.Unmarshal([]byte(line), &object); err != nil {
			t.Fatal(err)
		}
		if object.Event != "layer" {
			kinds = append(kinds, object.Event+":"+object.Status+":"+object.Algorithm)
		}
	}
	const want = "start::astar done:solved: :solved:auto start::astar done:unsolvable: :unsolvable:auto"
	if got := strings.Join(kinds, " "); got != want || status != 1 || !strings.Contains(errs, "this is astar") {
		t.Errorf("status %d, lines %s, notes %q", status, got, errs)
	}
}

func TestTheTeachingPagePlansEveryLesson(t *testing.T) {
	page, err := os.ReadFile("../../docs/teaching.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, lesson := range course.Lessons() {
		if !strings.Contains(string(page), "`"+lesson.Name+"`") {
			t.Errorf("the plan leaves out %s", lesson.Name)
		}
	}
}
