package lab_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/i18n"
	"puzzlescope/internal/cli"
	"puzzlescope/levels"
	"puzzlescope/levels/course"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
	"puzzlescope/tui/internal/lab"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/screentest"
	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// open starts the lab as a command line would.
func open(t *testing.T, args string) *screentest.Game {
	t.Helper()
	var start route.Start
	var complaint strings.Builder
	env := cli.Env{
		In: strings.NewReader(""), Out: io.Discard, Err: &complaint, Getenv: func(string) string { return "" },
		Play: func(_ context.Context, config *host.Config) error { start = config.Start; return nil },
	}
	if cli.Run(t.Context(), env, strings.Fields("lab "+args)) != 0 {
		t.Fatalf("lab %s: %s", args, &complaint)
	}
	return screentest.Start(t, host.Config{Start: start})
}

func frame(g *screentest.Game) *timeline.Frame { return g.Screen().(*lab.Lab).Frame() }

func question(g *screentest.Game) (course.Question, bool) {
	return g.Screen().Scene().(interface {
		Question() (course.Question, bool)
	}).Question()
}

// command reads the reopening command's arguments off the screen.
func command(g *screentest.Game) string {
	g.Resize(400, 24)
	g.Press("c")
	_, rest, _ := strings.Cut(g.Text(), "puzzlescope lab ")
	args, _, _ := strings.Cut(rest, "\n")
	g.Press("esc")
	g.Resize(80, 24)
	return strings.TrimSpace(args)
}

func TestStepsByEventNodeAndLayer(t *testing.T) {
	g := open(t, "")
	g.Expect("BFS", "Node #0", "Only the start")
	g.Press("pgdown", "right")
	g.Expect("it has 8 children", "????????")
	g.Press("down")
	g.Expect("expanded 1", "8 new", "waiting 8")
	g.Press("]", "]")
	g.Expect("Layer 2 begins", "waiting 10")
	g.Press("[", "up", "left")
	g.Expect("7 new")
	g.Press("home")
	g.Expect("Only the start")
}

func TestAClickerTakesANodeInTwoClicks(t *testing.T) {
	g := open(t, "")
	var events []int
	for range 6 {
		events = append(events, frame(g).N)
		g.Press("pgdown")
	}
	if g.Expect("2 duplicate"); !slices.Equal(events, []int{0, 1, 2, 10, 11, 12}) {
		t.Errorf("stopped at the events %v", events)
	}
	for _, want := range slices.Backward(events) {
		if g.Press("pgup"); frame(g).N != want {
			t.Errorf("went back to event %d, not %d", frame(g).N, want)
		}
	}
}

func TestBSearchesFromTheSelectedBoard(t *testing.T) {
	g := open(t, "classic --algo astar --at node:30")
	want := frame(g).Node.Position.String()
	g.Press("%")
	if f := frame(g); f.N != 0 || f.Node.Position.String() != want || f.Options.Algorithm != engine.AStar {
		t.Errorf("opened %s at event %d of\n%s", f.Options.Algorithm, f.N, f.Node.Position)
	}
	g.Press("%")
	g.Expect("already starts")
	g.Press("esc")
	g.Expect("expanded 30")
}

// A snapshot's moves leave its colours numbered otherwise than its ID's.
func TestCountsEqualSolvesFromAnyPosition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 12 {
		level, _ := levels.Builtin("water-11")
		for range 5 {
			moves := level.Position().Moves()
			level.Moves = append(level.Moves, moves[random.IntN(len(moves))])
		}
		for _, algorithm := range []engine.Algorithm{engine.BFS, engine.Greedy} {
			var out bytes.Buffer
			env := cli.Env{In: bytes.NewReader(levels.JSON(level)), Out: &out, Err: io.Discard, Getenv: func(string) string { return "" }}
			cli.Run(t.Context(), env, []string{"solve", "-", "--json", "--algo", string(algorithm)})
			var want struct{ Expanded, Generated, Stored int }
			if err := json.Unmarshal(out.Bytes(), &want); err != nil {
				t.Fatal(err)
			}
			g := screentest.Start(t, host.Config{Start: route.Start{Screen: route.Lab{Options: engine.Options{Algorithm: algorithm}}, Level: &level}})
			g.Press("end")
			if got := frame(g).Stats; got.Expanded != want.Expanded || got.Generated != want.Generated || got.Stored != want.Stored {
				t.Errorf("%s after %v: the lab has %+v, and solve %+v", algorithm, level.Moves, got, want)
			}
		}
	}
}

func TestSentencesNameOnlyWhatTheAlgorithmUses(t *testing.T) {
	open(t, "classic --algo iddfs --at 3").Expect("goes to depth 1, past this round's bound of 0")
	g := open(t, "classic --algo greedy --at 3")
	g.Expect("#1, with h = ")
	g.Reject("f = ")
}

func TestASmallTreeShowsItsBoards(t *testing.T) {
	g := open(t, "water-2 --view tree --at node:1")
	g.Expect(" R ", " B ")
	g.Press("end")
	g.Reject(" R ")
}

func TestAClickerAloneReachesTheSolution(t *testing.T) {
	g := open(t, "water-2")
	g.Press(".")
	for range 20 {
		if g.On(route.Lab{}) {
			g.Press("pgdown")
		}
	}
	if !g.On(route.Watch{}) {
		t.Fatalf("still in the lab:\n%s", g.Text())
	}
	g.Expect("0 / 7")
	g.Press("esc")
	g.Expect("Back at the start", "7 of 7")
}

func TestAllOfKlotskisLayersShowAt80x24(t *testing.T) {
	g := open(t, "classic --view layers --at end")
	text := " " + strings.Join(strings.Fields(g.Text()), " ") + " "
	for i, layer := range frame(g).Layers {
		if want := fmt.Sprintf(" %d %d ", i, layer.Done+layer.Queued); !strings.Contains(text, want) {
			t.Errorf("%q is not on screen:\n%s", want, g.Text())
		}
	}
	g.Expect("length 81, and none is shorter")
}

func TestLayerBrowserPages(t *testing.T) {
	g := open(t, "classic --view layers")
	g.Type("g5")
	g.Press("enter", "enter")
	g.Expect("Layer 5", "1-16 of 18")
	g.Press("pgdown")
	g.Expect("17-18 of 18")
	g.Press("up")
	g.Expect("Layer 4")
	if level, _ := g.Screen().Level(); len(level.Moves) != 4 {
		t.Errorf("the selected board is %d moves from the start", len(level.Moves))
	}
	g.Press("esc")
	g.Expect("Layer 5 begins")
	g.Type("gx")
	g.Press("enter")
	g.Expect(`"x" is not a layer number`)
}

func TestTwinOpensByKeyAndByClick(t *testing.T) {
	g := open(t, "classic --at node:9")
	g.Press("enter")
	g.Expect("Its twin, #0", "J-l J-r", "the start itself")
	g.Press("esc", "up")
	g.Click(g.Find("~ symmetric"))
	g.Expect("Its twin", "differ only by a symmetry")
}

func TestSwitchesKeepThePlace(t *testing.T) {
	g := open(t, "classic --view layers --at layer:3")
	g.Press("d")
	if f := frame(g); !f.Options.NoTable || f.Event.Layer != 3 || f.Waiting != 232 {
		t.Errorf("without the seen-set: layer %d with %d waiting", f.Event.Layer, f.Waiting)
	}
	expanded := frame(g).Expanded
	g.Press("o", "up", "up", "up", "up", "right", "esc")
	if f := frame(g); f.Options.Algorithm != engine.DFS || f.Expanded != expanded {
		t.Errorf("%s after %d expansions, not DFS after %d", f.Options.Algorithm, f.Expanded, expanded)
	}
}

func TestWhatIsNotProvenIsNotClaimed(t *testing.T) {
	for args, want := range map[string]string{
		"variant-3":                           "there is no solution",
		"water-2 --prune-split":               "this proves nothing",
		"water-12 --algo astar --weight 3":    "maybe not the shortest",
		"classic --max-depth 5":               "Gave up at the depth limit",
		"classic --bloom":                     "false positives",
		"water-6 --algo iddfs --view rounds":  "of all expansions repeat",
		"variant-3 --view heuristic":          "None of the 55 states",
		"water-6 --view heuristic --weight 2": "2h overestimates",
	} {
		open(t, args+" --at end").Expect(want)
	}
}

// smallBudget grants what a full server does.
type smallBudget struct{ local.Unshared }

func (b smallBudget) Acquire(ctx context.Context, _ int64) (host.Grant, error) {
	return b.Unshared.Acquire(ctx, 4<<20)
}

func TestStopsAtAStatedCap(t *testing.T) {
	g := screentest.Start(t, host.Config{Budget: smallBudget{}, Start: route.Start{Screen: route.Lab{Options: engine.Options{NoTable: true}}}})
	g.Press("end")
	g.Expect("at its cap of 4.0 MiB", "not over")
	last := frame(g).N
	if g.Press("left"); frame(g).N != last-1 {
		t.Errorf("stepped back from event %d to %d", last, frame(g).N)
	}
}

func TestALongSeekShowsProgressAndStops(t *testing.T) {
	g := open(t, "classic --algo dfs --table=false")
	g.Hasty = true
	g.Press("end")
	g.Until("of at most 10,000,000")
	g.Press("esc")
	g.Settle()
	if g.Reject("Searching"); !g.On(route.Lab{}) || frame(g).N == 0 || frame(g).Over() {
		t.Errorf("stopped at event %d:\n%s", frame(g).N, g.Text())
	}
}

func TestKeysTypedDuringASeekAreKept(t *testing.T) {
	g := open(t, "classic --symmetry full")
	g.Hasty = true
	g.Press("end", "g", "3", "enter", "2")
	g.Settle()
	g.Expect("Layer 3 begins", "█ done")
}

func TestRunsAndPauses(t *testing.T) {
	g := open(t, "water-2")
	g.Type("++++ ")
	g.Until("Found a solution")
	g.Reject("pause")
}

func TestRunToPausesAtItsEvent(t *testing.T) {
	g := open(t, "classic --at 10")
	g.Session().Settings.NoAnimation = false
	g.Run(g.Screen().(*lab.Lab).RunTo(12))
	g.Until("event 12")
	g.Reject("pause")
}

func TestPredictKeepsTheScoreAndTheSecret(t *testing.T) {
	level, _ := levels.Builtin("water-6")
	for _, algorithm := range engine.Algorithms(level.Start)[1:] {
		for _, kind := range []route.Predict{route.PredictVerdict, route.PredictNext} {
			g := open(t, fmt.Sprintf("water-6 --algo %s --predict %s", algorithm, kind))
			right, ids := 0, []string(nil)
			for asked := 1; asked <= 8; asked++ {
				before, ok := question(g)
				if !ok || before.Answer != -1 || slices.Contains(ids, before.ID) {
					t.Fatalf("%s, %s: question %d is %+v", algorithm, kind, asked, before)
				}
				ids = append(ids, before.ID)
				g.Reject("Queue ─", "Stack", "Priority queue")
				g.Press("1")
				after, _ := question(g)
				truth := "#" + strconv.Itoa(int(frame(g).Event.ID))
				if kind == route.PredictVerdict {
					truth = strings.NewReplacer("cutoff", "cut off", "improved", "shorter").Replace(string(frame(g).Event.Verdict))
				}
				if after.ID != before.ID || after.Answer < 0 || after.Choices[after.Answer].In(i18n.English) != truth {
					t.Fatalf("%s, %s: %+v is revealed as %+v, not %s", algorithm, kind, before, after, truth)
				}
				if after.Answer == 0 {
					right++
				}
				g.Expect(fmt.Sprintf("score %d of %d", right, asked))
				g.Press("pgdown")
			}
			g.Press("pgdown") // reveals without answering
			g.Expect(fmt.Sprintf("score %d of 8", right))
		}
	}
}

func TestTheCommandReopensAnyMoment(t *testing.T) {
	// After these moves the colours first appear in another order than in the level.
	played, _ := levels.Builtin("water-6")
	for position := played.Start; len(played.Moves) < 4; position = played.Position() {
		played.Moves = append(played.Moves, position.Moves()[len(played.Moves)%2])
	}
	games := []*screentest.Game{
		open(t, "klotski-2 --rule step --max-states 900 --max-memory 5MiB"), open(t, "water-4 --weight 1.125 --max-depth 9"),
		screentest.Start(t, host.Config{Start: route.Start{Screen: route.Lab{}, Level: &played}}),
	}
	keys := strings.Fields("right right down down down ] left up end home 1 2 3 4 5 6 7 a h w k f p")
	random := rand.New(rand.NewPCG(3, 4))
	body := func(g *screentest.Game) string { return ansi.Strip(g.Screen().View().Body) }
	for _, g := range games {
		for range 40 {
			g.Press(keys[random.IntN(len(keys))], keys[random.IntN(len(keys))])
			if _, asking := question(g); !asking && g.Screen().Scene().Start().Screen.(route.Lab).Moment.View != route.PathView && random.IntN(3) == 0 {
				g.Press("enter", "right")
			}
			if !g.On(route.Lab{}) {
				g.Press("esc")
			}
			args := command(g)
			reopened := open(t, args)
			if again := command(reopened); again != args {
				t.Fatalf("%q reopens as %q", args, again)
			}
			// The score, and an answer once given, are not part of a moment.
			if !g.Shows("score") && body(reopened) != body(g) {
				t.Fatalf("%q shows\n%s\nin place of\n%s", args, body(reopened), body(g))
			}
		}
	}
}

func TestEveryViewFits(t *testing.T) {
	sizes := []screen.Size{{W: 40, H: 10}, {W: 50, H: 15}, {W: 80, H: 16}, {W: 80, H: 21}, {W: 111, H: 31}, {W: 160, H: 42}}
	moments := []string{"--predict verdict", "--predict next", "--view heuristic --item 1"}
	for _, view := range route.LabViews() {
		moments = append(moments, "--view "+string(view))
	}
	for _, search := range []string{
		"klotski-2 --at node:9 --bloom --weight 5", "klotski-2 --algo iddfs --at end", "water-6 --algo idastar --heuristic misplaced --at node:20",
		"water-120 --algo greedy --at 50 --max-memory 1MiB", "tall-5 --algo dfs --at node:30 --max-memory 1MiB",
	} {
		for _, moment := range moments {
			g := open(t, search+" "+moment)
			scenes := []screen.Scene{g.Screen().Scene()}
			if moment == "--view node" {
				g.Press("o")
				scenes = append(scenes, g.Screen().Scene())
			}
			for _, scene := range scenes {
				for _, size := range sizes {
					for _, look := range []theme.Look{{Lang: i18n.English, ASCII: true}, {Lang: i18n.Chinese, Depth: theme.TrueColour}} {
						if page := scene.Draw(theme.For(look), size); !size.Holds(widget.Measure(page.Body)) {
							t.Fatalf("%s %s overflows %v:\n%s", search, moment, size, ansi.Strip(page.Body))
						}
					}
				}
			}
		}
	}
}

func TestASceneNeverChanges(t *testing.T) {
	g := open(t, "water-6 --algo astar --at 20 --predict verdict")
	g.Press("1")
	scene, look, size := g.Screen().Scene(), theme.For(theme.Look{}), screen.Size{W: 80, H: 21}
	before := scene.Draw(look, size)
	g.Press("pgdown", "2", "esc", "end", "3", "a", "home")
	if after := scene.Draw(look, size); after != before {
		t.Errorf("the scene was\n%s\nand is now\n%s", before.Body, after.Body)
	}
}

// The keys and flags are written out here, so that a row lost from the table is missed.
func TestEverySwitchChangesTheSearchAndItsCommand(t *testing.T) {
	for _, c := range []struct {
		key, flag string
		want      engine.Options
	}{
		{"a", "--algo dfs", engine.Options{Algorithm: engine.DFS}},
		{"h", "--heuristic zero", engine.Options{Heuristic: engine.Zero}},
		{"w", "--weight 1.5", engine.Options{Weight: 1.5}},
		{"W", "--weight 10", engine.Options{Weight: 10}},
		{"m", "--symmetry full", engine.Options{Symmetry: engine.FullSymmetry}},
		{"d", "--table=false", engine.Options{NoTable: true}},
		{"k", "--prune-split", engine.Options{PruneSplit: true}},
		{"B", "--bloom", engine.Options{Bloom: true}},
	} {
		c.want.Algorithm = cmp.Or(c.want.Algorithm, engine.BFS)
		switched, flagged := open(t, "water-2"), open(t, "water-2 "+c.flag)
		switched.Press(c.key)
		for _, g := range []*screentest.Game{switched, flagged} {
			if got := frame(g).Options; !reflect.DeepEqual(got, c.want.WithDefaults()) {
				t.Errorf("%s, or %s, gives %+v", c.key, c.flag, got)
			}
			if got := command(g); got != "water-2 "+c.flag {
				t.Errorf("%s, or %s, is written as %q", c.key, c.flag, got)
			}
		}
	}
}

func TestAnotherGamesSwitchIsOfferedOnlyToBeTurnedOff(t *testing.T) {
	g := open(t, "classic --prune-split")
	g.Press("o")
	g.Expect("prune split colours")
	g.Press("k")
	g.Reject("prune split colours", "unsound pruning")
}
