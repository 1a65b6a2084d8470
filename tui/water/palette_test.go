package water

import (
	"testing"

	"puzzlescope/levels/water/dye"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

func TestAPhonesShadesAreKeptAmong256Colours(t *testing.T) {
	// The phone's pink is the very colour that red has when no shade is given.
	red := dye.Dye{Name: "red", Stock: 1, RGB: 0xc0392b, Shaded: true}
	pink := dye.Dye{Name: "pink", Stock: 8, RGB: 0xd75f5f, Shaded: true}
	green := dye.Dye{Name: "green", Stock: 4, RGB: 0x256434, Shaded: true} // nearest to a grey
	th := theme.For(theme.Look{Depth: theme.Colours256})
	paints := paintsFor(th, []dye.Dye{red, pink, {Name: "blue", Stock: 2}, green})
	for i, want := range []uint8{124, 167, 26, 22} {
		if paints[i].body != canvas.Pick(th, canvas.Hue(0, want, 0)) {
			t.Errorf("dye %d is not colour %d", i, want)
		}
	}
}
