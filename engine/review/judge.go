// Package review finds the true distance to the goal of the positions along a game, and
// of their neighbours, and from that judges each move. It never guesses: what a limit
// keeps it from proving is not known.
package review

import (
	"context"

	"puzzlescope/engine"
)

// Distance is what is proven of the way from a position to a goal. The zero value is
// "not known".
type Distance struct {
	// Cost is that of a cheapest solution, if the position is Winnable.
	Cost           int
	Winnable, Lost bool
}

// Known reports whether anything is proven.
func (d Distance) Known() bool { return d.Winnable || d.Lost }

func toGo(cost int) Distance { return Distance{Cost: cost, Winnable: true} }

// Judge answers for the positions that one start can lead to. It solves them one by one
// and shares what each solution proves, until the work suggests that the whole graph is
// cheaper. It serves one goroutine at a time, and may hold as much memory as its limits
// allow; what it returns is immutable.
type Judge struct {
	start    engine.Position
	limits   engine.Options
	identify func(engine.Position) string
	// known has a zero Distance where a search met a limit, so that it is not run again.
	known map[string]Distance
	graph *engine.Graph
	// largest and total count the states that searches have stored, and tried those that
	// the last walk of the graph was allowed.
	largest, total, tried int
	// work counts the states that they have generated.
	work int
}

// plenty is more states than any limit allows. Counts stop there, so as to fit in 32 bits.
const plenty = 1 << 29

// New returns a judge for a level. Of the options it heeds MaxStates, MaxMemory, Workers
// and Progress; a time limit comes with each context. Nothing is known of a level with
// hidden parts.
func New(start engine.Position, o engine.Options) *Judge {
	j := &Judge{start: start, identify: engine.Identifier(start, engine.SwapSymmetry), known: map[string]Distance{}}
	j.Limit(o)
	return j
}

// Limit sets the limits anew, for another job.
func (j *Judge) Limit(o engine.Options) {
	j.limits = engine.Options{MaxStates: o.MaxStates, MaxMemory: o.MaxMemory, Workers: o.Workers, Progress: o.Progress}
}

// Memory is about how many bytes the judge holds between searches.
func (j *Judge) Memory() int64 {
	bytes := int64(len(j.known)) * int64(96+len(j.identify(j.start)))
	if j.graph != nil {
		bytes += j.graph.Memory
	}
	return bytes
}

// Learn takes in a solution from a position that is proven cheapest.
func (j *Judge) Learn(from engine.Position, cheapest []engine.Move) {
	cost := engine.Cost(from, cheapest...)
	for _, move := range cheapest {
		j.known[j.identify(from)] = toGo(cost)
		cost -= engine.Cost(from, move)
		from, _ = from.Apply(move) // it is legal
	}
}

// Same reports whether two positions differ only in the order of tubes, or of like pieces.
func (j *Judge) Same(a, b engine.Position) bool { return j.identify(a) == j.identify(b) }

// Distance searches, unless the answer is at hand.
func (j *Judge) Distance(ctx context.Context, p engine.Position) Distance {
	return j.search(ctx, p, 0)
}

// recall answers without searching. It reports false if a search is worth trying.
func (j *Judge) recall(p engine.Position) (Distance, bool) {
	if j.graph != nil {
		if id, found := j.graph.Find(p); found {
			cost, winnable := j.graph.Distance(id)
			return Distance{Cost: cost, Winnable: winnable, Lost: !winnable}, true
		}
	}
	d, tried := j.known[j.identify(p)]
	if !d.Known() && p.Solved() {
		return toGo(0), true
	}
	return d, tried
}

// beside is Distance for a position one move from another, whose distance is given. Where
// moves can be taken back the two differ by 1 at most, which spares the deepest search.
func (j *Judge) beside(ctx context.Context, p engine.Position, other Distance) Distance {
	if engine.Reversible(p) && other.Lost {
		return other
	}
	if engine.Reversible(p) && other.Winnable && !engine.HasCosts(p) {
		return j.search(ctx, p, other.Cost+1)
	}
	return j.search(ctx, p, 0)
}

// search takes the length of a solution that is known to exist, or 0.
func (j *Judge) search(ctx context.Context, p engine.Position, atMost int) Distance {
	d, done := j.recall(p)
	if done || ctx.Err() != nil {
		return d
	}
	if j.explore(ctx) {
		return j.search(ctx, p, atMost)
	}
	o := j.limits
	o.MaxDepth = max(atMost-1, 0)
	result, err := engine.Solve(ctx, p, o)
	j.Spent(result.Stats)
	switch {
	case err != nil:
	case result.Optimal:
		d = toGo(result.Cost)
		j.Learn(p, result.Moves)
	case result.Status == engine.Unsolvable:
		d.Lost = true
	case atMost > 0 && result.LowerBound >= atMost:
		d = toGo(atMost)
	case ctx.Err() != nil:
		return d // another context may allow more
	}
	j.known[j.identify(p)] = d
	return d
}

// Spent tells the judge what a search of its level took, from which it gauges the level's size.
func (j *Judge) Spent(s engine.Stats) {
	const settingUp = 50
	j.largest, j.total = max(j.largest, s.Stored), min(j.total+s.Stored, plenty)
	j.work = min(j.work+settingUp+min(s.Generated, plenty), plenty)
}

// explore walks the whole graph, if a walk no dearer than the searches so far might get
// round it, and reports whether it has just done so. Each try is four times the last, so
// those that fail add little.
func (j *Judge) explore(ctx context.Context) bool {
	const least = 1 << 12
	o := j.limits
	o.MaxStates = max(least, j.total/2)
	if engine.Reversible(j.start) { // then a search from anywhere meets much of the graph
		o.MaxStates = max(o.MaxStates, 8*min(j.largest, plenty/8))
	}
	if j.limits.MaxStates > 0 {
		o.MaxStates = min(o.MaxStates, j.limits.MaxStates)
	}
	if j.graph != nil || o.MaxStates/4 < j.tried {
		return false
	}
	j.tried = o.MaxStates
	graph, err := engine.Explore(ctx, j.start, o)
	switch {
	case err != nil || graph.Stop == engine.StopMemory:
		j.tried = plenty
	case graph.Stop == "":
		j.graph = graph
	}
	return j.graph != nil
}

// Line returns a cheapest solution from a position, and reports false if none is proven.
func (j *Judge) Line(ctx context.Context, p engine.Position) ([]engine.Move, bool) {
	d := j.Distance(ctx, p)
	if !d.Winnable {
		return nil, false
	}
	var line []engine.Move
	for !p.Solved() {
		next, ok := j.onward(p, d)
		if !ok {
			rest, _ := engine.Solve(ctx, p, j.limits)
			return append(line, rest.Moves...), rest.Optimal
		}
		line, p, d = append(line, next.Move), next.Position, toGo(d.Cost-next.Cost)
	}
	return line, true
}

// onward finds a best move among the distances at hand. It passes over moves that cost
// nothing, which could lead round in a circle.
func (j *Judge) onward(p engine.Position, d Distance) (engine.Successor, bool) {
	for next := range engine.Successors(p) {
		if after, _ := j.recall(next.Position); next.Cost > 0 && verdict(d, next.Cost, after) == Best {
			return next, true
		}
	}
	return engine.Successor{}, false
}
