package engine

// NodeID numbers the nodes of a search from 0, the start, in the order stored.
// The depth-first algorithms without a table forget a finished branch and reuse
// its numbers.
type NodeID int32

// NoNode stands where there is no node: the parent of the start, or a child
// that was turned away without being stored.
const NoNode NodeID = -1

// Node is a state together with the way that the search reached it.
type Node struct {
	ID, Parent NodeID
	// Depth counts the moves from the start.
	Depth int
	// G is what those moves cost, and H the estimate of the cost to come.
	// H is 0 unless the algorithm is [Algorithm.Informed].
	G, H int
	// F is what the algorithm ranks or bounds it by: Depth, G, H, or G + weight x H.
	F float64
	// Backward marks the wave that [Bidirectional] spreads from the goal, which is
	// then node 1. Depth and G count from there. A child is in its parent's wave.
	Backward bool
}

// EventKind says what a step of a search did.
type EventKind string

// The kinds of event.
const (
	// EventLayer comes before the first expansion of a layer: a new depth in BFS or in either wave,
	// a higher f in A*, a round in IDDFS and IDA*, and a depth never reached
	// before in DFS and greedy search.
	EventLayer EventKind = "layer"
	// EventExpand takes a node from the frontier and generates its children.
	EventExpand EventKind = "expand"
	// EventChild gives the verdict on one of those children.
	EventChild EventKind = "child"
	// EventDone ends the search. Further steps repeat it.
	EventDone EventKind = "done"
)

// Verdict is what became of a child.
type Verdict string

// The verdicts.
const (
	VerdictNew       Verdict = "new"       // queued
	VerdictDuplicate Verdict = "duplicate" // this very position is known
	VerdictSymmetric Verdict = "symmetric" // a position that the symmetry merges with it is known
	VerdictImproved  Verdict = "improved"  // known, but this way is better, so queued again
	VerdictCutoff    Verdict = "cutoff"    // beyond the round's bound or the depth limit
	VerdictPruned    Verdict = "pruned"    // dropped by [Options.PruneSplit]
	// VerdictGoal ends the search, except in A*, which queues the goal and ends when
	// it leaves the queue: a cheaper way to it might still turn up. In [Bidirectional]
	// it is the child that the other wave has already reached.
	VerdictGoal Verdict = "goal"
)

// Event is one step of a search.
type Event struct {
	Kind EventKind
	// Verdict is set for [EventChild].
	Verdict Verdict
	// Node is the node about to be expanded, being expanded, or at the end the goal
	// if there is one. For a child it holds that child's own Parent, Depth, G, H and F,
	// and its ID is that of its twin if it is a duplicate or symmetric.
	Node
	// Layer numbers the layers from 0.
	Layer int
}

// Layer counts the nodes at one depth. In IDDFS and IDA* it counts the current
// round, and in [Bidirectional] both waves together.
type Layer struct{ Done, Queued int }

// Round is one round of IDDFS or IDA*.
type Round struct {
	// Bound is the greatest F that the round accepts.
	Bound    float64
	Expanded int
	// Repeated counts the expansions of nodes that an earlier round had reached.
	Repeated int
}

// Totals counts a search's children by verdict, and the answers of its Bloom filter.
type Totals struct {
	New, Duplicate, Symmetric, Improved, Cutoff, Pruned, Goal int
	// BloomNo counts look-ups that the filter spared, BloomMaybe those that it
	// did not, and BloomFalse those of the latter that then found nothing.
	BloomNo, BloomMaybe, BloomFalse int
}

func (t *Totals) count(v Verdict) {
	switch v {
	case VerdictNew:
		t.New++
	case VerdictDuplicate:
		t.Duplicate++
	case VerdictSymmetric:
		t.Symmetric++
	case VerdictImproved:
		t.Improved++
	case VerdictCutoff:
		t.Cutoff++
	case VerdictPruned:
		t.Pruned++
	case VerdictGoal:
		t.Goal++
	}
}
