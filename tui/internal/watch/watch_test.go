package watch_test

import (
	"regexp"
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/screentest"
)

func classic(options engine.Options) host.Config {
	level, _ := levels.Builtin("classic")
	return host.Config{Start: route.Start{Screen: route.Watch{Options: options}, Level: &level}}
}

func TestStepping(t *testing.T) {
	g := screentest.Start(t, classic(engine.Options{}))
	g.Expect(" 0 / 81", "shortest")
	for _, step := range []struct {
		keys []string
		want string
	}{
		{[]string{"left"}, " 0 / 81"},
		{[]string{"right", "pgdown"}, " 2 / 81"},
		{[]string{"end", "right"}, "81 / 81"},
		{[]string{"left"}, "80 / 81"},
		{[]string{"home"}, " 0 / 81"},
		{[]string{"g", "1", "q", "2", "enter"}, "12 / 81"},
		{[]string{"5", "esc"}, "12 / 81"},
		{[]string{"9", "9", "9", "enter"}, "81 / 81"},
	} {
		g.Press(step.keys...)
		g.Expect(step.want)
	}
	g.Expect("Solved")
}

func TestMouse(t *testing.T) {
	g := screentest.Start(t, classic(engine.Options{}))
	row := g.Find("start")
	g.Click(screentest.Point{X: row.X, Y: row.Y + 3})
	g.Expect(" 3 / 81")
	g.Drag(screentest.Point{X: 10, Y: g.Find("/s").Y}, screentest.Point{X: 79, Y: 3})
	g.Expect("81 / 81")
}

func TestAutoplayRunsToTheEndAndStops(t *testing.T) {
	g := screentest.Start(t, classic(engine.Options{}))
	g.Type("78")
	g.Press("enter")
	g.Type("fffffff ")
	g.Expect("20/s", "pause")
	g.Until("81 / 81")
	g.Expect("autoplay")
}

func TestKeysTypedDuringTheSearchCount(t *testing.T) {
	g := screentest.New(t, classic(engine.Options{}))
	g.Hasty = true
	g.Resize(80, 24)
	g.Expect("Searching", "best so far")
	g.Press("right", "right", "right")
	g.Until(" 3 / 81")
}

func TestKeysTypedAheadDoNotPlayUnderAnotherScreen(t *testing.T) {
	g := screentest.New(t, classic(engine.Options{}))
	g.Hasty = true
	g.Resize(80, 24)
	g.Press("space", "#")
	g.Settle()
	g.Press("esc")
	g.Expect(" 0 / 81", "autoplay")
}

func TestEscapeCancelsALongSearch(t *testing.T) {
	// Without its table, iterative deepening would outlast the test by years.
	g := screentest.New(t, classic(engine.Options{Algorithm: engine.IDDFS, NoTable: true}))
	g.Hasty = true
	g.Resize(80, 24)
	g.Until("states in")
	g.Press("esc")
	g.Settle()
}

func TestClaimsAreHonest(t *testing.T) {
	screentest.Start(t, classic(engine.Options{Algorithm: engine.DFS})).Expect("not proven shortest")

	g := screentest.Start(t, classic(engine.Options{Algorithm: engine.BFS, MaxStates: 100}))
	g.Expect("without an answer")
	g.Reject("no solution")

	stuck, _ := levels.Builtin("variant-3")
	screentest.Start(t, host.Config{Start: route.Start{Screen: route.Watch{}, Level: &stuck}}).Expect("no solution")
}

func TestASceneReopensItsFrame(t *testing.T) {
	g := screentest.Start(t, classic(engine.Options{}))
	g.Press("right", "right")
	scene, session := g.Screen().Scene(), g.Session()
	before := scene.Draw(session.Theme, session.Size)
	want := g.View()
	g.Press("end")
	if scene.Draw(session.Theme, session.Size) != before {
		t.Error("the scene changed with its screen")
	}
	if got := screentest.Start(t, host.Config{Start: scene.Start()}).View(); got != want {
		t.Errorf("reopened as\n%s\nwant\n%s", got, want)
	}
}

func TestTheTubesStayAsPlayShowedThem(t *testing.T) {
	// The row of tube 1's label says which tubes stand beside it, and how far apart.
	labels := regexp.MustCompile(`(?m)^ +1 +2 +3[ \d]*? [4-7] `)
	for _, name := range []string{"water-12", "water-60", "water-90", "water-119", "tall-5"} {
		for _, size := range [][2]int{{60, 20}, {80, 24}, {100, 22}, {100, 30}, {120, 26}, {160, 45}} {
			level, _ := levels.Builtin(name)
			rows := map[string]bool{}
			for _, to := range []route.Screen{route.Play{}, route.Watch{Solution: level.Start.Moves()[:1]}} {
				g := screentest.Start(t, host.Config{Start: route.Start{Screen: to, Level: &level}})
				g.Resize(size[0], size[1])
				rows[strings.TrimSpace(labels.FindString(g.Text()))] = true
			}
			if len(rows) != 1 || rows[""] {
				t.Errorf("%s at %v: %v", name, size, rows)
			}
		}
	}
}

func TestTubesHaveNoPourKeys(t *testing.T) {
	level, _ := levels.Builtin("water-119")
	g := screentest.Start(t, host.Config{Start: route.Start{Screen: route.Watch{Solution: level.Start.Moves()[:1]}, Level: &level}})
	g.Expect(" 11 ")
	g.Reject("11 a")
}
