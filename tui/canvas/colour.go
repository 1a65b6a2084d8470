package canvas

import (
	"strconv"

	"github.com/charmbracelet/x/ansi"

	"puzzlescope/tui/theme"
)

// Colour is a colour at some depth. The zero value is the terminal's own.
type Colour uint32

// The top byte of a Colour says how to read the rest.
const (
	basic Colour = (iota + 1) << 24
	indexed
	direct
)

// Pick returns a colour at a theme's depth.
func Pick(th *theme.Theme, c theme.Colour) Colour {
	switch th.Depth {
	case theme.TrueColour:
		return direct | Colour(c.RGB)
	case theme.Colours256:
		return indexed | Colour(c.ANSI256)
	case theme.Colours16:
		return basic | Colour(c.ANSI16)
	}
	return 0
}

// Hue writes a [theme.Colour] in one line of a table.
func Hue(rgb uint32, ansi256, ansi16 uint8) theme.Colour {
	return theme.Colour{RGB: rgb, ANSI256: ansi256, ANSI16: ansi16}
}

// Shade is [Pick] for a colour that differs between backgrounds.
func Shade(th *theme.Theme, onLight, onDark theme.Colour) Colour {
	if th.Dark {
		return Pick(th, onDark)
	}
	return Pick(th, onLight)
}

// Lighter and Darker give highlights and shadows. Sixteen colours have none to
// spare, so there a colour stays as it is.
func (c Colour) Lighter(percent int) Colour { return c.towards(0xffffff, percent) }
func (c Colour) Darker(percent int) Colour  { return c.towards(0, percent) }

func (c Colour) towards(rgb uint32, percent int) Colour {
	switch c & direct {
	case direct:
		return direct | Colour(Mix(uint32(c&0xffffff), rgb, percent))
	case indexed:
		return indexed | Colour(Numbered(Mix(RGB(uint8(c)), rgb, percent)))
	}
	return c
}

// Numbered rounds a colour to the 256: to the grey ramp if it is nearly grey, and
// otherwise to the cube. [ansi.Convert256] is finer, but took most of a frame's time.
func Numbered(rgb uint32) uint8 {
	r, g, b := int(rgb>>16), int(rgb>>8&0xff), int(rgb&0xff)
	if max(r, g, b)-min(r, g, b) < 20 {
		return uint8(232 + min(max((r+g+b)/3-3, 0)/10, 23))
	}
	level := func(v int) int {
		if v < 48 {
			return 0
		}
		return max((v-35)/40, 1)
	}
	return uint8(16 + 36*level(r) + 6*level(g) + level(b))
}

// RGB returns the colour as 0xrrggbb.
func (c Colour) RGB() uint32 {
	if c&direct == direct {
		return uint32(c & 0xffffff)
	}
	return RGB(uint8(c))
}

// Ink returns black or white, whichever reads better on the colour.
func (c Colour) Ink() Colour {
	bright := InkOn(c.RGB()) == 0
	switch {
	case c == 0:
		return 0
	case c&direct == basic && (bright || c == basic|2 || c == basic|3 || c == basic|6): // mostly brighter than their nominal values
		return basic // colour 0
	case c&direct == basic:
		return basic | 15
	case bright:
		return c.Darker(85)
	}
	return c.Lighter(95)
}

// InkOn is [Colour.Ink] for 0xrrggbb.
func InkOn(rgb uint32) uint32 {
	if 299*(rgb>>16)+587*(rgb>>8&0xff)+114*(rgb&0xff) > 135_000 {
		return 0
	}
	return 0xffffff
}

// Mix returns the colour some percent of the way from a to b, all as 0xrrggbb.
func Mix(a, b uint32, percent int) uint32 {
	var mixed uint32
	for shift := 0; shift < 24; shift += 8 {
		from, to := int(a>>shift&0xff), int(b>>shift&0xff)
		mixed |= uint32(from+(to-from)*percent/100) << shift
	}
	return mixed
}

// RGB returns what one of the 256 numbered colours usually looks like.
func RGB(index uint8) uint32 {
	r, g, b, _ := ansi.IndexedColor(index).RGBA()
	return r>>8<<16 | g>>8<<8 | b>>8
}

// sgr appends the parameters that select a colour: base is 30 for the
// foreground and 40 for the background.
func (c Colour) sgr(out []byte, base int) []byte {
	n := int(c & 0xffffff)
	switch c & direct {
	case direct:
		return numbers(out, base+8, 2, n>>16, n>>8&0xff, n&0xff)
	case indexed:
		return numbers(out, base+8, 5, n)
	case basic:
		return numbers(out, base+n%8+n/8*60)
	}
	return numbers(out, base+9)
}

func numbers(out []byte, values ...int) []byte {
	for _, n := range values {
		out = append(strconv.AppendInt(out, int64(n), 10), ';')
	}
	return out
}
