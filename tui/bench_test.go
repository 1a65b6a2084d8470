package tui_test

import (
	"testing"

	"puzzlescope/internal/host"
	"puzzlescope/levels"
	"puzzlescope/tui/internal/uitest"
)

// BenchmarkKeyToFrame is what one key costs a server, short of the renderer.
func BenchmarkKeyToFrame(b *testing.B) {
	classic, _ := levels.Builtin("classic")
	for _, c := range []struct {
		screen host.Screen
		keys   []string
	}{
		{host.Menu, []string{"down", "down", "up", "up"}},
		{host.Play, []string{"1", "down", "u"}},
		{host.Watch, []string{"right", "right", "home"}},
	} {
		b.Run(name(c.screen), func(b *testing.B) {
			g := uitest.Start(b, host.Config{Start: host.Start{Screen: c.screen, Level: &classic}})
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				g.Send(uitest.Key(c.keys[i%len(c.keys)]))
				g.View()
			}
		})
	}
}
