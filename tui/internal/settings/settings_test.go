package settings_test

import (
	"testing"

	"puzzlescope/i18n"
	"puzzlescope/levels/route"
	"puzzlescope/tui/host"
	"puzzlescope/tui/host/local"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/screentest"
)

func TestChoicesApplyAtOnceAndAreKept(t *testing.T) {
	config := host.Config{Start: route.Start{Screen: route.Settings{}}, Progress: new(local.Memory)}
	g := screentest.Start(t, config)
	g.Click(g.Find("ASCII"))
	g.Press("up", "right", "down", "down", "down", "left", "up", "left")
	g.Expect("> 语言", "[中文]", "[浅色]")

	// Animation was off only by the flag that tests run with.
	want := screen.Settings{Lang: i18n.Chinese, Background: host.Light, ASCII: true, NoLetters: true}
	if got := screen.LoadSettings(&config); got != want {
		t.Errorf("stored %+v, want %+v", got, want)
	}
}
