package engine

import "time"

// Status is how a search ended.
type Status string

// The statuses.
const (
	Solved     Status = "solved"
	Unsolvable Status = "unsolvable" // proven
	Limit      Status = "limit"      // gave up; [Result.Stop] says why
)

// Stop is what kept a search from finishing its proof.
type Stop string

// The reasons to stop.
const (
	StopTime      Stop = "timeout"
	StopCancelled Stop = "cancelled"
	StopMemory    Stop = "memory"
	StopStates    Stop = "states"
	StopDepth     Stop = "depth"
	// StopOutOfReach means that [Auto] has a solution, and did not begin a proof that
	// looked sure to take far too long. [Options.Persist] makes it go on.
	StopOutOfReach Stop = "out-of-reach"
	// StopPruned means that the states ran out after an unsound pruning, which
	// proves nothing.
	StopPruned Stop = "pruned"
	// StopRecording means that a [Recording] ended with no answer that it bears out.
	StopRecording Stop = "recording"
)

// Stats are the running totals of a search.
type Stats struct {
	// Expanded counts states whose children were generated, Generated those
	// children, and Stored the most states held at once. On a 32-bit machine the
	// counts stop at the largest int.
	Expanded, Generated, Stored int
	// Memory is the most bytes that the search's own structures have held.
	Memory int64
	// LowerBound is a cost that no solution is cheaper than.
	LowerBound int
	// Elapsed is the time taken. It is 0 for a [Search], which its caller paces.
	Elapsed time.Duration
}

// Result is what a search found.
type Result struct {
	Status Status
	// Stop is empty unless a limit was met. [Auto] can meet one with a solution in
	// hand: the status is then [Solved], and Optimal false.
	Stop  Stop
	Moves []Move
	// Cost is what the moves cost: their number, unless the level [HasCosts].
	Cost int
	// Optimal is true only when no cheaper solution exists, by proof.
	Optimal bool
	Stats
	// Profile is nil unless [Options.Profile] was set.
	Profile *Profile
}

// Profile says where the time of a search went.
type Profile struct {
	MoveGeneration, Encoding, LookUp, Heuristic, Queue Work
	// PeakMemory is how far the process's heap rose above its size at the start,
	// as the Go runtime reports it.
	PeakMemory int64
}

// Work is what one part of a search took.
type Work struct {
	Calls int
	Time  time.Duration
}
