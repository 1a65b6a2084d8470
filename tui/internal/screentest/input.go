package screentest

import (
	"strings"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/tui/internal/screen"
)

// Resize changes the window.
func (g *Game) Resize(width, height int) {
	g.t.Helper()
	g.window = screen.Size{W: width, H: height}
	g.Send(tea.WindowSizeMsg{Width: width, Height: height})
}

// Press sends keys by the names that bindings use: "ctrl+z", "enter", "shift+tab".
func (g *Game) Press(names ...string) {
	g.t.Helper()
	for _, name := range names {
		press := Key(name)
		if press.String() != name {
			g.t.Fatalf("no key is called %q", name)
		}
		g.Send(press)
	}
}

// Type sends each character of text as a key.
func (g *Game) Type(text string) {
	g.t.Helper()
	for _, r := range text {
		g.Send(Key(string(r)))
	}
}

// Key returns the press of a key by its name.
func Key(name string) tea.KeyPressMsg {
	for prefix, mod := range map[string]tea.KeyMod{"ctrl+": tea.ModCtrl, "shift+": tea.ModShift, "alt+": tea.ModAlt} {
		if rest, ok := strings.CutPrefix(name, prefix); ok {
			press := Key(rest)
			return tea.KeyPressMsg{Code: press.Code, Mod: press.Mod | mod}
		}
	}
	if name == "space" {
		name = " "
	}
	if code, ok := map[string]rune{
		"enter": tea.KeyEnter, "esc": tea.KeyEscape, "tab": tea.KeyTab, "backspace": tea.KeyBackspace, "delete": tea.KeyDelete,
		"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight,
		"home": tea.KeyHome, "end": tea.KeyEnd, "pgup": tea.KeyPgUp, "pgdown": tea.KeyPgDown,
	}[name]; ok {
		return tea.KeyPressMsg{Code: code}
	}
	code, _ := utf8.DecodeRuneInString(name)
	if code < ' ' { // as a terminal sends Ctrl with a letter
		return tea.KeyPressMsg{Code: code + 'a' - 1, Mod: tea.ModCtrl}
	}
	return tea.KeyPressMsg{Code: code, Text: string(code)}
}

// Point is a cell of the window, counted from 0.
type Point struct{ X, Y int }

// Find returns where text first appears on screen, or fails.
func (g *Game) Find(text string) Point {
	g.t.Helper()
	for y, line := range strings.Split(g.Text(), "\n") {
		if before, _, ok := strings.Cut(line, text); ok {
			return Point{ansi.StringWidth(before), y}
		}
	}
	g.t.Fatalf("%q is not on screen:\n%s", text, g.Text())
	return Point{}
}

// Click presses and releases the left button.
func (g *Game) Click(at Point) { g.t.Helper(); g.Drag(at) }

// Drag presses the left button at the first point, moves through the others and
// releases it at the last.
func (g *Game) Drag(from Point, through ...Point) {
	g.t.Helper()
	g.Send(tea.MouseClickMsg{X: from.X, Y: from.Y, Button: tea.MouseLeft})
	for _, from = range through {
		g.Send(tea.MouseMotionMsg{X: from.X, Y: from.Y, Button: tea.MouseLeft})
	}
	g.Send(tea.MouseReleaseMsg{X: from.X, Y: from.Y, Button: tea.MouseLeft})
}
