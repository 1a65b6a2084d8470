package levels_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/encoding/htmlindex"

	"golang.org/x/text/encoding"
	utf "golang.org/x/text/encoding/unicode"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/engine/water"
	"puzzlescope/levels"
)

// boardOf writes a position with its capacity, or its hero and goal.
func boardOf(position engine.Position) string {
	if p, ok := position.(*klotski.Position); ok {
		l := p.Layout()
		return fmt.Sprintf("%s to %d %d: %v%s", klotski.Label(l.Hero().Piece), l.Hero().Row+1, l.Hero().Col+1, p, extrasOf(p))
	}
	p := position.(*water.Position)
	if p.Uneven() {
		return fmt.Sprintf("%d: %v", p.Capacities(), p)
	}
	return fmt.Sprintf("%d: %v", p.Capacity(), p)
}

// describe returns the board that a text is read as, or the error, and the notes.
func describe(text string, o levels.ReadOptions) (board, notes string) {
	l, assumed, err := levels.Read(strings.NewReader(text), o)
	if err != nil {
		return "error: " + err.Error(), ""
	}
	for _, note := range assumed {
		notes += note.String() + "\n"
	}
	return boardOf(l.Position()), notes
}

// form is a text, its board, and a word of its notes. Without that word, nothing may be skipped.
type form struct{ name, text, board, note string }

func readsAs(t *testing.T, forms []form) {
	t.Helper()
	for _, f := range forms {
		board, notes := describe(f.text, levels.ReadOptions{})
		skipped := strings.Count(notes, "\n") - strings.Count(notes, "assumed that") // TestAssumptions covers those
		if board != f.board || !strings.Contains(notes, f.note) || f.note == "" && skipped > 0 {
			t.Errorf("%s: %q\n got %s, notes %q\nwant %s, note %q", f.name, f.text, board, notes, f.board, f.note)
		}
	}
}

type fault struct{ name, text, says string }

func refuses(t *testing.T, faults []fault) {
	t.Helper()
	for _, f := range faults {
		if got, _ := describe(f.text, levels.ReadOptions{}); !strings.HasPrefix(got, "error: ") || !strings.Contains(got, f.says) {
			t.Errorf("%s: %.80q\n got %s\nwant an error with %q", f.name, f.text, got, f.says)
		}
	}
}

func TestEncodings(t *testing.T) {
	marked := []encoding.Encoding{utf.UTF8BOM, utf.UTF16(utf.LittleEndian, utf.UseBOM), utf.UTF16(utf.BigEndian, utf.UseBOM)}
	for name, text := range map[string]string{
		"gbk":          "红 蓝\n蓝 红\n空\n",
		"big5":         "紅，藍\n藍，紅\n空\n",
		"windows-1251": "синий алый\nалый синий\n-\n",
		"latin1":       "grün weiß\nweiß grün\n-\n",
		"utf-16le":     "red blue\nblue red\n-\n",
	} {
		want, _ := describe(text, levels.ReadOptions{})
		legacy, _ := htmlindex.Get(name)
		for _, enc := range append(marked, legacy) {
			encoded, err := enc.NewEncoder().String(text)
			if got, _ := describe(encoded, levels.ReadOptions{Encoding: name}); err != nil || got != want || strings.HasPrefix(got, "error") {
				t.Errorf("%q as %v: got %s, want %s (%v)", text, enc, got, want, err)
			}
			if got, _ := describe(encoded, levels.ReadOptions{}); enc == legacy && !strings.Contains(got, "--encoding") || enc != legacy && got != want {
				t.Errorf("%q as %v, unnamed: got %s", text, enc, got)
			}
		}
	}
}

func TestChoiceOfGame(t *testing.T) {
	const both = "AABB\nAABB\n....\n"
	for _, c := range []struct {
		text string
		o    levels.ReadOptions
		want string
	}{
		{both, levels.ReadOptions{}, "--game"},
		{both, levels.ReadOptions{Game: water.Game}, "4: A A B B/A A B B/-"},
		{both, levels.ReadOptions{Game: klotski.Game, Hero: "A"}, "A to 2 2"},
		{both, levels.ReadOptions{Rule: klotski.RuleStep, Hero: "A"}, "A to 2 2"},
		{"capacity: 4\n" + both, levels.ReadOptions{}, "4: A"},
		{"goal: 2 3\n" + both, levels.ReadOptions{}, "A to 2 3"},
		{"AABB\nAABB\n____\n", levels.ReadOptions{}, "4: A"},
		{"game: water\n" + both, levels.ReadOptions{Game: klotski.Game}, "line 1: this is a water level"},
		{classicLines, levels.ReadOptions{Rule: water.RuleBall}, "move, step"},
		{classicLines, levels.ReadOptions{TopFirst: true}, classic},
		{"b a\na b\n-\n", levels.ReadOptions{TopFirst: true}, "2: a b/b a/-"},
		{"order: top-first\nb a\na b\n-\n", levels.ReadOptions{TopFirst: true}, "2: a b/b a/-"},
	} {
		if got, _ := describe(c.text, c.o); !strings.Contains(got, c.want) {
			t.Errorf("%q with %+v: got %s, want %s", c.text, c.o, got, c.want)
		}
	}
}

func TestHeadersOfEveryGame(t *testing.T) {
	l, _, err := levels.Read(strings.NewReader("name: No. 1: Start # first\nchinese: 开局（一）\nrule: Ball\nhidden: true\npar: 1\n"+rgbLines), levels.ReadOptions{})
	if err != nil || l.Name != "No. 1: Start" || l.Chinese != "开局（一）" || l.Start.Rule() != water.RuleBall || !l.Hidden || l.Par != nil {
		t.Errorf("got %+v, %v", l, err)
	}
}

func TestOversizedInput(t *testing.T) {
	refuses(t, []fault{
		{"over 1 MiB", strings.Repeat("a b\n", 1<<18+1), "1 MiB"},
		{"many lines", strings.Repeat("a b\n", 1<<17), "limits"},
		{"deep", strings.Repeat("[", 1<<19), "limits"},
		{"deep object", strings.Repeat(`{"a":`, 1<<10), "JSON is broken"},
		{"long name", strings.Repeat(strings.Repeat("x", 500)+" y\n", 2) + "-\n", "too long"},
		{"binary", "PK\x03\x04\x00\x00\x00\x00\x00", "not text"},
	})
}

func TestPaddingIsNoLimit(t *testing.T) {
	comments := strings.Repeat("# a remark\n  \n", 20_000) + "# " + strings.Repeat("长", 100_000) + "\n"
	readsAs(t, []form{
		{"tubes", comments + rgbLines, rgb, ""},
		{"walls", comments + "# A A #\nB A A .\n# . . #\n" + strings.Repeat("# a remark\n", 100), walled, ""},
	})
}

// FuzzRead checks that nothing panics, that no control character gets through,
// and that whatever is read can be written and read again.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		columns, "5\n" + unroomy, "Help,,,\n" + sheet + ",,,\n", "4 1 3\n0 2 5\n7 8 6\n", "goal: .../.AA/.A.\nalike: BC\nAAB\nA=B\n.CC\n",
		"######\n#a**b#\n#c  d#\n##--##\n    ..\n", "ooBoooooBoooAABooCoooooCoDDooxoooooo", "klotski2-s3x3-413_25786-n-0-54",
		`{"blocks":[{"cells":[[0,0],[0,1],[1,0]],"directions":[0,2]}],"gates":[[4,0]],"slide":"free"}`,
		"goal", "3\n" + tileGrid, twoUsual, "car,orientation,col,row,length\nX,H,1,3,2\nA,V,4,2,3\n",
		rgbLines, classicLines, "Level 1\nTube 1: [a, b]\nTube 2: [b, a]\n3.\n", "rgn|grg|rnn", "1A9BF0C", "35131111341312212002",
		"name: \x1b[31mred\x07\u202e\na\x1b]0;x\x07 b\u009b\nb a\n-\n", `name: "\x1b[2J"` + "\nhero: A\nnames: A=\"\\a\"\n# A A #\nB A A .\n",
		`{"name":"\u001b[2J","tubes":{"\u0007":["a\u001b","b"],"y":["b","a"],"z":[null]},"height":2}`,
		`{"puzzlescope":1,"capacity":2,"tubes":["a,b",["b","a"],",-"],"moves":["1-3"]}`,
		`{"pieces":[{"id":"\u001b","name":"x\u009b","w":2,"h":2,"row":0,"col":0}],"walls":[[4,0]]}`,
		"张飞 曹操 曹操\n张飞 曹操 曹操\n卒    ·\n", ",a,b\nb,a,a\n,,b\n", "water1-p4-rbrbbrbr0-9a", "ab|ba|nn\n-----", "\xff\xfea\x00b\x00\n\x00b\x00a\x00",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		l, notes, err := levels.Read(bytes.NewReader(data), levels.ReadOptions{})
		shown := fmt.Sprint(notes, err)
		if err == nil {
			shown += l.Name + l.Chinese + l.Start.String()
			if p, ok := l.Start.(*klotski.Position); ok {
				shown += fmt.Sprint(p.Layout().Pieces)
			}
			roundTrips(t, l)
		}
		if strings.ContainsFunc(shown, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) || err != nil && len(shown) > 2000 {
			t.Errorf("unfit to show: %q", shown)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	for name, text := range map[string]string{
		"water":   "game: water\ncapacity: 4\n" + strings.Repeat("c1 c2 c3 c4\nc5 c6 c7 c8\nc9 c10 c11 c12\n", 4) + "-\n-\n",
		"klotski": "game: klotski\nhero: A\ngoal: 4 2\n" + classicLines,
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, _, err := levels.Read(strings.NewReader(text), levels.ReadOptions{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func ExampleRead() {
	level, notes, err := levels.Read(strings.NewReader("From my phone\nred, blue\nblue, red\nempty\n"), levels.ReadOptions{})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(notes[0])
	fmt.Print(levels.Text(level))
	// Output:
	// skipped line 1 as a title: From my phone
	// game: water
	// name: From my phone
	// rule: pour
	// capacity: 2
	// red blue
	// blue red
	// -
}
