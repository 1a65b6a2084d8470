package packed

import "slices"

// Follow walks from the start through the boards that have the given keys, the
// first of which is the state after one move. It returns the last board.
func Follow(space Space, keys []Key, visit func(from, to Board)) Board {
	board := slices.Clone(space.Start())
	var m Matcher
	for _, key := range keys {
		m.Match(space, board, key)
		visit(board, m.Board(0))
		copy(board, m.Board(0))
	}
	return board
}

// Trace returns the moves that [Follow] makes.
func Trace(space Space, keys []Key) []string {
	moves := make([]string, 0, len(keys))
	Follow(space, keys, func(from, to Board) { moves = append(moves, space.Notation(from, to)) })
	return moves
}

// Matcher finds the boards behind the keys of a board's children.
type Matcher struct {
	width    int
	children []uint64
	order    []int

	folded []uint64
	used   []bool
}

// Match pairs each key with a child of a board. Where several children share a
// key, each is used once.
func (m *Matcher) Match(space Space, from Board, keys []uint64) {
	m.width, m.children = len(from), space.Unfold(m.children[:0], from)
	m.order, m.folded, m.used = m.order[:0], m.folded[:0], m.used[:0]
	width := space.Width()
	for ; len(keys) > 0; keys = keys[width:] {
		for i := 0; ; i++ {
			if i == len(m.used) {
				m.folded, m.used = space.Fold(m.folded, m.children[i*m.width:][:m.width]), append(m.used, false)
			}
			if !m.used[i] && slices.Equal(m.folded[i*width:][:width], keys[:width]) {
				m.order, m.used[i] = append(m.order, i), true
				break
			}
		}
	}
}

// Board returns the board that Match paired with key i.
func (m *Matcher) Board(i int) Board { return m.children[m.order[i]*m.width:][:m.width] }

// Clone returns a matcher with the same pairs that shares nothing.
func (m *Matcher) Clone() Matcher {
	return Matcher{width: m.width, children: slices.Clone(m.children), order: slices.Clone(m.order)}
}
