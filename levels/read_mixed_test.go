package levels_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzlescope/levels"
)

// These are files in which one form could pass for another.

func TestChineseLists(t *testing.T) {
	const want = "2: 红 蓝/蓝 红/-"
	readsAs(t, []form{
		{"before brackets", "1、[红 蓝]\n2、[蓝 红]\n3、[]", want, ""},
		{"before letters", "1、红蓝\n2、蓝红\n3、", want, ""},
		{"numerals", "一、红 蓝\n二、蓝 红\n三、空", want, ""},
		{"circled", "①红蓝\n②蓝红\n③空", want, ""},
		{"colours that count up", "1、2、3\n2、3、1\n3、1、2\n空", "3: 1 2 3/2 3 1/3 1 2/-", ""},
	})
}

func TestRowsAreNotTakenForTitles(t *testing.T) {
	readsAs(t, []form{
		{"in brackets", "[AABB],\n[AACC],\n[DE--],\n[FFGG],", "A to 3 2: AABB/AACC/DE../FFGG", ""},
		{"above blanks that make a grid", "tan tan blue\nred tan blue\nred blue red\nnull\nnull", "3: tan tan blue/red tan blue/red blue red/-/-", ""},
		{"a long unknown general", "兵,姜维,姜维,姜维\n曹操,曹操,.,.\n曹操,曹操,兵,.", "A to 2 2: BCCC/AA../AAD.", ""},
		{"an unknown general", "#姜姜卒\n.曹曹卒\n.曹曹.", "A to 2 2: #BBC/.AAD/.AA.", ""},
	})
	refuses(t, []fault{
		{"above a stray word", "red blue\nblue red\n<empty>", `"<empty>"`},
		{"a typo above such blanks", "red blue\nbleu red\nair\nair", `"bleu"`},
		{"a short row of singles", "G,H,I\nB,A,A,C\nB,A,A,C\nD,.,.,F", "line 1: this row has 3"},
		{"mostly names", "丁赵马关\n张黄曹曹\n甲黄曹曹\n..丁丁", "not a rectangle"},
		{"half of it recurs", "张曹曹赵\n马曹曹关\n黄马乙丙\n黄甲乙丙\n.丁丁.", "not a rectangle"},
		{"only names", "张 赵 马 赵\n曹 曹 黄 关\n曹 曹 . .", "not a rectangle"},
	})
}

func TestTitlesAreNotTakenForRowsUnsaid(t *testing.T) {
	const rows, board = "BAAC\nBAAC\nD..E\n", "BAAC/BAAC/D..E"
	readsAs(t, []form{
		{"headings", "c1,c2,c3,c4\nB,A,A,C\nB,A,A,C\nD,.,.,E", "A to 2 2: " + board, "title"},
		{"a real row", "FGHI\n" + rows, "A to 3 2: FGHI/" + board, ""},
		{"above a short code", "Klotski\n1A9BFC", "A to 4 2: BAAC/BAAC/DEEF/DGHF/IJ..", "common code"},
		{"as long as its code", "Klotski\n1A9BF0C", "A to 4 2: BAAC/BAAC/DEEF/DGHF/I..J", "common code"},
		{"a short comment", "# ok\n" + rows, "A to 2 2: " + board, ""},
		{"a year", "2024\n" + classicLines, classic, "title"},
	})
	// Nothing shows how many rows a small board has.
	refuses(t, []fault{
		{"a word", "Trip\n" + rows, "line 1: this may be a row"},
		{"above an unknown general", "一路进军\n魏曹曹卒\n魏曹曹卒\n卒..卒", "line 1: this may be a row"},
	})
}

func TestOtherPeoplesJSON(t *testing.T) {
	const tubes, want = `[["r","b"],["b","r"],[]]`, "2: r b/b r/-"
	const hero = `"pieces":[{"id":"A","w":2,"h":2,"row":0,"col":0}]`
	readsAs(t, []form{
		{"beside a solution", `{"board":` + tubes + `,"moves":[[0,2]]}`, want, ""},
		{"in a list", `[{"tubes":` + tubes + `}]`, want, ""},
		{"Chinese keys", `{"试管":` + tubes + `,"容量":3}`, "3" + want[1:], ""},
		{"the blank is named", `{"tubes":` + tubes + `,"empty":0}`, want, ""},
		{"a palette is no tube", `{"A":["r","b"],"B":["b","r"],"C":[],"colors":["r","b"]}`, want, ""},
		{"columns", `{"rows":3,"columns":2,` + hero + `}`, "A to 2 1: AA/AA/..", ""},
		{"board width", `{"boardHeight":3,"boardWidth":2,` + hero + `}`, "A to 2 1: AA/AA/..", ""},
	})
	refuses(t, []fault{{"a hero of no width", `{"pieces":[{"id":"big","w":0,"h":2,"row":0,"col":0}]}`, "piece big"}})
}

func TestRarerOneLineForms(t *testing.T) {
	readsAs(t, []form{
		{"walls among words", "B A A # /B A A #/. . C #", "A to 2 2: BAA#/BAA#/..C#", ""},
		{"a code in hex notation", "0x1A9BF0C00", "A to 4 2: BAAC/BAAC/DEEF/DGHF/I..J", "common code"},
	})
}

func TestCaseKeepsTheID(t *testing.T) {
	var ids []string
	for _, text := range []string{"red #00ff00\n#00ff00 red\n-", "RED #00FF00\n#00FF00 Red\n-", `[["Red","#00Ff00"],["#00ff00","Red"],[]]`} {
		l, _, err := levels.Read(strings.NewReader(text), levels.ReadOptions{})
		if err != nil {
			t.Fatal(err)
		}
		ids = append(ids, levels.ID(l))
	}
	if len(slices.Compact(ids)) != 1 {
		t.Errorf("one board has the IDs %v", ids)
	}
	readsAs(t, []form{{"case that matters", "Red red\nred Red\n-", "2: Red red/red Red/-", ""}})
}

// A slip in a grid must get Klotski's error, although no game is named.
func TestKlotskiSlipsNameTheirLine(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for _, board := range []string{"BAAC/BAAC/DEEF/DGHF/I..J", "BAAC/DAAE/FFGG/HHII/.JJ.", "BCAA/DDAA/EEFF/GGHH/..IJ", "张曹曹赵/马曹曹关/黄甲甲乙/黄丙丁乙/.丙丁."} {
		for range 40 {
			rows, sep := strings.Split(board, "/"), []string{"", " ", ","}[dice.IntN(3)]
			slip := 1 + dice.IntN(len(rows)-1)
			for i, row := range rows {
				cells := strings.Split(row, "")
				if at := dice.IntN(len(cells)); i == slip && dice.IntN(2) == 0 {
					cells = slices.Delete(cells, at, at+1)
				} else if i == slip {
					cells = slices.Insert(cells, at, cells[at])
				}
				rows[i] = strings.Join(cells, sep)
			}
			refuses(t, []fault{{"slip", strings.Join(rows, "\n"), fmt.Sprintf("line %d: this row has", slip+1)}})
		}
	}
}
