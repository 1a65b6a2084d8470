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

// Quadrant returns the block character that fills some quarters of a cell.
func Quadrant(topLeft, topRight, bottomLeft, bottomRight bool) rune {
	index := 0
	for bit, filled := range []bool{topLeft, topRight, bottomLeft, bottomRight} {
		if filled {
			index |= 1 << bit
		}
	}
	return []rune(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")[index]
}

// Quarters is [Quadrant] for the cell at x and y of a shape that is measured in quarters.
func Quarters(x, y int, filled func(qx, qy int) bool) rune {
	return Quadrant(filled(2*x, 2*y), filled(2*x+1, 2*y), filled(2*x, 2*y+1), filled(2*x+1, 2*y+1))
}
