package lab_test

import (
	"context"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"puzzlescope/internal/cli"
	"puzzlescope/internal/student/studenttest"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/screentest"
)

// openHomework runs a command line with a student's folder.
func openHomework(t *testing.T, line, dir string) *screentest.Game {
	t.Helper()
	var config host.Config
	var complaint strings.Builder
	env := cli.Env{
		In: strings.NewReader(""), Out: io.Discard, Err: &complaint, Getenv: func(string) string { return "" }, Machine: &cli.Machine{},
		Play: func(_ context.Context, c *host.Config) error { config.Start = c.Start; return nil },
	}
	if cli.Run(t.Context(), env, append(strings.Fields(line), "--timeout", "1m", "--unconfined", "--student", dir)) != 0 {
		t.Fatalf("%s: %s", line, &complaint)
	}
	return screentest.Start(t, config)
}

func TestAStudentsSearchBesideOurs(t *testing.T) {
	dir := studenttest.Folder(t, "popleft", "pop")
	g := openHomework(t, "lab water-2 --at node:3", dir)
	g.Expect("Your BFS", "Node #3", "Expansion 3 took a state at depth 2")
	g.Reject("seen-set")
	if got := command(g); !strings.Contains(got, "--student ") || !strings.Contains(got, "--algo student-bfs") {
		t.Errorf("it reopens with %q", got)
	}
	g.Press("a")
	g.Expect("Node #2", "queue.pop_front")
	g.Press("A", "m")
	g.Expect("Node #3", "This is a recording")
	g.Press("end")
	g.Expect("maybe not the shortest")
	g.Press("home")
	g.Expect("Only the start")

	g = openHomework(t, "race water-3 --at end", dir)
	g.Expect("Your BFS", "Your A*", "too long")
	if n := strings.Count(g.Text(), "KiB"); n != 2 {
		t.Errorf("%d lanes claim bytes, but only our two have any", n)
	}
	g = openHomework(t, "lab water-3 --view heuristic", dir)
	g.Expect("your heuristic", "never overestimates on this level")
}

func TestAnyKeysOnAStudentsSearch(t *testing.T) {
	dir := studenttest.Folder(t, "child not in seen", "len(path) < 3", "return runs - colours", "return math.inf if runs > 6 else runs")
	keys := strings.Fields("right left down up pgdown pgup home end 1 2 3 4 5 6 7 a A h w m d p M enter tab")
	for _, line := range []string{"lab klotski-1", "map water-2 --algo astar --at 0", "lab water-2 --heuristic student", "race water-2"} {
		g, dice := openHomework(t, line, dir), rand.New(rand.NewPCG(1, 2))
		for range 80 {
			g.Press(keys[dice.IntN(len(keys))])
			if strings.Contains(g.Text(), "%!") {
				t.Fatalf("%s:\n%s", line, g.Text())
			}
		}
	}
}
