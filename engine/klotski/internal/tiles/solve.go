package tiles

import (
	"sync/atomic"

	"puzzlescope/engine/internal/packed"
)

// solver shares its time between three kinds of work: beams, which find ever better
// solutions; rounds of IDA*, which raise the run's lower bound until it meets the best of
// them; and building larger tables, which help both.
type solver struct {
	*packed.Run
	puzzle *Puzzle
	best   path

	size   int   // of the patterns
	held   int64 // the bytes of their tables
	tables []*tables
	proof  *expander
	round  *round  // nil between rounds
	next   float64 // a guess at the effort of this round, or of the next
	last   float64 // the effort of the last round with these tables, or 0
	growth float64 // from round to round
	proved float64 // the effort of all rounds and large tables

	width   int     // of the last beams
	repeats int     // of that width
	scouted float64 // the effort of all beams
}

// Solve returns the cells that the blank goes to, for a puzzle that is solvable and not
// solved, or nil if it has found no solution within the run's depth. The solution is a
// shortest one if the run's lower bound has reached its length.
func Solve(p *Puzzle, run *packed.Run) []uint8 {
	flips := p.flips()
	s := &solver{Run: run, puzzle: p.relabelled(flips), next: 100, growth: 6}
	if run.AnySolution {
		s.best = peel(s.puzzle)
	}
	for ok := s.loadTables(1); ok && s.open(); {
		ok = s.Continue() && s.work()
	}
	if s.best == nil {
		s.best = peel(s.puzzle)
	}
	if len(s.best) > run.MaxDepth {
		return nil
	}
	for i, cell := range s.best {
		s.best[i] = flips[cell]
	}
	return s.best
}

// open reports whether a shorter solution is wanted, and may exist.
func (s *solver) open() bool {
	enough := s.best != nil && (len(s.best) <= s.LowerBound || s.AnySolution && len(s.best) <= s.MaxDepth)
	return !enough && s.LowerBound <= s.MaxDepth
}

func (s *solver) loadTables(size int) bool {
	// The old tables go first, to make room.
	s.tables, s.proof, s.round, s.last = nil, nil, nil, 0
	if size > 1 {
		s.Memory = price(s.puzzle, size).held
	}
	both := load(s.puzzle, size, s.MaxMemory/8*7, s.Workers, s.Continue)
	s.Meter.Lap(packed.Heuristic, len(s.puzzle.Tiles)/size)
	if both == nil {
		return false
	}
	s.tables, s.proof = both, newExpander(s.puzzle, both[0].automaton, both...)
	s.size, s.held, s.next = size, max(s.Memory, both[0].memory), max(100, s.next/tableGain)
	s.Memory, s.LowerBound = s.held, max(s.LowerBound, s.proof.estimate())
	return true
}

// prove gives the round a turn. A move changes the Manhattan distance by 1, so all
// solutions have its parity, and each round allows two moves more.
func (s *solver) prove() {
	// A turn must be worth waking the other cores for, and end in time to look at the limits.
	const shortTurn, longTurn = 24_000, 300_000
	var before counts
	if s.round == nil {
		s.round = newRound(s.proof, s.LowerBound, s.next, s.MaxMemory/16)
	} else {
		before = s.round.counts
	}
	// A node with a long row takes longer to copy.
	r, weight := s.round, float64(1+s.proof.width/32)
	r.advance(int64(max(shortTurn, min(s.next/8, longTurn))/weight), s.Workers)
	s.count(counts{r.expanded - before.expanded, r.generated - before.generated})
	s.Meter.Lap(packed.MoveGeneration, int(r.generated-before.generated))
	s.Stored, s.Memory = max(s.Stored, r.length), s.held+r.memory()

	effort := weight * float64(r.generated)
	s.proved += weight * float64(r.generated-before.generated)
	s.next = max(s.next, effort)
	switch {
	case r.solution != nil:
		s.best = r.solution
	case r.over():
		if s.last > 0 {
			s.growth = max(2, min(effort/s.last, 8))
		}
		s.round, s.last, s.next = nil, effort, max(100, effort*s.growth)
		s.LowerBound += 2
	}
}

func (s *solver) count(work counts) {
	s.Expanded += work.expanded
	s.Generated += work.generated
}

// scout runs a scout of each style, and reports false at a limit.
func (s *solver) scout(width int) bool {
	if width == s.width {
		s.repeats++
	}
	s.width, s.scouted = width, s.scouted+s.beamEffort(width)
	s.Stored, s.Memory = max(s.Stored, width*s.length()), s.held+s.beamBytes(width)
	bytes := (s.MaxMemory - s.Memory) / 4

	var expanded, generated atomic.Int64
	report := func() bool {
		s.count(counts{expanded.Swap(0), generated.Swap(0)})
		return s.Continue()
	}
	var found [len(styles)]path
	finished := share(len(styles), s.Workers, report, func(job, _ int, proceed func() bool) {
		scout := scout{style: styles[job].varied(s.repeats), width: width}
		scout.proceed = func(work counts) bool {
			expanded.Add(work.expanded)
			generated.Add(work.generated)
			return proceed()
		}
		scout.tables = func(p *Puzzle) []*tables {
			size := affordable(p, s.scouted*scoutTables, bytes)
			if len(p.Tiles) == len(s.puzzle.Tiles) && size <= s.size {
				return s.tables
			}
			return load(p, size, bytes, s.Workers, proceed)
		}
		if moves, ok := scout.solve(s.puzzle); ok {
			found[job] = moves
		}
	})
	s.Meter.Lap(packed.Queue, 1)
	for _, moves := range found {
		if moves != nil && (s.best == nil || len(moves) < len(s.best)) {
			s.best = moves
		}
	}
	return finished && report()
}
