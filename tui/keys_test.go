package tui_test

import (
	"regexp"
	"slices"
	"testing"

	"charm.land/bubbles/v2/key"

	"puzzlescope/engine/water"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/screentest"
)

// meanings says how a screen may describe each global key. + and - are left out:
// they mean more and less of whatever the screen has.
var meanings = map[string]*regexp.Regexp{
	"u": regexp.MustCompile(`undo`),
	"U": regexp.MustCompile(`redo`),
	"r": regexp.MustCompile(`restart|retry|back to the`),
	"i": regexp.MustCompile(`hint`),
	"o": regexp.MustCompile(`still win`),
	"v": regexp.MustCompile(`(?i)watch`),
	"b": regexp.MustCompile(`\blab\b|search from`),
	"M": regexp.MustCompile(`\bmap\b`),
	"e": regexp.MustCompile(`edit`),
	"n": regexp.MustCompile(`next|another|begin|reveal`),
	"y": regexp.MustCompile(`^copy board ID$`),
	"x": regexp.MustCompile(`^export$`),
	"q": regexp.MustCompile(`^quit$`),
	"?": regexp.MustCompile(`^help$`),
	"L": regexp.MustCompile(`the other language`),
	"T": regexp.MustCompile(`^light or dark$`),
	// These are the class's, and no screen's.
	"C": nil, "P": nil, "F": nil,
}

func bindings(g *screentest.Game) []key.Binding {
	keys := g.Screen().Keys()
	return slices.Concat(append(keys.Full, keys.Short)...)
}

// checkKeys fails if the top screen gives a global key another meaning.
func checkKeys(t *testing.T, g *screentest.Game, typesColours bool) {
	t.Helper()
	for _, binding := range bindings(g) {
		for _, name := range binding.Keys() {
			if meaning, global := meanings[name]; global && (meaning == nil || !meaning.MatchString(binding.Help().Desc)) {
				t.Fatalf("on screen %T, %s means %q", g.Screen(), name, binding.Help().Desc)
			}
		}
	}
	for name := range meanings {
		if g.Screen().Claims(screentest.Key(name)) && !(typesColours && (g.On(route.Edit{}) || g.On(route.Guide{}))) && (name != "x" || !g.On(route.Lab{}) && !g.On(route.Race{})) { // these export figures
			t.Fatalf("screen %T takes %s for itself", g.Screen(), name)
		}
	}
}

func TestGlobalKeysMeanTheSameOnEveryScreen(t *testing.T) {
	all := samples(t)
	for _, screen := range screens {
		for _, sample := range []string{"classic", "mystery"} {
			t.Run(name(screen)+"/"+sample, func(t *testing.T) {
				t.Parallel()
				level := all[sample].level
				open := func() *screentest.Game {
					return screentest.Start(t, host.Config{Start: route.Start{Screen: screen, Level: level}, Budget: brief{}})
				}
				g := open()
				checkKeys(t, g, level.Start.Game() == water.Game)
				// Each of its keys may lead to a state with other keys. Those that lead
				// to another screen, or G to the other game, are covered there.
				for _, binding := range bindings(g) {
					g := open()
					if g.Send(screentest.Key(binding.Keys()[0])); g.On(screen) && binding.Keys()[0] != "G" {
						checkKeys(t, g, level.Start.Game() == water.Game)
					}
				}
			})
		}
	}
}
