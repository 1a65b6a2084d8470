// Package mystery plans a Water Sort level whose lower layers nobody has seen.
//
// It works from what a player knows: the start, with [water.Unseen] for each unit
// not yet uncovered, and the moves since the last restart. As on a phone,
// uncovering a unit uncovers the run of its colour below it, and a restart deals
// the same level. The same knowledge always gives the same advice.
package mystery

import (
	"cmp"
	"context"
	"errors"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
)

// Kind says what to do next.
type Kind string

// The kinds of advice.
const (
	Pour       Kind = "pour"       // make Advice.Moves
	Look       Kind = "look"       // say what is on top of Advice.Tube, which is unseen
	Restart    Kind = "restart"    // this attempt is lost, and has nothing more to show
	Solved     Kind = "solved"     // the level is won
	Unsolvable Kind = "unsolvable" // proven: no attempt can win
)

// Advice is the next thing to do.
type Advice struct {
	Kind Kind
	// Moves end with the first that uncovers an unseen unit, or with the win.
	Moves []engine.Move
	// Tube, counting from 0, is where Moves uncover a unit or where to look; or -1.
	Tube int
	// Chance estimates, from 0 to 1, how likely this attempt is to be won. It is 1
	// only for a certain win. Pours at 0 are worth making for what they uncover.
	Chance float64
	// Shortest says that Moves are, or begin, a finish that is proven shortest.
	Shortest bool
}

var (
	// ErrGaveUp means that a level is too large to plan: nothing is proven of it.
	ErrGaveUp = errors.New("the search gave up before it found a next move")
	// ErrMiscounted refuses a level that is [Miscounted].
	ErrMiscounted = errors.New("the colours do not add up")
)

// Advise plans the next moves. start holds all that is known of the level, under
// its rule, and made are the moves since the last restart. It fails with an
// [*engine.MoveError] for an illegal move, with [ErrMiscounted], with [ErrGaveUp],
// or with the context's error. The limits bound the search for a finish.
func Advise(ctx context.Context, start *water.Position, made []engine.Move, limits engine.Options) (Advice, error) {
	if _, wrong := Miscounted(start); wrong {
		return Advice{}, ErrMiscounted
	}
	known := Infer(start)
	frames, err := engine.Replay(known, made)
	if err != nil {
		return Advice{}, err
	}
	now := frames[len(frames)-1].(*water.Position)
	if now.Solved() {
		return Advice{Kind: Solved, Tube: -1, Chance: 1}, nil
	}
	if tube := UnseenTop(now); tube >= 0 {
		return Advice{Kind: Look, Tube: tube}, nil
	}

	plan := func(ctx context.Context, p *water.Position) (Advice, error) { return finish(ctx, p, limits) }
	if known.Hidden() {
		plan = newStock(known).uncover
	}
	advice, err := plan(ctx, now)
	if advice.Kind == Unsolvable && len(made) > 0 {
		advice, err = plan(ctx, known)
		if advice.Kind != Unsolvable && ctx.Err() == nil {
			return Advice{Kind: Restart, Tube: -1}, nil
		}
	}
	if err != nil {
		return Advice{}, err
	}
	return untilUncovered(advice, start, now), nil
}

// finish solves a position in which all is known.
func finish(ctx context.Context, p *water.Position, limits engine.Options) (Advice, error) {
	// A limit on states, unlike one on time, gives the same advice on every machine.
	const maxStates = 1 << 19
	limits.MaxStates, limits.Workers = cmp.Or(limits.MaxStates, maxStates), 1 // all that a server is sure to grant
	result, err := engine.Solve(ctx, p, limits)
	switch {
	case err != nil:
		return Advice{}, err
	case result.Status == engine.Solved:
		return Advice{Kind: Pour, Moves: result.Moves, Chance: 1, Shortest: result.Optimal}, nil
	case result.Status == engine.Unsolvable:
		return Advice{Kind: Unsolvable}, nil
	case ctx.Err() != nil:
		return Advice{}, ctx.Err()
	}
	return Advice{}, ErrGaveUp
}

// untilUncovered ends the moves at the first that bares a unit unseen in start,
// even one that could be inferred.
func untilUncovered(advice Advice, start, now *water.Position) Advice {
	advice.Tube = -1
	frames, _ := engine.Replay(now, advice.Moves) // they were planned from there
	names := start.Colours()
	for i, frame := range frames[1:] {
		pour, _ := water.ParsePour(advice.Moves[i])
		left, dealt := len(frame.(*water.Position).Tube(pour.From)), start.Tube(pour.From)
		if left > 0 && left <= len(dealt) && names[dealt[left-1]] == water.Unseen {
			advice.Moves, advice.Tube = advice.Moves[:i+1], pour.From
			break
		}
	}
	return advice
}
