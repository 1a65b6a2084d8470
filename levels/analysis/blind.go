package analysis

import (
	"context"
	"math"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/review"
	"puzzlescope/i18n"
	"puzzlescope/levels/puzzle"
	"puzzlescope/levels/puzzles"
)

// riskyDrop is a fall in the estimated chance to win that is well beyond its noise.
const riskyDrop = 0.25

// Shown returns the positions whose layers the player had seen after some moves.
func (a Analysis) Shown(made int) []engine.Position {
	return slices.Concat(a.Seen, a.Positions[:made+1])
}

// judgeBlind judges the moves that were made while a mystery still hid something, and
// returns how many positions did. It never searches the real level, so that neither a
// verdict nor a reason can tell what lies under a layer.
func (a *Analyst) judgeBlind(ctx context.Context, judge *review.Judge, limits engine.Options) (blind int) {
	level := a.now.Level
	if !level.Hidden {
		return 0
	}
	mystery := puzzles.For(level.Start).Mystery
	for i := range a.now.Positions {
		known := mystery.Conceal(level.Start, a.now.Shown(i))
		if mystery.Deduce(known).String() == level.Start.String() {
			return i
		}
		if i < len(level.Moves) {
			step := guess(ctx, mystery, known, level.Moves[:i+1], limits)
			if step.Verdict == review.Unknown && judge.Same(a.now.Positions[i], a.now.Positions[i+1]) {
				step.Verdict, step.Why = review.Slower, i18n.Text("It changes nothing, whatever is hidden.")
			}
			a.set(i, step)
		}
	}
	return len(a.now.Positions)
}

// guess judges the last of some moves by what was known before it.
func guess(ctx context.Context, mystery puzzle.Mystery, known engine.Position, made []engine.Move, limits engine.Options) Step {
	step, last := Step{Verdict: review.Unknown, Blind: true}, len(made)-1
	if ctx.Err() != nil {
		return step
	}
	before, err := mystery.Plan(ctx, known, made[:last], limits)
	if err != nil {
		return step
	}
	if before.Status == engine.Unsolvable {
		step.Verdict = review.Lost
		return step
	}
	if before.Moves[0] == made[last] {
		step.Why = i18n.Text("A hint would have said the same. The chance to win was about %d%%.", percent(before.Chance))
		return step
	}
	after, err := mystery.Weigh(ctx, known, made, limits)
	switch {
	case err != nil:
		return step
	case after.Status == engine.Unsolvable:
		step.Verdict, step.Why = review.Loses, i18n.Text("It leaves no way to uncover another layer, whatever is hidden.")
	case before.Chance-after.Chance >= riskyDrop:
		step.Risky, step.Why = true, i18n.Text("By what could be seen, it cuts the chance to win from about %d%% to %d%%.", percent(before.Chance), percent(after.Chance))
	default:
		step.Why = i18n.Text("By what could be seen it was fair: the chance to win was about %d%%.", percent(after.Chance))
		return step
	}
	step.Better = before.Moves[:1] // the rest would end by showing a layer
	return step
}

// percent rounds an estimate to the nearest 5, and never to a certainty.
func percent(chance float64) int { return min(max(5*int(math.Round(20*chance)), 1), 99) }
