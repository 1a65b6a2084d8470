package paint

import (
	"image/color"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"pgregory.net/rapid"
)

func TestPatchesShowWhatTheFrameSays(t *testing.T) {
	piece := rapid.SampledFrom([]string{
		"a", "m", " ", "12;", "▄", "▀", "曹", "操", "★", "。",
		"\x1b[m", "\x1b[0m", "\x1b[1m", "\x1b[22m", "\x1b[7m", "\x1b[27m", "\x1b[3m", "\x1b[4m", "\x1b[4:3m", "\x1b[9m",
		"\x1b[31m", "\x1b[92m", "\x1b[39m", "\x1b[44m", "\x1b[103m", "\x1b[49m", "\x1b[0;1;35m",
		"\x1b[38;5;0m", "\x1b[48;5;38;1m", "\x1b[38;2;1;0;48m", "\x1b[1;38;2;0;0;9;48;2;38;5;0m",
	})
	const width = 12
	terminal, want := vt.NewEmulator(width, 1), vt.NewEmulator(width, 1)
	rapid.Check(t, func(t *rapid.T) {
		s := screen{cache: NewCache(), profile: colorprofile.TrueColor}
		pieces := rapid.SliceOfN(piece, 10, 30).Draw(t, "line")
		for range 8 {
			line := strings.Join(pieces, "") + ansi.ResetStyle
			terminal.Write(s.draw(frame{window{width, 1, 0}, tea.NewView(line)}))

			want.WriteString(ansi.EraseEntireScreen + ansi.CursorHomePosition + ansi.Truncate(line, width, ""))
			for x := range width {
				if got, want := terminal.CellAt(x, 0), want.CellAt(x, 0); !got.Equal(want) {
					t.Fatalf("%q, column %d: got %v, want %v", line, x, *got, *want)
				}
			}

			from := rapid.IntRange(0, len(pieces)).Draw(t, "from")
			to := min(from+rapid.IntRange(0, 2).Draw(t, "length"), len(pieces))
			pieces = slices.Replace(pieces, from, to, rapid.SliceOfN(piece, 0, 2).Draw(t, "new")...)
		}
	})
}

func TestOnlyChangesAreSent(t *testing.T) {
	s := screen{cache: NewCache(), profile: colorprofile.TrueColor}
	draw := func(content string) string {
		return ansi.Strip(string(s.draw(frame{window{40, 2, 0}, tea.NewView(content)})))
	}
	draw("title\nmoves \x1b[1m1\x1b[m of 81\nbeyond the window")
	if got := draw("title\nmoves \x1b[1m2\x1b[m of 81"); got != "2" {
		t.Errorf("sent %q", got)
	}
	if s.draw(s.shown) != nil {
		t.Error("an unchanged frame was sent")
	}
}

func TestColoursAreReducedAndModesUndone(t *testing.T) {
	view := tea.NewView("\x1b[38;2;255;0;0mred\x1b[m")
	view.MouseMode, view.BackgroundColor = tea.MouseModeCellMotion, color.White
	s := screen{cache: NewCache(), profile: colorprofile.ANSI256}
	on := string(s.draw(frame{window{9, 1, 0}, view}))
	off := string(s.draw(frame{window{9, 1, 0}, tea.NewView(view.Content)}))
	for output, wants := range map[string][]string{
		on:  {"38;5;196m", mouseOn, ansi.SetBackgroundColor("#ffffff")},
		off: {mouseOff, ansi.ResetBackgroundColor},
	} {
		for _, want := range wants {
			if !strings.Contains(output, want) {
				t.Errorf("%q lacks %q", output, want)
			}
		}
	}
}

func TestTerminalsThatAreAlikeShareAComparison(t *testing.T) {
	cache, step := NewCache(), change{"a", "\x1b[38;2;255;0;0mred\x1b[m", 9, 1, colorprofile.TrueColor}
	first := cache.output(step)
	step.now = strings.Clone(step.now)
	if again := cache.output(step); &again[0] != &first[0] {
		t.Error("the same change was worked out twice")
	}
	for width := range 999 { // more than the cache has slots
		step.width, step.profile = width, []colorprofile.Profile{colorprofile.ANSI, colorprofile.TrueColor}[width%2]
		if got, want := string(cache.output(step)), string(step.output()); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
}

func TestAColourIsSentOnceAFrame(t *testing.T) {
	line := "\x1b[38;2;255;0;0mr\x1b[38;2;0;0;255mb\x1b[38;2;255;0;0mr\x1b[m\n"
	output := change{"", strings.Repeat(line, 3), 9, 3, colorprofile.TrueColor}.output()
	if n := strings.Count(string(output), "255;0;0"); n != 1 {
		t.Errorf("red was set %d times in %q", n, output)
	}
}
