package mystery

import (
	"context"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
	"puzzlescope/i18n"
)

// Notebook is all that a player knows of a level: its start, as far as that has
// been uncovered, and the moves of this attempt. It is immutable.
type Notebook struct {
	// told is the start as it was seen, and known adds what the counts prove. They
	// are kept apart so that mending a wrong answer also mends what followed from it.
	told, known *water.Position
	made        []engine.Move
	now         *water.Position
}

// Open begins a notebook. It fails if the game is another, or a move is illegal.
func Open(start engine.Position, made []engine.Move) (Notebook, error) {
	told, ok := start.(*water.Position)
	if !ok {
		return Notebook{}, i18n.Errorf("the guide is for Water Sort; \"watch\" steps through the solution of any level")
	}
	look := told.Look()
	look.Doubtful = nil
	told = told.WithLook(look)
	return Notebook{told: told, known: Infer(told)}.replay(made)
}

// replay returns the notebook with other moves.
func (n Notebook) replay(made []engine.Move) (Notebook, error) {
	frames, err := engine.Replay(n.known, made)
	if err != nil {
		return Notebook{}, err
	}
	n.made, n.now = slices.Clip(made), frames[len(frames)-1].(*water.Position)
	return n, nil
}

// Start is the start, with what has been seen of it.
func (n Notebook) Start() engine.Position { return n.told }

// Known is [Notebook.Start] with what the counts prove. The moves replay from it.
// Two notebooks return the same value only if moves alone set them apart.
func (n Notebook) Known() engine.Position { return n.known }

// Now is the position after the moves.
func (n Notebook) Now() engine.Position { return n.now }

// Made lists the moves since the last restart. The caller must not change them.
func (n Notebook) Made() []engine.Move { return n.made }

// Unseen counts the units that are neither seen nor proven.
func (n Notebook) Unseen() int { return len(newStock(n.known).cells) }

// Check is [Check] for a level that is planned by its counts.
func (n Notebook) Check() error {
	if !n.told.Hidden() || n.told.Uneven() {
		return nil
	}
	return Check(n.told)
}

// Midway reports whether the start looks like a game in progress, so that a restart
// on the phone would not lead back to it.
func (n Notebook) Midway() bool {
	capacities := n.told.Capacities()
	for i, capacity := range capacities {
		if units := len(n.told.Tube(i)); units > 0 && units < capacity {
			return true
		}
	}
	return false
}

// Advise is [Advise], except that its moves go on past units that the counts prove.
func (n Notebook) Advise(ctx context.Context, limits engine.Options) (Advice, error) {
	return Advise(ctx, n.known, n.made, limits)
}

// AdviseAsSeen is [Notebook.Advise] whose moves end with the first that uncovers any unit.
func (n Notebook) AdviseAsSeen(ctx context.Context, limits engine.Options) (Advice, error) {
	return Advise(ctx, n.told, n.made, limits)
}

// Play makes a move.
func (n Notebook) Play(move engine.Move) (Notebook, error) {
	next, err := n.now.Apply(move)
	if err != nil {
		return n, err
	}
	n.made, n.now = slices.Clip(append(n.made, move)), next.(*water.Position)
	return n, nil
}

// Rewind keeps only the first moves, and all that was uncovered. Rewind(0) restarts.
func (n Notebook) Rewind(moves int) Notebook {
	earlier, _ := n.replay(n.made[:moves]) // they replayed before
	return earlier
}
