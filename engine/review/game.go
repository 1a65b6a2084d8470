package review

import (
	"context"
	"iter"
	"slices"

	"puzzlescope/engine"
)

// Game is a sequence of moves, with what is known so far of the positions along it.
type Game struct {
	Moves []engine.Move
	// Positions and ToGo have the start, and an entry after each move.
	Positions []engine.Position
	ToGo      []Distance
}

// NewGame replays some moves, with nothing known yet. It fails at an illegal one.
func NewGame(start engine.Position, moves []engine.Move) (Game, error) {
	positions, err := engine.Replay(start, moves)
	if err != nil {
		return Game{}, err
	}
	return Game{moves, positions, make([]Distance, len(positions))}, nil
}

// Choice returns move i, counting from 0, as far as it is judged.
func (g Game) Choice(i int) Choice {
	move := engine.Successor{Move: g.Moves[i], Cost: engine.Cost(g.Positions[i], g.Moves[i]), Position: g.Positions[i+1]}
	return Choice{move, g.ToGo[i], g.ToGo[i+1]}
}

// Reviewing yields a copy of a game each time that more is known of it. It works from the
// last position to the first, since searches are shortest near the goal.
func (j *Judge) Reviewing(ctx context.Context, g Game) iter.Seq[Game] {
	return func(yield func(Game) bool) {
		var later Distance
		for i, p := range slices.Backward(g.Positions) {
			if g.ToGo[i].Known() {
				later = g.ToGo[i]
				continue
			}
			later = j.beside(ctx, p, later)
			if !later.Known() {
				continue
			}
			g.ToGo = slices.Clone(g.ToGo)
			g.ToGo[i] = later
			for after := i + 1; later.Lost && after < len(g.ToGo); after++ {
				g.ToGo[after] = later // once a game is lost it stays lost
			}
			if !yield(g) {
				return
			}
		}
	}
}
