package guide

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"puzzlescope/engine"
	"puzzlescope/engine/water/mystery"
	"puzzlescope/i18n"
	"puzzlescope/levels"
)

// SearchTime is how long a front end lets [Guide.Search] run. The best finish found
// by then is taken.
const SearchTime = 5 * time.Second

// SearchLimits are the most that it should be given.
var SearchLimits = engine.Options{MaxStates: 1 << 24, MaxMemory: 512 << 20}

// ErrGaveUp means that no advice was found within the limits. Nothing is proven.
var ErrGaveUp = mystery.ErrGaveUp

// Plan is advice, with the notebook that it was made for.
type Plan struct {
	advice mystery.Advice
	from   notebook
	err    error
}

// rest returns the moves that remain, and whether the plan still holds.
func (m moment) rest() ([]engine.Move, bool) {
	from, moves := m.plan.from, m.plan.advice.Moves
	done := len(m.Book.made) - len(from.made)
	if from.known != m.Book.known || done < 0 || done >= max(len(moves), 1) {
		return nil, false
	}
	if !slices.Equal(m.Book.made, slices.Concat(from.made, moves[:done])) {
		return nil, false
	}
	return moves[done:], true
}

// Search returns the work that [Thinking] waits for, or nil at any other step. It
// touches no guide, and its result is for [Guide.Hear].
func (g *Guide) Search() func(context.Context, engine.Options) (Plan, error) {
	if g.Step() != Thinking {
		return nil
	}
	book := g.now.Book
	return func(ctx context.Context, limits engine.Options) (Plan, error) {
		advice, err := mystery.Advise(ctx, book.known, book.made, limits)
		return Plan{advice: advice, from: book}, err
	}
}

// Hear takes in the end of a search, unless the player has moved on since it began.
func (g *Guide) Hear(plan Plan, err error) {
	if plan.from.now == nil { // it was never run
		plan.from = g.now.Book
	}
	if errors.Is(err, context.DeadlineExceeded) {
		err = ErrGaveUp
	}
	if plan.err = err; plan.from.now == g.now.Book.now {
		g.now.plan = plan
	}
}

// Report is advice for a script, as "guide --json" prints it. Fields may be added,
// never removed.
type Report struct {
	Advice mystery.Kind  `json:"advice"`
	Moves  []engine.Move `json:"moves"`
	// Uncovers is the tube, from 1, in which the last move bares an unseen unit.
	Uncovers int     `json:"uncovers,omitempty"`
	Chance   float64 `json:"chance"`
	Shortest bool    `json:"shortest"`
}

// Hopeless reports whether no attempt can win.
func (r Report) Hopeless() bool { return r.Advice == mystery.Unsolvable }

// Advise is one turn of the dialogue for a script, which keeps the level and its moves
// itself. So the moves end at any unit that the script has not seen, even a proven one.
func Advise(ctx context.Context, level levels.Level, limits engine.Options) (Report, error) {
	book, err := openLevel(level)
	if err != nil {
		return Report{}, err
	}
	if err := book.check(); err != nil {
		return Report{}, err
	}
	if tube := book.asking(); tube >= 0 {
		return Report{}, i18n.Errorf("the unit now on top of tube %d is \"?\"; write its colour in the level, and ask again", tube+1)
	}
	advice, err := mystery.Advise(ctx, book.told, book.made, limits)
	chance := math.Round(100*advice.Chance) / 100
	return Report{advice.Kind, append([]engine.Move{}, advice.Moves...), advice.Tube + 1, chance, advice.Shortest}, err
}
