// Package qr draws an address as a QR code that a phone can scan from a terminal.
package qr

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/skip2/go-qrcode"

	"puzzlescope/tui/internal/widget"
	"puzzlescope/tui/theme"
)

// The light margin round a code, in modules. The standard asks for the wider; phones
// manage with the narrower, which is taken if that makes the modules larger.
const wideMargin, narrowMargin = 4, 2

// Invitation fills a room with an address: as the largest code that fits, and as text
// with a heading and an explanation.
func Invitation(t *theme.Theme, room widget.Size, address, heading, text string) string {
	const leastWords, mostWords, gap = 28, 48, 3
	words := func(width int, text string) string {
		return widget.Stack(t.Title.Render(widget.Wrap(heading, width)), "", widget.Wrap(text, width))
	}
	written := func(width int) string { return t.Strong.Render(broken(address, width)) }
	if code := Draw(t, address, widget.Size{W: room.W - leastWords - gap - 2, H: room.H}); code != "" {
		size := widget.Measure(code)
		width := min(room.W-size.W-gap-2, mostWords)
		beside, under := widget.Stack(words(width, text), "", written(width)), ""
		if len(address) > width && len(address) <= room.W && size.H+2 <= room.H { // on one line, it can be copied
			beside, under = words(width, text), "\n\n"+written(room.W)
		}
		beside = widget.Centre(beside, widget.Size{W: widget.Measure(beside).W, H: size.H})
		return widget.Centre(widget.Beside(code, widget.Spaces(gap), beside)+under, room)
	}
	under := written(room.W)
	if code := Draw(t, address, widget.Size{W: room.W, H: room.H - widget.Measure(under).H}); code != "" {
		return widget.Centre(lipgloss.JoinVertical(lipgloss.Center, code, under), room)
	}
	width := min(room.W-2, 60)
	return widget.Centre(widget.Stack(words(width, t.T("The code needs a larger window. Or type this address:")), "", written(width)), room)
}

// broken keeps an address on one line if it can, and otherwise its secret.
func broken(address string, width int) string {
	if cut := strings.LastIndex(address, "/") + 1; len(address) > width {
		address = address[:cut] + "\n" + address[cut:]
	}
	return ansi.Hardwrap(address, width, false)
}

// Draw returns the largest code that fits in a room, or "" if none does. It is dark on
// light in any theme. A module is as many cells wide as it is half cells high.
func Draw(t *theme.Theme, text string, room widget.Size) string {
	modules := encode(text)
	side := min(room.W, 2*room.H)
	scale := side / (len(modules) + 2*narrowMargin)
	if t.ASCII {
		scale -= scale % 2 // there are no half blocks
	}
	if scale <= 0 || modules == nil {
		return ""
	}
	margin := min((side-scale*len(modules))/2, scale*wideMargin)
	if t.ASCII {
		margin -= margin % 2
	}
	dark := func(x, y int) bool {
		x, y = x-margin, y-margin
		return min(x, y) >= 0 && max(x, y) < scale*len(modules) && modules[y/scale][x/scale]
	}
	side, cells := scale*len(modules)+2*margin, cellsFor(t)
	lines := make([]string, (side+1)/2)
	for row := range lines {
		var line strings.Builder
		var style string
		for x := range side {
			cell := cells[[2]bool{dark(x, 2*row), dark(x, 2*row+1)}]
			if cell.style != style {
				style = cell.style
				line.WriteString(style)
			}
			line.WriteString(cell.glyph)
		}
		lines[row] = line.String() + ansi.ResetStyle
	}
	return widget.Stack(lines...)
}

type cell struct{ style, glyph string }

// cellsFor draws a cell, by whether its upper and lower halves are dark. A cell of one
// shade is all background, since many fonts leave gaps round their blocks.
func cellsFor(t *theme.Theme) map[[2]bool]cell {
	black := t.Pick(theme.Colour{RGB: 0x000000, ANSI256: 16, ANSI16: 0})
	white := t.Pick(theme.Colour{RGB: 0xffffff, ANSI256: 231, ANSI16: 15})
	light := ansi.Style{}.ForegroundColor(black).BackgroundColor(white)
	dark := ansi.Style{}.BackgroundColor(black)
	if t.Depth == theme.NoColour {
		light, dark = ansi.Style{}.Reverse(t.Dark), ansi.Style{}.Reverse(!t.Dark)
	}
	blank := "\u00a0" // plain spaces are drawn by erasing, to which not every terminal gives a background
	if t.ASCII {
		blank = " "
	}
	return map[[2]bool]cell{
		{false, false}: {light.String(), blank},
		{true, false}:  {light.String(), "▀"},
		{false, true}:  {light.String(), "▄"},
		{true, true}:   {dark.String(), blank},
	}
}

// encode returns a code's rows of modules, true for dark, or nil for too long a text.
// A screen has no dirt to correct, and the least correction gives the largest modules.
func encode(text string) [][]bool {
	code, err := qrcode.New(text, qrcode.Low)
	if err != nil {
		return nil
	}
	code.DisableBorder = true
	return code.Bitmap()
}
