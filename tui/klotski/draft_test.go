package klotski

import (
	"fmt"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"pgregory.net/rapid"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/levels/puzzles"
	"puzzlescope/tui/board"
	"puzzlescope/tui/theme"
)

func typed(d board.Draft, keys string) board.Draft {
	for key := range strings.FieldsSeq(keys) {
		d, _ = d.Key(key)
	}
	return d
}

func TestAStoredDraftLosesNothing(t *testing.T) {
	for _, level := range append(family, "directions: B=horizontal\nnames: C=Kongming\n"+classic) {
		p := read(t, level)
		d, err := parseDraft(newDraft(p).Text())
		if err != nil {
			t.Fatal(err)
		}
		if got, err := d.Position(); err != nil || puzzles.Of(klotski.Game).Format.Text(got) != puzzles.Of(klotski.Game).Format.Text(p) {
			t.Errorf("%s came back as %s, %v", p, d.Text(), err)
		}
	}
}

func TestTypingTheWholeFamily(t *testing.T) {
	for keys, want := range map[string]string{
		"- - j right down j r":                       "goal: ..../.AA./..A.\nAA..\n.A..\n....",
		"- - 3 1 left j left j r":                    "goal: 3 1\nBBB.\n....\n....",
		"- - 4 b b":                                  "AA=.\nAA..\n....",
		"- - 4 b b b":                                "AA..\nAA..\n....",
		"- - 3 left r l":                             "goal: ..AA/..../....\nslide: lengthwise\nAA..",
		"- - 4 1 left i space right space":           "goal: ..B./.AA./.AA.\nAA.B",
		"- - 4 1 left i i":                           "goal: 2 2\nAAB.",
		"- - 4 1 left i left backspace":              "hero: B\ngoal: 1 3\n..B.",
		"- - ( n space right space":                  "goal: 123/456/78.\n213\n456\n78.",
		"n - - - ( ( down right space up left space": "goal: 12/3.\n12\n3.",
		"4 b b 1 down left left":                     "AAB.",
		"4 1 right b b left space right":             "Piece B: only a piece in the goal may cross a gate.",
		"4 " + strings.Repeat("+ ) ", 20):            "/.......AA.......\nAA..............\n",
	} {
		p, err := typed(newDraft(nil), keys).Position()
		got := fmt.Sprint(err)
		if err == nil {
			got = puzzles.Of(klotski.Game).Format.Text(p)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: made\n%s\nwant\n%s", keys, got, want)
		}
	}
}

func TestDrawingBentPiecesAndSwappingTiles(t *testing.T) {
	for _, c := range []struct {
		keys    string
		squares [][2]int
		want    string
	}{
		{"- - 4 j", [][2]int{{0, 3}, {2, 3}, {2, 2}}, "AA.B/AA.B/..BB"},
		{"- - 4 j", [][2]int{{1, 1}, {1, 2}, {1, 3}, {2, 3}}, "AA../AAAA/...A"}, // the goal's picture appears
		{"- - ( n", [][2]int{{0, 0}, {0, 1}, {1, 1}}, "523/416/78."},
	} {
		d := typed(newDraft(nil), c.keys)
		drag(d.(draft).layout, func(msg tea.MouseMsg, at board.Point) { d = d.Mouse(msg, at, room) }, c.squares...)
		if p, err := d.Position(); fmt.Sprint(p) != c.want {
			t.Errorf("drew %v, %v; want %s", p, err, c.want)
		}
	}
}

func TestAShuffleCanBeSolved(t *testing.T) {
	d := typed(newDraft(read(t, eight)), "space right space") // now it cannot
	for range 5 {
		d = typed(d, "u")
		p, _ := d.Position()
		if result, err := engine.Solve(t.Context(), p, engine.Options{}); err != nil || result.Status != engine.Solved || len(result.Moves) == 0 {
			t.Errorf("%s: %v, %v", p, result.Status, err)
		}
	}
}

func TestAnyKeysLeaveADraftThatCanBeDrawnAndStored(t *testing.T) {
	keys := strings.Fields("up down left right up down left right shift+down shift+left 1 2 3 4 space backspace j b r e i l n u + - ( )")
	rapid.Check(t, func(rt *rapid.T) {
		d := newDraft(read(t, rapid.SampledFrom(family).Draw(rt, "level")))
		for _, key := range rapid.SliceOfN(rapid.SampledFrom(keys), 10, 40).Draw(rt, "keys") {
			before, old := d.Text(), d
			if d, _ = d.Key(key); old.Text() != before {
				rt.Fatalf("%s changed the draft that it was pressed on", key)
			}
		}
		d.Draw(theme.For(theme.Look{Depth: theme.TrueColour}), room)
		again, err := parseDraft(d.Text())
		if err != nil || again.Text() != d.Text() {
			rt.Fatalf("%s came back as %v, %v", d.Text(), again, err)
		}
	})
}
