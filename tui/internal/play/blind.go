package play

import (
	"math"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/water/mystery"
	"puzzlescope/tui/internal/screen"
)

// look notes what the game has uncovered so far, and reports whether any of it is new.
func (g *game) look() bool {
	before := g.sight
	if g.level.Hidden {
		g.sight = before.After(g.Positions()...)
	}
	return !slices.Equal(before, g.sight)
}

// notebook returns what the player knows of a mystery, unless that is everything.
// Advice goes by it, and so never looks under a layer.
func (g *game) notebook() (mystery.Notebook, bool) {
	if !g.level.Hidden {
		return mystery.Notebook{}, false
	}
	start := g.sight.Conceal(g.Start())
	book, err := mystery.Open(start, g.Moves())
	return book, err == nil && puzzle.Unseen(start)
}

// examineBlind is [examine] for a player who has not seen every layer.
func examineBlind(w *screen.Work, book mystery.Notebook) (verdict, error) {
	advice, err := book.Advise(w.Ctx, w.Options(engine.Options{MaxMemory: maxMemory}))
	v := verdict{chance: advice.Chance, hopeless: advice.Kind == mystery.Unsolvable}
	v.Status, v.Moves, v.Optimal = engine.Unsolvable, advice.Moves, advice.Shortest
	if advice.Kind == mystery.Pour {
		v.Status = engine.Solved
	}
	return v, err
}

// outlook says how likely a game is to be won, where that is not certain.
func outlook(chance float64) screen.Notice {
	if chance == 0 {
		return screen.Say(screen.Warn, "This attempt is probably lost, but it can still uncover more.")
	}
	return screen.Say(screen.Plain, "Chance to win, as far as seen: %d%%.", max(int(math.Round(100*chance)), 1))
}
