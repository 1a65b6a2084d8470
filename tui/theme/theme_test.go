package theme

import (
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
)

func TestAnyValueOfNoColorCounts(t *testing.T) {
	for value, want := range map[string]Depth{"": TrueColour, "1": NoColour, "yes": NoColour, "0": NoColour} {
		if got := DepthOf(colorprofile.TrueColor, func(string) string { return value }); got != want {
			t.Errorf("NO_COLOR=%q gives depth %d, want %d", value, got, want)
		}
	}
}

func TestInkMatchesLipGloss(t *testing.T) {
	for depth := range TrueColour + 1 {
		th := For(Look{Depth: depth})
		for _, ink := range []Ink{th.Text, th.Title, th.Faint, th.Selected} {
			if got, want := ink.Render("曹操 ab"), ink.Style.Render("曹操 ab"); got != want {
				t.Errorf("depth %d: %q, want %q", depth, got, want)
			}
		}
		if th.Selected.Render("a") == "a" {
			t.Errorf("depth %d: the selection does not show", depth)
		}
	}
}

func TestPlainKeepsWidthsAndLetters(t *testing.T) {
	const in, want = "╭─ 曹操 é ←→ ★☆ █…", "+- 曹操 é <> *. #~"
	if got := For(Look{ASCII: true}).Plain(in); got != want || ansi.StringWidth(got) != ansi.StringWidth(in) {
		t.Errorf("got %q, want %q", got, want)
	}
}
