package levels_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/engine/water"
	"puzzlescope/levels"
)

type fataler interface {
	Helper()
	Fatalf(string, ...any)
}

// shapeOf is a position without the names of its colours or pieces.
func shapeOf(position engine.Position) string {
	p, ok := position.(*water.Position)
	if !ok {
		return fmt.Sprint(position.Rule(), boardOf(position))
	}
	numbers, shape := map[water.Colour]int{}, fmt.Sprint(p.Rule(), p.Capacities(), p.Hidden())
	for i := range p.Len() {
		shape += "/"
		for _, colour := range p.Tube(i) {
			if numbers[colour] == 0 {
				numbers[colour] = len(numbers) + 1
			}
			shape += fmt.Sprint(" ", numbers[colour])
		}
	}
	return shape
}

// roundTrips checks a level's ID, snapshot and text, and returns what the text reads as.
func roundTrips(t fataler, l levels.Level) levels.Level {
	t.Helper()
	id := levels.ID(l)
	parsed, err := levels.ParseID(id)
	if err != nil || boardOf(parsed.Start) != boardOf(l.Position()) || parsed.Start.Rule() != l.Start.Rule() || parsed.Hidden != l.Hidden {
		t.Fatalf("ID %s reads as %+v, %v", id, parsed, err)
	}
	if strings.Trim(id, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.+") != "" {
		t.Fatalf("ID %s needs quoting", id)
	}
	snapshot := levels.JSON(l)
	opened, notes, err := levels.Read(bytes.NewReader(snapshot), levels.ReadOptions{})
	if err != nil || levels.ID(opened) != id || opened.Name != l.Name || !slices.Equal(opened.Moves, l.Moves) || boardOf(opened.Start) != boardOf(l.Start) {
		t.Fatalf("%s reads as %+v, %v, %v", snapshot, opened, notes, err)
	}
	text := levels.Text(l)
	read, _, err := levels.Read(strings.NewReader(text), levels.ReadOptions{})
	if err != nil || shapeOf(read.Start) != shapeOf(l.Position()) || read.Name != l.Name || read.Hidden != l.Hidden {
		t.Fatalf("%s reads as %+v, %v", text, read, err)
	}
	return read
}

func drawWater(t *rapid.T, pool []string) engine.Position {
	capacity := rapid.IntRange(1, 6).Draw(t, "capacity")
	each := rapid.IntRange(1, 2*capacity).Draw(t, "each")
	var units []string
	for _, name := range rapid.SliceOfNDistinct(rapid.SampledFrom(pool), 1, 5, rapid.ID).Draw(t, "colours") {
		units = append(units, slices.Repeat([]string{name}, each)...)
	}
	units = rapid.Permutation(units).Draw(t, "units")
	tubes := make([][]string, rapid.IntRange(0, 2).Draw(t, "empty"))
	for len(units) > 0 {
		n := rapid.IntRange(1, min(capacity, len(units))).Draw(t, "fill")
		tubes, units = append(tubes, units[:n]), units[n:]
	}
	p, err := water.New(capacity, rapid.Permutation(tubes).Draw(t, "tubes"))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func drawKlotski(t *rapid.T) engine.Position {
	l := klotski.Layout{Rows: rapid.IntRange(2, 8).Draw(t, "rows"), Cols: rapid.IntRange(2, 8).Draw(t, "cols")}
	cell := func() klotski.Cell {
		return klotski.Cell{Row: rapid.IntRange(0, l.Rows-1).Draw(t, "row"), Col: rapid.IntRange(0, l.Cols-1).Draw(t, "col")}
	}
	letters := rapid.Permutation([]rune("ABCXabcx12345Жé")).Draw(t, "letters")
	l.Targets, l.Pieces = []klotski.Target{{Piece: letters[0]}}, []klotski.Piece{{Letter: letters[0], Cell: cell(), Height: 1, Width: 1}}
	p, _ := klotski.New(l)
	for _, letter := range letters[1:] {
		next := p.Layout()
		switch rapid.IntRange(0, 4).Draw(t, "change") {
		case 0:
			next.Walls = append(next.Walls, cell())
		case 1:
			next.Targets[0].Cell = cell()
		default:
			next.Pieces = append(next.Pieces, klotski.Piece{
				Letter: letter, Cell: cell(), Height: rapid.IntRange(1, 3).Draw(t, "h"), Width: rapid.IntRange(1, 3).Draw(t, "w"),
				Name: rapid.SampledFrom([]string{"", "", "关羽", "卒", "Old King", "No # 1"}).Draw(t, "name"),
			})
		}
		if valid, err := klotski.New(next); err == nil {
			p = valid
		}
	}
	return p
}

// drawLevel gives a position a rule, a name and some moves.
func drawLevel(t *rapid.T, p engine.Position) levels.Level {
	p, _ = p.WithRule(rapid.SampledFrom(p.Rules()).Draw(t, "rule"))
	l := levels.Level{
		Start: p, Hidden: p.Game() == water.Game && rapid.Bool().Draw(t, "hidden"),
		Name: rapid.SampledFrom([]string{"", "Plain", "No. # 1, at last,", `"Quoted"`, "横刀立马：二", "= 1"}).Draw(t, "name"),
	}
	for range rapid.IntRange(0, 4).Draw(t, "moves") {
		if moves := l.Position().Moves(); len(moves) > 0 {
			l.Moves = append(l.Moves, rapid.SampledFrom(moves).Draw(t, "move"))
		}
	}
	return l
}

func TestRoundTrips(t *testing.T) {
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		_ = seed.Value.Set("1")
	}
	keepsNames := func(t *rapid.T, l levels.Level) {
		if read := roundTrips(t, l); levels.ID(read) != levels.ID(l) {
			t.Fatalf("%s reads as %s", levels.Text(l), levels.Text(read))
		}
	}
	t.Run("water", rapid.MakeCheck(func(t *rapid.T) {
		keepsNames(t, drawLevel(t, drawWater(t, []string{"red", "blue", "Puce", "r", "7", "c12", "红色", "🟥", "#ff8800", "grün"})))
	}))
	t.Run("awkward colours", rapid.MakeCheck(func(t *rapid.T) {
		roundTrips(t, drawLevel(t, drawWater(t, []string{"red", "Red", "old rose", "light", "none", "0", "n", "a,b", "a/b", "#", "1.", "[x]", "name:", `"`})))
	}))
	t.Run("unequal tubes and unseen units", rapid.MakeCheck(func(t *rapid.T) {
		keepsNames(t, drawLevel(t, drawUneven(t, []string{"?", "red", "blue", "Puce", "r", "7", "红色", "🟥"})))
	}))
	t.Run("the same with awkward colours", rapid.MakeCheck(func(t *rapid.T) {
		roundTrips(t, drawLevel(t, drawUneven(t, []string{"?", "red", "Red", "old rose", "none", "0", "n", "a,b", "#"})))
	}))
	t.Run("klotski", rapid.MakeCheck(func(t *rapid.T) { keepsNames(t, drawLevel(t, drawKlotski(t))) }))
	t.Run("sliding", rapid.MakeCheck(func(t *rapid.T) { keepsNames(t, drawLevel(t, drawSliding(t))) }))
}

// The fixtures were written by the release that brought in their version, and
// must be read alike for ever.
func TestVersion1(t *testing.T) {
	for file, want := range map[string]string{
		"water.txt":    "water1-bh3-rA0Br0ABrB0A0-_c2VhIGdyZWVu.Puce-16",
		"water.json":   "water1-bh3-rA0Br0ABrB0A0-_c2VhIGdyZWVu.Puce-16",
		"klotski.txt":  "klotski1-s4-33X-XX_.XXb+416+_1b_.___-0aA0-_T2xkIEtpbmc-6e",
		"klotski.json": "klotski1-s4-33X-XX_.XXb+416+_1b_.___-0aA0-_T2xkIEtpbmc-6e",
	} {
		data, err := os.ReadFile("testdata/version1/" + file)
		if err != nil {
			t.Fatal(err)
		}
		l, notes, err := levels.Read(bytes.NewReader(data), levels.ReadOptions{})
		if err != nil || notes != nil || levels.ID(l) != want || l.Name == "" || strings.HasSuffix(file, ".json") && len(l.Moves) != 2 {
			t.Errorf("%s reads as %+v, %v, %v", file, l, notes, err)
		}
	}
	data, err := os.ReadFile("testdata/version1/ids.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		id, want, _ := strings.Cut(strings.TrimSpace(line), " ")
		if l, err := levels.ParseID(id); err != nil || fmt.Sprint(l.Start.Rule(), " ", l.Hidden, " ", boardOf(l.Start)) != want {
			t.Errorf("%s reads as %+v, %v", id, l, err)
		}
	}
}

func TestVersion2(t *testing.T) {
	const want = "A to 3 1: . A A 12/B A # 12/B . = =/C D . .; 12 to 1 1; B vertical; alike CD; gate 2 2; line"
	for _, file := range []string{"sliding.txt", "sliding.json"} {
		data, err := os.ReadFile("testdata/version2/" + file)
		if err != nil {
			t.Fatal(err)
		}
		l, notes, err := levels.Read(bytes.NewReader(data), levels.ReadOptions{})
		if err != nil || notes != nil || boardOf(l.Position()) != want || l.Name == "" {
			t.Errorf("%s reads as %s, %v, %v", file, boardOf(l.Position()), notes, err)
		}
	}
	data, err := os.ReadFile("testdata/version2/sliding-ids.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		id, want, _ := strings.Cut(strings.TrimSpace(line), " ")
		if l, err := levels.ParseID(id); err != nil || boardOf(l.Start) != want {
			t.Errorf("%s reads as %+v, %v", id, l, err)
		}
	}
}

func TestDamagedIDsAreRefused(t *testing.T) {
	for _, id := range []string{"water1-bh3-rA0Br0ABrB0A0-_c2VhIGdyZWVu.Puce-16", "klotski1-s4-33X-XX_.XXb+416+_1b_.___-0aA0-_T2xkIEtpbmc-6e"} {
		for i := range id {
			if _, err := levels.ParseID(id[:i]); err == nil {
				t.Errorf("%s was accepted", id[:i])
			}
		}
		if _, err := levels.ParseID(strings.ToLower(id)); err == nil {
			t.Errorf("%s was accepted in lower case", id)
		}
	}
}

func TestWaterSnapshotKeepsItsFields(t *testing.T) {
	l, _, _ := levels.Read(strings.NewReader("rb/br/-"), levels.ReadOptions{})
	l.Moves = []engine.Move{"1-3"}
	var got, want map[string]any
	if err := json.Unmarshal(levels.JSON(l), &got); err != nil || got["timestamp"] == nil {
		t.Fatal(got, err)
	}
	if err := json.Unmarshal([]byte(`{"version":"1.2.0","bottleCount":3,"capacity":2,"bottles":[["r",null],["b","r"],["b",null]],
		"readable":[{"id":0,"content":"r"},{"id":1,"content":"br"},{"id":2,"content":"b"}]}`), &want); err != nil {
		t.Fatal(err)
	}
	for field := range want {
		if !reflect.DeepEqual(got[field], want[field]) {
			t.Errorf("%s is %v, want %v", field, got[field], want[field])
		}
	}
}

func TestEditedSnapshotKeepsItsBoard(t *testing.T) {
	l, _, _ := levels.Read(strings.NewReader("rb/br/-"), levels.ReadOptions{})
	l.Moves = []engine.Move{"1-3"}
	board, notes := describe(strings.Replace(string(levels.JSON(l)), "1-3", "2-3", 1), levels.ReadOptions{})
	if board != "2: r/b r/b" || !strings.Contains(notes, "history") {
		t.Errorf("got %s, notes %q", board, notes)
	}
}
