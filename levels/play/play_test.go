package play_test

import (
	"context"
	"maps"
	"slices"
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/play"
)

// store keeps the last win on each level, and not only the best.
type store struct {
	wins  map[string]play.Result
	games map[string]play.Saved
}

func newStore() store { return store{map[string]play.Result{}, map[string]play.Saved{}} }

func (s store) Best(id string) (play.Result, bool) { return s.wins[id], s.wins[id].Stars > 0 }
func (s store) Results() []play.Result             { return slices.Collect(maps.Values(s.wins)) }
func (s store) Record(r play.Result)               { s.wins[r.ID] = r }
func (s store) Game(id string) (play.Saved, bool)  { return s.games[id], s.games[id].ID != "" }
func (s store) Games() []play.Saved                { return slices.Collect(maps.Values(s.games)) }
func (s store) SaveGame(g play.Saved)              { s.games[g.ID] = g }
func (s store) DeleteGame(id string)               { delete(s.games, id) }

// swap is won in three moves.
const swap = "game: water\nred blue\nblue red\n-\n"

var shortest = []engine.Move{"1-3", "2-1", "3-2"}

func open(t *testing.T, s store, text string) *play.Game {
	t.Helper()
	level, _, err := levels.Read(strings.NewReader(text), levels.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return play.Open(s, level, i18n.English)
}

// ask returns the game's answer, and whether that took a search.
func ask(g *play.Game, q play.Question) (said string, searched bool) {
	search := g.Ask(q)
	if search != nil {
		answer, err := search(context.Background(), engine.Options{})
		g.Hear(q, answer, err)
	}
	return g.Notice.Text.In(i18n.English), search != nil
}

func TestStars(t *testing.T) {
	for _, c := range []struct{ moves, hints, extras, shortest, want int }{
		{9, 0, 0, 9, 3}, {9, 1, 0, 9, 2}, {14, 0, 0, 9, 2}, {15, 0, 0, 9, 1}, {9, 6, 0, 9, 1}, {8, 0, 1, 9, 1}, {9, 0, 0, 0, 1},
	} {
		if got := play.Stars(play.Result{Moves: c.moves, Hints: c.hints, Extras: c.extras}, c.shortest); got != c.want {
			t.Errorf("%+v earns %d", c, got)
		}
	}
}

func TestAWinBeforeItsParIsRatedAgain(t *testing.T) {
	s := newStore()
	g := open(t, s, swap)
	g.Play(append(shortest, "1-3")...) // the game stops at the win
	if win := s.wins[g.ID()]; win.Stars != 1 || win.Moves != 3 || len(s.games) > 0 {
		t.Fatalf("with no par the win is %+v, and %v are left", win, s.games)
	}
	g.SetPar(g.ParSearch()(t.Context(), engine.Options{}))
	if win := s.wins[g.ID()]; win.Stars != 3 || win.Par != 3 || g.Honour(i18n.English) != "First solve!" {
		t.Errorf("the win became %+v: %s", win, g.Honour(i18n.English))
	}
}

func TestEachHintIsCountedOnceAndOnlyTheFirstIsSearchedFor(t *testing.T) {
	s := newStore()
	g := open(t, s, swap)
	for hints := 1; !g.Solved(); hints++ {
		said, searched := ask(g, play.WhatNext)
		subject, _ := ask(g, play.WhatNext)
		if g.Hint != "" || !strings.HasPrefix(said, "Aim: ") || !strings.HasPrefix(subject, said+" Begin with tube ") {
			t.Fatalf("hint %d begins with %q and %q, and shows %q", hints, said, subject, g.Hint)
		}
		said, _ = ask(g, play.WhatNext)
		ask(g, play.WhatNext)
		ask(g, play.CanIWin)
		if !strings.HasPrefix(said, "Hint: 1 ") || !strings.Contains(said, ", which ") || searched != (hints == 1) || g.Hints != hints || !g.Play(g.Hint) {
			t.Fatalf("hint %d: %q, searched %v, counted %d", hints, said, searched, g.Hints)
		}
	}
	if win := s.wins[g.ID()]; win.Hints != 3 {
		t.Errorf("the win is %+v", win)
	}
}

func TestALostGameOffersTheWayBack(t *testing.T) {
	level, _ := levels.Builtin("water-60")
	g := play.Open(newStore(), level, i18n.English)
	for i := 0; engine.Winnable(t.Context(), g.Position(), engine.Options{}) == engine.Solved; i++ {
		moves := g.Position().Moves()
		if i > 100 || !g.Play(moves[i*7%len(moves)]) {
			t.Fatal("the game cannot be lost")
		}
	}
	if said, _ := ask(g, play.CanIWin); g.WayBack != 1 || g.Hints != 0 || !g.GoBack() {
		t.Fatalf("%q, with %d undos and %d hints", said, g.WayBack, g.Hints)
	}
	if said, _ := ask(g, play.CanIWin); said != "Yes, you can still win." {
		t.Error(said)
	}
}

func TestAGameReopensWithItsHistoryAndItsHelp(t *testing.T) {
	s := newStore()
	g := open(t, s, swap)
	g.TakeExtra(true)
	g.Play("1-4", "2-1")
	g.Undo()
	play.CountHelp(s, g.ID())

	g = open(t, s, swap)
	if g.Hints != 1 || g.CanTakeExtra() || g.GiveBackExtra() || !g.Redo() || g.Position().String() != "red red/blue/-/blue" {
		t.Fatalf("it reopens at %s with %d hints and %d extras", g.Position(), g.Hints, g.Extras)
	}
	if g.Restart(); !g.GiveBackExtra() || g.Position().String() != "red blue/blue red/-" {
		t.Errorf("after a restart the help is still in %s", g.Position())
	}
}

func TestALevelThatIsOpenTwiceLosesNeitherGame(t *testing.T) {
	s := newStore()
	one, two := open(t, s, swap), open(t, s, swap)
	one.Play("1-3")
	two.Play("2-3")
	if !one.Rejoin() || !slices.Equal(one.Level.Moves, []engine.Move{"1-3"}) {
		t.Fatalf("the board became %s", one.Position())
	}
	if one.Undo(); !one.Undo() || !slices.Equal(one.Level.Moves, []engine.Move{"2-3"}) {
		t.Errorf("undo reaches %v", one.Level.Moves)
	}
}

func TestAdviceOnAMysteryGoesByWhatWasSeen(t *testing.T) {
	const head = "game: water\nhidden: true\n"
	one, two := open(t, newStore(), head+"b g b r\nr b r g\ng r g b\n-\n"), open(t, newStore(), head+"g g g r\nb b b g\nr r r b\n-\n")
	for _, stage := range []string{"Aim", "Begin with", "as far as seen"} {
		a, _ := ask(one, play.WhatNext)
		if b, _ := ask(two, play.WhatNext); a != b || !strings.Contains(a, stage) {
			t.Errorf("levels that look alike get %q and %q", a, b)
		}
	}
	two.Play("1-4")
	two.Undo()
	if _, searched := ask(two, play.WhatNext); !searched {
		t.Error("the plan outlived what was uncovered")
	}
}
