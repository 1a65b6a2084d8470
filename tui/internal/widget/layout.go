// Package widget lays out styled text, and draws the parts that screens share.
package widget

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/tui/board"
)

// Size is an area in cells.
type Size = board.Size

// These lay out styled text by its width in cells. Unlike Lip Gloss's own, they
// never wrap or grow, so what they return always has the size asked for.

// Cut shortens a line to at most width cells, ending it with "…" if it must.
func Cut(line string, width int) string {
	if width <= 0 {
		return ""
	}
	return ansi.Truncate(line, width, "…")
}

// Pad makes a line exactly width cells wide.
func Pad(line string, width int) string {
	have := ansi.StringWidth(line)
	if have > width {
		line = Cut(line, width)
		have = ansi.StringWidth(line)
	}
	return line + Spaces(width-have)
}

// Right sets a line at the right of at least width cells.
func Right(line string, width int) string { return Spaces(width-ansi.StringWidth(line)) + line }

// Spread puts left and right at the two ends of a line, cutting left if need be.
func Spread(left, right string, width int) string {
	room := width - ansi.StringWidth(right) - 1
	if right == "" || room < 0 {
		return Pad(left, width)
	}
	return Pad(left, room) + " " + right
}

// Spaces returns n spaces, or none if n is negative.
func Spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

// Fit makes a block exactly the size given, keeping its top left corner.
func Fit(block string, size Size) string {
	lines := make([]string, max(size.H, 0))
	copy(lines, strings.Split(block, "\n"))
	for i, line := range lines {
		lines[i] = Pad(line, size.W)
	}
	return strings.Join(lines, "\n")
}

// Measure returns the size of a block.
func Measure(block string) Size {
	var size Size
	for line := range strings.SplitSeq(block, "\n") {
		size = Size{W: max(size.W, ansi.StringWidth(line)), H: size.H + 1}
	}
	return size
}

// Centre puts a block in the middle of an area of exactly the size given.
func Centre(block string, size Size) string {
	x, y := Middle(Measure(block), size)
	indent := Spaces(x)
	return Fit(strings.Repeat("\n", y)+indent+strings.ReplaceAll(block, "\n", "\n"+indent), size)
}

// Middle returns where [Centre] puts the corner of a block.
func Middle(block, area Size) (x, y int) {
	return max(area.W-block.W, 0) / 2, max(area.H-block.H, 0) / 2
}

// Stack joins blocks from top to bottom.
func Stack(blocks ...string) string { return strings.Join(blocks, "\n") }

// Beside joins blocks from left to right. The lines of each but the last must be
// equally wide, as those from [Fit], [Centre] and [Panel] are.
func Beside(blocks ...string) string {
	var rows []string
	width := 0
	for _, block := range blocks {
		lines := strings.Split(block, "\n")
		for len(rows) < len(lines) {
			rows = append(rows, Spaces(width))
		}
		own := ansi.StringWidth(lines[0])
		for i := range rows {
			if i < len(lines) {
				rows[i] += lines[i]
			} else {
				rows[i] += Spaces(own)
			}
		}
		width += own
	}
	return strings.Join(rows, "\n")
}

// Overlay draws a block over a background, with its corner at x, y.
func Overlay(background, block string, x, y int) string {
	lines := strings.Split(background, "\n")
	width := Measure(block).W
	for i, line := range strings.Split(block, "\n") {
		if y+i < 0 || y+i >= len(lines) {
			continue
		}
		under := lines[y+i]
		left := ansi.Truncate(under, x, "")
		// A wide character that an edge of the block splits becomes a space.
		right := ansi.TruncateLeft(under, x+width, "")
		if ansi.StringWidth(right) > max(ansi.StringWidth(under)-x-width, 0) {
			right = " " + ansi.TruncateLeft(under, x+width+1, "")
		}
		lines[y+i] = left + ansi.ResetStyle + Spaces(x-ansi.StringWidth(left)) + Pad(line, width) + right
	}
	return strings.Join(lines, "\n")
}
