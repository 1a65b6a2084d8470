package play_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/play"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/screentest"
)

func moves(g *screentest.Game) []engine.Move {
	level, _ := g.Screen().Level()
	return level.Moves
}

func TestUndoRedoAndRestart(t *testing.T) {
	g := open(t, screentest.Level(t, stripes), nil)
	pour(g, "1-3", "2-1")
	for _, step := range []struct{ key, want string }{{"ctrl+z", "1"}, {"ctrl+y", "2"}, {"ctrl+r", "0"}, {"ctrl+z", "2"}} {
		g.Press(step.key)
		g.Expect("moves " + step.want + "  par 7")
	}
	g.Press("ctrl+y", "ctrl+y")
	g.Expect("Nothing to redo")
}

func TestEscapePutsDownBeforeItLeaves(t *testing.T) {
	g := open(t, screentest.Level(t, stripes), nil)
	if g.Press("1", "esc"); !g.On(route.Play{}) {
		t.Fatal("Esc left the game with a tube in hand")
	}
	if g.Press("esc"); !g.On(route.Menu{}) {
		t.Fatal("Esc did not go back")
	}
}

func TestHintsAreCountedOnceAndLeadToAWin(t *testing.T) {
	level, progress := screentest.Level(t, stripes), new(local.Memory)
	g := open(t, level, progress)
	g.Reject("Hint:")
	g.Press("=")
	g.Expect("you can still win")
	for range 7 {
		for _, stage := range []string{"Aim:", "Begin with tube", "Hint:"} {
			g.Reject(stage)
			g.Press("ctrl+t")
			g.Expect(stage)
		}
		g.Press("ctrl+t")
	}
	expectWin(t, g, progress, level, play.Result{Moves: 7, Par: 7, Stars: 1, Hints: 7})
}

func TestHintsCallGeneralsWhatTheBoardDoes(t *testing.T) {
	g := open(t, builtin(t, "classic"), new(local.Memory))
	g.Resize(80, 24)
	g.Press("ctrl+t")
	g.Expect("Aim: take General ")
	g.Resize(160, 45)
	g.Reject("General ")
}

func TestAReviewBeforeAnyMoveSaysSo(t *testing.T) {
	g := open(t, builtin(t, "classic"), new(local.Memory))
	g.Press("!")
	g.Expect("no moves to review", "Three Classics")
}

// losing returns moves to a position that cannot be won, the last back of which
// were made after the game was lost or lost it. It is stuck, or not, as asked.
func losing(t *testing.T, level *levels.Level, stuck bool) (path []engine.Move, back int) {
	t.Helper()
	type node struct {
		engine.Position
		path []engine.Move
		back int
	}
	seen := map[string]bool{}
	for queue := []node{{Position: level.Start}}; len(queue) > 0; queue = queue[1:] {
		n := queue[0]
		if engine.Winnable(t.Context(), n.Position, engine.Options{}) == engine.Unsolvable {
			if n.back++; engine.Stuck(n.Position) == stuck {
				return n.path, n.back
			}
		}
		for _, move := range n.Moves() {
			if next, _ := n.Apply(move); !seen[next.String()] {
				seen[next.String()] = true
				queue = append(queue, node{next, append(slices.Clone(n.path), move), n.back})
			}
		}
	}
	t.Fatal("the level cannot be lost in that way")
	return nil, 0
}

// tricky can be won, and lost.
const tricky = "game: water\nred blue green red\nblue green green blue\nred red blue green\n-\n"

func TestALostGameIsToldOnlyWhenAskedOrStuck(t *testing.T) {
	for _, stuck := range []bool{false, true} {
		level := screentest.Level(t, tricky)
		path, back := losing(t, level, stuck)
		g := open(t, level, nil)
		pour(g, path...)
		if !stuck {
			g.Reject("No way", "No useful")
			g.Press("=")
		}
		g.Expect("No way to win")
		if stuck {
			g.Press("1", "3")
			g.Expect("No useful move")
		}
		g.Press("enter")
		if got, want := moves(g), path[:len(path)-back]; !slices.Equal(got, want) {
			t.Errorf("went back to %v, want %v", got, want)
		}
	}
}

func TestParIsHonest(t *testing.T) {
	g := open(t, screentest.Level(t, "game: water\ncapacity: 2\nred blue\nblue red\n"), nil)
	g.Expect("par none", "no solution")

	// With no time at all, the search gives up; that is not "no solution".
	g = screentest.Start(t, host.Config{Start: route.Start{Screen: route.Play{}, Level: screentest.Level(t, tricky)}, Budget: refusing{}})
	g.Press("=")
	g.Expect("par ?", "too busy")
	g.Reject("No way", "no solution")
}

type refusing struct{ local.Unshared }

func (refusing) Acquire(context.Context, int64) (host.Grant, error) {
	return host.Grant{}, errors.New("too busy")
}

// gated makes searches wait until it is closed.
type gated struct {
	local.Unshared
	open chan struct{}
}

func (b gated) Acquire(ctx context.Context, memory int64) (host.Grant, error) {
	select {
	case <-b.open:
		return b.Unshared.Acquire(ctx, memory)
	case <-ctx.Done():
		return host.Grant{}, ctx.Err()
	}
}

func TestAWinBeforeTheParGetsItsStars(t *testing.T) {
	level, progress, budget := screentest.Level(t, stripes), new(local.Memory), gated{open: make(chan struct{})}
	g := screentest.New(t, host.Config{Start: route.Start{Screen: route.Play{}, Level: level}, Progress: progress, Budget: budget})
	g.Hasty = true
	g.Resize(80, 24)
	g.Press("ctrl+t")
	g.Expect("par …", "Searching")
	g.Press("esc")
	g.Reject("Searching")
	pour(g, solution(t, level)...)
	close(budget.open)
	g.Settle()
	expectWin(t, g, progress, level, play.Result{Moves: 7, Par: 7, Stars: 3})
}

func TestHintKeysCountHoweverSlowTheSearch(t *testing.T) {
	for keys, want := range map[string][]string{
		"\x14\x14\x14\x14":         {"moves 1", "1 hint"},
		"\x14\x14\x14\x14\x14":     {"moves 1", "2 hints", "Aim:"},
		"\x14\x14=":                {"moves 0", "can still win"},
		"==\x14":                   {"moves 0", "Aim:"},
		"\x14\x1413\x14":           {"moves 1", "1 hint", "Aim:"},
		strings.Repeat("\x14", 40): {"moves 7", "Solved"},
	} {
		budget := gated{open: make(chan struct{})}
		g := screentest.New(t, host.Config{Start: route.Start{Screen: route.Play{}, Level: screentest.Level(t, stripes)}, Budget: budget})
		g.Hasty = true
		g.Resize(80, 24)
		g.Type(keys)
		close(budget.open)
		g.Settle()
		g.Expect(want...)
	}
}

func TestNoKeyIsListedTwice(t *testing.T) {
	once := func(g *screentest.Game, labels ...string) {
		t.Helper()
		for _, label := range labels {
			if strings.Count(g.Text(), label) != 1 {
				t.Errorf("%q is not there exactly once:\n%s", label, g.Text())
			}
		}
	}
	for _, text := range []string{stripes, stripes + strings.Repeat("-\n", 7)} {
		level := screentest.Level(t, text)
		g := open(t, level, nil)
		once(g, "undo", "redo", "restart", "extra tube")
		pour(g, solution(t, level)...)
		once(g, "undo", "retry", "watch")
	}
}

func TestNobodyAsksWhetherAReversibleGameIsLost(t *testing.T) {
	g := open(t, builtin(t, "classic"), nil)
	g.Press("=")
	g.Reject("still win")
}

func TestTakingOverFromTheCommandLineIsSaved(t *testing.T) {
	progress := new(local.Memory)
	g := screentest.Start(t, host.Config{Start: route.Start{Screen: route.Watch{}, Level: screentest.Level(t, stripes)}, Progress: progress})
	g.Press("right", "right", "enter")
	open(t, nil, progress).Expect("moves 2", "2 hints")
}

func TestExtraTubeIsRecorded(t *testing.T) {
	level, progress := screentest.Level(t, "game: water\ncapacity: 2\nred blue\nblue red\n"), new(local.Memory)
	g := open(t, level, progress)
	g.Press("+", "+")
	g.Expect("3 tubes")
	pour(g, "1-3")
	g.Press("-")
	g.Expect("undo or restart first")

	g = open(t, level, progress)
	pour(g, "2-1", "3-2")
	expectWin(t, g, progress, level, play.Result{Moves: 3, Stars: 1, Extras: 1})
	g.Press("ctrl+r")
	g.Expect("2 tubes")
}

func TestAGameResumesWithItsHistory(t *testing.T) {
	level, progress := screentest.Level(t, stripes), new(local.Memory)
	g := open(t, level, progress)
	pour(g, "1-3", "2-1")
	g.Press("ctrl+t", "ctrl+z")

	g = screentest.Start(t, host.Config{Progress: progress})
	g.Expect("Continue")
	g.Press("enter")
	g.Expect("moves 1", "1 hint")
	g.Press("ctrl+y")
	g.Expect("moves 2")
}

func TestASnapshotDoesNotLoseTheSavedGame(t *testing.T) {
	level, progress := screentest.Level(t, stripes), new(local.Memory)
	pour(open(t, level, progress), "1-3", "2-1")
	level.Moves = []engine.Move{"2-3"}
	g := open(t, level, progress)
	g.Expect("moves 1")
	g.Press("ctrl+z", "ctrl+z")
	if got := moves(g); !slices.Equal(got, []engine.Move{"1-3", "2-1"}) {
		t.Errorf("undo reached %v, not the saved game", got)
	}
}

func TestALevelThatIsOpenTwiceLosesNeitherGame(t *testing.T) {
	g := open(t, screentest.Level(t, stripes), nil)
	g.Press("#", "enter", "1")
	pour(g, "1-3", "2-1")
	g.Press("ctrl+t", "esc", "esc")
	g.Expect("moves 0", "1 hint")
	pour(g, "2-3")
	g.Press("ctrl+z", "ctrl+z")
	if got := moves(g); !slices.Equal(got, []engine.Move{"1-3", "2-1"}) {
		t.Errorf("undo reached %v, not the other game", got)
	}
}

func TestASavedGameThatDoesNotReplay(t *testing.T) {
	level, progress := screentest.Level(t, stripes), new(local.Memory)
	progress.SaveGame(play.Saved{ID: levels.ID(*level), Log: []engine.Move{"1-2"}, Cursor: 1})
	open(t, level, progress).Expect("does not replay", "moves 0")
}

func TestTakingOverReturnsToTheSameGame(t *testing.T) {
	level, progress := screentest.Level(t, stripes), new(local.Memory)
	g := open(t, level, progress)
	pour(g, "1-3")
	g.Press(">", "enter")
	g.Expect("0 / 6")
	g.Press("right", "right", "enter")
	g.Expect("moves 3", "3 hints")
	if g.Press("esc"); !g.On(route.Menu{}) {
		t.Error("taking over opened a second game")
	}
}

func TestMysteryLayersStayHidden(t *testing.T) {
	g := open(t, screentest.Level(t, "game: water\nhidden: true\ngreen red\ngreen red\n-\n"), nil)
	shown := func() bool { return slices.Contains(strings.Fields(strings.Map(onlyLetters, g.Text())), "G") }
	if shown() {
		t.Fatalf("green shows before it is uncovered:\n%s", g.Text())
	}
	if pour(g, "1-3"); !shown() {
		t.Fatalf("green was not uncovered:\n%s", g.Text())
	}
}

func onlyLetters(r rune) rune {
	if r < 'A' || r > 'z' {
		return ' '
	}
	return r
}

func TestHintsFinishAMoveThatWasBegun(t *testing.T) {
	level := builtin(t, "classic")
	best, tried := solution(t, level), 0
	for i, move := range best {
		piece, route, _ := strings.Cut(string(move), "-")
		if len(route) == 1 || tried == 6 {
			continue
		}
		tried++
		level.Moves = append(slices.Clone(best[:i]), engine.Move(piece+"-"+route[:1]))
		g := open(t, level, nil)
		for now, _ := g.Screen().Level(); !now.Position().Solved(); now, _ = g.Screen().Level() {
			g.Type("\x14\x14\x14\x14")
		}
		g.Expect("moves 81  par 81")
	}
}

func TestARefusalDoesNotHideAnAnswer(t *testing.T) {
	g := open(t, screentest.Level(t, stripes), nil)
	g.Press("1", "2", "=")
	g.Expect("you can still win")

	g = open(t, builtin(t, "classic"), nil)
	g.Press("c", "up", "ctrl+t")
	g.Expect("Aim:")
}

func TestManyTubesTakeTheSideColumnAndKeepTheButtons(t *testing.T) {
	level := screentest.Level(t, "game: water\nred blue red blue\nblue red blue red\n"+strings.Repeat("-\n", 7))
	g := open(t, level, nil)
	g.Reject("History")
	pour(g, "1-3")
	g.Expect("moves 1", "2 colours, 9 tubes")
	g.Type("+\x14\x14\x14")
	g.Expect("play the hint", "give it back")
	g.CheckFit()
	g.Click(g.Find("restart"))
	g.Expect("moves 0")
	g.Press("-")
	pour(g, solution(t, level)...)
	g.Click(g.Find("retry"))
	g.Expect("moves 0")
}

func TestATubeDroppedOffTheRackIsPutBack(t *testing.T) {
	g := open(t, screentest.Level(t, stripes), nil)
	g.Drag(g.Find(" B "), screentest.Point{X: 79})
	g.Reject("Holding")
	g.Click(g.Find(" B "))
	g.Expect("Holding")
}

func TestAGameKeepsTheNameItWasPlayedUnderAndItsMystery(t *testing.T) {
	level, progress := screentest.Level(t, stripes), new(local.Memory)
	level.Name, level.Chinese, level.Hidden = "Daily", "每日", true
	open(t, level, progress).Press("ctrl+l", "1", "3")
	g := open(t, nil, progress)
	g.Expect("每日")
	if again, _ := g.Screen().Level(); !again.Hidden {
		t.Error("the lower layers are no longer hidden")
	}
}

func TestProgressThatLoadsLateLeavesATubeInHand(t *testing.T) {
	g := open(t, builtin(t, "water-1"), nil)
	g.Press("1")
	g.Send(screen.LoadedMsg{})
	g.Press("3")
	if got := moves(g); !slices.Equal(got, []engine.Move{"1-3"}) {
		t.Errorf("made %v", got)
	}
}
