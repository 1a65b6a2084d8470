package packed

// Run is the account of one search: the search keeps the figures up to date,
// and calls Continue every so often.
type Run struct {
	Expanded, Generated, Stored int
	// Memory is the bytes that the search holds, or is about to.
	Memory int64
	// LowerBound is a length that no solution is shorter than.
	LowerBound int

	// MaxDepth is the longest solution to look for, and MaxStates the most states
	// to store.
	MaxDepth, MaxStates int
	// MaxMemory is the most bytes to hold.
	MaxMemory int64
	// AnySolution asks for the first solution found, however long.
	AnySolution bool
	// Continue reports progress, and returns false once a limit is reached.
	Continue func() bool
	// Meter is nil unless the search is profiled.
	Meter *Meter
}

// checkEvery keeps Continue, which reads the clock, out of the inner loops.
const checkEvery = 128

// Due reports whether it is time to update Memory and call Continue.
func (r *Run) Due() bool { return r.Expanded%checkEvery == 0 || r.Stored >= r.MaxStates }
