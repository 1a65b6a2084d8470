package theme

import (
	"strings"

	"charm.land/lipgloss/v2"
)

// Glyphs are the signs that the chrome is drawn with. Each is one cell wide.
type Glyphs struct {
	Border, HeavyBorder lipgloss.Border

	Pointer      string // beside the current row
	Dot          string // between facts on a line
	Ellipsis     string
	Check, Cross string
	Star, NoStar string
	Full, Empty  string // of a bar chart
}

func glyphs(ascii bool) Glyphs {
	if ascii {
		heavy := lipgloss.ASCIIBorder()
		heavy.Top, heavy.Bottom, heavy.Left, heavy.Right = "=", "=", "#", "#"
		return Glyphs{lipgloss.ASCIIBorder(), heavy, ">", "-", "~", "+", "x", "*", ".", "#", "."}
	}
	return Glyphs{lipgloss.RoundedBorder(), lipgloss.ThickBorder(), "▸", "·", "…", "✓", "✗", "★", "☆", "█", "░"}
}

// Plain replaces the box, block, arrow and other signs in text with ASCII of the
// same width if the theme asks for that. Letters of every script are kept. Each
// frame of the game passes through it, so screens may write "←" and "·" freely.
func (t *Theme) Plain(text string) string {
	if !t.ASCII {
		return text
	}
	return strings.Map(plain, text)
}

func plain(r rune) rune {
	if r < 0x80 {
		return r
	}
	for _, group := range [...]string{
		"-─━┄┈╌╴╶–—−·", "=═≡≈", "|│┃║┆┊╎╵╷", "<←◂◀‹«", ">→▸▶›»", "^↑▴▲", "v↓▾▼",
		"*★•●◆", ".☆░", ":▒", "o○◇□", "~…↔⇄", "+✓", "x✗×", "/╱", "\\╲", "'‘’", "\"“”", "_▁",
	} {
		if strings.ContainsRune(group, r) {
			return rune(group[0])
		}
	}
	switch {
	case r >= 0x2500 && r <= 0x257f:
		return '+'
	case r >= 0x2580 && r <= 0x25ff:
		return '#'
	case r >= 0x2800 && r <= 0x28ff:
		return '.'
	}
	return r
}
