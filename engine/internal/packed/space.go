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

// Board is a state as the player sees it, with every tube and piece in its own
// place. Keys forget names, so moves are recovered by following boards.
type Board = []uint64

// Space is a level in packed form. It holds scratch buffers, so it serves one
// goroutine.
type Space interface {
	// Width is the number of words in a key.
	Width() int
	// Moves finds the moves from a state and keeps them for Encode.
	Moves(Key)
	// Encode appends the key that each of those moves leads to.
	Encode(dst []uint64) []uint64
	// Goal reports whether a state is solved.
	Goal(Key) bool
	// Bound never exceeds the distance to a goal.
	Bound(Key) int
	// Estimate is the heuristic that the space was packed with.
	Estimate(Key) int
	// Reversible reports whether every move can be taken back by another.
	Reversible() bool
	// Suspect reports whether the game's well-known unsound pruning would drop a state.
	Suspect(Key) bool

	// Start returns a copy of the board that the space was packed from.
	Start() Board
	// Unfold appends the board after each legal move.
	Unfold(dst []uint64, from Board) []uint64
	// Fold appends the key of a board.
	Fold(dst []uint64, board Board) []uint64
	// Notation writes the move between two boards that are one move apart.
	Notation(from, to Board) string
	// Shares splits the estimate of a board among its colours or pieces.
	Shares(board Board, share func(name string, h int))
}

// Solver is a [Space] that knows a faster way to a shortest solution than the
// named algorithms do.
type Solver interface {
	// Solve reports false if its way does not suit the level. It may have found a
	// solution, and raised the run's lower bound, before that became clear.
	Solve(*Run) (Answer, bool)
}

// Counter is a [Space] that knows a faster way to count its states than to keep them.
type Counter interface {
	// Count gives the size of each whole layer in turn, until the states run out, the
	// run stops or layer returns false. It reports false, having done nothing, if its
	// way does not suit the level.
	Count(run *Run, layer func(states, goals int) bool) bool
}

// Answer is what a search established. It is proven once LowerBound reaches the
// number of moves.
type Answer struct {
	Found      bool
	Moves      []string
	Unsolvable bool
}
