package canvas

// Half paints half a cell, which is about square, so y counts two to a row. The
// other half keeps its colour, or takes the background of a character.
func (c *Canvas) Half(x, y int, colour Colour) {
	row := y >> 1
	if !c.has(x, row) {
		return
	}
	old := c.cells[row*c.w+x]
	halves := [2]Colour{old.BG, old.BG}
	switch old.r {
	case '▀':
		halves[0] = old.FG
	case '▄':
		halves[1] = old.FG
	}
	halves[y&1] = colour
	switch upper, lower := halves[0], halves[1]; {
	case upper == lower:
		c.Set(x, row, ' ', Style{BG: upper})
	case upper == 0: // the terminal's own background cannot be a foreground
		c.Set(x, row, '▄', Style{FG: lower})
	default:
		c.Set(x, row, '▀', Style{FG: upper, BG: lower})
	}
}
