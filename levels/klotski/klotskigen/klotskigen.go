// Package klotskigen makes Klotski levels, and measures how hard they are.
//
// Every slide can be undone, so any position that can be reached from a solved
// one is solvable. The generator deals solved layouts until the state graph of one
// goes deep enough, and starts the level deep in that graph.
//
// A big board dealt at random has too many states to prove a par. So the deal
// covers a core of the traditional size, and the walls around it then give way
// to pieces for as long as the graph stays small and deep.
package klotskigen

import (
	"context"
	"hash/fnv"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/gen"
	"puzzlescope/levels/puzzle"
)

// Size is the shape of a board or a piece. A board has sides of 3 or more.
type Size struct{ Rows, Cols int }

// Generator offers [Generate] to the player.
var Generator = &puzzle.Generator{
	Sizes: func(string) []puzzle.Size {
		const longest = 138 // the greatest par on the traditional board
		return []puzzle.Size{
			{Name: "rows", Label: "Rows", Min: 3, Max: klotski.MaxSide, Default: 5},
			{Name: "columns", Label: "Columns", Min: 3, Max: klotski.MaxSide, Default: 4},
			{Name: "min-par", Label: "Least par", Max: longest}, // 0 leaves the par to the difficulty
		}
	},
	Generate: func(ctx context.Context, job *gen.Job, n map[string]int) (engine.Position, error) {
		return Generate(ctx, job, Size{n["rows"], n["columns"]}, n["min-par"])
	},
}

// Generate returns a level whose par in moves is at least minPar. It aims at a
// par that suits the grade, but settles for less on a board that is too small.
func Generate(ctx context.Context, job *gen.Job, size Size, minPar int) (*klotski.Position, error) {
	band := [...][2]int{gen.Ungraded: {20, 40}, gen.Easy: {10, 20}, gen.Medium: {30, 45}, gen.Hard: {60, 85}}[job.Grade]
	return Aim(ctx, job, size, max(minPar, job.Between(band[0], band[1])), max(minPar, 1))
}

// Aim returns a level with the given par if it finds one, and otherwise the
// longest that it found, unless that is shorter than minPar.
func Aim(ctx context.Context, job *gen.Job, size Size, par, minPar int) (*klotski.Position, error) {
	// Small graphs are quick to weigh, but the longest levels are in large ones.
	c := search{job: job, par: par, journey: min(size.core().Rows-2, 3, 1+par/7), maxStates: 32_000}
	if par > 85 {
		c.maxStates = 120_000
	}
	best, err := c.deal(ctx, size)
	if err != nil {
		return nil, err
	}
	if best.depth < minPar {
		return nil, i18n.Errorf("%v: the longest level found on a board of %d rows and %d columns has par %d, short of %d",
			gen.ErrGaveUp, size.Rows, size.Cols, best.depth, minPar)
	}
	c.par, c.journey = min(c.par, best.depth), best.journey
	best, err = c.thaw(ctx, best)
	if err != nil {
		return nil, err
	}
	return c.start(best), nil
}

// search is the making of one level.
type search struct {
	job *gen.Job
	// journey is how many cells from the goal the hero should start.
	par, journey int
	// maxStates is the largest state graph that the level may have.
	maxStates int
}

// survey is what the state graph of a setup offers.
type survey struct {
	setup setup
	graph *engine.Graph
	// journey is how far the hero can get from the goal, up to the search's journey,
	// and depth the greatest par of a position in which it is that far.
	journey, depth int
}

func (s survey) score() int { return s.journey<<16 + s.depth }

func (c *search) met(s survey) bool { return s.journey == c.journey && s.depth >= c.par }

// deal returns the first deal that meets the aim, or failing that the best.
func (c *search) deal(ctx context.Context, size Size) (best survey, err error) {
	const deals, large = 2000, 15_000
	// A set of pieces that has a large graph lands in it again and again.
	weighed := map[census]bool{}
	for i := 0; i < deals && !c.met(best); i++ {
		d := deal(&c.job.Dice, size)
		if weighed[d.census()] {
			continue
		}
		s, err := c.survey(ctx, d)
		if err != nil {
			return best, err
		}
		weighed[d.census()] = s.graph.States > large
		if s.score() > best.score() {
			best = s
		}
	}
	return best, nil
}

// thaw turns walls into pieces, keeping each change that still meets the aim.
// At first it insists that the new piece can move.
func (c *search) thaw(ctx context.Context, best survey) (survey, error) {
	const choosy, tries = 10, 36
	for i := range tries {
		d, ok := best.setup.thawed(&c.job.Dice)
		if !ok {
			break
		}
		s, err := c.survey(ctx, d)
		if err != nil {
			return best, err
		}
		if c.met(s) && (i >= choosy || s.graph.States > best.graph.States) {
			best = s
		}
	}
	return best, nil
}

// survey offers nothing for a graph of more than maxStates. That is a fact about
// the graph and not the search, which need not finish to establish it.
func (c *search) survey(ctx context.Context, d setup) (survey, error) {
	g, err := engine.Explore(ctx, d.position(), engine.Options{
		Symmetry:  engine.SwapSymmetry,
		Heuristic: engine.Misplaced, // the hero's distance from the goal
		MaxStates: c.maxStates + 1000, MaxMemory: c.job.MaxMemory, Workers: c.job.Workers,
	})
	switch {
	case err != nil:
		return survey{}, err
	case ctx.Err() != nil || g.Stop != "" && g.States <= c.maxStates:
		return survey{}, gen.Stopped(ctx)
	case g.States > c.maxStates:
		return survey{setup: d, graph: g}, nil
	}
	best := survey{setup: d, graph: g}
	for id := range engine.NodeID(g.States) {
		if depth, _ := g.Distance(id); depth > best.depth || best.journey < c.journey {
			if s := (survey{d, g, min(g.Estimate(id), c.journey), depth}); s.score() > best.score() {
				best = s
			}
		}
	}
	return best, nil
}

// start picks a position at the par aimed at, with the longest journey for the
// hero. Ties go by a seeded hash of the board, never by a state's number.
func (c *search) start(s survey) *klotski.Position {
	var farthest []engine.NodeID
	longest := 0
	for id := range engine.NodeID(s.graph.States) {
		if depth, _ := s.graph.Distance(id); depth != c.par {
			continue
		}
		if journey := min(s.graph.Estimate(id), c.journey); journey > longest {
			farthest, longest = []engine.NodeID{id}, journey
		} else if journey == longest {
			farthest = append(farthest, id)
		}
	}
	var chosen *klotski.Position
	var least uint64
	salt := c.job.Next()
	for _, id := range farthest {
		_, reached := s.graph.Path(id)
		p := s.setup.moved(reached.(*klotski.Position)).position()
		hash := fnv.New64a()
		hash.Write([]byte(p.String()))
		dice := gen.Dice(hash.Sum64() ^ salt)
		if lot := dice.Next(); chosen == nil || lot < least {
			chosen, least = p, lot
		}
	}
	return chosen
}

// Effort is how many moves a thorough player makes who tries out every position
// that is no more than par moves from the start, each time from the start. A
// position and its mirror image count once.
func Effort(ctx context.Context, p engine.Position, par int) (int, error) {
	g, err := engine.Explore(ctx, p, engine.Options{Symmetry: engine.FullSymmetry, MaxDepth: par})
	if err != nil {
		return 0, err
	}
	if g.Stop != "" && g.Stop != engine.StopDepth {
		return 0, gen.Stopped(ctx)
	}
	effort := 0
	for depth, positions := range g.Layers {
		effort += depth * positions
	}
	return effort, nil
}
