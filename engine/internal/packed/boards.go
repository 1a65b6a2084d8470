package packed

import "slices"

// Trace returns the moves that lead from the start through the given keys, the
// first of which is the state after one move.
func Trace(space Space, keys []Key) []string {
	moves, board := make([]string, len(keys)), space.Start()
	var m Matcher
	for i, key := range keys {
		m.Match(space, board, key)
		moves[i] = space.Notation(board, m.Board(0))
		copy(board, m.Board(0))
	}
	return moves
}

// Matcher finds the boards behind the keys of a board's children.
type Matcher struct {
	width    int
	children []uint64
	order    []int

	folded, hashes []uint64 // of the children, as far as they have been needed
}

// Match pairs each key with a child of a board. Where several children share a
// key, each is used once.
func (m *Matcher) Match(space Space, from Board, keys []uint64) {
	m.width, m.children = len(from), space.Unfold(m.children[:0], from)
	m.order, m.folded, m.hashes = m.order[:0], m.folded[:0], m.hashes[:0]
	const used = 1 << 32 // which no hash equals
	width, first := space.Width(), 0
	for ; len(keys) > 0; keys = keys[width:] {
		hash := uint64(Hash(keys[:width]))
		for i := first; ; i++ {
			if i == len(m.hashes) {
				m.folded = space.Fold(m.folded, m.children[i*m.width:][:m.width])
				m.hashes = append(m.hashes, uint64(Hash(m.folded[i*width:])))
			}
			if m.hashes[i] == hash && slices.Equal(m.folded[i*width:][:width], keys[:width]) {
				m.order, m.hashes[i] = append(m.order, i), used
				break
			}
		}
		for first < len(m.hashes) && m.hashes[first] == used {
			first++
		}
	}
}

// Board returns the board that Match paired with key i.
func (m *Matcher) Board(i int) Board { return m.children[m.order[i]*m.width:][:m.width] }

// Clone returns a matcher with the same pairs that shares nothing.
func (m *Matcher) Clone() Matcher {
	return Matcher{width: m.width, children: slices.Clone(m.children), order: slices.Clone(m.order)}
}
