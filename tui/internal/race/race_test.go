package race_test

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/dustin/go-humanize"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/course"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
	"puzzlescope/tui/internal/lab"
	"puzzlescope/tui/internal/screentest"
	"puzzlescope/tui/internal/widget"
)

func open(t *testing.T, level *levels.Level, lanes ...engine.Options) *screentest.Game {
	t.Helper()
	return screentest.Start(t, host.Config{Start: route.Start{Screen: route.Race{Lanes: lanes}, Level: level}})
}

func builtin(name string) *levels.Level { level, _ := levels.Builtin(name); return &level }

func lanes(algorithms ...engine.Algorithm) (all []engine.Options) {
	for _, algorithm := range algorithms {
		all = append(all, engine.Options{Algorithm: algorithm})
	}
	return all
}

func question(g *screentest.Game) (course.Question, bool) {
	return g.Screen().Scene().(interface {
		Question() (course.Question, bool)
	}).Question()
}

func TestTheTableEqualsSolve(t *testing.T) {
	level := course.RaceLevels()[0]
	for _, field := range [][]engine.Options{course.RaceLanes(nil, engine.Options{}), lanes(engine.DFS, engine.IDDFS, engine.Greedy)} {
		g := open(t, &level, field...)
		g.Resize(120, 24)
		g.Press("end")
		for _, lane := range field {
			r, _ := engine.Solve(t.Context(), level.Start, lane)
			row := regexp.MustCompile(` ` + widget.Number(len(r.Moves)) + ` +` + widget.Number(r.Expanded) + `\D+` + widget.Number(r.Stored) + ` +` + explain.Bytes(r.Memory))
			if !row.MatchString(g.Text()) {
				t.Errorf("%s: no row matches %s:\n%s", lane.Algorithm, row, g.Text())
			}
		}
	}
}

func TestTheTableSaysWhy(t *testing.T) {
	g := open(t, nil)
	g.Reject("16 moves")
	g.Press("end")
	g.Expect("shortest possible: 16", "✓ shortest", "✗ 2 too long", "14 for a true 16 at the start", "estimates 42 where the truth is 16")
}

func TestAnUnprovenAnswerIsNeverCalledShortest(t *testing.T) {
	g := open(t, builtin("water-2"), lanes(engine.DFS, engine.Greedy)...)
	g.Press("end")
	g.Expect("lucky shortest", "shortest possible: 7") // by the referee
	g.Reject("✓ shortest")

	g = open(t, nil)
	g.Press("pgdown")
	g.Expect("18 moves", "not proven")
	g.Reject("too long") // nobody knows yet
}

func TestGivingUpIsNotUnsolvable(t *testing.T) {
	g := open(t, builtin("variant-3"), engine.Options{Algorithm: engine.BFS, MaxStates: 20}, engine.Options{Algorithm: engine.AStar})
	g.Press("pgdown")
	g.Expect("gave up", "proves nothing")
	g.Reject("no solution")
	g.Press("pgdown")
	g.Expect("gave up", "no solution", "✓ proven")
}

func TestGoingBackShowsWhatGoingForwardDid(t *testing.T) {
	g := open(t, nil)
	frames := []string{g.View()}
	for range 48 { // past two finishes
		g.Press("right")
		frames = append(frames, g.View())
	}
	for tick, want := range slices.Backward(frames) {
		if g.View() != want {
			t.Fatalf("tick %d differs on the way back:\n%s\nwas\n%s", tick, g.Text(), ansi.Strip(want))
		}
		g.Press("left")
	}
	g.Press("end", "home", "down", "down")
	if g.View() != frames[20] {
		t.Errorf("tick 20 differs after the end was seen:\n%s", g.Text())
	}
}

func TestAClickerStopsAtEachFinish(t *testing.T) {
	g := open(t, nil)
	stops := []string{"tick 0 ", "tick 20 ", "tick 44 ", "tick 217 ", "tick 1,757 ", "Results"}
	for _, stop := range stops {
		g.Expect(stop)
		g.Press("pgdown")
	}
	for _, stop := range slices.Backward(stops[:5]) {
		g.Press("pgup")
		g.Expect(stop)
		g.Reject("Results")
	}
}

func TestALongRaceGoesBothWays(t *testing.T) {
	g := open(t, builtin("classic"), engine.Options{Algorithm: engine.BFS}, engine.Options{Algorithm: engine.BFS, Symmetry: engine.FullSymmetry})
	g.Press("pgdown")
	g.Expect("tick 11,908 ", "81 moves", "running")
	g.Press("end", "left", "left")
	g.Expect("tick 23,697 ")
	g.Press("pgup", "left")
	g.Expect("tick 11,907 ")
	g.Reject("81 moves")
}

func TestRunningEndsInTheTableAndThenIdles(t *testing.T) {
	g := open(t, builtin("water-1"), lanes(engine.BFS, engine.AStar)...)
	g.Press("f", "f", "f", "space")
	g.Until("finished")
	g.Reject("Results")
	g.Until("Results")
	if g.Screen().Escape() {
		t.Error("it is still running")
	}
}

func TestEscapeStopsALongJump(t *testing.T) {
	g := open(t, builtin("classic"), engine.Options{Algorithm: engine.IDDFS, NoTable: true}, engine.Options{Algorithm: engine.BFS})
	g.Hasty = true
	g.Press("end", "esc")
	g.Settle()
	g.Expect("Race", "paused")
}

func TestLanesAreChosenOnScreen(t *testing.T) {
	g := open(t, nil, lanes(engine.BFS, engine.AStar)...)
	g.Press("down", "delete", "a", "tab", "+", "w", "w", "h", "+", "m", "d", "+")
	g.Expect("tick 0 ")
	weighted := engine.Options{Algorithm: engine.AStar, Weight: 2, Heuristic: engine.Zero}
	want := []engine.Options{{Algorithm: engine.DFS}, {Algorithm: engine.AStar}, weighted, weighted}
	want[3].Symmetry, want[3].NoTable = engine.FullSymmetry, true
	same := func(a, b engine.Options) bool {
		a, b = a.WithDefaults(), b.WithDefaults()
		return a.Algorithm == b.Algorithm && a.Weight == b.Weight && a.Heuristic == b.Heuristic && a.Symmetry == b.Symmetry && a.NoTable == b.NoTable
	}
	if got := g.Screen().Scene().Start().Screen.(route.Race).Lanes; !slices.EqualFunc(got, want, same) {
		t.Errorf("the lanes are %+v", got)
	}
	g.Press("delete", "delete", "delete")
	if got := g.Screen().Scene().Start().Screen.(route.Race).Lanes; len(got) != route.MinLanes {
		t.Errorf("%d lanes are left", len(got))
	}
}

func TestALaneOpensInTheLabAtItsTick(t *testing.T) {
	g := open(t, nil)
	g.Press("down", "2")
	frame := g.Screen().(*lab.Lab).Frame()
	if frame.Options.Algorithm != engine.AStar || frame.Stats.Expanded != 10 {
		t.Errorf("the lab shows %s after %d expansions", frame.Options.Algorithm, frame.Stats.Expanded)
	}
	g.Press("esc", "right")
	g.Expect("tick 11 ")

	g.Click(g.Find("3 IDA*"))
	g.Click(g.Find("3 IDA*"))
	if got := g.Screen().(*lab.Lab).Frame().Options.Algorithm; got != engine.IDAStar {
		t.Errorf("two clicks opened %s", got)
	}
}

func TestASceneIsImmutableAndReopens(t *testing.T) {
	for _, keys := range [][]string{{"down", "down"}, {"end"}} {
		g := open(t, nil)
		g.Press(keys...)
		scene, session := g.Screen().Scene(), g.Session()
		want := scene.Draw(session.Theme, session.Size)
		g.Press("home", "a", "end")
		if scene.Draw(session.Theme, session.Size) != want {
			t.Errorf("%v: the scene changed with its screen", keys)
		}
		if again := screentest.Start(t, host.Config{Start: scene.Start()}); again.Screen().View() != want {
			t.Errorf("%v: reopened as\n%s", keys, again.Text())
		}
	}
}

func TestAClassBetsOnTheWinner(t *testing.T) {
	g := open(t, nil)
	before, ok := question(g)
	if !ok || before.Answer != -1 || len(before.Choices) != 4 || !strings.Contains(before.Choices[3].In("en"), "weight 3") {
		t.Fatalf("before the race: %+v", before)
	}
	g.Press("pgdown")
	if after, _ := question(g); after.ID != before.ID || after.Answer != 3 {
		t.Errorf("after the first finish: %+v", after)
	}

	g = open(t, nil, lanes(engine.AStar, engine.AStar)...)
	g.Press("pgdown")
	g.Expect("dead heat")
	if _, ok := question(g); ok {
		t.Error("a dead heat has a right answer")
	}
}

// stingy ends every other turn before it has begun, as a busy server may.
type stingy struct {
	local.Unshared
	turns atomic.Int32
}

func (s *stingy) Acquire(ctx context.Context, _ int64) (host.Grant, error) {
	ctx, cancel := context.WithCancel(ctx)
	if s.turns.Add(1)%2 == 1 {
		cancel()
	}
	return host.Grant{Ctx: ctx, Memory: 4 << 20, Release: cancel}, nil
}

func TestABusyServerSlowsARaceAndCapsItsLanes(t *testing.T) {
	start := route.Start{Screen: route.Race{Lanes: lanes(engine.BFS, engine.AStar), Tick: route.Finish}, Level: builtin("super-century")}
	g := screentest.Start(t, host.Config{Start: start, Budget: new(stingy)})
	g.Expect("Results", "proves nothing", "share of the memory")
}

// hurried grants turns that end once they have been asked a few times whether they have.
type hurried struct{ local.Unshared }

type shortTurn struct {
	context.Context
	asked atomic.Int32
}

func (c *shortTurn) Err() error {
	if c.asked.Add(1) > 12 {
		return context.DeadlineExceeded
	}
	return nil
}

func (hurried) Acquire(ctx context.Context, _ int64) (host.Grant, error) {
	return host.Grant{Ctx: &shortTurn{Context: ctx}, Memory: 16 << 20, Release: func() {}}, nil
}

func TestARaceAdvancesWhenNoTurnIsLongEnoughForAllItsLanes(t *testing.T) {
	start := route.Start{Screen: route.Race{Lanes: lanes(engine.BFS, engine.BFS, engine.BFS, engine.BFS), Tick: 9000}, Level: builtin("classic")}
	screentest.Start(t, host.Config{Start: start, Budget: hurried{}}).Expect("tick 9,000")
}

// smallBudget grants what a full server does.
type smallBudget struct{ local.Unshared }

func (b smallBudget) Acquire(ctx context.Context, _ int64) (host.Grant, error) {
	return b.Unshared.Acquire(ctx, 4<<20)
}

func TestFourLanesStayWithinOneGrant(t *testing.T) {
	hungry := engine.Options{Algorithm: engine.BFS, NoTable: true}
	start := route.Start{Screen: route.Race{Lanes: slices.Repeat([]engine.Options{hungry}, 4), Tick: route.Finish}, Level: builtin("classic")}
	g := screentest.Start(t, host.Config{Start: start, Budget: smallBudget{}})
	g.Expect("share of the memory")
	sizes := regexp.MustCompile(`[\d.]+ [KM]iB`).FindAllString(g.Text(), -1)
	var total uint64
	for _, size := range sizes {
		bytes, _ := humanize.ParseBytes(size)
		total += bytes
	}
	if len(sizes) != 4 || total > 4<<20 {
		t.Errorf("the lanes hold %v", sizes)
	}
}

func TestLanesAreShownOnMapsAtTheSameTick(t *testing.T) {
	start := route.Start{Screen: route.Race{Lanes: lanes(engine.BFS, engine.AStar), Tick: 300}, Level: builtin("pennant")}
	g := screentest.Start(t, host.Config{Start: start})
	g.Press("@")
	g.Expect("1 BFS", "2 A*", "expanded 300")
	painted := g.View()
	if g.Press("home"); g.View() == painted || !strings.ContainsFunc(g.Text(), func(r rune) bool { return r > 0x2800 && r <= 0x28ff }) {
		t.Errorf("at the start:\n%s", g.Text())
	}
}

func TestLanesArePaintedOnAGraphAndJudgedByCost(t *testing.T) {
	level, _ := levels.Builtin("roads")
	g := screentest.Start(t, host.Config{Start: route.Start{Screen: route.Race{}, Level: &level}})
	g.Expect("UCS", "Greedy", "Castle")
	g.Press("end")
	g.Expect("cheapest possible: 101", "22 too dear")
	g.Press("left")
	g.Expect("cost 123", "cost 101")
}
