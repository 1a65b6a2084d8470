package review

import (
	"cmp"
	"context"
	"slices"
	"time"

	"puzzlescope/engine"
)

// Strain says how hard a move is to follow after another, which is empty at the start.
type Strain func(before engine.Position, last, move engine.Move) int

// Pass says whether every shortest solution goes through a position.
type Pass uint8

// The kinds of pass.
const (
	NoPass     Pass = iota // some go round it, or that is not known
	MirrorPass             // each goes through it or its mirror image
	OnlyPass               // each goes through it
)

// What Easiest and Passes may take, which comes to about a tenth of a second. They count
// work and not time, so that a slow machine tells the same solution.
const (
	briefWork   = 100_000
	widestLayer = 128
)

// Brief reports whether the searches so far have been slight, and more like them would
// not keep anyone waiting.
func (j *Judge) Brief() bool { return j.graph != nil || j.work < briefWork }

// thread is a shortest way from the start to a position.
type thread struct {
	engine.Successor
	before *thread
	strain int
}

func (t *thread) moves() (moves []engine.Move) {
	for ; t.before != nil; t = t.before {
		moves = append(moves, t.Move)
	}
	slices.Reverse(moves)
	return moves
}

// Adopt takes in a solution from the judge's start that is proven cheapest, and walks the
// whole graph if the search for it shows that to be quick.
func (j *Judge) Adopt(ctx context.Context, proven engine.Result) {
	j.Learn(j.start, proven.Moves)
	if proven.Expanded == 0 { // it was found elsewhere, so a short search takes the level's measure
		short, cancel := context.WithTimeout(ctx, time.Second/5)
		defer cancel()
		o := j.limits
		o.MaxStates = briefWork / 2
		again, _ := engine.Solve(short, j.start, o)
		proven.Stats = again.Stats
	}
	j.Spent(proven.Stats)
	if proven.Stored < briefWork/2 {
		j.explore(ctx)
	}
}

// Easiest returns a solution with little strain, as cheap as one that the judge has
// adopted. With the whole graph it weighs whole solutions; without, it takes the easiest
// best move each time, for as long as the searches are brief.
func (j *Judge) Easiest(ctx context.Context, adopted []engine.Move, strain Strain) []engine.Move {
	if engine.HasCosts(j.start) || !j.Brief() {
		return adopted
	}
	// One neighbour can be far harder to settle than the start was.
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	layer := []*thread{{Successor: engine.Successor{Position: j.start}}}
	for left := len(adopted); left > 0; left-- {
		if layer = j.extend(ctx, layer, left, strain); layer == nil {
			return adopted
		}
	}
	return layer[0].moves()
}

// extend returns the threads that are one move longer, the least strained first.
func (j *Judge) extend(ctx context.Context, layer []*thread, left int, strain Strain) (longer []*thread) {
	var tries []*thread
	for _, t := range layer {
		for next := range engine.Successors(t.Position) {
			tries = append(tries, &thread{next, t, t.strain + strain(t.Position, t.Move, next.Move)})
		}
	}
	slices.SortStableFunc(tries, func(a, b *thread) int { return cmp.Compare(a.strain, b.strain) })
	seen := map[string]bool{}
	for _, t := range tries {
		after, _ := j.recall(t.Position)
		if j.Brief() {
			after = j.beside(ctx, t.Position, toGo(left))
		}
		if name := j.identify(t.Position); after == toGo(left-1) && !seen[name] {
			seen[name], longer = true, append(longer, t)
			if j.graph == nil || len(longer) == widestLayer {
				break
			}
		}
	}
	return longer
}

// Passes says of each position along a shortest solution from the judge's start whether all
// the others go through it. It knows of none unless the whole graph is at hand.
func (j *Judge) Passes(along []engine.Position) []Pass {
	passes := make([]Pass, len(along))
	if d, _ := j.recall(j.start); j.graph == nil || engine.HasCosts(j.start) || d != toGo(len(along)-1) {
		return passes
	}
	mirrored := engine.Identifier(j.start, engine.FullSymmetry)
	layer := []engine.Position{j.start}
	for made := 0; made < len(along) && len(layer) <= 4*widestLayer; made++ {
		switch {
		case len(layer) == 1:
			passes[made] = OnlyPass
		case len(layer) == 2 && mirrored(layer[0]) == mirrored(layer[1]):
			passes[made] = MirrorPass
		}
		layer = j.neighboursAt(layer, toGo(len(along)-made-2))
	}
	return passes
}

// neighboursAt lists once each the neighbours of some positions that are at a distance.
func (j *Judge) neighboursAt(layer []engine.Position, distance Distance) (found []engine.Position) {
	seen := map[string]bool{}
	for _, p := range layer {
		for next := range engine.Successors(p) {
			if d, _ := j.recall(next.Position); d == distance && !seen[j.identify(next.Position)] {
				seen[j.identify(next.Position)], found = true, append(found, next.Position)
			}
		}
	}
	return found
}
