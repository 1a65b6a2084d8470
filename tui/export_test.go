package tui

import (
	"maps"
	"slices"

	"puzzlescope/internal/host"
)

// ScreenNames lists the table of screens, so that tests cover each new one.
func ScreenNames() []host.Screen { return slices.Sorted(maps.Keys(screens())) }
