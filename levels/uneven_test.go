package levels_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/levels"
)

// drawUneven draws a position that needs version 2.
func drawUneven(t *rapid.T, pool []string) engine.Position {
	capacities := rapid.SliceOfN(rapid.IntRange(1, 6), 2, 7).Draw(t, "capacities")
	tubes := make([][]string, len(capacities))
	for i, capacity := range capacities {
		tubes[i] = rapid.SliceOfN(rapid.SampledFrom(pool), 0, capacity).Draw(t, "tube")
	}
	tubes[0] = append([]string{"red"}, tubes[0][min(1, len(tubes[0])):]...)
	p, err := water.New(capacities, tubes)
	if err != nil || !p.Uneven() && !p.Hidden() {
		t.Skip("version 1 holds this")
	}
	return p
}

func TestUnequalTubesAndUnseenUnits(t *testing.T) {
	const uneven, unseen = "[2 2 1]: r b/b r/-", "3: ? ? r/? r b/-"
	for text, want := range map[string]string{
		"capacity: 2 2 1\nr b\nb r\n-\n":                                                                uneven,
		"Capacities = 2, 2, 1\r\nLevel 9\r\nrb\r\nbr\r\n-\r\n":                                          uneven,
		"capacity,2,2,1\nr,b,,\nb,r,,\n-,,,\n":                                                          uneven,
		"capacity: 2 2 1\nempty: 1\nr b\nb r\n":                                                         uneven,
		"capacity: 2 2 1\ntubes: columns\nb r -\nr b -\n":                                               uneven,
		`{"capacities":[2,2,1],"tubes":[["r","b"],["b","r"],[]]}`:                                       uneven,
		`{"capacity":[2,2,1],"A":["r","b"],"B":["b","r"],"C":[]}`:                                       uneven,
		`{"capacity":2,"tubes":[{"colors":["r","b"]},{"colors":["b","r"]},{"colors":[],"capacity":1}]}`: uneven,
		"capacity: 2 2 2\nr b\nb r\n-\n":                                                                "2: r b/b r/-",

		"? ? r\n? r b\n-\n":                     unseen,
		"？？r\n?rb\n-\n":                         unseen,
		"Level 12\n❓,❓,r\n❓,r,b\n-\n":           unseen,
		"r ? ?\nb r ?\n-\n":                     unseen,
		"tubes: columns\nr b -\n? r -\n? ? -\n": unseen,
		`[["?","?","r"],["?","r","b"],[]]`:      unseen,
	} {
		if got, _ := describe(text, levels.ReadOptions{}); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
	if _, notes := describe("capacity: 3 3 1\nred red blue\nblue bleu red\n-\n", levels.ReadOptions{}); !strings.Contains(notes, `"bleu" occurs only once`) {
		t.Errorf("a slip in unequal tubes has the notes %q", notes)
	}
}

func TestWaterVersion2(t *testing.T) {
	const want = "[3 3 3 1]: ? ?/? red blue/-/red"
	for _, file := range []string{"water.txt", "water.json", "water.id"} {
		data, err := os.ReadFile("testdata/version2/" + file)
		if err != nil {
			t.Fatal(err)
		}
		l, notes, err := levels.Read(bytes.NewReader(data), levels.ReadOptions{})
		if err != nil || notes != nil || boardOf(l.Position()) != want || !strings.HasPrefix(levels.ID(l), "water2-p3.3.3.1-") {
			t.Errorf("%s reads as %+v, %v, %v", file, l, notes, err)
		}
	}
}
