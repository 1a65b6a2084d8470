package levels_test

import (
	"strings"
	"testing"

	"puzzlescope/levels"
)

// These are files whose plainest reading is a board that nobody meant.

const (
	// columns is rgbLines as a phone shows it.
	columns = "blue,red,green,,\ngreen,blue,red,,\nred,green,blue,,\n"
	unroomy = "rgb\ngbr\nbrg\n"
	sheet   = "B,A,A,C\nB,A,A,C\nD,E,E,F\nD,G,H,F\nI,,,J\n"
)

func TestTubesInColumns(t *testing.T) {
	const said = "each column"
	readsAs(t, []form{
		{"bare", columns, rgb, said},
		{"tabs", strings.ReplaceAll(columns, ",", "\t"), rgb, said},
		{"spaces and dashes", "b r g - -\ng b r - -\nr g b - -\n", letters, said},
		{"numbered", "1,2,3,4,5\n" + columns, rgb, said},
		{"lettered, above a gap", "A,B,C,D,E\n" + columns + ",,,,\n", rgb, said},
		{"labelled, with short rows", "Tube 1,Tube 2,Tube 3,Tube 4,Tube 5\n" + strings.ReplaceAll(columns, ",,", ""), rgb, "title"},
		{"labelled out of order, beside remarks", "Tube 3,Tube 2,Tube 1,seen\n,a,b,yes\n,b,a,yes\n", "2: a b/b a/-", "title"},
		{"under a title and a gap", "Level 9,,,,\n,,,,\n" + columns, rgb, said},
		{"numbers under numbers", "1,2,3,4,5\n3,1,2,,\n2,3,1,,\n1,2,3,,\n", digits, said},
		{"beside the layers' names", ",1,2,3,4,5\ntop,b,r,g,,\nmiddle,g,b,r,,\nbottom,r,g,b,,\n", letters, said},
		{"from the bottom up", "bottom,r,g,b,,\nmiddle,g,b,r,,\ntop,b,r,g,,\n", letters, "column"},
		{"half poured", ",red,green,,\ngreen,blue,red,,\nred,green,blue,blue,\n", partial, said},
		{"more layers than colours", "a,b,,,\nb,a,,,\na,b,,,\n", "3: a b a/b a b/-/-/-", said},
		{"by header", "tubes: columns\n" + columns + ",,,,\n", rgb, ""},
		{"by header, with a count", "Tubes: Columns\nempty: 2\nb r g\ng b r\nr g b\n", letters, ""},
		{"rows by header", "tubes: rows\na,b,\nb,a,\na,b,\n", "3: a b/b a/a b", ""},
	})
	refuses(t, []fault{
		{"either way", "a,b,\nb,a,\na,b,\n", "3 tubes in rows, or 3 tubes in columns; choose with --columns"},
		{"a typo", "tubes: columns\n" + strings.Replace(columns, "blue", "bleu", 1), `"bleu" has 1 (first in tube 1)`},
		{"typos all down a headed column", "Tube 1,Tube 2,Tube 3\nx,a,\ny,b,\nz,a,\n", `"x" has 1 (first in tube 1)`},
		{"gaps that only spaces show", "tubes: columns\n  a\nb b\na\n", "line 2"},
	})
	if got, _ := describe(columns+",,,,\n", levels.ReadOptions{Columns: true}); got != rgb {
		t.Errorf("with Columns: got %s, want %s", got, rgb)
	}
}

func TestEmptyTubesAreNotLost(t *testing.T) {
	readsAs(t, []form{
		{"a count", "5\n" + unroomy, letters, "counts 5 tubes"},
		{"a count and the capacity", "5 3\n" + unroomy, letters, "counts 5 tubes"},
		{"a count in words", "Tubes: 5\n" + unroomy, letters, "counts 5 tubes"},
		{"a count above numbers", "5 3\n1 2 3\n2 3 1\n3 1 2\n", digits, "counts 5 tubes"},
		{"a count that is right", "5\n" + unroomy + "-\n-\n", letters, "title"},
		{"semicolons", "rgb;gbr;brg;;", letters, ""},
		{"commas", "rgb,gbr,brg,,", letters, ""},
		{"semicolons after words", "r g b;g b r;b r g;;", letters, ""},
		{"stars", "r g b\ng b r\nb r g\n*\n* * *\n", letters, "blank"},
		{"stars are a colour", "*ab\nab*\nb*a\n-\n", "3: * a b/a b */b * a/-", "as a colour"},
		{"none, by header", "empty: 0\n" + unroomy, "3: r g b/g b r/b r g", ""},
		{"a stored level", "game: water\ncapacity: 3\n" + unroomy, "3: r g b/g b r/b r g", "no empty tube"},
		{"a stored level wider than tall", "game: water\ncapacity: 4\na b a b\nb a b a\n", "4: a b a b/b a b a", "no empty tube"},
		{"stored stars", "game: water\ncapacity: 2\na *\na *\n-\n", "2: a */a */-", ""},
	})
	refuses(t, []fault{
		{"none", unroomy, "no empty tube"},
		{"blank last lines", unroomy + "\n\n", "a blank line is none"},
		{"an unknown blank", unroomy + "xxx\n", "no empty tube"},
		{"a level's number", "40\n" + unroomy, "no empty tube"},
		{"a trailing separator", "r,g,b,\ng,b,r,\nb,r,g,\n", "no empty tube"},
		{"JSON", `["rgb","gbr","brg"]`, "no empty tube"},
		{"a count or a title", "5\nrg\ngbr\nbrg\nb\n", "may count 5 tubes, but 4 are listed"},
	})
}

func TestSheetsOfTubes(t *testing.T) {
	const numbered = "1,red,green,blue\n2,green,blue,red\n3,blue,red,green\n4,,,\n5,,,\n"
	readsAs(t, []form{
		{"a title, a gap and headings", "Help,,,\n,,,\nno,low,mid,high\n" + numbered, rgb, "first column"},
		{"blank last rows", numbered + ",,,\n,,,\n", rgb, "first column"},
		{"blank rows after labels", "Tube 1,r,g,b\nTube 2,g,b,r\nTube 3,b,r,g\nTube 4,,,\nTube 5,,,\n,,,\n", letters, ""},
		{"remarks", "1,red,green,blue,stuck on red\n2,green,blue,red,\n3,blue,red,green,ok\n4,,,,spare\n5,,,,\n", rgb, "stuck on red"},
		{"a gap under a title", "Help,,\n,,\nr,g,b\ng,b,r\nb,r,g\n,,\n,,\n", letters, "gap"},
		{"lists in YAML", "tubes:\n  - [r, g, b]\n  - [g, b, r]\n  - [b, r, g]\n  - []\n  - []\n", letters, "title"},
		{"empty tubes under a typed title", "Level 5\n;;\nr;g;b\ng;b;r\nb;r;g\n;;\n", "3: -/r g b/g b r/b r g/-", "title"},
		{"dashes as bullets", "- r g b\n- g b r\n- b r g\n-\n- -\n", letters, "first column"},
	})
}

func TestSheetsOfPieces(t *testing.T) {
	readsAs(t, []form{
		{"a title cell", "Homework,,,\n" + sheet, classic, "title"},
		{"a title of several words", "My level 3,,,\n,,,\n" + sheet, classic, "title"},
		{"a title above names", "Homework,,,\n张,曹,曹,赵\n张,曹,曹,赵\n马,关,关,黄\n马,卒,卒,黄\n卒,,,卒\n", classic, "title"},
		{"blank rows", ",,,\n" + sheet + ",,,\n,,,\n", classic, ""},
		{"a footer", sheet + "hard,,,\n", classic, "line 6"},
		{"numbers round it", ",1,2,3,4\n1,B,A,A,C\n2,B,A,A,C\n3,D,E,E,F\n4,D,G,H,F\n5,I,,,J\n", classic, "column"},
		{"remarks", strings.Replace(strings.ReplaceAll(sheet, "\n", ",\n"), "C,\n", "C,start here\n", 1), classic, "column"},
		{"a word as wide as a row", "Trip\n" + classicLines, classic, "title"},
		{"an empty fifth row", "B,A,A,C\nB,A,A,C\nD,E,E,F\nD,G,H,F\n,,,\n", "A to 4 2: BAAC/BAAC/DEEF/DGHF/....", ""},
		{"stars", strings.ReplaceAll(classicLines, ".", "*"), classic, ""},
		{"a stored board with no room", "game: klotski\nhero: A\ngoal: 2 1\nAB\nCD\n", "A to 2 1: AB/CD", "no empty cell"},
	})
	refuses(t, []fault{
		{"a row or a gap", "B,A,A,C\nB,A,A,C\nD,,,E\n,,,\n", "line 4: this empty row"},
		{"an unknown blank", strings.ReplaceAll(classicLines, ".", "Z"), "no empty cell"},
	})
}

func TestRefusalsNameTheCause(t *testing.T) {
	refuses(t, []fault{
		{"one unit a line", "red\nblue\n\nblue\nred\n", "one unit a line"},
		{"unknown names, one a line", "3\n" + strings.Repeat("Rose\nPlum\n", 4) + strings.Repeat("Empty\n", 4), "one unit a line"},
		{"one unit a line, with a capacity", "capacity: 2\nred\nblue\nblue\nred\n", "one unit a line"},
		{"YAML blocks", "tubes:\n  - - red\n    - blue\n  - - blue\n    - red\n  - []\n", "YAML"},
		{"YAML pieces", "pieces:\n- id: A\n  w: 2\n  h: 2\n", "YAML"},
		{"several levels", `[{"tubes":[[1,2],[2,1],[]]},{"tubes":[[1,1],[]]}]`, "2 levels"},
		{"several bare levels", `{"levels":[[[1,2],[2,1],[]],[[1,1],[]],[[2,2],[]]]}`, "3 levels"},
		{"no hero in a shape code", "32231221341312212002", "no 2x2"},
	})
}
