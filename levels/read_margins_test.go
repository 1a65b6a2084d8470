package levels_test

import (
	"strings"
	"testing"

	"puzzlescope/levels"
)

// These are files with something drawn or written round the level, or in short.

const (
	named = "张飞,曹操,曹操,赵云\n张飞,曹操,曹操,赵云\n马超,关羽,关羽,黄忠\n马超,卒,卒,黄忠\n卒,,,卒\n"
	sided = "#BAAC#\n#BAAC#\n#DEEF#\n#DGHF#\n#I..J#\n"
)

func TestNothingRoundABoardEnlargesIt(t *testing.T) {
	barred := strings.ReplaceAll(sided, "#", "|")
	readsAs(t, []form{
		{"a rule above", "____\n" + classicLines, classic, ""},
		{"a rule under a title", "Day one\n----\n" + classicLines, classic, "title"},
		{"a rule below", classicLines + "----\n", classic, ""},
		{"double rules", "====\n" + classicLines + "====\n", classic, ""},
		{"stars", "****\n" + classicLines + "****\n", classic, ""},
		{"a rule under a small board", "AAB\nAA.\nC..\nD..\n---\n", "A to 3 1: AAB/AA./C../D..", ""},
		{"a word below", classicLines + "easy\n", classic, "easy"},
		{"two remarks", classicLines + "easy\nfrom my book\n", classic, "from my book"},
		{"the exit", classicLines + "  GOAL\n", classic, "GOAL"},
		{"arrows", classicLines + " ↓↓\n", classic, "line 6"},
		{"the exit under names", named + ",终点,,\n", classic, "终点"},
		{"a remark under names", named + "很,难,,\n", classic, "line 6"},
		{"a remark beside names", strings.Replace(strings.ReplaceAll(named, "\n", ",\n"), "云,\n", "云,很难\n", 1), classic, "column"},
		{"a score", sheet + "best,90,,\n", classic, "line 6"},
		{"numbered rows", "1BAAC\n2BAAC\n3DEEF\n4DGHF\n5I..J\n", classic, ""},
		{"walls and an exit", "######\n" + sided + "##  ##\n", classic, "frame"},
		{"walls all round", "######\n" + sided + "######\n", classic, "frame"},
		{"bars", "+----+\n" + barred + "+-  -+\n", classic, ""},
		{"a box", "┌────┐\n" + strings.ReplaceAll(sided, "#", "│") + "└─  ─┘\n", classic, ""},

		{"a sixth row of empty cells", classicLines + "....\n", "A to 5 2: BAAC/BAAC/DEEF/DGHF/I..J/....", ""},
		{"a sixth row of pieces", classicLines + "k..l\n", "A to 5 2: BAAC/BAAC/DEEF/DGHF/I..J/k..l", ""},
		{"walls and a goal", "goal: 5 2\n" + classicLines + "#..#\n", "A to 5 2: BAAC/BAAC/DEEF/DGHF/I..J/#..#", ""},
		{"our own headers", "game: klotski\nhero: A\n" + classicLines + "easy\n", "A to 5 2: BAAC/BAAC/DEEF/DGHF/I..J/easy", ""},
	})
	refuses(t, []fault{
		{"a row or a word", classicLines + "STOP\n", "line 6: this may be a row"},
		{"an exit in words", classicLines + "exit: top\n", "line 6: this may place the exit"},
		{"an exit in numbers", classicLines + "3 1\n", "line 6: this may place the exit"},
		{"an exit at the top", "##..##\n" + sided + "######\n", "line 1: the frame is open"},
		{"an exit in a corner", "+----+\n" + barred + "+  --+\n", "line 7: the frame is open"},
		{"a word made of pieces", classicLines + "HARD\n", "piece A: it is not a rectangle"},
	})
}

func TestNothingRoundTrafficEnlargesIt(t *testing.T) {
	const road = "...B..\n...B..\nAA.B..\n......\n.CC...\n......\n"
	want, _ := describe(road, levels.ReadOptions{})
	readsAs(t, []form{
		{"a rule", road + "------\n", want, "cars"},
		{"a word below", road + "simple\n", want, "simple"},
		{"a word above", "simple\n" + road, want, "simple"},
	})
}

func TestNotationsOfTubes(t *testing.T) {
	const flipped, halves = "bgr\nrbg\ngrb\n-\n-\n", "4: red red blue blue/blue blue red red/-"
	readsAs(t, []form{
		{"an order", "Top to bottom\n" + flipped, letters, "top first"},
		{"an order in a title", "Level 4 (top first)\n" + flipped, letters, "top first"},
		{"an order in a comment", "# listed from the top\n" + flipped, letters, "top first"},
		{"an order in Chinese", "从上往下\n" + flipped, letters, "top first"},
		{"the usual order", "from bottom to top\n" + unroomy + "-\n-\n", letters, "title"},
		{"no order", "Top ten\n" + unroomy + "-\n-\n", letters, "title"},
		{"rules", "r g b\n----\ng b r\n----\nb r g\n----\n-\n----\n-\n", letters, "rule"},
		{"rules round them", "----\n" + unroomy + "-\n-\n----\n", letters, "rule"},
		{"empty tubes between", "rgb\n---\ngbr\n---\nbrg\n", "3: r g b/-/g b r/-/b r g", ""},
		{"drawn", "|b| |r| |g| | | | |\n|g| |b| |r| | | | |\n|r| |g| |b| | | | |\n\\_/ \\_/ \\_/ \\_/ \\_/\n", letters, "column"},
		{"counts in brackets", "red(2) blue(2)\nblue(2) red(2)\n-\n", halves, "units"},
		{"counts after", "red x2 blue x2\nblue×2 red×2\n-\n", halves, "units"},
		{"counts before", "2x red, 2x blue\n2x blue, 2x red\n-\n", halves, "units"},
		{"bare counts", "2 red, 2 blue\n2 blue, 2 red\n-\n", halves, "units"},
		{"counts in a title", "5 tubes, 3 colours\n" + unroomy + "-\n-\n", letters, "title"},
		{"counts in Chinese", "红x2 蓝x2\n蓝x2 红x2\n-\n", "4: 红 红 蓝 蓝/蓝 蓝 红 红/-", "units"},
		{"a rule above the empty tubes", unroomy + "-----\n-\n-\n", letters, "rule"},
		{"names like counts", "x1 x2\nx2 x1\n-\n", "2: x1 x2/x2 x1/-", ""},
		{"empty tubes in words", unroomy + "Empty bottle\n(empty tube)\n", letters, ""},
		{"empty tubes counted", unroomy + "2 empty tubes\n", letters, ""},
		{"hyphens", "red-green-blue\ngreen-blue-red\nblue-red-green\n-\n-\n", rgb, ""},
		{"a numbered table", "| no | 1 | 2 | 3 |\n|---|---|---|---|\n| 1 | r | g | b |\n| 2 | g | b | r |\n| 3 | b | r | g |\n| 4 | | | |\n| 5 | | | |\n", letters, "first column"},
		{"a count of the full tubes", "3 tubes\n" + unroomy + "-\n-\n", letters, "title"},
		{"a count or a title", "6\n" + unroomy + "-\n-\n", letters, "title"},
	})
	refuses(t, []fault{
		{"too few", "Level 2, 7 bottles\n" + unroomy + "-\n", "may count 7 tubes, but 4 are listed"},
		{"only rules", "r g b\n---\ng b r\n---\nb r g\n", "no empty tube"},
	})
}

func TestAFileHoldsOneBoard(t *testing.T) {
	refuses(t, []fault{
		{"tubes", "ab\nba\n-\n\ncd\ndc\n-\n", "line 5: a second board"},
		{"tiles on two lines", "283104765\n123804765\n", "line 2: a second board"},
		{"two boards", classicLines + "\n" + classicLines, "line 7: a second board"},
		{"a start and a goal", "4 1 3\n0 2 5\n7 8 6\n\n1 2 3\n4 5 6\n7 8 0\n", "line 5: a second board"},
	})
}
