package dye

import (
	"slices"
	"strings"
	"testing"
)

func TestKnownNamesAreDrawnInTheirColour(t *testing.T) {
	stock := func(name string) uint32 { return stockByName()[name].rgb }
	for name, want := range map[string]uint32{
		"Blue": stock("blue"), "b": stock("blue"), "蓝色": stock("blue"), "綠": stock("green"), "🟣": stock("purple"),
		"❤\ufe0f": stock("red"), "Light Blue": stock("sky"), "GRAY": stock("grey"), "#12AB9f": 0x12ab9f, "#f80": 0xff8800, "RGB(18, 171, 9)": 0x12ab09,
		"深绿色": 0x155529,
	} {
		if got := choose([]string{"c1", name})[1].RGB; got != want {
			t.Errorf("%s is drawn in %06x, want %06x", name, got, want)
		}
	}
}

func TestLooksDoNotDependOnTheOrderOfNames(t *testing.T) {
	names := strings.Fields("c10 c2 green #123456 x A")
	want := choose(names)
	slices.Reverse(names)
	got := choose(names)
	if slices.Reverse(got); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
