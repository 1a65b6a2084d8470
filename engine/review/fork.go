package review

import (
	"context"
	"slices"

	"puzzlescope/engine"
)

// Verdict is what a move did to the way to the goal.
type Verdict string

// The verdicts.
const (
	Best    Verdict = "best"    // it lies on a cheapest solution
	Slower  Verdict = "slower"  // the game can still be won, at a greater cost
	Loses   Verdict = "loses"   // the game could be won before it, and not after
	Lost    Verdict = "lost"    // the game was lost already
	Unknown Verdict = "unknown" // a limit was reached
)

// Mistake reports whether a better move is proven to exist.
func (v Verdict) Mistake() bool { return v == Slower || v == Loses }

func verdict(before Distance, cost int, after Distance) Verdict {
	switch {
	case before.Lost:
		return Lost
	case !before.Known() || !after.Known():
		return Unknown
	case after.Lost:
		return Loses
	case cost+after.Cost == before.Cost:
		return Best
	}
	return Slower
}

// Choice is a move, with the distances before and after it.
type Choice struct {
	engine.Successor
	Before, After Distance
}

// Verdict judges the move.
func (c Choice) Verdict() Verdict { return verdict(c.Before, c.Cost, c.After) }

// Extra is how much a [Slower] move adds to the cheapest solution. For any other it is 0.
func (c Choice) Extra() int {
	if c.Verdict() != Slower {
		return 0
	}
	return c.Cost + c.After.Cost - c.Before.Cost
}

// Weigh judges one move. It fails only if the move is illegal.
func (j *Judge) Weigh(ctx context.Context, p engine.Position, move engine.Move) (Choice, error) {
	next, err := p.Apply(move)
	if err != nil {
		return Choice{}, err
	}
	return j.weigh(ctx, j.Distance(ctx, p), engine.Successor{Move: move, Cost: engine.Cost(p, move), Position: next}), nil
}

func (j *Judge) weigh(ctx context.Context, before Distance, next engine.Successor) Choice {
	if before.Lost {
		return Choice{next, before, before}
	}
	return Choice{next, before, j.beside(ctx, next.Position, before)}
}

// Fork is a position with all that can be done from it.
type Fork struct {
	ToGo Distance
	// Choices has a move to each other position one move away, as [engine.SwapSymmetry]
	// tells them apart, in the rule book's order.
	Choices []Choice
}

// Fork judges every move from a position. With a context that has ended, it gives what
// is at hand.
func (j *Judge) Fork(ctx context.Context, p engine.Position) Fork {
	f := Fork{ToGo: j.Distance(ctx, p)}
	for _, next := range j.distinct(p) {
		f.Choices = append(f.Choices, j.weigh(ctx, f.ToGo, next))
	}
	return f
}

// distinct keeps the cheapest move to each other position.
func (j *Judge) distinct(p engine.Position) []engine.Successor {
	var kept []engine.Successor
	var names []string
	here := j.identify(p)
	for next := range engine.Successors(p) {
		name := j.identify(next.Position)
		switch i := slices.Index(names, name); {
		case name == here:
		case i < 0:
			kept, names = append(kept, next), append(names, name)
		case next.Cost < kept[i].Cost:
			kept[i] = next
		}
	}
	return kept
}

// Best counts the choices that lie on a cheapest solution. If that is not proven, there
// are at least so many.
func (f Fork) Best() (n int, proven bool) {
	return f.count(func(c Choice) bool { return c.Verdict() == Best }),
		f.count(func(c Choice) bool { return c.Verdict() == Unknown }) == 0
}

// Losing counts the choices after which the game cannot be won. If that is not proven,
// there are at least so many.
func (f Fork) Losing() (n int, proven bool) {
	open := func(c Choice) bool { return !c.After.Known() && !(f.ToGo.Winnable && engine.Reversible(c.Position)) }
	return f.count(func(c Choice) bool { return c.After.Lost }), f.count(open) == 0
}

func (f Fork) count(is func(Choice) bool) (n int) {
	for _, c := range f.Choices {
		if is(c) {
			n++
		}
	}
	return n
}
