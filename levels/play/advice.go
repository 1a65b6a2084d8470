package play

import (
	"context"
	"math"

	"puzzlescope/engine"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/puzzles"
)

// Question is what a player can ask the solver.
type Question uint8

// The questions.
const (
	WhatNext Question = iota // a hint
	CanIWin
)

// Answer is what a search found out about one position.
type Answer struct {
	puzzle.Outlook
	// back is how many undos reach the last winnable position of a lost game, or 0
	// if none was found.
	back int
}

// plan is the last solution found. It makes each hint along it instant.
type plan struct {
	puzzle.Outlook
	frames []engine.Position // Moves[i] is made from frames[i]
}

// Ask answers in the game's notice if it can, and returns nil. Otherwise it returns a
// search, whose result is for [Game.Hear] as long as the position stays the same.
func (g *Game) Ask(q Question) Search[Answer] {
	if i := indexOf(g.plan.frames, g.Position()); i >= 0 && i < len(g.plan.Moves) {
		g.advise(q, i)
		return nil
	}
	level, frames := g.Level, g.Frames
	if known, blind := g.sight.known(level); blind {
		return func(ctx context.Context, limits engine.Options) (Answer, error) {
			outlook, err := puzzles.For(known).Mystery.Plan(ctx, known, level.Moves, limits)
			return Answer{Outlook: outlook}, err
		}
	}
	return func(ctx context.Context, limits engine.Options) (Answer, error) {
		return examine(ctx, q, frames, level.Moves, limits)
	}
}

// examine answers a question about the last of some frames and, if that is lost, looks
// for the last one that could still be won.
func examine(ctx context.Context, q Question, frames []engine.Position, made []engine.Move, limits engine.Options) (a Answer, err error) {
	last := len(frames) - 1
	var result engine.Result
	if q == WhatNext {
		result, err = cheapest(ctx, frames[last], made, limits)
	} else {
		result.Status = engine.Winnable(ctx, frames[last], limits)
	}
	a.Outlook = puzzle.Outlook{Status: result.Status, Moves: result.Moves, Shortest: result.Optimal, Chance: 1}
	if a.Status == engine.Unsolvable {
		i, sure := engine.LastWinnable(ctx, frames, limits)
		a.Hopeless = sure && i < 0
		if sure && i >= 0 {
			a.back = last - i
		}
	}
	return a, err
}

// cheapest solves the position after some moves. Carrying on with the piece that moved
// last costs nothing, which a search from the bare position cannot know.
func cheapest(ctx context.Context, from engine.Position, made []engine.Move, limits engine.Options) (engine.Result, error) {
	best, err := engine.Solve(ctx, from, limits)
	if !best.Optimal || len(made) == 0 {
		return best, err
	}
	for _, move := range from.Moves() {
		next, _ := from.Apply(move)
		if joined, free := next.Join(made[len(made)-1], move); !free || joined == "" {
			continue
		}
		if rest, _ := engine.Solve(ctx, next, limits); rest.Optimal && len(rest.Moves) < len(best.Moves) {
			best.Moves = append([]engine.Move{move}, rest.Moves...)
			break
		}
	}
	return best, nil
}

// Hear takes in the end of the search that [Game.Ask] gave for a question.
func (g *Game) Hear(q Question, a Answer, err error) {
	g.WayBack = a.back
	switch {
	case err != nil:
		g.Notice = notice.Say(notice.Bad, "Could not search: %v", err)
	case a.Status == engine.Solved:
		frames, _ := engine.Replay(g.Position(), a.Moves) // they were planned from there
		g.plan = plan{a.Outlook, frames}
		g.advise(q, 0)
	case a.Status != engine.Unsolvable:
		g.Notice = notice.Say(notice.Warn, "The search gave up without an answer. The game may still be winnable.")
	case a.back == 1:
		g.Notice = notice.Say(notice.Bad, "No way to win from here. Enter undoes the move that lost it.")
	case a.back > 1:
		g.Notice = notice.Say(notice.Bad, "No way to win from here. Enter undoes %d moves, to where you still could.", a.back)
	case a.Hopeless:
		g.Notice = notice.Say(notice.Bad, "This level has no solution.")
	case g.Level.Hidden:
		g.Notice = notice.Say(notice.Bad, "No way to win from here. Undo, or restart with %s: what you uncovered stays.", keymap.Restart)
	default:
		g.Notice = notice.Say(notice.Bad, "No way to win from here.")
	}
}

// advise answers a question from the plan, of which some moves have been made.
func (g *Game) advise(q Question, made int) {
	switch {
	case q == WhatNext:
		g.hint(puzzle.Way{Moves: g.plan.Moves, Positions: g.plan.frames}.From(made))
	case g.plan.Chance < 1:
		g.Notice = odds(g.plan.Chance)
	default:
		g.Notice = notice.Say(notice.Good, "Yes, you can still win.")
	}
}

// odds says how likely a game is to be won, where that is not certain.
func odds(chance float64) notice.Notice {
	if chance == 0 {
		return notice.Say(notice.Warn, "This attempt is probably lost, but it can still uncover more.")
	}
	return notice.Say(notice.Plain, "Chance to win, as far as seen: %d%%.", max(int(math.Round(100*chance)), 1))
}

// GoBack takes the way back that is on offer, if one is.
func (g *Game) GoBack() bool {
	for range g.WayBack {
		g.history.Undo()
	}
	if !g.keepIf(g.WayBack > 0) {
		return false
	}
	g.Notice = notice.Say(notice.Good, "You can still win from here.")
	return true
}

// StayLost turns down the way back, if one is on offer.
func (g *Game) StayLost() bool {
	if g.WayBack == 0 {
		return false
	}
	g.WayBack, g.Notice = 0, notice.Notice{}
	return true
}
