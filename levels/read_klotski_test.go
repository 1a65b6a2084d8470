package levels_test

import (
	"strings"
	"testing"

	"puzzlescope/engine/klotski"
	"puzzlescope/levels"
)

const (
	classic      = "A to 4 2: BAAC/BAAC/DEEF/DGHF/I..J"
	classicLines = "BAAC\nBAAC\nDEEF\nDGHF\nI..J\n"
	walled       = "A to 2 2: #AA#/BAA./#..#"
)

func TestKlotskiForms(t *testing.T) {
	readsAs(t, []form{
		{"rows", classicLines, classic, ""},
		{"headers", "game: Klotski\nhero: e\ngoal: (1, 3)\n" + classicLines, "E to 1 3" + classic[8:], ""},
		{"indented, with trailing spaces", "  BAAC \n  BAAC\n\n   DEEF  \n  DGHF\t\n  I..J    \n    \n", classic, ""},
		{"comments", "# the old one\nBAAC # top\nBAAC\n#\nDEEF # a/b, [c]\nDGHF\nI..J\n", classic, ""},
		{"spaced", "B A A C\nB A A C # x\nD E E F\nD G H F\nI . . J\n", classic, ""},
		{"spaced with gaps", "B A A C\nB A A C\nD E E F\nD G H F\nI     J\n", classic, ""},
		{"commas", "B,A,A,C,\nB,A,A,C,\nD,E,E,F,\nD,G,H,F,\nI,,,J,\n", classic, ""},
		{"tabs", "B\tA\tA\tC\nB\tA\tA\tC\nD\tE\tE\tF\nD\tG\tH\tF\nI\t\t\tJ\n", classic, ""},
		{"empty cells last", "B;A;A;C\nB;A;A;C\nD;E;E;F\nD;G;H;F\nI;J;;\n", "A to 4 2: BAAC/BAAC/DEEF/DGHF/IJ..", ""},
		{"spreadsheet header and margins", "col 1,col 2,col 3,col 4\n,B,A,A,C,\n,B,A,A,C,\n,D,E,E,F,\n,D,G,H,F,\n,I,.,.,J,\n,,,,,\n", classic, "title"},
		{"brackets", "[B,A,A,C],\n[B,A,A,C],\n[D,E,E,F],\n[D,G,H,F],\n[I,0,0,J]\n", classic, ""},
		{"quoted rows", "\"BAAC\",\n\"BAAC\",\n\"DEEF\",\n\"DGHF\",\n\"I..J\"\n", classic, ""},
		{"framed", "+----+\n|BAAC|\n|BAAC|\n|DEEF|\n|DGHF|\n|I..J|\n+----+\n", classic, ""},
		{"labelled", "1: BAAC\n2: BAAC\n3: DEEF\n4: DGHF\n5: I..J\n", classic, ""},
		{"full width", "ＢＡＡＣ\nＢＡＡＣ\nＤＥＥＦ\nＤＧＨＦ\nＩ\u3000\u3000Ｊ\n", classic, ""},
		{"every empty", "BAAC\nBAAC\n@0·一\n", "A to 2 2: BAAC/BAAC/....", ""},
		{"dashes", strings.ReplaceAll(classicLines, ".", "-"), classic, ""},
		{"spaces", strings.ReplaceAll(classicLines, ".", " "), classic, ""},
		{"spaces at both ends", " AA \nBAAC\nBDEC\nFDEG\nHHIJ\n", "A to 4 2: .AA./BAAC/BDEC/FDEG/HHIJ", ""},
		{"spaces stripped from the end", " AA\nBAAC\nBDEC\nFDEG\nHHIJ\n", "A to 4 2: .AA./BAAC/BDEC/FDEG/HHIJ", ""},
		{"a row of spaces", "BAAC\nBAAC\n    \nDEEF\n", "A to 3 2: BAAC/BAAC/..../DEEF", ""},
		{"a slip of case", "BAAC\nbAaC\nDEEF\nDGHF\nI..J\n", classic, ""},
		{"case that may be a slip", "bAAC\nBAAC\nD..E\n", "A to 2 2: bAAC/BAAC/D..E", "different pieces"},
		{"case tells pieces apart", "aAAb\naAAb\nB..c\n", "A to 2 2: aAAb/aAAb/B..c", ""},
		{"walls", "#AA#\nBAA.\n#..#\n", walled, ""},
		{"walls and spaces", "# a remark\n#AA#\nBAA \n#  #\n", walled, ""},
		{"walls, spaced", "# a remark\n# A A #\nB A A . # why\n# . . # # floor\n", walled, ""},
		{"walls on every line", "# A A #\n# A A #\n# . . #\n", "A to 2 2: #AA#/#AA#/#..#", ""},
		{"a row of walls", "####\nBAA.\nBAA.\n", "A to 2 2: ####/BAA./BAA.", ""},
		{"walls on one line", "# A A #/B A A ./# . . #", walled, ""},

		{"title", "Level 1\n" + classicLines, classic, "title"},
		{"title of one word", "Classic\n\n" + classicLines, classic, "title"},
		{"title in capitals", "HUARONG PASS\n" + classicLines, classic, "title"},
		{"title as wide as a row", "Easy\n" + classicLines, classic, "title"},
		{"Chinese title as wide as a row", "指挥若定\n" + classicLines, classic, "title"},
		{"title sharing characters", "兵临曹营\n张曹曹赵\n张曹曹赵\n马关关黄\n马卒卒黄\n卒一一卒\n", classic, "title"},
		{"title over one line", "My board\nBAAC/BAAC/DEEF/DGHF/I..J\n", classic, "title"},
		{"title over digits", "Puzzle 12\n2 1 1 3\n2 1 1 3\n4 0 0 5\n", "1 to 2 2: 2113/2113/4..5", "title"},
		{"a first row of singles is a row", "GHIJ\nBAAC\nBAAC\nDEEF\nD..F\n", "A to 4 2: GHIJ/BAAC/BAAC/DEEF/D..F", ""},
		{"a first row of soldiers is a row", "卒卒兵兵\n张曹曹赵\n张曹曹赵\n一关关一\n", "A to 3 2: BCDE/FAAG/FAAG/.HH.", ""},

		{"slashes", "BAAC/BAAC/DEEF/DGHF/I..J/", classic, ""},
		{"slashes with spaces round", "BAAC / BAAC / DEEF / DGHF / I..J", classic, ""},
		{"slashes with spaces as cells", "BAAC/BAAC/DEEF/DGHF/I  J", classic, ""},
		{"rows between spaces", "BAAC BAAC DEEF DGHF I..J", classic, ""},
		{"twenty characters", "BAACBAACDEEFDGHFI00J", classic, ""},
		{"twenty with spaces", "BAACBAACDEEFDGHFI  J\n", classic, ""},
		{"twenty ending in spaces", "BAACBAACDEEFDGHFIJ  \n", "A to 4 2: BAAC/BAAC/DEEF/DGHF/IJ..", ""},
		{"twenty starting with a space", " AA BAACBDECFDEGHHIJ\n", "A to 4 2: .AA./BAAC/BDEC/FDEG/HHIJ", ""},
		{"twenty digits as a grid", "2113211345564786900X", "1 to 4 2: 2113/2113/4556/4786/9..X", ""},
		{"twenty words", "B,A,A,C,B,A,A,C,D,E,E,F,D,G,H,F,I,0,0,J", classic, ""},

		{"numbers past 9", "12 10 10 13\n12 10 10 13\n1 0 0 2\n", "A to 2 2: BAAC/BAAC/1..2", ""},
		{"zero is a piece", "1002\n1002\n3..4\n", "A to 2 2: 1AA2/1AA2/3..4", ""},
		{"symbols", "*%%&\n*%%&\n!..$\n", "A to 2 2: BAAC/BAAC/D..E", ""},
		{"emoji", "🟦🟥🟥🟩\n🟦🟥🟥🟩\n🟨..🟪\n", "A to 2 2: BAAC/BAAC/D..E", ""},
		{"words", "left King king right\nleft king king right\npawn . . page\n", "A to 2 2: BAAC/BAAC/D..E", ""},
		{"both scripts", "張飛，曹操，曹操，趙雲\n张飞，曹操，曹操，赵云\n馬超，關羽，关羽，黃忠\n马超，兵，兵，黄忠\n兵，一，一，兵\n", classic, ""},
		{"names spelled across cells", "张曹操赵\n飞曹操云\n马关羽黄\n超卒卒忠\n卒··卒\n", classic, ""},
		{"wide gaps", "张曹曹赵\n张曹曹赵\n马关关黄\n马卒卒黄\n卒    卒\n", classic, ""},
		{"narrow gaps", "张曹曹赵\n张曹曹赵\n马关关黄\n马卒卒黄\n卒  卒\n", classic, ""},
		{"Cao Cao before the 2x2", "曹关关\n一关关\n一一一\n", "A to 3 2: ABB/.BB/...", ""},
		{"a named hero", "hero: 關羽\n曹关关一\n一关关一\n一一一一\n", "A to 2 2: BAA./.AA./....", ""},
		{"the 2x2 before A", "AXX.\nAXX.\nB...\n", "X to 2 2: AXX./AXX./B...", ""},
		{"A among two 2x2", "game: klotski\nBBAA\nBBAA\nC...\n", "A to 2 2: BBAA/BBAA/C...", ""},
		{"no exact centre", "AA.\nAA.\nB..\n", "A to 2 1: AA./AA./B..", "column 1"},

		{"shape digits", "35131111341312212002", classic, "shape code"},
		{"shape digits in rows", "3513\n1111\n3413\n1221\n2002\n", classic, "shape code"},
		{"shape digits apart", "3,5,1,3,1,1,1,1,3,4,1,3,1,2,2,1,2,0,0,2", classic, "shape code"},
		{"shape digits in groups", "3513 1111 3413 1221 2002", classic, "shape code"},
		{"common code", "1a9bf0c00\n", "A to 4 2: BAAC/BAAC/DEEF/DGHF/I..J", "common code"},
		{"common code without zeros", "1A9BF0C", classic, "common code"},
		{"common code under a title", "横刀立马\n1A9BF0C", classic, "title"},
		{"common code from cell 0", "0", "A to 4 2: AA../AA../..../..../....", "common code"},

		{"pieces", `{"minMoves":1,"pieces":[{"id":"x","w":1,"h":2,"row":3,"col":0},{"id":"big","w":2,"h":2,"row":0,"col":1}]}`, "A to 4 2: .AA./.AA./..../x.../x...", ""},
		{"pieces with a named hero", `{"pieces":[{"id":1,"w":2,"h":2,"row":0,"col":0},{"id":2,"type":"caocao","w":2,"h":2,"row":0,"col":2}]}`, "2 to 4 2: 1122/1122/..../..../....", ""},
		{"blocks", `{"blocks":[{"shape":[1,2],"position":[0,0]},{"shape":[2,2],"position":[1,0]}],"boardSize":[3,4],"escapePoint":[2,2]}`, "A to 3 3: AA../BB../BB..", ""},
		{"blocks with defaults", `{"blocks":[{"shape":[2,2],"position":[0,0]}]}`, "A to 4 2: AA../AA../..../..../....", ""},
		{"JSON rows", `["BAAC","BAAC","DEEF","DGHF","I..J"]`, classic, ""},
		{"JSON cells", `{"board":[[2,1,1,3],[2,1,1,3],[4,0,0,5]]}`, "1 to 2 2: 2113/2113/4..5", ""},
	})
}

func TestKlotskiErrors(t *testing.T) {
	refuses(t, []fault{
		{"bent", "BAAC\nBAAC\nDEEF\nDGEF\nI..J\n", "line 3, piece E: it is not a rectangle"},
		{"bent, on one line", "BAAC/BAAC/DEEF/DDHF/I..J", "piece D: it is not a rectangle"},
		{"bent, with names", "张飞 曹操 曹操 赵云\n张飞 曹操 卒 赵云\n卒 · · 卒\n", "曹操: it is not a rectangle"},
		{"bent, under a title", "Level 1\nBAAC\nBAAC\nDEEF\nDGHF\nG..J\n", "piece G"},
		{"bent first row", "XYXZ\nBAAC\nBAAC\nD..E\n", "piece X"},
		{"a row of one cell", "BAAC\nBAAC\nD\nDGHF\nI..J\n", "line 3: this row has 1 cell,"},
		{"short row", "BAAC\nBAAC\nDEEF\nDGF\nI..J\n", "line 4: this row has 3"},
		{"short first row", "GHI\nBAAC\nBAAC\nDEEF\nD..F\n", "line 1"},
		{"short last row", "BAAC\nBAAC\nDEEF\nDGHF\nI..\n", "line 5"},
		{"short row among spaces", "BAAC\nBAAC\nDEEF\nGHI\nK  J\n", "line 4"},
		{"short row of words", "B A A C\nB A A C\nD E E F\nD G F\nI . . J\n", "line 4"},
		{"short row with commas", "B,A,A,C\nB,A,A,C\nD,E,E\nI,.,.,J\n", "line 3"},
		{"a stray comma in the first row", "x, y z K K\nb K K c\nb K K c\nd . . e\n", "line"},
		{"long row", "BAAC\nBAAC\nDEEFF\nDGHF\nI..J\n", "line 3"},
		{"too wide", "AA..............B\nAA..............C\n", "16x16"},
		{"too tall", "game: klotski\nAA\nAA\n" + strings.Repeat("..\n", 15), "16x16"},
		{"nineteen characters", "BAACBAACDEEFDGHFI.J", "not a form"},
		{"no hero", "game: klotski\nBBC\nD..\n", "hero"},
		{"hero missing", "hero: Z\n" + classicLines, "line 1"},
		{"goal off the board", "goal: 5 2\n" + classicLines, "off the board"},
		{"goal on a wall", "goal: 2 1\n#AA#\nBAA.\n#..#\n", "wall"},
		{"goal of one number", "goal: 4\n" + classicLines, "row and a column"},
		{"common code off the board", "3A9BF0C00", "off the board"},
		{"common code with too much", "1A9BF0CFF", "common code"},
		{"shape digits overlapping", "35131211341312212002", "overlaps"},
		{"shape digits uncovered", "35131111341312212012", "digit 19"},
		{"off the board", `{"pieces":[{"id":"k","w":2,"h":2,"row":0,"col":0},{"id":"p7","w":1,"h":2,"row":4,"col":0}]}`, "piece p7: it is off the board"},
		{"negative place", `{"blocks":[{"shape":[2,2],"position":[-1,0]}]}`, "piece 1: it is off the board"},
		{"overlap", `{"blocks":[{"shape":[2,2],"position":[0,0]},{"shape":[1,1],"position":[1,1]}]}`, "piece 2: it overlaps piece 1"},
		{"no size", `{"pieces":[{"id":"k","row":0,"col":0}]}`, "piece k"},
		{"half a cell", `{"blocks":[{"shape":[2,2],"position":[0.5,0]}]}`, "whole numbers"},
		{"huge board", `{"blocks":[{"shape":[2,2],"position":[0,0]}],"boardSize":[1000000,1000000]}`, "16x16"},
		{"no pieces", `{"blocks":[]}`, "hero"},
	})
}

func TestChineseNamesAreKept(t *testing.T) {
	l, _, err := levels.Read(strings.NewReader("趙曹曹張\n趙曹曹張\n兵..卒\n"), levels.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, piece := range l.Start.(*klotski.Position).Layout().Pieces {
		names = append(names, piece.Name)
	}
	if got := strings.Join(names, " "); got != "曹操 赵云 张飞 兵 卒" {
		t.Errorf("names are %s", got)
	}
	roundTrips(t, l)
}
