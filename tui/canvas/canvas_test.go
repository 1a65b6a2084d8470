package canvas

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"puzzlescope/tui/theme"
)

func TestRowsKeepTheirWidthWhateverOverlaps(t *testing.T) {
	texts := []string{"a", "曹操", "卒x", "\x1b[31m\n", "é\u0301", "🔴", "🇨🇳", "👍🏽", "❤\ufe0f", "▄"}
	rapid.Check(t, func(t *rapid.T) {
		c := New(7, 2)
		for range 12 {
			c.Text(rapid.IntRange(-3, 8).Draw(t, "x"), rapid.IntRange(-1, 2).Draw(t, "y"),
				rapid.SampledFrom(texts).Draw(t, "text"), Style{Bold: rapid.Bool().Draw(t, "bold")})
		}
		rows := strings.Split(c.String(), "\n")
		if len(rows) != 2 || ansi.StringWidth(rows[0]) != 7 || ansi.StringWidth(rows[1]) != 7 {
			t.Fatalf("drew %q", rows)
		}
	})
}

func TestEscapesAreWrittenOnlyWhereTheStyleChanges(t *testing.T) {
	for depth, want := range map[theme.Depth]string{
		theme.NoColour:   "ab c",
		theme.Colours16:  "\x1b[91mab \x1b[39;101mc\x1b[m",
		theme.Colours256: "\x1b[38;5;160mab \x1b[39;48;5;160mc\x1b[m",
		theme.TrueColour: "\x1b[38;2;255;1;2mab \x1b[39;48;2;255;1;2mc\x1b[m",
	} {
		red := Pick(theme.For(theme.Look{Depth: depth}), Hue(0xff0102, 160, 9))
		c := New(4, 1)
		c.Text(0, 0, "ab", Style{FG: red})
		c.Text(3, 0, "c", Style{BG: red})
		if got := c.String(); got != want {
			t.Errorf("at depth %d drew %q, want %q", depth, got, want)
		}
	}
}
