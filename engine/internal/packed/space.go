// Package packed is the meeting point of the puzzles and the algorithms: a
// puzzle offers its states as a [Space] of fixed-width keys, and an algorithm
// keeps them in a [Table].
package packed

// Key is a state in canonical form: positions that a symmetry merges have equal
// keys. Several keys are passed end to end in one slice.
type Key = []uint64

// AppendKey is append, without the call to memmove that costs more than copying
// the one or two words of most keys.
func AppendKey(dst []uint64, key Key) []uint64 {
	switch len(key) {
	case 1:
		return append(dst, key[0])
	case 2:
		return append(dst, key[0], key[1])
	}
	return append(dst, key...)
}

// Position stands for engine.Position, which this package cannot import.
type Position interface{ Solved() bool }

// Space is a level in packed form. It holds scratch buffers, so it serves one
// goroutine. It never names a move: the rule book does, by finding the successor
// that has the right key.
type Space interface {
	// Width is the number of words in a key.
	Width() int
	// Key appends the key of a position of this level.
	Key(dst []uint64, p Position) []uint64
	// Moves finds the moves from a state and keeps them for Encode.
	Moves(Key)
	// Encode appends the key that each of those moves leads to.
	Encode(dst []uint64) []uint64
	// Goal reports whether a state is solved.
	Goal(Key) bool
	// Estimate is the heuristic that the space was packed with.
	Estimate(Key) int
}

// Costed is what a [Space] must be if its level has moves that cost other than 1.
type Costed interface {
	// Costs appends the cost of each move that Moves found, in the order of Encode.
	Costs(dst []int32) []int32
}

// Folder is a [Space] that can apply its symmetry to a key. A stepped search then
// tells a duplicate from a symmetric twin without the rule book, which is slower.
type Folder interface {
	// Fold appends the key of a state, given its key in the same level's space with
	// no symmetry.
	Fold(dst []uint64, exact Key) []uint64
}

// Pruner is a [Space] whose game has a well-known unsound pruning.
type Pruner interface {
	// Suspect reports whether that pruning would drop a state.
	Suspect(Key) bool
}

// Counter is a [Space] that knows a faster way to count its states than to keep them.
type Counter interface {
	// Count gives the size of each whole layer in turn, until the states run out, the
	// run stops or layer returns false. It reports false, having done nothing, if its
	// way does not suit the level.
	Count(run *Run, layer func(states, goals int) bool) bool
}

// Answer is what a search established. It is proven once LowerBound reaches the
// cost of the moves.
type Answer struct {
	Found      bool
	Moves      []string
	Unsolvable bool
}
