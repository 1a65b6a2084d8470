package review_test

import (
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/play"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
	"puzzlescope/tui/internal/screentest"
)

func builtin(name, moves string) *levels.Level {
	level, _ := levels.Builtin(name)
	for move := range strings.FieldsSeq(moves) {
		level.Moves = append(level.Moves, engine.Move(move))
	}
	return &level
}

// Move 5 loses the one, and moves 5 and 6 slow the other.
func lost() *levels.Level { return builtin("water-120", "4-13 10-13 12-13 8-4 1-14 2-1 3-8") }
func slow() *levels.Level { return builtin("classic", "G-d J-l F-d E-r G-u J-l") }

func open(t *testing.T, to route.Screen, level *levels.Level, progress host.Progress) *screentest.Game {
	return screentest.Start(t, host.Config{Start: route.Start{Screen: to, Level: level}, Progress: progress})
}

func saved(progress host.Progress, level *levels.Level) play.Saved {
	bare := *level
	bare.Moves = nil
	game, _ := progress.Game(levels.ID(bare))
	return game
}

func TestItOpensAtTheLosingMoveAndShowsWhatFollows(t *testing.T) {
	g := open(t, route.Review{}, lost(), nil)
	g.Expect("Move 5 of 7", "losing", "Better", "Move 5 lost the game.", "4 best")
	for range 40 {
		g.Press("down")
	}
	g.Expect("dead end", "solved")
	g.Press("esc", "right")
	g.Expect("Move 6 of 7", "already lost")
	g.Click(screentest.Point{X: 6, Y: 20})
	g.Expect("Move 1 of 7", "39 → 38")
}

func TestKeysGoFromMistakeToMistake(t *testing.T) {
	g := open(t, route.Review{}, slow(), nil)
	for _, step := range [][2]string{{"home", "Move 1 of"}, {"]", "Move 5 of"}, {"]", "Move 6 of"}, {"]", "No later"}, {"[", "Move 5 of"}} {
		g.Press(step[0])
		g.Expect(step[1])
	}
}

func TestOnlyTheMovesOfOthersCountAsHints(t *testing.T) {
	progress := new(local.Memory)
	g := open(t, route.Play{}, slow(), progress)
	g.Press("!", "enter", "down", "down", "enter")
	if game := saved(progress, slow()); !g.On(route.Play{}) || game.Hints != 1+2 || len(game.Attempt()) != 4+2 {
		t.Errorf("after a look and two better moves the game is %+v", game)
	}

	progress = new(local.Memory)
	open(t, route.Review{}, slow(), progress).Press("enter")
	if game := saved(progress, slow()); game.Hints != 4 || len(game.Attempt()) != 4 {
		t.Errorf("four moves from the command line became %+v", game)
	}
}

func TestWithNoMovesItTakesTheGameInProgress(t *testing.T) {
	progress := new(local.Memory)
	open(t, route.Review{}, builtin("classic", ""), progress).Expect("no moves to review")
	open(t, route.Play{}, slow(), progress).Press("ctrl+z")
	g := open(t, route.Review{}, builtin("classic", ""), progress)
	g.Expect("Move 5 of 5", "You played")
	if g.Press("home", "enter"); len(saved(progress, slow()).Attempt()) > 0 || saved(progress, slow()).Hints > 0 {
		t.Errorf("playing on from the start left %+v", saved(progress, slow()))
	}
}

func TestALimitIsSaid(t *testing.T) {
	g := open(t, route.Review{Limits: engine.Options{MaxStates: 5}}, slow(), nil)
	g.Expect("not known", "Not known: 6 moves.")
	g.Reject("slower", "lost")
}

func TestAMysteryLooksTheSameWhateverIsHidden(t *testing.T) {
	var films [2]string
	for i, tubes := range []string{"rrbg/bgyr/gyrb/bygy/-/-", "yrbg/ggyr/ryrb/bbgy/-/-"} {
		level := screentest.Level(t, tubes)
		level.Hidden, level.Moves = true, []engine.Move{"1-5", "5-6", "2-5"}
		g := open(t, route.Review{}, level, nil)
		for _, key := range strings.Fields("home down right down tab right down") {
			g.Press(key)
			films[i] += g.View()
		}
	}
	if films[0] != films[1] {
		t.Errorf("the screens differ:\n%s\n%s", films[0], films[1])
	}
}

func TestEveryGameFitsEveryWindow(t *testing.T) {
	for _, level := range []*levels.Level{lost(), slow(), builtin("maze-marsh", ""), builtin("roads", ""), builtin("mystery-9", "")} {
		if level.Moves == nil {
			level.Moves = level.Start.Moves()[:1]
		}
		g := open(t, route.Review{}, level, nil)
		for _, size := range [][2]int{{50, 18}, {44, 16}, {60, 30}, {80, 24}, {100, 20}, {200, 60}} {
			g.Resize(size[0], size[1])
			if size[0] >= 80 && size[1] >= 24 {
				g.Expect("Move ")
			}
			for _, key := range strings.Fields("L down tab end L") {
				g.Press(key)
				g.CheckFit()
			}
		}
	}
}

func TestATeacherSeesWhereMostWentWrong(t *testing.T) {
	games := []route.StudentGame{
		{Student: "student-a", Level: *builtin("water-120", "4-13")},
		{Student: "student-b", Level: *lost()}, {Student: "student-c", Level: *lost()},
	}
	g := open(t, route.ClassReview{Games: games}, nil, nil)
	g.Expect("2 of 3", "lost at move 5", "at move 1")
	g.Press("enter")
	g.Expect("Move 5 of 7")
	g.Reject("student-")
	g.Press("esc", "down", "down", "enter")
	g.Expect("student-b")
	if page := g.Screen().Scene().Draw(g.Session().Theme, g.Session().Size); strings.Contains(page.Title, "student-") {
		t.Errorf("the class would see %q", page.Title)
	}
}
