package generate_test

import (
	"fmt"
	"testing"

	tea "charm.land/bubbletea/v2"

	"puzzlescope/engine/klotski"
	"puzzlescope/engine/water"
	"puzzlescope/levels"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/screentest"
)

func open(t *testing.T) *screentest.Game {
	return screentest.Start(t, host.Config{Start: route.Start{Screen: route.Generate{}}})
}

// expectLevel fails unless the top screen holds the level that a request makes.
func expectLevel(t *testing.T, g *screentest.Game, r levels.Request) levels.Level {
	t.Helper()
	want, err := levels.Generate(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	if got, ok := g.Screen().Level(); !ok || levels.ID(got) != levels.ID(want) {
		t.Fatalf("the level is not that of %s:\n%s", r, g.Text())
	}
	return want
}

func TestDifficultyAndSeedLeadToPlay(t *testing.T) {
	g := open(t)
	g.Press("down", "right")
	g.Type("42") // digits go to the seed from a row that takes none
	r := levels.Request{Game: water.Game, Difficulty: levels.Hard, Seed: 42}
	l := expectLevel(t, g, r)
	g.Expect("Hard, seed 42", fmt.Sprintf("par %d moves", l.Par[water.RulePour]))
	g.Press("?")
	g.Expect("puzzlescope gen water --difficulty hard --seed 42")
	g.Press("esc", "enter")
	if !g.On(route.Play{}) {
		t.Fatalf("Enter opened %T", g.Screen())
	}
	expectLevel(t, g, r)
}

func TestSizesAreTypedAndStayInRange(t *testing.T) {
	g := open(t)
	g.Type("7")
	g.Press("down", "down", "right", "right", "down") // Custom
	g.Type("11")                                      // 1 alone is too few colours
	g.Press("down", "left", "left", "left", "down")
	g.Type("9")
	g.Expect("The most is 6.")
	g.Press("down", "right", "down", "right")
	size := map[string]int{"colours": 11, "capacity": 2}
	expectLevel(t, g, levels.Request{Game: water.Game, Seed: 7, Size: size, Rule: water.RuleBall, Hidden: true})
}

func TestSeedIsPastedAndCorrected(t *testing.T) {
	g := open(t)
	g.Send(tea.PasteMsg{Content: "1234\n"})
	g.Press("backspace")
	expectLevel(t, g, levels.Request{Game: water.Game, Seed: 123})
}

func TestMouseChoosesAndSaves(t *testing.T) {
	g := open(t)
	g.Type("5")
	g.Click(g.Find("›"))
	g.Click(g.Find("Medium  "))
	want := expectLevel(t, g, levels.Request{Game: klotski.Game, Difficulty: levels.Easy, Seed: 5})
	g.Expect(fmt.Sprintf("%d steps", want.Par[klotski.RuleStep]))
	g.Click(g.Find("save"))
	own := g.Session().Host.Progress.OwnLevels()
	if len(own) != 1 || own[0].Name != "Easy, seed 5" || levels.ID(*screentest.Level(t, own[0].Text)) != levels.ID(want) {
		t.Errorf("saved %v", own)
	}
}

func TestPlayWaitsForTheLevelAskedFor(t *testing.T) {
	g := open(t)
	g.Hasty = true
	g.Press("9", "enter")
	g.Await("the play screen", func() bool { return g.On(route.Play{}) })
	expectLevel(t, g, levels.Request{Game: water.Game, Seed: 9})
}

func TestAnImpossibleRequestSaysSoAndPlaysNothing(t *testing.T) {
	g := open(t)
	g.Press("right", "down", "down", "3", "down", "3", "down", "9", "9", "enter")
	g.Expect("gave up")
	if _, ok := g.Screen().Level(); ok || !g.On(route.Generate{}) {
		t.Errorf("a level is on offer on %T", g.Screen())
	}
	g.Press("backspace", "backspace")
	g.Expect("any", "par ")
}
