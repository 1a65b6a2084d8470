package klotski

import (
	"math"

	"puzzlescope/engine"
	"puzzlescope/engine/internal/packed"
	"puzzlescope/engine/klotski/internal/plan"
	"puzzlescope/engine/klotski/internal/shapes"
)

// SolveFast is this game's part of [engine.Auto], and of no use to other programs.
func (p *Position) SolveFast(run *packed.Run) (packed.Answer, bool) {
	if p.traditional() {
		switch s := newSpace(p, engine.Options{Symmetry: engine.FullSymmetry}.WithDefaults()); {
		case s.crowded() && s.words == 1:
			return p.solve(run, newSweeper(s, run, &spareNarrow)), true
		case s.crowded():
			return p.solve(run, newSweeper(s, run, &spareWide)), true
		}
	}
	level := p.plan()
	if level.Impossible {
		return packed.Answer{Unsolvable: true}, true
	}
	if board, ok := asTiles(level); ok {
		return p.solveTiles(board, run), true
	}
	level.FindMirror()
	solver := shapes.NewSolver(level)
	if solver == nil {
		return p.solve(run, nil), true
	}
	solver.Add(run, level.Start())
	return p.solve(run, shapesProver{solver, p, level}), true
}

// prover is a breadth-first search, with the methods of a [shapes.Solver].
type prover interface {
	Layer() (states, goals int)
	Advance(*packed.Run) bool
	Close()
	moves() []string
}

type shapesProver struct {
	shapes.Solver
	position *Position
	level    *plan.Level
}

func (s shapesProver) moves() []string { return s.position.spell(s.level, s.level.Trips(s.Path())) }

func (p *Position) spell(level *plan.Level, trips []plan.Trip) []string {
	moves := make([]string, 0, len(trips))
	level.Spell(trips, func(piece int, path string) {
		moves = append(moves, string(Slide{p.layout.Pieces[piece].Letter, path}.Move()))
	})
	return moves
}

// anytime takes turns between breadth-first search, which proves, and beams, which find
// a solution where that would take too long. Turns are counted in states, so only a time
// limit makes the answer depend on the machine.
type anytime struct {
	run      *packed.Run
	position *Position
	best     packed.Answer
	scouts   *scouts
	// Running out of room ends one search, and any other limit all.
	full, stopped bool
}

// solve takes a nil prover if none suits the level.
func (p *Position) solve(run *packed.Run, exact prover) packed.Answer {
	a, proceed := &anytime{run: run, position: p}, run.Continue
	run.Continue = func() bool {
		a.full = run.Memory > run.MaxMemory || run.Stored >= run.MaxStates
		a.stopped = a.stopped || !a.full && !proceed()
		return !a.full && !a.stopped
	}
	defer func() { run.Continue = proceed }()
	if exact != nil {
		a.breadthFirst(exact)
	}
	// Given a time, beams as wide as will fit go on trying their luck until it is up.
	for !a.settled() {
		run.Stored, run.Memory = 0, 0
		a.scout(math.MaxInt64)
		if a.full && (!run.Persist || a.scouts.nextWidth == 0) {
			a.stopped = !proceed()
		}
	}
	return a.best
}

// settled reports whether there is nothing more to look for, or no leave to.
func (a *anytime) settled() bool {
	return a.stopped || a.best.Unsolvable || a.run.LowerBound > a.run.MaxDepth ||
		a.best.Found && (a.run.AnySolution || a.run.LowerBound >= len(a.best.Moves))
}

// breadthFirst goes on until all is settled, or it lacks the room.
func (a *anytime) breadthFirst(exact prover) {
	// steep is the growth from layer to layer that marks a roomy board.
	const steep, sizeable = 4, 2000
	defer exact.Close()
	for length, last, work := 1, 1, int64(0); ; length++ {
		a.run.LowerBound = max(a.run.LowerBound, length)
		states, _ := exact.Layer()
		roomy := states > sizeable && states >= steep*last
		stored, memory := a.run.Stored, a.run.Memory
		if a.scout(a.turn(work, roomy)); a.settled() {
			return
		}
		// Even if layers only doubled from here, they would not fit.
		if roomy && a.best.Found && math.Ldexp(64*float64(states), len(a.best.Moves)-length) > float64(a.run.MaxMemory) {
			break
		}
		a.run.Stored, a.run.Memory = stored, memory
		before := a.run.Generated
		if !exact.Advance(a.run) {
			break
		}
		last, work = states, work+a.run.Generated-before
		switch states, goals := exact.Layer(); {
		case goals > 0:
			a.best = packed.Answer{Found: true, Moves: exact.moves()}
			return
		case states == 0:
			a.best = packed.Answer{Unsolvable: true}
			return
		}
	}
	if a.scouts != nil { // they have all the room now
		a.scouts.nextWidth, a.scouts.cramped = max(a.scouts.nextWidth, 1), false
	}
}

// turn is how many children the beams may have made, when breadth-first search has made
// some. One of theirs costs about 16 of its own, and most proofs end before they can help.
func (a *anytime) turn(work int64, roomy bool) int64 {
	switch {
	case a.scouts != nil && a.scouts.cramped:
		return 0
	case roomy:
		return work
	case work < 1<<17:
		return 0
	case a.position.layout.Lengthwise && len(a.position.layout.Pieces) > 16: // their bound is sharp
		return 1<<19 + work/4
	case a.run.AnySolution, a.run.Persist && !a.best.Found:
		return work / 16
	case !a.best.Found:
		return max(work-1<<22, 0)/128 + max(work-1<<23, 0)/32
	}
	return max(work-1<<23, 0) / 64
}

// scout sends beams until they have made some number of children in all, or meet a limit.
func (a *anytime) scout(work int64) {
	if a.scouts == nil && work > 0 && !a.settled() {
		a.scouts = newScouts(a)
	}
	// The next beam will be about as much work as all before it.
	for work > 0 && !a.settled() && a.scouts.work < work/2 && a.scouts.send() {
	}
}
