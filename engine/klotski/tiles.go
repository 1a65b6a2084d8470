package klotski

import (
	"slices"

	"puzzlescope/engine/internal/packed"
	"puzzlescope/engine/klotski/internal/plan"
	"puzzlescope/engine/klotski/internal/tiles"
)

// tileBoard is a level that is a 15-puzzle of some size, whatever its letters and goal.
type tileBoard struct {
	tiles.Puzzle
	level *plan.Level
	cells []uint8 // the level's number for each of the puzzle's cells
	blank uint8   // as the level numbers it
}

// asTiles recognises a rectangle of single cells with one hole, which walls may frame.
// Each tile must have its own goal, except that one may have none.
func asTiles(level *plan.Level) (*tileBoard, bool) {
	b := &tileBoard{level: level, cells: slices.Collect(level.Floor.All)}
	top, left := level.At(b.cells[0])
	bottom, right := level.At(b.cells[len(b.cells)-1])
	b.Rows, b.Cols = bottom-top+1, right-left+1
	if min(b.Rows, b.Cols) < 2 || b.Rows*b.Cols != len(b.cells) || len(level.Classes) != len(b.cells)-1 || len(level.Pieces) != len(level.Classes) {
		return nil, false
	}
	var own [plan.MaxCells]uint8
	for i, cell := range b.cells {
		if int(cell) != (top+i/b.Cols)*level.Cols+left+i%b.Cols {
			return nil, false
		}
		own[cell] = uint8(i)
	}

	b.Tiles = make([]uint8, len(b.cells))
	var homes plan.Set
	taken := level.Taken(level.Start())
	hole := level.Floor.Without(&taken)
	loose := slices.Collect(hole.All) // the cells of the blank, and of a tile with no goal
	for _, c := range level.Classes {
		switch place := level.Pieces[c.Pieces[0]].Place; {
		case c.Places != level.Floor || !c.Sideways || !c.Upright:
			return nil, false
		case len(c.Goals) == 0:
			loose = append(loose, place)
		default:
			b.Tiles[own[place]] = own[c.Goals[0]]
			homes.Add(c.Goals[0])
		}
	}
	spare := level.Floor.Without(&homes)
	free := slices.Collect(spare.All)
	if len(free) > 2 {
		return nil, false
	}
	b.blank = loose[0]
	// The blank and a tile with no goal can end either way round. If parity allows both,
	// the level has two goals.
	var solvable []tiles.Puzzle
	for range free {
		b.Tiles, b.Home = slices.Clone(b.Tiles), own[free[0]]
		for i, cell := range loose {
			b.Tiles[own[cell]] = own[free[i]]
		}
		if b.Solvable() {
			solvable = append(solvable, b.Puzzle)
		}
		slices.Reverse(free)
	}
	if len(solvable) == 1 {
		b.Puzzle = solvable[0]
	}
	return b, len(solvable) < 2
}

func (p *Position) solveTiles(b *tileBoard, run *packed.Run) packed.Answer {
	if !b.Solvable() {
		return packed.Answer{Unsolvable: true}
	}
	var letters [plan.MaxCells]rune
	for i, piece := range b.level.Pieces {
		letters[piece.Place] = p.layout.Pieces[i].Letter
	}
	var moves []string
	blank, ways := b.blank, map[int]string{-b.level.Cols: "u", b.level.Cols: "d", -1: "l", 1: "r"}
	for _, step := range tiles.Solve(&b.Puzzle, run) {
		cell := b.cells[step]
		moves = append(moves, string(Slide{letters[cell], ways[int(blank)-int(cell)]}.Move()))
		letters[blank], blank = letters[cell], cell
	}
	return packed.Answer{Found: moves != nil, Moves: moves}
}
