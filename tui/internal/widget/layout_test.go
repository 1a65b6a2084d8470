package widget

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"puzzlescope/tui/theme"
)

// text draws words in both scripts, some of them styled.
func text(t *rapid.T, label string, extra ...string) string {
	words := append([]string{"a", "word ", " ", "曹操", "卒，", "（注）", "\x1b[31mred\x1b[m", "unbreakablylongword"}, extra...)
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 0, 12).Draw(t, label), "")
}

func exactly(t *rapid.T, what, block string, size Size) {
	lines := strings.Split(block, "\n")
	for _, line := range lines {
		if ansi.StringWidth(line) != size.W || len(lines) != size.H {
			t.Fatalf("%s is not %v:\n%q", what, size, lines)
		}
	}
}

func TestBlocksHaveExactlyTheSizeAskedFor(t *testing.T) {
	look := theme.For(theme.Look{Depth: theme.TrueColour})
	rapid.Check(t, func(t *rapid.T) {
		size := Size{W: rapid.IntRange(4, 30).Draw(t, "w"), H: rapid.IntRange(2, 6).Draw(t, "h")}
		block, line := text(t, "block", "\n"), text(t, "line")
		exactly(t, "Fit", Fit(block, size), size)
		exactly(t, "Centre", Centre(block, size), size)
		exactly(t, "Spread", Spread(line, text(t, "right"), size.W), Size{W: size.W, H: 1})
		exactly(t, "Panel", Panel{Title: ansi.Strip(line), Note: text(t, "note")}.Draw(look, block, size), size)
		x := rapid.IntRange(0, size.W-3).Draw(t, "x")
		exactly(t, "Overlay", Overlay(Fit(block, size), "abc\n曹", x, 0), size)
	})
}

func TestWrapKeepsEveryCharacterWithinTheWidth(t *testing.T) {
	squeeze := func(s string) string { return strings.Join(strings.Fields(ansi.Strip(s)), "") }
	rapid.Check(t, func(t *rapid.T) {
		line, width := text(t, "line"), rapid.IntRange(2, 30).Draw(t, "width")
		wrapped := strings.Join(WrapStyled(line, width), "\n")
		if Measure(wrapped).W > width || squeeze(wrapped) != squeeze(line) {
			t.Fatalf("%q wrapped as %q", line, wrapped)
		}
	})
}

func TestWrapBreaks(t *testing.T) {
	for in, want := range map[string]string{
		"one two three": "one two\nthree",
		"一二三四，五六":       "一二三\n四，五六",
		"一二三（四）":        "一二三\n（四）",
		"按 Enter 撤销":    "按 Enter\n撤销",
	} {
		if got := Wrap(in, 8); got != want {
			t.Errorf("Wrap(%q) = %q, want %q", in, got, want)
		}
	}
}

func TestNumber(t *testing.T) {
	for n, want := range map[int]string{0: "0", 999: "999", 25955: "25,955", -100: "-100", -1234567: "-1,234,567"} {
		if got := Number(n); got != want {
			t.Errorf("Number(%d) = %q, want %q", n, got, want)
		}
	}
}
