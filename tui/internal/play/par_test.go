package play

import (
	"testing"

	"puzzlescope/levels/play"
	"puzzlescope/tui/theme"
)

func TestAnUnprovenParIsTrueInASCII(t *testing.T) {
	look := theme.For(theme.Look{ASCII: true})
	if got := look.Plain(parText(look, play.Par{State: play.AtMost, Moves: 41})); got != "<=41" {
		t.Errorf("par shows as %q", got)
	}
}
