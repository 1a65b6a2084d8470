package klotski

// Parity reports whether the position is a 15-puzzle of some size, and if so whether
// its tiles are in one of the half of all orders from which the goal can be reached.
func (p *Position) Parity() (solvable, tiles bool) {
	board, tiles := asTiles(p.plan())
	return tiles && board.Solvable(), tiles
}
