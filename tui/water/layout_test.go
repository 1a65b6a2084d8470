package water

import (
	"testing"

	"puzzlescope/engine/water"
	"puzzlescope/levels"
	"puzzlescope/tui/board"
)

func TestTubesKeepClearOfTheSides(t *testing.T) {
	for _, level := range levels.Packs()[0].Levels {
		for _, room := range []board.Size{{W: 80, H: 20}, {W: 55, H: 21}} {
			l := fit(level.Start.(*water.Position), room)
			if l.mouth > 0 && (l.left < 1 || l.left+l.size().W >= room.W) {
				t.Errorf("%s spans %d columns from %d, of %d", level.Key, l.size().W, l.left, room.W)
			}
		}
	}
}
