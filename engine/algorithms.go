package engine

import "slices"

// Algorithm names a way to search.
type Algorithm string

// The algorithms.
const (
	Auto    Algorithm = "auto"    // the fastest way to a proven shortest solution
	BFS     Algorithm = "bfs"     // breadth first
	DFS     Algorithm = "dfs"     // depth first
	IDDFS   Algorithm = "iddfs"   // depth first, to a depth that grows by one a round
	UCS     Algorithm = "ucs"     // uniform cost: least g, the cost so far, first
	Greedy  Algorithm = "greedy"  // least h first
	AStar   Algorithm = "astar"   // least f = g + weight x h first
	IDAStar Algorithm = "idastar" // depth first, to a bound on f that grows each round
	// Bidirectional is breadth first from the start and from the goal. It needs
	// reversible moves, a goal that is one position, and the seen-set.
	Bidirectional Algorithm = "bidirectional"
)

// Frontier is the kind of list in which an algorithm's nodes wait.
type Frontier string

// The frontiers.
const (
	Queue         Frontier = "queue"
	Stack         Frontier = "stack"
	PriorityQueue Frontier = "priority queue"
	// Recorded is whatever order a student's program chose.
	Recorded Frontier = "recorded"
)

// Traits is what sets one algorithm apart from the others.
type Traits struct {
	Algorithm Algorithm
	// Frontier and Pseudocode are empty for [Auto], which cannot be stepped.
	Frontier Frontier
	// ByCost says that f includes g, the cost so far, and Informed that it includes h.
	// With both it is Weighted: g + weight x h. With neither, f is the depth.
	ByCost, Informed, Weighted bool
	// Shortest promises a best solution, provided that weight x h never overestimates:
	// the cheapest if it goes ByCost, and otherwise that of fewest moves.
	Shortest bool
	// Deepens says that it works in rounds, each with a bound on f.
	Deepens bool
	// Reopens says that it queues a state again on finding a better way to it.
	Reopens bool
	// QueuesGoal says that a goal ends the search only when it leaves the frontier.
	QueuesGoal bool
	// BothEnds says that a second wave spreads from the goal.
	BothEnds bool
	// Pseudocode has after each line's "#" the kinds of event and the verdicts that
	// happen there; "done" stands for success, and "start" for success with no move.
	Pseudocode string

	// begin puts the start on a frontier.
	begin func(s *search, start NodeID) strategy
}

// algorithms is the one table of them. Flags and screens follow from it.
var algorithms = []Traits{
	{Algorithm: Auto, Shortest: true},
	{Algorithm: BFS, Frontier: Queue, Shortest: true, begin: beginBFS, Pseudocode: `
if start is a goal: return []        # start
while queue is not empty:            # layer
  s = queue.pop_front()              # expand
  for each child c of s:
    if c in seen: skip               # duplicate symmetric
    if c is a goal: return path(c)   # goal done
    seen.add(c); queue.push_back(c)  # new`},
	{Algorithm: DFS, Frontier: Stack, begin: beginDFS, Pseudocode: `
if start is a goal: return []        # start
while stack is not empty:            # layer
  s = stack.pop()                    # expand
  for each child c of s:
    if c in seen: skip               # duplicate symmetric
    if c is a goal: return path(c)   # goal done
    seen.add(c); stack.push(c)       # new`},
	{Algorithm: IDDFS, Frontier: Stack, Shortest: true, Deepens: true, Reopens: true, begin: beginDeepening, Pseudocode: deepeningCode},
	{Algorithm: UCS, Frontier: PriorityQueue, ByCost: true, Shortest: true, Reopens: true, QueuesGoal: true, begin: beginAStar, Pseudocode: bestFirstCode},
	{Algorithm: Greedy, Frontier: PriorityQueue, Informed: true, begin: beginGreedy, Pseudocode: `
if start is a goal: return []        # start
while queue is not empty:            # layer
  s = queue.pop_least(f(n))          # expand
  for each child c of s:
    if c in seen: skip               # duplicate symmetric
    if c is a goal: return path(c)   # goal done
    seen.add(c); queue.push(c)       # new`},
	{Algorithm: AStar, Frontier: PriorityQueue, ByCost: true, Informed: true, Weighted: true, Shortest: true, Reopens: true, QueuesGoal: true, begin: beginAStar, Pseudocode: bestFirstCode},
	{Algorithm: IDAStar, Frontier: Stack, ByCost: true, Informed: true, Weighted: true, Shortest: true, Deepens: true, Reopens: true, begin: beginDeepening, Pseudocode: deepeningCode},
	{Algorithm: Bidirectional, Frontier: Queue, Shortest: true, BothEnds: true, begin: beginBidirectional, Pseudocode: `
if start is a goal: return []        # start
for each layer of the smaller wave:  # layer
  while s = layer.pop_front():       # expand
    for each child c of s:
      if c in this wave: skip        # duplicate symmetric
      if c in the other: join paths  # goal done
      wave.add(c); next.push_back(c) # new`},
}

const bestFirstCode = `
while queue is not empty:            # layer
  s = queue.pop_least(f(n))          # expand
  if s is a goal: return path(s)     # done
  for each child c of s:
    if c in seen, no shorter: skip   # duplicate symmetric
    seen.add(c); queue.push(c)       # new improved goal`

const deepeningCode = `
if start is a goal: return []        # start
for each bound: stack = [start]      # layer
  while s = stack.pop():             # expand
    for each child c of s:
      if c in seen, no shorter: skip # duplicate symmetric
      if f(n) > bound: cut off       # cutoff
      if c is a goal: return path(c) # goal done
      seen.add(c); stack.push(c)     # new improved`

// Traits describes the algorithm. It is the zero Traits for an unknown name.
func (a Algorithm) Traits() Traits {
	for _, table := range [][]Traits{algorithms, recorded} {
		if i := slices.IndexFunc(table, func(t Traits) bool { return t.Algorithm == a }); i >= 0 {
			return table[i]
		}
	}
	return Traits{}
}

// Informed reports whether the algorithm consults [Options.Heuristic].
func (a Algorithm) Informed() bool { return a.Traits().Informed }

// Algorithms lists the algorithms that suit a level, [Auto] first. For nil it
// lists all that need no [Student].
func Algorithms(p Position) []Algorithm {
	var list []Algorithm
	for _, t := range algorithms {
		if p == nil || !t.BothEnds || checkBothEnds(p, Options{}.WithDefaults()) == nil {
			list = append(list, t.Algorithm)
		}
	}
	return list
}
