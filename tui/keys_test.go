package tui_test

import (
	"slices"
	"testing"

	"charm.land/bubbles/v2/key"

	"puzzlescope/engine"
	"puzzlescope/levels"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/screentest"
)

func bindings(g *screentest.Game) []key.Binding {
	keys := g.Screen().Keys()
	return slices.Concat(append(keys.Full, keys.Short)...)
}

func TestNoScreenGivesAKeyTwoUses(t *testing.T) {
	for name, sample := range samples(t) {
		for _, screen := range screens {
			g := screentest.Start(t, host.Config{Start: route.Start{Screen: screen, Level: sample.level}, Budget: brief{}})
			uses := map[string]string{}
			for _, binding := range slices.Concat(g.Screen().Keys().Full...) {
				for _, key := range binding.Keys() {
					if !binding.Enabled() || len(key) > 1 && binding.Help().Key[0] != '^' {
						continue // named keys go by what is in view
					}
					if other, taken := uses[key]; taken && other != binding.Help().Desc {
						t.Errorf("on %T with %s, %s means %q and %q", screen, name, key, other, binding.Help().Desc)
					}
					uses[key] = binding.Help().Desc
				}
			}
			g.Press("ctrl+c")
		}
	}
}

func TestNoLetterIsACommandWhereLettersPick(t *testing.T) {
	for _, c := range []struct {
		screen route.Screen
		level  string
	}{
		{route.Play{}, "classic"}, {route.Play{}, "water-2"}, {route.Play{}, "maze-small"}, {route.Play{}, "roads"},
		{route.Guide{}, "water-2"}, {route.Edit{}, "water-2"},
	} {
		level, _ := levels.Builtin(c.level)
		g := screentest.Start(t, host.Config{Start: route.Start{Screen: c.screen, Level: &level}, Budget: brief{}})
		for _, pick := range keymap.Picks[10:] {
			if press := screentest.Key(string(pick)); !g.Screen().Claims(press) {
				t.Errorf("%T leaves %c to the root model on %s", c.screen, pick, c.level)
			} else if g.Send(press); !g.On(c.screen) {
				t.Fatalf("%c leaves %T on %s", pick, c.screen, c.level)
			}
		}
	}
}

func TestTheLetterOnAPiecePicksIt(t *testing.T) {
	level, _ := levels.Builtin("classic")
	g := screentest.Start(t, host.Config{Start: route.Start{Screen: route.Play{}, Level: &level}})
	g.Press("i", "right")
	g.Press("J", "left")
	played, _ := g.Screen().Level()
	if len(played.Moves) != 2 || played.Moves[0][0] != 'I' || played.Moves[1][0] != 'J' {
		t.Errorf("i and J made the moves %v", played.Moves)
	}
}

func TestTheHelpPageIsAMenuOfActions(t *testing.T) {
	level, _ := levels.Builtin("water-2")
	g := screentest.Start(t, host.Config{Start: route.Start{Screen: route.Play{}, Level: &level}})
	g.Press("1", "3")
	g.Expect("moves 1")
	g.Press("?", "down", "enter")
	g.Expect("moves 0")
}

func TestAPlaceIsPickedByItsInitial(t *testing.T) {
	level, _ := levels.Builtin("roads")
	g := screentest.Start(t, host.Config{Start: route.Start{Screen: route.Play{}, Level: &level}})
	g.Press("m")
	if played, _ := g.Screen().Level(); !slices.Equal(played.Moves, []engine.Move{"Mill"}) {
		t.Errorf("m made the moves %v", played.Moves)
	}
}
