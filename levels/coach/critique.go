package coach

import (
	"context"

	"puzzlescope/engine"
	"puzzlescope/engine/review"
	"puzzlescope/i18n"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/puzzle"
)

// Critique says why a move is a mistake.
type Critique struct {
	// Better is a cheapest solution from before the move, and Purpose what its first move
	// achieves, in a clause with no subject.
	Better  puzzle.Way
	Purpose i18n.Phrase
	// Why is whole sentences: what is wrong with the move, and what it costs.
	Why i18n.Phrase
	// Line goes on from after the move: a cheapest solution or, if it loses, a way to a
	// dead end.
	Line puzzle.Way
	// Plain says that Why names a flaw. If it does not, Line is what shows it.
	Plain bool
}

// Criticise explains a move from the last of a game's positions. It reports false unless the
// move is proven a mistake, and a better one is found within the limits.
func Criticise(ctx context.Context, j *review.Judge, sofar []engine.Position, played review.Choice) (Critique, bool) {
	before := sofar[len(sofar)-1]
	if !played.Verdict().Mistake() {
		return Critique{}, false
	}
	better, ok := j.Line(ctx, before)
	if !ok || len(better) == 0 {
		return Critique{}, false
	}
	after, _ := j.Line(ctx, played.Position)
	reasons := reasonsFor(before)
	c := Critique{Better: puzzle.NewWay(before, better), Line: puzzle.NewWay(played.Position, after)}
	c.Purpose = firstPurpose(c.Better)

	flaw := reasons.Flaw(puzzle.Mistake{Played: played, Better: c.Better})
	if len(sofar) > 1 && engine.Reversible(before) && j.Same(played.Position, sofar[len(sofar)-2]) {
		flaw = i18n.Text("only takes back the move before")
	}
	var outcome i18n.Phrase
	switch extra := Amount(before, played.Extra()); {
	case played.After.Lost:
		outcome, c.Line = doom(ctx, played.Position)
	case engine.HasCosts(before):
		outcome = i18n.Text("The cheapest way on by it costs %d, which is %d more than the best.", played.Cost+played.After.Cost, played.Extra())
	case flaw == nil && bestTakenBack(j, before, played):
		flaw, outcome = i18n.Text("leads nowhere: nothing is quicker than to take it back"), i18n.Text("That wastes %s.", extra)
	case flaw == nil:
		outcome = i18n.Text("The best way on from there takes %s, so it wastes %s.", Amount(before, played.After.Cost), extra)
	default:
		outcome = i18n.Text("That wastes %s.", extra)
	}
	c.Why, c.Plain = outcome, flaw != nil
	if c.Plain {
		c.Why = i18n.Text("It %s. %s", flaw, outcome)
	}
	return c, true
}

// Comment says in whole sentences what any move from the last of a game's positions is worth.
func Comment(ctx context.Context, j *review.Judge, sofar []engine.Position, played review.Choice) notice.Notice {
	if critique, ok := Criticise(ctx, j, sofar, played); ok {
		return notice.Notice{Tone: Price(played).Tone, Text: critique.Why}
	}
	switch played.Verdict() {
	case review.Unknown:
		return notice.Say(notice.Warn, "The search gave up, so whether it is as short is not known.")
	case review.Best:
		if rest, ok := j.Line(ctx, played.Position); ok {
			way := puzzle.NewWay(sofar[len(sofar)-1], append([]engine.Move{played.Move}, rest...))
			return notice.Say(notice.Good, "No move is better. It %s.", firstPurpose(way))
		}
	}
	price := Price(played)
	return notice.Notice{Tone: price.Tone, Text: notice.Sentence(price.Text)}
}

// Price says in a word what a move costs against the best.
func Price(c review.Choice) notice.Notice {
	switch c.Verdict() {
	case review.Best:
		return notice.Say(notice.Good, "best##price")
	case review.Slower:
		return notice.Say(notice.Warn, "+%d##price", c.Extra())
	case review.Unknown:
		return notice.Say(notice.Quiet, "not known##price")
	}
	return notice.Say(notice.Bad, "loses##price")
}

// bestTakenBack reports whether a cheapest solution after a move begins by undoing it.
func bestTakenBack(j *review.Judge, before engine.Position, played review.Choice) bool {
	for back := range engine.Successors(played.Position) {
		if back.Cost+played.Before.Cost == played.After.Cost && j.Same(back.Position, before) {
			return true
		}
	}
	return false
}

// doom says in a sentence what becomes of a lost position, and shows one way that it goes.
func doom(ctx context.Context, lost engine.Position) (i18n.Phrase, puzzle.Way) {
	const few = 2000
	sentence := i18n.Text("After that there is no way to win.")
	graph, err := engine.Explore(ctx, lost, engine.Options{MaxStates: few, Workers: 1})
	if err != nil {
		return sentence, puzzle.NewWay(lost, nil)
	}
	line := puzzle.NewWay(lost, deadEnd(lost))
	if graph.Stop != "" {
		return sentence, line
	}
	var reachable []engine.Position
	for _, p := range graph.Positions() {
		reachable = append(reachable, p)
	}
	switch never := reasonsFor(lost).Doom(reachable); {
	case len(lost.Moves()) == 0:
		sentence = i18n.Text("After that there is no move to make.")
	case never != nil:
		sentence = i18n.Text("Whatever follows, %s.", never)
	case graph.States > 1:
		sentence = i18n.Text("After that only %d positions can be reached, and none is solved.", graph.States)
	}
	return sentence, line
}

// deadEnd plays on from a lost position, by the moves that are easiest to follow, until
// every move would repeat a position.
func deadEnd(p engine.Position) (moves []engine.Move) {
	const longest = 200
	identify, strain := engine.Identifier(p, engine.SwapSymmetry), reasonsFor(p).Strain
	seen := map[string]bool{}
	for last := engine.Move(""); len(moves) < longest; moves = append(moves, last) {
		seen[identify(p)] = true
		var easiest engine.Successor
		for next := range engine.Successors(p) {
			if !seen[identify(next.Position)] && (easiest.Move == "" || strain(p, last, next.Move) < strain(p, last, easiest.Move)) {
				easiest = next
			}
		}
		if easiest.Move == "" {
			break
		}
		p, last = easiest.Position, easiest.Move
	}
	return moves
}
