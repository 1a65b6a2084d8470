package engine

import (
	"context"
	"errors"

	"puzzlescope/engine/internal/packed"
)

// Why [Hardest] refuses a level.
var (
	ErrNoArrangements      = errors.New("only sliding pieces can be rearranged")
	ErrTooManyArrangements = errors.New("these pieces have far too many arrangements to go through")
)

// Arrangements describes all the ways to stand a level's pieces on its board. Like
// pieces count as one, and mirror images as two.
type Arrangements struct {
	// Layouts counts them, and Solvable those that can be solved.
	Layouts, Solvable int64
	// Hardest is one whose shortest solution is longest, and Length is that of the
	// solution. It is nil if none can be solved.
	Hardest Position
	Length  int
	// Complete is false if a limit was met, and Stop then names it. Hardest is then the
	// hardest so far, if any. Its Length is still exact, but the counts are too low.
	Complete bool
	Stop     Stop
	Stats
}

// rearrangeable is a [Position] whose pieces could stand otherwise.
type rearrangeable interface {
	Rearrange(*packed.Run) (Arrangements, error)
}

// Hardest finds the hardest arrangement of a level's pieces, for the same board, goal
// and rule. A car keeps to its lane, and a piece that gates stop to its side of them.
// Of the options it heeds the limits, Workers and Progress.
func Hardest(ctx context.Context, p Position, o Options) (Arrangements, error) {
	level, ok := p.(rearrangeable)
	if !ok {
		return Arrangements{}, ErrNoArrangements
	}
	o.Algorithm = Auto
	o, err := o.checked(p)
	if err != nil {
		return Arrangements{}, err
	}
	r := newRun(ctx, p, o).timed(false)
	found, err := level.Rearrange(&r.Run)
	if err != nil {
		return Arrangements{}, err
	}
	found.Stop, found.Stats = r.stop, r.stats()
	if !found.Complete && found.Stop == "" {
		found.Stop = StopDepth
	}
	found.Layouts = max(found.Layouts, found.Solvable)
	return found, nil
}
