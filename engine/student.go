package engine

import (
	"errors"
	"iter"

	"puzzlescope/engine/internal/packed"
)

// Student is what a student's program did on one level. In [Options.Student], it lets
// that work be stepped and explored like the engine's own. Its functions must be safe
// for concurrent use.
type Student struct {
	// Name is for the caller to show.
	Name  string
	Start Position
	// Identify writes alike exactly those positions that the program took for one state.
	Identify func(Position) string
	// Searches may hold any of [StudentAlgorithms].
	Searches map[Algorithm]Recording
	// Heuristics may hold [StudentHeuristic] and [GivenHeuristic].
	Heuristics map[Heuristic]func(Position) int
	// Admissible says that StudentHeuristic is proven never to overestimate on the level.
	Admissible bool
}

// Recording is one search by a student's program.
type Recording struct {
	// Expanded lists the states in the order of their expansion, as Identify writes them.
	Expanded []string
	// Moves is the solution that it gave, or nil for "no solution". Err, if set, says
	// why it has no answer that counts.
	Moves []Move
	Err   error
}

// The names that need [Options.Student].
const (
	// StudentBFS and its like play a [Recording] back. They promise nothing, and
	// of the other options heed only the limits on states and memory.
	StudentBFS   Algorithm = "student-bfs"
	StudentDFS   Algorithm = "student-dfs"
	StudentUCS   Algorithm = "student-ucs"
	StudentAStar Algorithm = "student-astar"

	// StudentHeuristic is the student's own, and GivenHeuristic the admissible one
	// that StudentAStar was given.
	StudentHeuristic Heuristic = "student"
	GivenHeuristic   Heuristic = "given"
)

const recordedCode = `
until your code returns:             # layer
  problem.successors(s)              # expand
  for each child c of s:
    c was met before                 # duplicate symmetric
    or c now waits                   # new improved goal
return its answer                    # done`

var recorded = []Traits{
	{Algorithm: StudentBFS, Frontier: Recorded, QueuesGoal: true, begin: beginPlayback, Pseudocode: recordedCode},
	{Algorithm: StudentDFS, Frontier: Recorded, QueuesGoal: true, begin: beginPlayback, Pseudocode: recordedCode},
	{Algorithm: StudentUCS, Frontier: Recorded, ByCost: true, Reopens: true, QueuesGoal: true, begin: beginPlayback, Pseudocode: recordedCode},
	{Algorithm: StudentAStar, Frontier: Recorded, ByCost: true, Informed: true, Weighted: true, Reopens: true, QueuesGoal: true, begin: beginPlayback, Pseudocode: recordedCode},
}

// StudentAlgorithms maps each algorithm that a student can write to the one that plays it back.
func StudentAlgorithms() map[Algorithm]Algorithm {
	return map[Algorithm]Algorithm{BFS: StudentBFS, DFS: StudentDFS, UCS: StudentUCS, AStar: StudentAStar}
}

func (h Heuristic) needsStudent() bool { return h == StudentHeuristic || h == GivenHeuristic }

// NeedsStudent reports whether the options name a part of [Options.Student].
func (o Options) NeedsStudent() bool {
	return o.Algorithm.Traits().Frontier == Recorded || o.Heuristic.needsStudent()
}

// asRecorded puts back the options that a recording cannot follow.
func (o Options) asRecorded() Options {
	if o.Algorithm == StudentAStar {
		o.Heuristic, o.Weight = GivenHeuristic, 1
	}
	if o.Algorithm.Traits().Frontier == Recorded {
		o.Symmetry, o.NoTable, o.PruneSplit, o.Bloom, o.MaxDepth = SwapSymmetry, false, false, false, 0
	}
	if o.Heuristic.needsStudent() && o.Symmetry == FullSymmetry {
		o.Symmetry = SwapSymmetry // Identify knows no mirror
	}
	return o
}

var errNotRun = errors.New("the student's code has not been run on this level")

// has reports whether the student has what the options name, for a level.
func (s *Student) has(p Position, o Options) bool {
	if s == nil || s.Start.Rule() != p.Rule() || s.Start.String() != p.String() {
		return false
	}
	_, searched := s.Searches[o.Algorithm]
	return (searched || o.Algorithm.Traits().Frontier != Recorded) && (s.Heuristics[o.Heuristic] != nil || !o.Heuristic.needsStudent())
}

// playback is the frontier of a recorded search: the next node is whichever the
// program asked for next, even if it has been expanded before.
type playback struct {
	Recording
	next int // index into Expanded
	// exhausted says that the recording ended with every state expanded, and no goal.
	exhausted bool
}

func beginPlayback(s *search, _ NodeID) strategy {
	return &playback{Recording: s.options.Student.Searches[s.options.Algorithm]}
}

func (p *playback) search(s *search) {
	for node := range s.takeFrom(p) {
		for child := range s.expand(node, node.F) {
			switch twin, seen := s.lookUp(child); {
			case !seen:
				child.h = s.estimate(child)
				if id := s.store(child); s.isGoal(id) {
					child.verdict = VerdictGoal
				}
			case s.traits.Reopens && child.g < s.node(twin).g:
				child.h = s.node(twin).h
				s.improve(child, twin)
			default:
				s.skip(child, twin)
			}
		}
	}
}

func (p *playback) pop(s *search) (NodeID, bool) {
	id := NoNode
	if p.next < len(p.Expanded) {
		id = p.find(s, p.Expanded[p.next])
	}
	if id == NoNode {
		p.end(s)
		return NoNode, false
	}
	p.next++
	if n := s.node(id); n.status == expanded {
		s.layers[n.depth].Done--
		s.wait(id)
	}
	return id, true
}

// end takes the program's answer only as far as the rule book and the expansions bear it out.
func (p *playback) end(s *search) {
	path, err := Replay(s.roots[0], p.Moves)
	if last := path[len(path)-1]; p.Err == nil && err == nil && last.Solved() {
		s.goal = p.find(s, s.options.Student.Identify(last))
	}
	p.exhausted = true
	for id := range NodeID(s.nodes.Len()) {
		p.exhausted = p.exhausted && s.node(id).status == expanded && !s.isGoal(id)
	}
}

// answer gives the program's own moves, which need not be the search tree's.
func (p *playback) answer(s *search) packed.Answer {
	switch {
	case s.goal == 0:
		return packed.Answer{Found: true}
	case s.goal != NoNode:
		return packed.Answer{Found: true, Moves: convert[string](p.Moves)}
	case p.exhausted && p.Err == nil && p.Moves == nil:
		return packed.Answer{Unsolvable: true}
	case s.run.stop == "":
		s.run.stop = StopRecording
	}
	return packed.Answer{}
}

func (*playback) find(s *search, state string) NodeID {
	if number, met := s.space.(*ruleBook[string]).numbers[state]; met {
		key := packed.Key{uint64(number)}
		if id, stored := s.table.Find(key, packed.Hash(key)); stored {
			return NodeID(id)
		}
	}
	return NoNode
}

// order yields the nodes that the program will expand, and then all, for those that it never does.
func (p *playback) order(s *search) iter.Seq[NodeID] {
	return func(yield func(NodeID) bool) {
		for _, state := range p.Expanded[p.next:] {
			if id := p.find(s, state); id != NoNode && !yield(id) {
				return
			}
		}
		for id := range NodeID(s.nodes.Len()) {
			if !yield(id) {
				return
			}
		}
	}
}

func (p *playback) memory() int64 { return 0 } // clones share the recording

func (p *playback) clone() strategy { return new(*p) }
