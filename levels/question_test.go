package levels_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"puzzlescope/i18n"
	"puzzlescope/levels"
)

const (
	tileGrid = "1 2 5\n3 4 0\n6 7 8\n"
	twoUsual = "AA...B\n.....B\n.rr..B\n......\n..CC..\n......\n"
)

func TestOpenQuestionsOfferChoices(t *testing.T) {
	const goals = "--goal last|--goal first|--goal snail"
	for text, want := range map[string]string{
		"1,2,5,3,4,0,6,7,8":             goals,
		"b12 345 678":                   goals,
		"[[1,2,5],[3,4,0],[6,7,8]]":     goals,
		"3\n" + tileGrid:                goals,
		"3 3\n" + tileGrid:              goals,
		"# the usual goal\n" + tileGrid: goals,
		tileGrid + "012345678\n":        goals,
		twoUsual:                        "--hero r|--hero A",
		"BBAA\nBBAA\nC...\n":            "--hero B|--hero A|--hero C",
		"gr\xfcn rot\nrot gr\xfcn\n-\n": "--encoding windows-1252",
		"a,b,\nb,a,\na,b,\n":            `--columns|the line "tubes: rows"`,
	} {
		_, _, err := levels.Read(strings.NewReader(text), levels.ReadOptions{})
		q, ok := errors.AsType[*levels.Question](err)
		if !ok {
			t.Errorf("%q: got %v, want a question", text, err)
			continue
		}
		var flags []string
		for _, c := range q.Choices {
			flags = append(flags, c.Flag.In(i18n.English))
		}
		if got := strings.Join(flags, "|"); !strings.Contains(got, want) || !strings.Contains(err.Error(), strings.Fields(flags[0])[0]) {
			t.Errorf("%q: %v offers %s, want %s", text, err, got, want)
		}
	}
}

func TestFlagsSettleQuestions(t *testing.T) {
	for _, c := range []struct {
		text string
		o    levels.ReadOptions
		want string
	}{
		{"1,2,5,3,4,0,6,7,8", levels.ReadOptions{Goal: "first"}, "1 to 1 2: 125/34./678; 2 to 1 3; 3 to 2 1"},
		{"3\n" + tileGrid, levels.ReadOptions{Goal: "Snail"}, "4 to 2 3; 5 to 3 3; 6 to 3 2; 7 to 3 1; 8 to 2 1"},
		{"1 2 3 4\n5 6 7 8\n9 10 11 0", levels.ReadOptions{Goal: "snail"}, "10 to 2 1; 11 to 2 2"},
		{"125340678", levels.ReadOptions{Goal: "8 7 6 5 4 3 2 1 0"}, "1 to 3 2"},
		{"goal: 012345678\n125340678", levels.ReadOptions{}, "1 to 1 2"},
		{"goal: last\n" + tileGrid, levels.ReadOptions{Goal: "first"}, "1 to 1 2"},
		{`{"start":[1,2,5,3,4,0,6,7,8],"goal":[0,1,2,3,4,5,6,7,8]}`, levels.ReadOptions{}, "1 to 1 2"},
		{"klotski2-s3x3-413_25786-n-0-54", levels.ReadOptions{Goal: "first"}, "1 to 1 2"},
		{tileGrid, levels.ReadOptions{Goal: "1 2 3 4 5 6 7 7 0"}, "error: the goal of these tiles is"},
		{twoUsual, levels.ReadOptions{Hero: "r"}, "r to 3 5"},
		{twoUsual, levels.ReadOptions{Hero: "A"}, "A to 1 5"},
		{twoUsual, levels.ReadOptions{Hero: "r", Goal: "3 1"}, "r to 3 1: AA...B/.....B/.rr..B/....../..CC../......; lengthwise"},
		{twoUsual, levels.ReadOptions{Hero: "Z"}, `error: the hero "Z"`},
		{strings.ReplaceAll(twoUsual, "A", "D"), levels.ReadOptions{}, "r to 3 5"},
		{strings.ReplaceAll(twoUsual, "r", "x"), levels.ReadOptions{Hero: "x"}, "x to 3 5"},
	} {
		if got, _ := describe(c.text, c.o); !strings.Contains(got, c.want) {
			t.Errorf("%q with %+v: got %s, want %s", c.text, c.o, got, c.want)
		}
	}
}

func TestAssumptions(t *testing.T) {
	for text, want := range map[string]string{
		rgbLines:                           "[order: bottom-first]",
		`[[1,2],[2,1],[]]`:                 "[order: bottom-first]",
		"order: bottom-first\n" + rgbLines: "[]",
		"game: water\n" + rgbLines:         "[]",
		columns:                            "[tubes: columns order: top-first]",
		"leer\n" + rgbLines:                "[order: bottom-first name: leer]",
		"game: water\nleer\n" + rgbLines:   "[name: leer]",
		"Level 9\n" + rgbLines:             "[order: bottom-first]",
		"a,b\nb,a\n,\n,\n,\n":              "[order: bottom-first empty: 3]",
		"empty: 1\na,b\nb,a\n,\n,\n,\n":    "[order: bottom-first]",
		tileGrid:                           "[goal: last]",
		"game: klotski\n" + tileGrid:       "[]",
		classicLines:                       "[]",
		"BAAC\nBAAC\nD..E\n":               "[goal: 2 2]",
		"water1-p4-rbrbbrbr0-9a":           "[]",
	} {
		l, _, err := levels.Read(strings.NewReader(text), levels.ReadOptions{})
		if got := fmt.Sprint(l.Assumed); err != nil || got != want {
			t.Errorf("%q assumes %s, want %s (%v)", text, got, want, err)
		}
	}
}

func TestListsOfCars(t *testing.T) {
	const want = "X to 3 5: ....../...A../XX.A../...A../....../......; lengthwise; line"
	readsAs(t, []form{
		{"with headings", "car,orientation,col,row,length\nX,H,1,3,2\nA,V,4,2,3\n", want, ""},
		{"in another order", "Row;Col;Length;Car;Orientation\n3;1;2;X;h\n2;4;3;A;v\n", want, ""},
		{"without headings", "X H 1 3 2\nA V 4 2 3\n", want, ""},
		{"on a larger board", "car,orientation,col,row,length\nX,H,1,4,2\nAB,V,7,1,2\n", "X to 4 6: ......A/......A/......./XX...../......./......./.......; lengthwise; line", ""},
	})
	refuses(t, []fault{
		{"from 0", "car,orientation,col,row,length\nX,H,0,2,2\nA,V,3,1,3\n", "line 2, piece X: its row and column must count from 1"},
		{"overlapping", "car,orientation,col,row,length\nX,H,1,3,2\nA,V,2,2,3\n", "overlaps"},
		{"rows first, unsaid", "X,H,3,1,2\nA,V,2,4,3\n", "which number is the row"},
	})
}

func TestOtherProgramsFormsAreRefused(t *testing.T) {
	for _, text := range []string{
		"^11^\nv11v\n^<>^\nv22v\n2..2\n",
		"2113\n2113\n7777\n4455\n6600\n",
		"6 6\n2\n  K\n......\n..P...\n..P.AA\n......\n.BB...\n......\n",
		"6 6\n2\n....A.\n....A.\n.PP...K\n......\n.BB...\n......\n",
		"A00H\nX12H\nB04V\nC50V\n",
		"5 4\n0 1 1 2\n0 0 1 0\n0 3 1 3\n2 0 2 1\n",
		"Dear all,\nplease find nothing here.\n",
	} {
		if l, _, err := levels.Read(strings.NewReader(text), levels.ReadOptions{}); err == nil || !strings.HasPrefix(err.Error(), "not a form that puzzlescope reads") {
			t.Errorf("%q: got %v, %v", text, l.Start, err)
		}
	}
}

func TestAnIDHasItsColoursCounted(t *testing.T) {
	const id = "water1-p4-rrrbrrbb00-4a"
	refuses(t, []fault{{"five and three", id, "the colours do not add up"}})
	if _, err := levels.ParseID(id); err == nil {
		t.Error("ParseID took five red and three blue")
	}
	if l, err := levels.RestoreID(id); err != nil || levels.ID(l) != id {
		t.Errorf("a stored ID did not open: %v", err)
	}
}

func TestUnsolvableOnlyAsRead(t *testing.T) {
	for text, want := range map[string]string{
		"2 8 3\n1 0 4\n7 6 5\n":             "--goal snail",
		"goal: last\n2 8 3\n1 0 4\n7 6 5\n": "",
		tileGrid:                            "",
		rgbLines:                            "",
	} {
		l, _, err := levels.Read(strings.NewReader(text), levels.ReadOptions{})
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		if q, ok := errors.AsType[*levels.Question](l.QuickDoubt(t.Context())); ok {
			got = q.Choices[0].Flag.In(i18n.English)
		}
		if got != want {
			t.Errorf("%q: offered %q, want %q", text, got, want)
		}
	}
}
