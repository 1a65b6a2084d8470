package klotski

import (
	"puzzlescope/levels/klotski/cast"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

const goldRGB = 0xf0c24b

// Red is kept for the hero and gold for the piece that moves, so no other hue is near either.
var (
	heroRed  = canvas.Hue(0xc0392b, 124, 1)
	carRed   = canvas.Hue(0xe5352b, 160, 1)
	tileAway = canvas.Hue(0xeadbb8, 187, 7)
	goalCard = canvas.Hue(0xd9c7a0, 187, 7)
	tileHome = canvas.Hue(0x35835f, 29, 2)

	// robes are the generals' colours, in the order of their personas.
	robes = []theme.Colour{
		canvas.Hue(0x2e7550, 29, 2), canvas.Hue(0x4f4a9e, 61, 4), canvas.Hue(0x2a76a8, 25, 6),
		canvas.Hue(0x8a4080, 96, 5), canvas.Hue(0xa9641f, 130, 12), canvas.Hue(0x1d7d82, 30, 14),
		canvas.Hue(0x687a28, 64, 10), canvas.Hue(0x9c5068, 132, 13), canvas.Hue(0x55687c, 60, 8),
	}
	// woods are for the pieces that are only in the way.
	woods = []theme.Colour{canvas.Hue(0x8a7355, 101, 7), canvas.Hue(0x77603f, 95, 7), canvas.Hue(0x7e7462, 242, 7)}
	// paints are the other cars' colours.
	paints = []theme.Colour{
		canvas.Hue(0x3d8fe0, 32, 4), canvas.Hue(0x4db36b, 71, 2), canvas.Hue(0x9a6fdb, 98, 5),
		canvas.Hue(0x35b8c0, 37, 6), canvas.Hue(0xc9ced6, 251, 7), canvas.Hue(0x97b83c, 106, 10),
		canvas.Hue(0x6674dc, 62, 12), canvas.Hue(0xcf86c4, 175, 13), canvas.Hue(0xb4936a, 137, 3),
		canvas.Hue(0x86bde6, 110, 14), canvas.Hue(0x2c917c, 30, 2), canvas.Hue(0x8592a8, 103, 7),
	}
)

// trayColours returns the colours of a kind's frame and floor.
func trayColours(k cast.Kind) (frame, floor theme.Colour) {
	switch k {
	case cast.Traffic:
		return canvas.Hue(0x8d939b, 246, 7), canvas.Hue(0x363a42, 237, 0)
	case cast.Numbers, cast.Shapes:
		return canvas.Hue(0x74502e, 94, 3), canvas.Hue(0x2c1f14, 234, 0)
	}
	return canvas.Hue(0x8b6914, 94, 3), canvas.Hue(0x3a2a14, 234, 0)
}
