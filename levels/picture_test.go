package levels_test

import (
	"bytes"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"puzzlescope/engine/water"
	"puzzlescope/levels"
	"puzzlescope/levels/source"
	"puzzlescope/levels/water/screenshot/screenshottest"
)

func TestAPictureIsALevelThatKeepsItsLook(t *testing.T) {
	read, notes, err := levels.Read(bytes.NewReader(screenshottest.Draw(screenshottest.Small(), screenshottest.Flat(), 0)), levels.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	const board = "red blue yellow red/blue yellow green blue/yellow green red green/green red blue yellow/-/-"
	if read.Start.String() != board || read.Start.Rule() != water.RulePour || !strings.Contains(notes[0].String(), "6 tubes (2 empty)") {
		t.Fatalf("read %s under %s, noting %v", read.Start, read.Start.Rule(), notes)
	}
	want := water.Look{Rows: []int{3, 3}, Shades: map[string]uint32{"red": 0xe12d32, "blue": 0x2d64e6, "yellow": 0xfadc32, "green": 0x28a046}}
	read.Moves = append(read.Moves, "1-5")
	for _, saved := range []string{levels.Text(read), string(levels.JSON(read))} {
		again, _, err := levels.Read(strings.NewReader(saved), levels.ReadOptions{})
		if err != nil {
			t.Fatal(err)
		}
		if got := again.Position().(*water.Position).Look(); !reflect.DeepEqual(got, want) || levels.ID(again) != levels.ID(read) {
			t.Errorf("%s\nopens with the look %v", saved, got)
		}
	}
}

func TestBallsChooseTheBallRuleUnlessToldOtherwise(t *testing.T) {
	look := screenshottest.Flat()
	look.Balls, look.Unit = true, 1.05
	picture := screenshottest.Draw(screenshottest.Small(), look, 85)
	for _, o := range []levels.ReadOptions{{}, {Rule: water.RulePour}} {
		if l, _, err := levels.Read(bytes.NewReader(picture), o); err != nil || (l.Start.Rule() == water.RuleBall) != (o.Rule == "") {
			t.Errorf("with %+v: %v, %v", o, l.Start, err)
		}
	}
}

func TestARefusedPictureKeepsWhatWasRead(t *testing.T) {
	level := screenshottest.Small()
	level.Tubes[3] = "DABA"
	_, _, err := levels.Read(bytes.NewReader(screenshottest.Draw(level, screenshottest.Flat(), 0)), levels.ReadOptions{})
	partial, ok := errors.AsType[*source.Partial](err)
	if !ok || !slices.Contains(partial.Position.(*water.Position).Look().Doubtful, water.Place{Tube: 3, Height: 3}) {
		t.Errorf("got %v", err)
	}
}

func TestALookThatIsMistypedIsRefused(t *testing.T) {
	for look, cause := range map[string]string{"rows 2 x": `"x"`, "rows 2 1, red #12": `"red #12"`, "rows 0": `"0"`} {
		_, _, err := levels.Read(strings.NewReader("look: "+look+"\nred blue\nblue red\n-"), levels.ReadOptions{})
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", look, err)
		}
	}
}
