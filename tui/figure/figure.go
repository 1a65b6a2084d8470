// Package figure draws SVG figures for slides: a board, a search's tree, its
// layers, the map of a state space, the plot of a heuristic, and a race.
package figure

import (
	"puzzlescope/engine"
	"puzzlescope/i18n"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/svg"
)

// Style is how figures look.
type Style struct {
	Lang i18n.Lang
	Dark bool
	// Title goes above the figure.
	Title string
	// Phone asks for a figure that can be read 360 pixels wide, where a scene has one.
	Phone bool
}

// A figure has the shape of a slide. Its picture lies between top and bottom.
const (
	width, height = 1280.0, 720.0
	margin        = 48.0
	top, bottom   = 96.0, height - 72.0
)

// sheet is a figure being drawn.
type sheet struct {
	svg.Drawing
	Style
	colours                     canvas.MapColours
	paper, ink, mute, good, bad svg.Colour
}

// sheet begins a figure, with a remark opposite its title.
func (s Style) sheet(remark string) *sheet {
	sh := &sheet{svg.Drawing{W: width, H: height}, s, canvas.MapColoursFor(s.Dark), 0xffffff, 0x1a1a1a, 0x666259, 0x22763c, 0xb92d20}
	if s.Dark {
		sh.paper, sh.ink, sh.mute, sh.good, sh.bad = 0x16181d, 0xe8ebf0, 0x939bab, 0x86cf8c, 0xf28078
	}
	sh.Rect(0, 0, width, height, 0, svg.Paint{Fill: sh.paper})
	sh.Text(margin, 44, 28, svg.Left, sh.ink, s.Title)
	sh.Text(width-margin, 46, 18, svg.Right, sh.mute, remark)
	return sh
}

func (s *sheet) file() []byte { return s.File(s.Title) }

// legendEntry is an entry of a legend.
type legendEntry struct {
	colour uint32
	name   i18n.Msg
}

func (s *sheet) legend(keys ...legendEntry) {
	x := margin
	for _, k := range keys {
		name := s.Lang.T(k.name)
		s.Circle(x+8, height-32, 8, svg.Paint{Fill: svg.Colour(k.colour)})
		s.Text(x+24, height-32, 18, svg.Left, s.mute, name)
		x += 56 + 9.5*float64(canvas.Width(name))
	}
}

// board draws a position in a box round a middle, on a card edged in a colour,
// and returns the card's height.
func (s *sheet) board(p engine.Position, x, y, w, h float64, edge uint32) float64 {
	picture := boards.For(p).Vector(board.Picture{Position: p, Bare: true})
	scale := min((w-12)/picture.W, (h-12)/picture.H)
	w, h = picture.W*scale, picture.H*scale
	s.Rect(x-w/2-6, y-h/2-6, w+12, h+12, 8, svg.Paint{Fill: s.paper, Stroke: svg.Colour(edge), Width: 3})
	s.Place(picture, x, y, w, h)
	return h + 12
}

// fitted is the size of letters, up to a most, at which a text is about as wide as a width.
func fitted(text string, most, width float64) float64 {
	return min(most, width/(0.58*float64(max(canvas.Width(text), 1))))
}

// Board is a board alone, with no background, to put beside a slide's own words.
func (s Style) Board(pic board.Picture) []byte {
	picture := boards.For(pic.Position).Vector(pic)
	return picture.File(s.Title)
}
