package settings_test

import (
	"testing"

	"puzzlescope/internal/host"
	"puzzlescope/internal/i18n"
	"puzzlescope/tui/internal/ui"
	"puzzlescope/tui/internal/uitest"
)

func TestChoicesApplyAtOnceAndAreKept(t *testing.T) {
	config := host.Config{Start: host.Start{Screen: host.Settings}, Progress: new(host.Memory)}
	g := uitest.Start(t, config)
	g.Click(g.Find("ASCII"))
	g.Press("down", "down", "left", "up", "left")
	g.Expect("> 语言", "[中文]", "[浅色]")

	// Animation was off only by the flag that tests run with.
	want := ui.Settings{Lang: i18n.Chinese, Background: host.Light, ASCII: true}
	if got := ui.LoadSettings(&config); got != want {
		t.Errorf("stored %+v, want %+v", got, want)
	}
}
