package maze_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"puzzlescope/engine"
	"puzzlescope/levels"
)

func read(t *testing.T, text string) levels.Level {
	t.Helper()
	l, _, err := levels.Read(strings.NewReader(text), levels.ReadOptions{})
	if err != nil {
		t.Fatalf("%v, in:\n%s", err, text)
	}
	return l
}

func checkSame(t *testing.T, clean string, typed map[string]string) {
	t.Helper()
	want := read(t, clean)
	for name, text := range typed {
		t.Run(name, func(t *testing.T) {
			if got := read(t, text); levels.ID(got) != levels.ID(want) {
				t.Errorf("read as:\n%s", levels.Text(got))
			}
		})
	}
}

func TestMazesAsTheyAreTyped(t *testing.T) {
	const clean = "game: maze\n######\n#.S9.#\n#.#.G#\n######\n"
	checkSame(t, clean, map[string]string{
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"spaces":          strings.ReplaceAll(clean, ".", " "),
		"lower case":      strings.ToLower(clean),
		"ones":            strings.ReplaceAll(clean, ".", "1"),
		"blocks":          strings.ReplaceAll(clean, "#", "█"),
		"title":           "Week 3 maze\n\n" + clean + "\nFind the way.\n",
		"comments":        "# my first maze\ngame: maze\n######  # the top wall\n# S9 #\n# go round here\n# # G#\n######\n",
		"indented":        "Game: Maze\n  ######  \n  # S9 #\n  # # G#\n  ######\n",
		"spaced out":      "game: maze\n# # # # # #\n# . S 9 . #\n# . # . G #\n# # # # # #\n",
		"spreadsheet":     "game: maze,,,,,\n#,#,#,#,#,#\n#,,S,9,,#\n#,,#,,G,#\n#,#,#,#,#,#\n,,,,,\n",
		"tabs":            "game: maze\n#\t#\t#\t#\t#\t#\n#\t\tS\t9\t\t#\n#\t\t#\t\tG\t#\n#\t#\t#\t#\t#\t#\n",
		"full width":      "游戏：迷宫\n＃＃＃＃＃＃\n＃．Ｓ９．＃\n＃　＃．Ｇ＃\n＃＃＃＃＃＃\n",
		"from A to B":     "game: maze\n######\n# A9 #\n# # B#\n######\n",
		"P and its dots":  "game: maze\n%%%%%%\n% P9 %\n% % .%\n%%%%%%\n",
		"start by number": "game: maze\nstart: (2, 3)\n######\n#..9.#\n#.#.G#\n######\n",
	})
	checkSame(t, "game: maze\n.S#.\n#G..\n", map[string]string{"no outer wall": "game: maze\n S# \n#G  \n"})
}

func TestGraphsAsTheyAreTyped(t *testing.T) {
	const head = "game: graph\nstart: Old Mill\ngoal: 北京\n"
	const roads = "Old Mill - Saint-Lo 5\nSaint-Lo > 北京 7\nOld Mill - 北京 1\n"
	const clean = head + "h: Old Mill 1, Saint-Lo 2\n" + roads
	checkSame(t, clean, map[string]string{
		"CRLF":        strings.ReplaceAll(clean, "\n", "\r\n"),
		"title":       "Exercise 2 - roads\n" + clean,
		"arrows":      strings.NewReplacer(" - ", " <-> ", " > ", "->").Replace(clean),
		"real arrows": strings.NewReplacer(" - ", " — ", " > ", " → ").Replace(clean),
		"backwards":   strings.Replace(clean, "Saint-Lo > 北京", "北京 <- Saint-Lo", 1),
		"costs":       head + "h: Old Mill=1; Saint-Lo: 2\nOld Mill - Saint-Lo: 5\nSaint-Lo > 北京 (7 km)\nOld Mill - 北京\n",
		"Chinese":     "游戏：图\n起点：Old Mill\n终点：北京\nh：Old Mill 1，Saint-Lo 2\nOld Mill - Saint-Lo 5\nSaint-Lo→北京7\nOld Mill-北京 1\n",
		"h as a list": head + "h:\n  Old Mill 1\n  Saint-Lo 2\nroads:\n" + roads,
		"h as calls":  head + roads + "h(Old Mill) = 1\nh(Saint-Lo) = 2\n",
		"letter case": head + "H: old mill 1, SAINT-LO 2\n" + strings.Replace(roads, "Old Mill - 北京", "old_mill - 北京", 1),
		"both ways":   clean + "Saint-Lo - Old Mill 5  # again\n",
		"spreadsheet": head + "h: Old Mill 1, Saint-Lo 2\nOld Mill,-,Saint-Lo,5\nSaint-Lo,>,北京,7\nOld Mill,-,北京,\n",
	})
	checkSame(t, "game: graph\nstart: Room 1\ngoal: Room 3\nRoom 1 - Room 2 = 1\nRoom 2 - Room 3 = 4\nRoom 1 - Room 9 = 1\n", map[string]string{
		"numbered names": "game: graph\nstart: Room 1\ngoal: Room 3\nRoom 1 - Room 2\nRoom 2 - Room 3 4\nRoom 1 - Room 9\n",
	})
	checkSame(t, "game: graph\nstart: 1\ngoal: 3\n1 - 2 1\n2 - 3 4\n", map[string]string{
		"numbers for names": "game: graph\nstart: 1\ngoal: 3\n1-2\n2-3 4\n",
	})
}

func TestFaultsNameTheirLines(t *testing.T) {
	const graph = "game: graph\nstart: Port\ngoal: Mill\n"
	var crowd strings.Builder
	for i := range 200 {
		fmt.Fprintf(&crowd, "Port - P%d 1\n", i)
	}
	for text, want := range map[string]string{
		"game: maze\n####\n#.G#\n####":                  "from line 2 to line 4 has no start",
		"game: maze\n####\n#S.#\n####":                  "from line 2 to line 4 has no goal",
		"game: maze\n####\n#SG\n####":                   "line 3: this row has 3 cells, but the others have 4",
		"game: maze\n#,#,#\nS,.,\n#,G,#":                "line 3: this row has 2 cells",
		"game: maze\n#####\n#SG#\n####":                 "line 2: this row has 5 cells",
		"game: maze\n#S.#\n#SG#":                        "line 3: a second start; the first is on line 2",
		"game: maze\n#x##\n#SG#":                        `line 2: "x" in column 2`,
		"game: maze\n#####\n#S-3G#":                     `line 3: "-" in column 3`,
		"game: maze\nS,12,G":                            `line 2: "12" in column 2`,
		"game: maze\n S#\n\n#G.":                        "line 3: this may be a row of floor",
		"game: maze\nstart: 1,1\n#G.":                   "line 2: the start must be",
		"game: maze\nS" + strings.Repeat("G", 21):       "line 2: a maze has at most 20 goals",
		"game: maze\nSG" + strings.Repeat(".", 255):     "line 2: a maze has at most 256 rows",
		"game: maze\nS\nG" + strings.Repeat("\n.", 255): "line 258: a maze has at most 256 rows",
		"#####\n#S.G#\n#####":                           `add the line "game: maze"`,

		graph + "Port - Mill -5":                      "line 4: a cost is a whole number from 0 to 1000000, not -5",
		graph + "Port - Mill 2.5":                     "line 4: a cost is a whole number",
		graph + "Port - Mill 1,200":                   "line 4: a cost is a whole number",
		graph + "Port - Mill 5 leagues":               `line 4: "Mill 5 leagues" is not a place and a cost`,
		graph + "Port - Mill 5\nPort Farm 5":          `line 5: "Port Farm 5" is not a road`,
		graph + "Port - Mill - Farm":                  "line 4: ",
		graph + "Port - Mill 5\nMill > Port 6":        "line 5: line 4 gives the road from Mill to Port another cost",
		graph + "Port - Port 5":                       "line 4: this road leads from Port to itself",
		graph + "Port - Mil 5":                        `line 3: no road leads to or from "Mill"`,
		graph + "h: Prot 3\nPort - Mill 5":            `line 4: no road leads to or from "Prot"; did you mean "Port"?`,
		graph + "h: Port -3\nPort - Mill 5":           "line 4: h is a whole number from 0 to 65535, not -3",
		graph + "h:\nPort -3\nPort - Mill 5":          "line 5: h is a whole number from 0 to 65535, not -3",
		graph + "h: Port 3\nh: Port 4\nPort - Mill 5": "line 5: Port was given another h on line 4",
		graph + "Port - restart":                      `line 4: "restart" cannot name a place`,
		graph + crowd.String():                        "line 203: a graph has at most 200 places",
		"game: graph\ngoal: B\nA - B":                 `no start; add a line such as "start: A"`,
		"start: A\ngoal: B\nA - B 3":                  `add the line "game: graph"`,
	} {
		if _, _, err := levels.Read(strings.NewReader(text), levels.ReadOptions{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q: got %v, want %s", text, err, want)
		}
	}
}

func TestAnOverestimateIsNoted(t *testing.T) {
	_, notes, _ := levels.Read(strings.NewReader("game: graph\nstart: A\ngoal: B\nh: A 4\nA > B 3"), levels.ReadOptions{})
	if len(notes) != 1 || notes[0].String() != "h overestimates at A: it is 4, but the way from there costs 3" {
		t.Errorf("the notes are %v", notes)
	}
}

// Stored texts, snapshots and IDs must open for ever.
func TestVersionOne(t *testing.T) {
	for id, forms := range map[string][]string{
		"maze1-c3-1-fkgowg-ca": {
			"game: maze\nstart: 1,2\n.9G\n0#G\n",
			`{"puzzlescope": 1, "game": "maze", "rule": "cost", "start": "1,2", "rows": [".9G", "0#G"]}`,
		},
		"graph1-c0.1-2.0.0-0.1.3.1.0.2.1.2-ABC-A._T2xkIE1pbGw.C-58": {
			"game: graph\nstart: A\ngoal: Old Mill\nh: A 2\nA > Old Mill 3\nA - C 1\n",
			`{"puzzlescope": 1, "game": "graph", "rule": "cost", "start": "A", "goal": "Old Mill", "h": "A 2", "roads": ["A > Old Mill 3", "A - C 1"]}`,
		},
	} {
		for _, text := range append(forms, id) {
			if got := levels.ID(read(t, text)); got != id {
				t.Errorf("%s has the ID %s, want %s", text, got, id)
			}
		}
	}
}

func TestEveryPositionComesBackFromEachForm(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	largest := "game: maze\nS" + strings.Repeat(" ", 254) + "#\n" + strings.Repeat("# "+strings.Repeat("3", 253)+"#\n", 254) + strings.Repeat("#", 255) + "G\n"
	starts := []levels.Level{
		read(t, largest), read(t, "game: maze\nS9G\n0GG"), read(t, "game: maze\nS\n5\nG"),
		read(t, "game: graph\nstart: Room 1\ngoal: g, G\nh: Room 1 1, Room 2\nRoom 1 - Room = 2\nRoom - Room 2 = 0\nRoom 2 > g\nRoom 1 - G 9\nG - 西安 3\nG - h"),
	}
	for _, name := range []string{"maze-corners", "roads", "roads-small"} {
		l, _ := levels.Builtin(name)
		starts = append(starts, l)
	}
	for i, l := range starts {
		for range 1 + 20*min(i, 1) {
			for _, text := range []string{levels.Text(l), levels.ID(l), string(levels.JSON(l))} {
				if got := read(t, text); levels.ID(got) != levels.ID(l) || got.Position().Solved() != l.Position().Solved() {
					t.Fatalf("%.300s\ncame back as\n%.300s", text, levels.Text(got))
				}
			}
			if back, _, _ := levels.Read(bytes.NewReader(levels.JSON(l)), levels.ReadOptions{}); len(back.Moves) != len(l.Moves) {
				t.Fatalf("a snapshot lost its moves: %s", levels.JSON(l))
			}
			if moves := l.Position().Moves(); moves != nil {
				l.Moves = append(l.Moves, moves[dice.IntN(len(moves))])
			}
		}
		if r, _ := engine.Solve(t.Context(), l.Start, engine.Options{}); i > 0 && !r.Optimal {
			t.Errorf("level %d is %s", i, r.Status)
		}
	}
}
