package timeline

import (
	"slices"

	"puzzlescope/engine"
)

// seenShown is the most nodes of the seen-set that a frame lists.
const seenShown = 12

// Seen is what decides the fate of the next child.
type Seen struct {
	// Child has its scores, but no number yet.
	Child engine.Node
	// Boards are some of the Count nodes that it is compared with. Its twin comes first, if
	// it has one, so any first few of them are enough to tell.
	Boards []Board
	Count  int
}

func (t *Timeline) addSeen(f *Frame) {
	s := t.head.search
	if f.Decided() == len(f.Children) {
		return
	}
	var ids []engine.NodeID
	add := func(id engine.NodeID) {
		if id != engine.NoNode && len(ids) < seenShown && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	child, twin := s.NextChild()
	f.Seen.Child = child
	add(twin)
	if !f.Options.NoTable {
		// The others are such as a twin often is: the way back, and nodes that are not very old.
		f.Seen.Count = s.Len()
		add(f.Node.Parent)
		for back := 1; back <= s.Len() && len(ids) < seenShown; back += 1 + back/2 {
			add(engine.NodeID(s.Len() - 1 - (f.N+back-1)%min(s.Len(), 2*back)))
		}
		for id := range min(s.Len(), seenShown) {
			add(engine.NodeID(id))
		}
	} else if f.Options.Algorithm.Traits().Frontier == engine.Stack {
		for id := f.Node.ID; id != engine.NoNode; id = s.Node(id).Parent {
			f.Seen.Count++
			add(id)
		}
	}
	for _, id := range ids {
		f.Seen.Boards = append(f.Seen.Boards, t.board(id))
	}
}
