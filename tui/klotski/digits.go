package klotski

import (
	"puzzlescope/engine/klotski"
	"puzzlescope/tui/canvas"
)

// tallDigits is the fewest rows of a tile whose number is drawn, and not just typed.
const tallDigits = 4

// digits draws a tile's number large, and reports false if there is no room for the
// board's longest. It works in quarters of cells, to centre the number exactly.
func (p *painter) digits(t sprite, ink, face canvas.Colour) bool {
	_, numbered := klotski.Number(t.piece.Letter)
	height := 2*t.H - 1 // in half rows, under the gap
	scale := max(height/7, 1)
	if !numbered || p.th.ASCII || t.H < tallDigits || (4*max(t.places, len(t.Label))-1)*scale >= t.W {
		return false
	}
	rows := canvas.Digits(t.Label)
	left, top := t.W-len(rows[0])*scale, 1+(height-5*scale+1)/2
	lit := func(x, y int) bool {
		col, row := (x-left)/(2*scale), (y-top)/scale
		return x >= left && y >= top && row < len(rows) && col < len(rows[0]) && rows[row][col] == '#'
	}
	for y := 1; y < t.H; y++ {
		for x := range t.W {
			if glyph := canvas.Quarters(x, y, lit); glyph != ' ' {
				p.Set(t.X+x, t.Y+y, glyph, canvas.Style{FG: ink, BG: face})
			}
		}
	}
	return true
}
