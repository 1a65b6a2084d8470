// Package analysis goes over a game that somebody played: how far each position was from
// the goal, which moves were mistakes, and what would have been better. It also finds
// where many games of one level went wrong.
package analysis

import (
	"context"
	"slices"
	"sync"
	"time"

	"puzzlescope/engine"
	"puzzlescope/engine/review"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/coach"
)

// Time is how long a review may take, unless the user says.
const Time = 30 * time.Second

// Step is what is known of one move.
type Step struct {
	Verdict review.Verdict
	// Blind says that the move was made with layers still hidden, and is judged without
	// them. Risky says that it much lowered the estimated chance to win, which proves nothing.
	Blind, Risky bool
	// Why is whole sentences. It is nil until a mistake has been explained, and for a plain move.
	Why i18n.Phrase
	// Better goes on from before the move, and Purpose is what its first move achieves.
	Better  []engine.Move
	Purpose i18n.Phrase
	// Line goes on from after the move: a cheapest solution, or a way to a dead end.
	Line []engine.Move
}

// Mistake reports whether the player could have done better.
func (s Step) Mistake() bool { return s.Verdict.Mistake() || s.Risky }

// Open reports whether a move is not judged for want of time or memory.
func (s Step) Open() bool { return s.Verdict == review.Unknown && s.Why == nil }

// Analysis is a game with what is known of it so far. It is immutable.
type Analysis struct {
	// Level has the game's moves.
	Level levels.Level
	// Seen has positions of earlier attempts, in which the player uncovered layers.
	Seen []engine.Position
	// Positions and ToGo have the start, and an entry after each move. Nothing is known
	// of a position that still hid something.
	Positions []engine.Position
	ToGo      []review.Distance
	Steps     []Step
}

// Analyst works on one game. Any goroutine may ask how far it has got.
type Analyst struct {
	mu  sync.Mutex
	now Analysis
}

// New replays a level's moves, with nothing known yet. It fails at an illegal one.
func New(level levels.Level, seen []engine.Position) (*Analyst, error) {
	game, err := review.NewGame(level.Start, level.Moves)
	if err != nil {
		return nil, err
	}
	steps := slices.Repeat([]Step{{Verdict: review.Unknown}}, len(level.Moves))
	return &Analyst{now: Analysis{level, seen, game.Positions, game.ToGo, steps}}, nil
}

// SoFar returns what is known now.
func (a *Analyst) SoFar() Analysis {
	a.mu.Lock()
	defer a.mu.Unlock()
	now := a.now
	now.ToGo, now.Steps = slices.Clone(now.ToGo), slices.Clone(now.Steps)
	return now
}

func (a *Analyst) set(i int, step Step) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.now.Steps[i] = step
}

// Run judges the moves and explains the mistakes, as far as the context and the limits allow.
func (a *Analyst) Run(ctx context.Context, limits engine.Options) {
	judge := review.New(a.now.Level.Start, limits)
	a.judge(ctx, judge, limits, func(step Step, sofar []engine.Position, played review.Choice) Step {
		if c, ok := coach.Criticise(ctx, judge, sofar, played); ok {
			// Only the moves are kept, since a long game has many lines of many positions.
			step.Why, step.Better, step.Purpose, step.Line = c.Why, c.Better.Moves, c.Purpose, c.Line.Moves
		}
		return step
	})
}

// explainer adds to a mistake what there is to say of it.
type explainer func(step Step, sofar []engine.Position, played review.Choice) Step

// judge explains each mistake as soon as it is found, so that a search that runs into
// the time limit leaves none without its reason.
func (a *Analyst) judge(ctx context.Context, judge *review.Judge, limits engine.Options, explain explainer) {
	blind := a.judgeBlind(ctx, judge, limits)
	toGo := make([]review.Distance, len(a.now.Positions)-blind)
	inSight := review.Game{Moves: a.now.Level.Moves[min(blind, len(a.now.Steps)):], Positions: a.now.Positions[blind:], ToGo: toGo}
	for game := range judge.Reviewing(ctx, inSight) {
		a.mu.Lock()
		copy(a.now.ToGo[blind:], game.ToGo)
		a.mu.Unlock()
		for i := range game.Moves {
			if !a.now.Steps[blind+i].Open() || !game.ToGo[i].Known() {
				continue
			}
			played := game.Choice(i)
			step := Step{Verdict: played.Verdict()}
			a.set(blind+i, step)
			if step.Mistake() && explain != nil {
				a.set(blind+i, explain(step, game.Positions[:i+1], played))
			}
		}
	}
}
