package engine

import (
	"slices"

	"puzzlescope/engine/internal/packed"
)

// twins tells a duplicate from a symmetric twin, which have the same key. It keeps
// each node's board: its key in a second space, which has no symmetry. A nil twins
// stands for a search that merges nothing.
type twins struct {
	exact  packed.Space
	boards packed.Rows[uint64]
	// children holds the boards of the current node's children, and order the place
	// there of each child in the search's own order.
	children []uint64
	order    []int

	keys, hashes []uint64 // of children
}

func exactly(o Options) Options {
	o.Symmetry = NoSymmetry
	return o
}

func newTwins(s *search) *twins {
	start, space, o := s.roots[0], s.space, s.options
	_, folds := space.(packed.Folder)
	_, merges := start.(symmetric)
	if o.Symmetry == NoSymmetry || !folds && !merges && !o.NeedsStudent() {
		return nil
	}
	t := &twins{exact: newRuleBook(start, o, Position.String)}
	if folds {
		t.exact = spaceOf(start, exactly(o))
	}
	t.boards = packed.NewRows[uint64](t.exact.Width())
	for _, root := range s.roots {
		t.boards.Append(rootKey(t.exact, root)...)
	}
	return t
}

// expand finds the board behind each child of the current node. Where several
// children share a key, each board is used once.
func (t *twins) expand(s *search) {
	if t == nil {
		return
	}
	t.exact.Moves(t.boards.Row(uint32(s.current)))
	t.children, t.keys, t.hashes, t.order = t.exact.Encode(t.children[:0]), t.keys[:0], t.hashes[:0], t.order[:0]
	width, exactWidth := s.space.Width(), t.exact.Width()
	book, slow := t.exact.(*ruleBook[string])
	folder, _ := s.space.(packed.Folder)
	for i := range s.hashes {
		if board := t.children[i*exactWidth:][:exactWidth]; slow {
			t.keys = s.space.Key(t.keys, book.position(board))
		} else {
			t.keys = folder.Fold(t.keys, board)
		}
		t.hashes = append(t.hashes, uint64(packed.Hash(t.keys[i*width:])))
	}
	const used = 1 << 32 // which no hash equals
	for i, hash := range s.hashes {
		at := 0
		for t.hashes[at] != uint64(hash) || !slices.Equal(t.keys[at*width:][:width], s.keys[i*width:][:width]) {
			at++
		}
		t.order, t.hashes[at] = append(t.order, at), used
	}
}

// refine keeps the board of the latest child, and returns its verdict with
// duplicates told from symmetric twins.
func (t *twins) refine(s *search) Verdict {
	if t == nil || s.child.id == NoNode {
		return s.child.verdict
	}
	width, id := t.exact.Width(), uint32(s.child.id)
	board := t.children[t.order[s.visited-1]*width:][:width]
	switch {
	case s.child.verdict == VerdictDuplicate:
		if !slices.Equal(board, t.boards.Row(id)) {
			return VerdictSymmetric
		}
	case s.options.NoTable || int(id) == t.boards.Len():
		t.boards.Truncate(int(id))
		t.boards.Append(board...)
	case s.node(s.child.id).parent == s.current:
		copy(t.boards.Row(id), board)
	}
	return s.child.verdict
}

func (t *twins) memory() int64 {
	if t == nil {
		return 0
	}
	return t.boards.Memory() + spaceMemory(t.exact)
}

func (t *twins) clone(start Position, o Options) *twins {
	if t == nil {
		return nil
	}
	return &twins{
		exact: cloneSpace(t.exact, start, exactly(o)), boards: t.boards.Clone(),
		children: slices.Clone(t.children), order: slices.Clone(t.order),
	}
}
