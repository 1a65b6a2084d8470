package board

import (
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/tui/canvas"
	"puzzlescope/tui/svg"
	"puzzlescope/tui/theme"
)

// Sketch is a board that has been laid out. Screens try many sizes and paint one.
type Sketch struct {
	Size
	// Scale is how many cells one unit or square has.
	Scale int
	// Paint is given a blank canvas of the sketch's size, or less of it. If Fills is
	// set it is given the whole room, and must place the board there itself.
	Paint func(*theme.Theme, *canvas.Canvas)
	Fills bool
}

func (s Sketch) painted(th *theme.Theme) *canvas.Canvas {
	c := canvas.New(s.W, s.H)
	s.Paint(th, c)
	return c
}

// Render paints on a canvas of a size, and returns its text.
func Render(th *theme.Theme, size Size, paint func(*theme.Theme, *canvas.Canvas)) string {
	return th.Plain(Sketch{Size: size, Paint: paint}.painted(th).String())
}

// traced copies a canvas to a figure, cell by cell.
func traced(c *canvas.Canvas) svg.Drawing {
	const w, h = 12.0, 24.0
	size := c.Size()
	d := svg.Drawing{W: float64(size.W) * w, H: float64(size.H) * h}
	for i := range size.W * size.H {
		x, y := float64(i%size.W)*w, float64(i/size.W)*h
		r, style := c.At(i%size.W, i/size.W)
		if style.BG != 0 { // a little large, so that no seam shows
			d.Rect(x, y, w+0.5, h+0.5, 0, svg.Paint{Fill: svg.Colour(style.BG.RGB())})
		}
		if r > ' ' {
			d.Text(x+w/2, y+h/2, 18, svg.Middle, svg.Colour(style.FG.RGB()), string(r))
		}
	}
	return d
}

// Printed returns a canvas as [View.Plain] promises it. With no colour it has no
// escape sequences at all, since it may be going to a file.
func Printed(th *theme.Theme, c *canvas.Canvas) string {
	text := th.Plain(c.Trimmed())
	if th.Depth == theme.NoColour {
		return ansi.Strip(text)
	}
	return text
}
