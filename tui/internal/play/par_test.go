package play

import (
	"testing"

	"puzzlescope/tui/theme"
)

func TestAnUnprovenParIsTrueInASCII(t *testing.T) {
	look := theme.For(theme.Look{ASCII: true})
	if got := look.Plain(par{atMost, 41}.text(look)); got != "<=41" {
		t.Errorf("par shows as %q", got)
	}
}
