package guide

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/engine/water/mystery"
	"puzzlescope/i18n"
	"puzzlescope/levels"
)

// notebook is all that a player knows of a level: its start, as far as that has
// been uncovered, and the moves of this attempt. It is immutable.
type notebook struct {
	// told is the start as it was seen, and known adds what the counts prove. They
	// are kept apart so that mending a wrong answer also mends what followed from it.
	// Two notebooks share known only if moves alone set them apart.
	told, known *water.Position
	made        []engine.Move // since the last restart
	now         *water.Position
}

// open begins a notebook. It fails if the game is another, or a move is illegal.
func open(start engine.Position, made []engine.Move) (notebook, error) {
	told, ok := start.(*water.Position)
	if !ok {
		return notebook{}, i18n.Errorf("the guide is for Water Sort; \"watch\" steps through the solution of any level")
	}
	look := told.Look()
	look.Doubtful = nil
	told = told.WithLook(look)
	return notebook{told: told, known: mystery.Infer(told)}.replay(made)
}

// openLevel is open for a level that may be a mystery. The notebook then holds only
// what the moves have uncovered.
func openLevel(level levels.Level) (notebook, error) {
	book, err := open(level.Start, level.Moves)
	if err != nil || !level.Hidden || book.told.Hidden() {
		return book, err
	}
	frames, _ := engine.Replay(book.told, level.Moves) // open has replayed them
	return open(mystery.Conceal(book.told, frames), level.Moves)
}

// replay returns the notebook with other moves.
func (n notebook) replay(made []engine.Move) (notebook, error) {
	frames, err := engine.Replay(n.known, made)
	if err != nil {
		return notebook{}, err
	}
	n.made, n.now = slices.Clip(made), frames[len(frames)-1].(*water.Position)
	return n, nil
}

// rewind keeps only the first moves, and all that was uncovered.
func (n notebook) rewind(moves int) notebook {
	earlier, _ := n.replay(n.made[:moves]) // they replayed before
	return earlier
}

// count is how many units of a colour are seen or proven.
func (n notebook) count(colour string) int {
	units := slices.Concat(n.known.Tubes()...)
	return len(slices.DeleteFunc(units, func(unit string) bool { return unit != colour }))
}

func (n notebook) unseen() int { return n.count(water.Unseen) }

// asking returns the tube that has an unseen unit on top, or -1.
func (n notebook) asking() int { return mystery.UnseenTop(n.now) }

// midway reports whether the start looks like a game in progress, so that a restart
// on the phone would not lead back to it.
func (n notebook) midway() bool {
	for i, capacity := range n.told.Capacities() {
		if units := len(n.told.Tube(i)); units > 0 && units < capacity {
			return true
		}
	}
	return false
}

// place returns the row that a tube stands in on the phone, and its place from the
// left, both from 1. It fails if the rows are not known, or there is only one.
func (n notebook) place(tube int) (row, column int, ok bool) {
	rows := n.told.Look().Rows
	for row < len(rows)-1 && tube >= rows[row] {
		row, tube = row+1, tube-rows[row]
	}
	return row + 1, tube + 1, len(rows) > 1
}
