package menu_test

import (
	"fmt"
	"testing"
	"time"

	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/play"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
	"puzzlescope/tui/internal/screentest"
)

func TestOneKeyToAFirstMoveAndStarsAfterAWin(t *testing.T) {
	g := screentest.Start(t, host.Config{})
	g.Reject("★", "Continue")
	g.Press("enter")
	g.Type("132123")
	g.Expect("Solved")
	g.Press("esc")
	pack := levels.Packs()[0]
	g.Expect("★ 3", pack.Levels[1].Name)
	g.Click(g.Find("Water Sort"))
	g.Expect(fmt.Sprintf("1/%d", len(pack.Levels)))
	g.Press("enter")
	g.Expect("★★★", "2 "+pack.Levels[1].Name)
	g.Reject(pack.Levels[1].Chinese)
	if level, _ := g.Screen().Level(); level.Key != pack.Levels[1].Key {
		t.Errorf("the pack opens at %s", level.Key)
	}
	g.Press("esc", "esc", "esc")
	g.Expect("Settings")
}

func TestEveryLevelOfEveryPackCanBeReached(t *testing.T) {
	g := screentest.Start(t, host.Config{})
	seen := 0
	for _, game := range []string{"Water Sort", "Klotski"} {
		g.Click(g.Find(game))
		first, _ := g.Screen().Level()
		for _, pack := range levels.Packs() {
			if pack.Game != first.Start.Game() {
				continue
			}
			g.Press("enter")
			for _, want := range pack.Levels {
				if got, _ := g.Screen().Level(); got.Key != want.Key {
					t.Fatalf("at %s, want %s", got.Key, want.Key)
				}
				g.CheckFit()
				g.Press("right")
			}
			g.Press("esc", "down")
			seen++
		}
		g.Press("esc")
	}
	g.Click(g.Find("Learn"))
	g.Click(g.Find("Mazes and road maps"))
	for _, pack := range levels.Packs()[seen:] {
		for _, want := range pack.Levels {
			if got, _ := g.Screen().Level(); got.Key != want.Key {
				t.Fatalf("at %s, want %s", got.Key, want.Key)
			}
			g.CheckFit()
			g.Press("down")
		}
		seen++
	}
	if seen != len(levels.Packs()) {
		t.Errorf("reached %d of %d packs", seen, len(levels.Packs()))
	}
}

func TestDailyPuzzleChosenBeforeItIsReady(t *testing.T) {
	g := screentest.Start(t, host.Config{})
	g.Hasty = true
	g.Click(g.Find("Daily puzzles"))
	g.Press("down", "enter")
	g.Await("the puzzle to open", func() bool { return g.On(route.Play{}) })
	g.Expect("Klotski", "moves 0")
}

func TestOwnLevelsAreDeletedOnlyWhenConfirmed(t *testing.T) {
	level, progress := screentest.Level(t, "game: water\nred blue\nblue red\n-\n"), new(local.Memory)
	progress.SaveOwnLevel(host.OwnLevel{ID: levels.ID(*level), Name: "Mine", Text: levels.Text(*level)})
	g := screentest.Start(t, host.Config{Progress: progress})
	g.Click(g.Find("My levels"))
	g.Press("-", "esc", "-", "down")
	g.Expect("Mine")
	g.Press("-", "enter")
	g.Expect("Settings")
	g.Reject("My levels", "Unfinished games")
	if left := progress.OwnLevels(); len(left) > 0 {
		t.Error("still stored:", left)
	}
}

func TestEveryUnfinishedGameCanBeFoundAgain(t *testing.T) {
	progress := new(local.Memory)
	play := func(level *levels.Level, keys ...string) {
		screentest.Start(t, host.Config{Progress: progress, Start: route.Start{Screen: route.Play{}, Level: level}}).Press(keys...)
	}
	byStep, _ := levels.Builtin("classic")
	byStep.Start, _ = byStep.Start.WithRule("step")
	play(&byStep, "g", "down")
	play(screentest.Level(t, "game: water\nname: Brought\nred blue\nblue red\n-\n"), "1", "3")

	for _, name := range []string{byStep.Name, "Brought"} {
		g := screentest.Start(t, host.Config{Progress: progress})
		g.Click(g.Find("Unfinished games"))
		if level, _ := g.Screen().Level(); level.Name != name {
			g.Press("right")
		}
		g.Press("enter")
		g.Expect(name, "Carrying on")
		g.Press("esc", "-", "enter")
	}
	if left := progress.Games(); len(left) > 0 {
		t.Error("still stored:", left)
	}
}

func TestPlayOffersWhatFollowsTheLastWin(t *testing.T) {
	progress := new(local.Memory)
	won, _ := levels.Builtin("klotski-3")
	progress.Record(play.Result{ID: levels.ID(won), Stars: 1})
	if level, _ := screentest.Start(t, host.Config{Progress: progress}).Screen().Level(); level.Key != "klotski-4" {
		t.Errorf("it offers %q", level.Key)
	}
}

func TestALevelIsFoundByAnyOfItsNames(t *testing.T) {
	for query, want := range map[string]string{"横刀": "classic", "SWORD drawn": "classic", "shuixie": "shui-xie-bu-tong", "water 12": "water-12", "qqq": ""} {
		g := screentest.Start(t, host.Config{})
		g.Press("/")
		g.Type(query)
		if level, _ := g.Screen().Level(); level.Key != want {
			t.Errorf("%q finds %q, want %q", query, level.Key, want)
		}
		if g.Press("down", "right", "home", "enter"); g.On(route.Play{}) != (want != "") {
			t.Errorf("%q opens:\n%s", query, g.Text())
		}
	}
}

func TestTheDailyStreakAndResult(t *testing.T) {
	progress := new(local.Memory)
	win := func(daysAgo int, title string) {
		level := levels.Packs()[0].Levels[daysAgo]
		date := time.Now().AddDate(0, 0, -daysAgo).Format(time.DateOnly)
		progress.Record(play.Result{ID: levels.ID(level), Name: title + date, Stars: 2, Moves: 25, Par: 23})
	}
	win(1, "Daily puzzle, ")
	win(2, i18n.Chinese.T("Daily puzzle, %s", ""))
	win(3, "My level of ")
	win(4, "Daily puzzle, ")
	screentest.Start(t, host.Config{Progress: progress}).Expect("2 days")

	win(0, "Daily puzzle, ")
	g := screentest.Start(t, host.Config{Progress: progress})
	g.Click(g.Find("Daily puzzles"))
	g.Expect("Streak: 3 days", fmt.Sprint(time.Now().Day(), "✓"))
	g.Until("share my result")
	g.Press(keymap.CopyID.Key)
	g.Expect("★★☆ Water Sort in 25, par 23", "puzzlescope play daily-water-"+time.Now().Format(time.DateOnly))
}
