package guide

import (
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
)

func TestMerge(t *testing.T) {
	shaded := func(board string, shades map[string]uint32) *water.Position {
		var tubes [][]string
		for tube := range strings.SplitSeq(board, "/") {
			tubes = append(tubes, strings.Split(strings.Trim(tube, "-"), ""))
		}
		p, err := water.New(3, tubes)
		if err != nil {
			t.Fatal(err)
		}
		return p.WithLook(water.Look{Shades: shades})
	}
	const red, blue, green, pink = 0xe03030, 0x3030e0, 0x30e030, 0xf0a0c0
	start := shaded("??r/??b/?gr/??b/-/-", map[string]uint32{"r": red, "b": blue, "g": green})
	book, err := open(start, []engine.Move{"2-5"})
	if err != nil {
		t.Fatal(err)
	}
	// The later picture has names of its own, and its g is not ours.
	later := map[string]uint32{"x": red + 3, "y": blue, "z": green, "g": pink}
	for _, c := range []struct {
		name, board string
		shades      map[string]uint32
		want        string
		made        int
	}{
		{"now", "??x/?z/?zx/??y/y/-", later, "? ? r/? g b/? g r/? ? b/-/-", 1},
		{"a new colour with a name that is taken", "??x/gg/?zx/??y/y/-", later, "? ? r/g2 g2 b/? g r/? ? b/-/-", 1},
		{"a colour covered again", "??x/?z/??x/??y/y/-", later, "? ? r/? g b/? g r/? ? b/-/-", 1},
		{"restarted", "??x/??y/??x/??y/-/-", later, "? ? r/? ? b/? g r/? ? b/-/-", 0},
		{"another move, into an extra tube", "??x/?z/?z/??y/y/-/x", later, "? ? r/? g b/? g r/? ? b/-/-/-", 2},
		{"another pattern", "??x/?z/?zy/??y/y/-", later, "", 0},
		{"other colours", "??x/?z/?zx/??y/y/-", map[string]uint32{"x": pink, "y": blue, "z": green}, "", 0},
	} {
		merged, same := book.merge(shaded(c.board, c.shades), nil)
		if same != (c.want != "") || same && (merged.told.String() != c.want || len(merged.made) != c.made) {
			t.Errorf("%s: %v, with the start %s after %v", c.name, same, merged.told, merged.made)
		}
	}
}
