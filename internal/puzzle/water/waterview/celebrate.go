package waterview

import "puzzlescope/internal/view/board"

// Celebrate implements [board.Table].
func (t *table) Celebrate(board.Feat) {}
