package levels_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/levels"
)

// extrasOf writes what a sliding-block level has beyond its board, hero and goal.
func extrasOf(p *klotski.Position) string {
	l := p.Layout()
	var extras []string
	for _, t := range l.Targets[1:] {
		extras = append(extras, fmt.Sprintf("%s to %d %d", klotski.Label(t.Piece), t.Row+1, t.Col+1))
	}
	for _, group := range l.Alike {
		extras = append(extras, "alike "+string(slices.Sorted(slices.Values([]rune(group)))))
	}
	for _, piece := range l.Pieces {
		if piece.Axis != klotski.Free {
			extras = append(extras, klotski.Label(piece.Letter)+" "+[]string{"", "horizontal", "vertical", "fixed"}[piece.Axis])
		}
		for _, gate := range l.Gates {
			if piece.Covers(gate) {
				extras = append(extras, fmt.Sprintf("gate %d %d", gate.Row+1, gate.Col+1))
			}
		}
	}
	if l.Lengthwise {
		extras = append(extras, "lengthwise")
	}
	if p.Rule() == klotski.RuleLine {
		extras = append(extras, "line")
	}
	slices.Sort(extras)
	return strings.Join(append([]string{""}, extras...), "; ")
}

const (
	bentRows = "AAB\nA.B\n.CC\n"
	cars     = "..B.../..B.../AAB..C/.....C/.DD..#/......"
	traffic  = "A to 3 5: " + cars + "; lengthwise; line"
	eight    = "1 to 1 1: 413/.25/786; 2 to 1 2; 3 to 1 3; 4 to 2 1; 5 to 2 2; 6 to 2 3; 7 to 3 1; 8 to 3 2"
)

func TestGoalsAndShapes(t *testing.T) {
	const bent = "A to 2 2: AAB/A.B/.CC"
	readsAs(t, []form{
		{"a picture", "goal: .../.AA/.A.\n" + bentRows, bent, ""},
		{"a spaced picture", "Goal = . . . / . a a / . a .\nA,A,B\nA,,B\n,C,C\n", bent, ""},
		{"any shapes", "shapes: Any\nhero: A\ngoal: 2 2\n" + bentRows, bent, ""},
		{"several pieces", "goal: CC./.AA/.A.\n" + bentRows, bent + "; C to 1 1", ""},
		{"no A", "goal: B../B../...\n" + bentRows, "B to 1 1: AAB/A.B/.CC", ""},
		{"a row and a column still", "goal: 4/2\n" + classicLines, classic, ""},
		{"alike", "goal: ..../..../..../GAA./.AA.\nalike: GHIJ, BC\n" + classicLines, classic + "; G to 4 1; alike BC; alike GHIJ", ""},
		{"gates", "goal: 4 2\n#AA#\n#AA#\n#==#\n....\n....\n", "A to 4 2: #AA#/#AA#/#==#/..../....", ""},
		{"gates from wall to wall", "goal: 4 2\n.AA..\n.AA..\n=====\n.....\n.....\n", "A to 4 2: .AA../.AA../=====/...../.....", ""},
		{"a gate under the hero", "goal: 2 1\ngates: 2 1\nAA\nAA\n..\n", "A to 2 1: AA/AA/..; gate 2 1", ""},
		{"the largest board", "game: klotski\nAA..............\nAA..............\n" + strings.Repeat("................\n", 14), "A to 15 8: AA............../AA.............." + strings.Repeat("/................", 14), ""},
		{"JSON rows", `{"board":["AAB","A.B",".CC"],"goal":["...",".AA",".A."]}`, bent, ""},
		{"directions", `{"boardSize":[3,3],"escapePoint":[0,1],"blocks":[{"shape":[1,2],"position":[0,0],"directions":[1,3]},
			{"shape":[2,1],"position":[0,2],"directions":["Up","Down"]},{"shape":[1,1],"position":[2,0],"directions":[]}]}`,
			"A to 1 2: AAB/..B/C..; A horizontal; B vertical; C fixed", ""},
	})
	refuses(t, []fault{
		{"bent unannounced", "game: klotski\n" + bentRows, `piece A: it is not a rectangle; if it is meant to be bent, add the line "shapes: any"`},
		{"two parts", "shapes: any\nAAB\n..B\nACC\n", "line 2, piece A: it is in two parts"},
		{"another shape", "goal: .../.AA/..A\n" + bentRows, "line 1, piece A: it has another shape"},
		{"an unknown piece", "goal: Z../.../...\n" + bentRows, `line 1: there is no piece "Z"`},
		{"too few rows", "goal: .AA/.A.\n" + bentRows, "line 1: the goal has 2 rows"},
		{"a short row", "goal: .../.AA/.A\n" + bentRows, "row 3 of the goal has 2"},
		{"an empty goal", "goal: .../.../...\n" + bentRows, "no piece is drawn"},
		{"a goal on a wall", "goal: B./..\nhero: B\n#A\nB.\n", "line 1, piece B"},
		{"a goal that a car cannot reach", "slide: lengthwise\ngoal: .../.../AA.\nAA.\n...\n...\n", "line 2, piece A: it cannot move the way"},
		{"a hero outside the goal", "hero: B\ngoal: .../.AA/.A.\n" + bentRows, "not drawn in the goal"},
		{"alike with a stranger", "alike: GZ\n" + classicLines, `line 1: there is no piece "Z"`},
		{"alike, spaced", "alike: G H\n" + classicLines, "alone in its group"},
		{"a bad slide", "slide: sideways\n" + classicLines, "free or lengthwise"},
		{"one direction", `{"blocks":[{"shape":[2,2],"position":[0,0],"directions":[0]}]}`, "piece 1: its \"directions\""},
	})
}

func TestTraffic(t *testing.T) {
	rows := strings.ReplaceAll(cars, "/", "\n")
	line := strings.NewReplacer("/", "", ".", "o", "#", "x").Replace(cars)
	readsAs(t, []form{
		{"a string", line, traffic, ""},
		{"with dots", strings.ReplaceAll(line, "o", "."), traffic, ""},
		{"between its numbers", "05 " + line + " 1234\r\n", traffic, ""},
		{"under a title", "Card 3\n" + line, traffic, "title"},
		{"in JSON", `{"board":"` + line + `"}`, traffic, ""},
		{"a bare grid", rows, traffic, "as cars"},
		{"a grid in the string's letters", strings.NewReplacer(".", "o", "#", "x").Replace(rows), traffic, "as cars"},
		{"X is the car to free", strings.NewReplacer("A", "X", "D", "A").Replace(rows), strings.NewReplacer("A", "X", "D", "A").Replace(traffic), "as cars"},
		{"a sheet with empty edges", ",,B,,,\n,,B,,,\nA,A,B,,,\n,,,,,\n,C,C,,,\n,,,,,\n", "A to 3 5: ..B.../..B.../AAB.../....../.CC.../......; lengthwise; line", "as cars"},
		{"by headers", "slide: lengthwise\nrule: line\n" + rows, traffic, ""},
		{"with a goal", "hero: A\ngoal: 3 5\n" + rows, "A to 3 5: " + cars, "slide: lengthwise"},
		{"free by header", "slide: free\nhero: A\ngoal: 3 5\n" + rows, "A to 3 5: " + cars, ""},
		{"a stored level", "game: klotski\nhero: A\ngoal: 3 5\n" + rows, "A to 3 5: " + cars, ""},
	})
	refuses(t, []fault{
		{"a square car", "BBooooBBooooAAoooo" + strings.Repeat("o", 18), "piece B: a car is one cell wide"},
		{"a car in two parts", "Boooo" + "BooooooAAoooo" + strings.Repeat("o", 18), "piece B"},
	})
}

func TestTiles(t *testing.T) {
	readsAs(t, []form{
		{"spaces", "4 1 3\n0 2 5\n7 8 6\n", eight, ""},
		{"joined", "413\n.25\n786\n", eight, ""},
		{"a gap", "4 1 3\n  2 5\n7 8 6\n", eight, ""},
		{"a sheet", "Puzzle,,\n4,1,3\n,2,5\n7,8,6\n,,\n", eight, "title"},
		{"tabs and noughts", "04\t01\t03\n00\t02\t05\n07\t08\t06\n", eight, ""},
		{"bars", "+---+---+---+\n| 4 | 1 | 3 |\n| _ | 2 | 5 |\n| 7 | 8 | 6 |\n+---+---+---+\n", eight, ""},
		{"a comment as wide as a row", "# my puzzle\n4 1 3\nx 2 5\n7 8 6\n", eight, ""},
		{"a title with a number", "Level 12\n4 1 3\n0 2 5\n7 8 6\n", eight, "title"},
		{"one line", "goal: last\n" + "4 1 3 0 2 5 7 8 6", eight, ""},
		{"one line with commas", "goal: last\n" + "(4, 1, 3, 0, 2, 5, 7, 8, 6)", eight, ""},
		{"nine digits", "goal: last\n" + "413025786", eight, ""},
		{"slashes", "4 1 3/0 2 5/7 8 6", eight, ""},
		{"JSON", "goal: last\n" + "[[4,1,3],[0,2,5],[7,8,6]]", eight, ""},
		{"flat JSON", "goal: last\n" + `{"tiles":[4,1,3,0,2,5,7,8,6]}`, eight, ""},
		{"nine is the blank", "4 1 3\n9 2 5\n7 8 6\n", eight, "blank"},
		{"another goal", "goal: 0 1/2 3\n1 0\n2 3\n", "1 to 1 2: 1./23; 2 to 2 1; 3 to 2 2", ""},
	})
	refuses(t, []fault{
		{"twice", "4 1 3\n0 2 5\n7 8 5\n", "line 3: tile 5 is there twice, and 6 is missing"},
		{"a word in the first row", "four,1,3\n,2,5\n7,8,6\n", `line 1: "four" is not the number of a tile`},
		{"below zero", "4 1 3\n0 -2 5\n7 8 6\n", `line 2: "-2" is not the number`},
		{"too great", "4 1 3\n0 2 5\n7 8 16\n", "line 3: there is a tile 16, but no 6"},
		{"a short row", "4 1 3\n0 2\n7 8 6\n", "line 2"},
	})
	l, _, err := levels.Read(strings.NewReader(" 1  2  3  4\n 5  6  7  8\n 9 10 11 12\n13 14  . 15\n"), levels.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if next, err := l.Start.Apply("15-l"); err != nil || !next.Solved() || l.Start.Rule() != klotski.RuleStep {
		t.Errorf("15-l does not solve %s by steps: %v", l.Start, err)
	}
}

func TestGnomeRows(t *testing.T) {
	const framed = "######\n#a**b#\n#a**b#\n#c  d#\n##--##\n      \n    ..\n    ..\n"
	const want = "A to 7 5: ######/#aAAb#/#aAAb#/#c..d#/##==##/....../....../......"
	readsAs(t, []form{
		{"plain", framed, want, "GNOME"},
		{"between lines of spaces", "  \n" + framed + "  \n", want, "GNOME"},
		{"stripped, under a title", "Tulip\n" + strings.Replace(framed, "\n      \n", "\n\n", 1), want, "title"},
		{"quoted", `  "` + strings.ReplaceAll(strings.TrimSuffix(framed, "\n"), "\n", "\" \\\n  \"") + `",`, want, "GNOME"},
		{"a target within the frame", "#####\n#.. #\n#baa#\n#**c#\n#####\n", "A to 2 2: #####/#...#/#baa#/#AAc#/#####", "GNOME"},
	})
	refuses(t, []fault{{"a target of another shape", strings.Replace(framed, "..", " .", 1), "piece *: it has another shape"}})
}

// drawSliding changes a board at random in every way that version 2 can write.
func drawSliding(t *rapid.T) engine.Position {
	side := rapid.SampledFrom([]int{2, 3, 4, 5, 6, 9, 16})
	l := klotski.Layout{Rows: side.Draw(t, "rows"), Cols: side.Draw(t, "cols"), Lengthwise: rapid.IntRange(0, 5).Draw(t, "slide") == 0}
	cell := func() klotski.Cell {
		return klotski.Cell{Row: rapid.IntRange(0, l.Rows-1).Draw(t, "row"), Col: rapid.IntRange(0, l.Cols-1).Draw(t, "col")}
	}
	letters := []rune("ABXalnox123Ж")
	if rapid.Bool().Draw(t, "long numbers") {
		letters = append(letters, klotski.Tile(10), klotski.Tile(12), klotski.Tile(123))
	}
	letters = rapid.Permutation(letters).Draw(t, "letters")
	l.Targets, l.Pieces = []klotski.Target{{Piece: letters[0]}}, []klotski.Piece{{Letter: letters[0], Cell: cell(), Height: 1, Width: 1}}
	p, _ := klotski.New(l)
	for range rapid.IntRange(0, 60).Draw(t, "changes") {
		next := p.Layout()
		some := func() *klotski.Piece { return &next.Pieces[rapid.IntRange(0, len(next.Pieces)-1).Draw(t, "piece")] }
		switch rapid.IntRange(0, 9).Draw(t, "change") {
		case 0:
			next.Walls = append(next.Walls, cell())
		case 1:
			if at := cell(); !slices.Contains(next.Gates, at) {
				next.Gates = append(next.Gates, at)
			}
		case 2:
			next.Targets = append(next.Targets, klotski.Target{Piece: some().Letter, Cell: cell()})
		case 3:
			if a, b := some().Letter, some().Letter; a != b {
				next.Alike = append(next.Alike, string([]rune{a, b}))
			}
		case 4:
			piece := some()
			piece.Axis, piece.Name = klotski.Axis(rapid.IntRange(0, 3).Draw(t, "axis")), rapid.SampledFrom([]string{"", "Old King"}).Draw(t, "name")
		case 5, 6:
			piece := some()
			beside := rapid.SampledFrom(piece.Cells()).Draw(t, "beside")
			down := rapid.IntRange(0, 1).Draw(t, "down")
			*piece = klotski.PieceOn(piece.Letter, append(piece.Cells(), klotski.Cell{Row: beside.Row + down, Col: beside.Col + 1 - down}))
		default:
			next.Pieces = append(next.Pieces, klotski.Piece{Letter: letters[len(next.Pieces)%len(letters)], Cell: cell(), Height: 1, Width: 1})
		}
		if valid, err := klotski.New(next); err == nil {
			p = valid
		}
	}
	return p
}
