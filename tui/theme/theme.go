// Package theme decides how things look on one player's terminal: the colours,
// text styles and glyphs for its background, colour depth and character set.
package theme

import (
	"image/color"
	"sync"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/i18n"
)

// Depth is how many colours a terminal shows.
type Depth uint8

// The depths, in rising order.
const (
	NoColour Depth = iota
	Colours16
	Colours256
	TrueColour
)

// DepthOf returns the depth of a terminal. Any value of NO_COLOR counts, where
// the profile's own detection wants one that reads as true.
func DepthOf(profile colorprofile.Profile, getenv func(string) string) Depth {
	if getenv("NO_COLOR") != "" {
		return NoColour
	}
	switch profile {
	case colorprofile.TrueColor:
		return TrueColour
	case colorprofile.ANSI256:
		return Colours256
	case colorprofile.ANSI:
		return Colours16
	}
	return NoColour
}

// Look is all that a theme depends on.
type Look struct {
	Dark  bool
	Depth Depth
	ASCII bool
	Lang  i18n.Lang
	// NoLetters leaves the letters off units that their colours tell apart.
	NoLetters bool
}

// Theme is the styles for one [Look]. It is immutable, and there is only one
// for each look, so its address can key a cache.
type Theme struct {
	Look
	Glyphs

	Text     Ink // the terminal's own foreground
	Strong   Ink // figures and names that the eye should find
	Muted    Ink // labels and remarks
	Faint    Ink // borders, rules and the empty part of a bar
	Accent   Ink // keys and what has the focus
	Title    Ink // headings
	Gold     Ink // stars
	Good     Ink
	Warn     Ink
	Bad      Ink
	Selected Ink // the current row of a list; it has a background
}

// themes only remembers what build returns, so players cannot affect each other
// through it.
var themes sync.Map

// For returns the theme for a look.
func For(look Look) *Theme {
	if look.Lang == "" {
		look.Lang = i18n.English
	}
	t, ok := themes.Load(look)
	if !ok {
		t, _ = themes.LoadOrStore(look, build(look))
	}
	return t.(*Theme)
}

// T translates a message into the theme's language.
func (t *Theme) T(m i18n.Msg, args ...any) string { return t.Lang.T(m, args...) }

// Colour is one colour, given for each depth because automatic
// reduction merges colours that must differ.
type Colour struct {
	RGB     uint32 // 0xrrggbb
	ANSI256 uint8
	ANSI16  uint8
}

// Pick returns a colour at the theme's depth: [lipgloss.NoColor] if it has none.
func (t *Theme) Pick(c Colour) color.Color {
	switch t.Depth {
	case TrueColour:
		return color.RGBA{R: uint8(c.RGB >> 16), G: uint8(c.RGB >> 8), B: uint8(c.RGB), A: 0xff}
	case Colours256:
		return lipgloss.ANSIColor(c.ANSI256)
	case Colours16:
		return ansi.BasicColor(c.ANSI16)
	}
	return lipgloss.NoColor{}
}

// Shade is [Theme.Pick] for a colour that differs between backgrounds.
func (t *Theme) Shade(onLight, onDark Colour) color.Color {
	if t.Dark {
		return t.Pick(onDark)
	}
	return t.Pick(onLight)
}

func build(look Look) *Theme {
	t := &Theme{Look: look, Glyphs: glyphs(look.ASCII)}
	plain := lipgloss.NewStyle()
	fg := func(onLight, onDark Colour) lipgloss.Style { return plain.Foreground(t.Shade(onLight, onDark)) }

	accent := fg(Colour{0x0f6f86, 24, 4}, Colour{0x6cc7d9, 80, 14})
	gold := fg(Colour{0x966a00, 94, 3}, Colour{0xe6b450, 179, 11})
	faint := fg(Colour{0xaaa69d, 248, 8}, Colour{0x515866, 240, 8})
	selected := fg(Colour{0x0b3540, 234, 15}, Colour{0xf2f7f9, 255, 0}).
		Background(t.Shade(Colour{0xcde6ec, 152, 4}, Colour{0x27495a, 24, 6}))
	if look.Depth == NoColour {
		accent, faint, selected = plain.Bold(true), plain.Faint(true), plain.Reverse(true)
	}

	t.Text = newInk(plain)
	t.Strong = newInk(plain.Bold(true))
	t.Muted = newInk(fg(Colour{0x666259, 241, 8}, Colour{0x939bab, 246, 7}))
	t.Faint = newInk(faint)
	t.Accent = newInk(accent)
	t.Title = newInk(accent.Bold(true))
	t.Gold = newInk(gold)
	t.Good = newInk(fg(Colour{0x22763c, 28, 2}, Colour{0x86cf8c, 114, 10}))
	t.Warn = newInk(fg(Colour{0xa85400, 130, 5}, Colour{0xf0a860, 215, 11}))
	t.Bad = newInk(fg(Colour{0xb92d20, 124, 1}, Colour{0xf28078, 210, 9}))
	t.Selected = newInk(selected.Bold(look.Depth != Colours16))
	return t
}

// Paper returns the foreground and background to give a terminal whose own are
// of the other kind.
func Paper(dark bool) (foreground, background color.Color) {
	if dark {
		return color.RGBA{0xd8, 0xdc, 0xe4, 0xff}, color.RGBA{0x16, 0x18, 0x1d, 0xff}
	}
	return color.RGBA{0x2b, 0x21, 0x18, 0xff}, color.RGBA{0xfb, 0xf8, 0xf1, 0xff}
}
