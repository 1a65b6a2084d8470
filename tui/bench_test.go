package tui_test

import (
	"testing"

	"puzzlescope/levels"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/internal/screentest"
)

// BenchmarkKeyToFrame is what one key costs a server, short of the renderer.
func BenchmarkKeyToFrame(b *testing.B) {
	classic, _ := levels.Builtin("classic")
	for _, c := range []struct {
		screen route.Screen
		keys   []string
	}{
		{route.Menu{}, []string{"down", "down", "up", "up"}},
		{route.Play{}, []string{"1", "down", "u"}},
		{route.Watch{}, []string{"right", "right", "home"}},
	} {
		b.Run(name(c.screen), func(b *testing.B) {
			g := screentest.Start(b, host.Config{Start: route.Start{Screen: c.screen, Level: &classic}})
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				g.Send(screentest.Key(c.keys[i%len(c.keys)]))
				g.View()
			}
		})
	}
}
