package packed

// Run is the account of one search: the search keeps the figures up to date,
// and calls Continue every so often.
type Run struct {
	Expanded, Generated int64
	Stored              int
	// Memory is the bytes that the search holds, or is about to.
	Memory int64
	// LowerBound is a cost that no solution is cheaper than.
	LowerBound int

	// MaxDepth is the longest solution to look for, and MaxStates the most states
	// to store.
	MaxDepth, MaxStates int
	// MaxMemory is the most bytes to hold.
	MaxMemory int64
	// Workers is how many goroutines may work at once, at least 1. Only the calling
	// one may touch the Run.
	Workers int
	// AnySolution asks for the first solution found, however long.
	AnySolution bool
	// Persist asks the search to go on until a limit, even if a proof is out of reach.
	Persist bool
	// Continue reports progress, and returns false once a limit is reached.
	Continue func() bool
	// Meter is nil unless the search is profiled.
	Meter *Meter

	nextCheck int64
}

// Due reports whether it is time to update Memory and call Continue, which may
// read the clock. It counts children too, since one node can have thousands.
func (r *Run) Due() bool {
	const every = 256
	work := r.Expanded + r.Generated
	if work < r.nextCheck && r.Stored < r.MaxStates {
		return false
	}
	r.nextCheck = work + every
	return true
}
