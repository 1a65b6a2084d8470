package timeline

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/statemap"
)

// frontierShown is the most waiting nodes that a frame lists.
const frontierShown = 40

// Frame is all that can be drawn of a search after one event. It is immutable.
type Frame struct {
	Mark
	// Level is the start. Goal is set if a second wave spreads from it.
	Level, Goal engine.Position
	Options     engine.Options
	Stats       engine.Stats
	Totals      engine.Totals
	Layers      []engine.Layer
	Rounds      []engine.Round
	// Result is set once the search is done.
	Result engine.Result
	// MemoryCap is the bytes allowed, if that is why the timeline stopped here.
	MemoryCap int64

	// Node is the one being expanded or about to be; at the end, the goal if there
	// is one. Shares splits its h among its colours or pieces.
	Node     Route
	Shares   []engine.Share
	Children []engine.Child
	// Frontier lists the first of the Waiting nodes, the next to be expanded first.
	Frontier []engine.Node
	Waiting  int

	// Detail says which of the fields below are filled in.
	Detail Detail
	Twin   Twin
	Seen   Seen
	Sheet  Sheet
	Tree   []Branch
	// Trail holds the nodes from the start to Node.
	Trail []Board
	// Front holds the first waiting nodes, and Back the last if the frontier is a queue.
	Front, Back []Board
	// Candidates are a few waiting nodes, the next to be expanded first.
	Candidates []Board
	Coverage   *statemap.Coverage
	// Sites has an entry for each of the level's, and Way lists those from the start to Node.
	Sites []Site
	Way   []int
}

// Board is a node with its position.
type Board struct {
	engine.Node
	Position engine.Position
	Expanded bool
	// Move leads here from the parent. A trail leaves it out.
	Move engine.Move
}

// Route is a board with the moves that lead to it from the start.
type Route struct {
	Board
	Moves []engine.Move
}

// Final reports whether the timeline goes no further: it is over, or at its memory cap.
func (f *Frame) Final() bool { return f.Over() || f.MemoryCap > 0 }

// Decided is the number of the node's children that have their verdict.
func (f *Frame) Decided() int {
	if i := slices.IndexFunc(f.Children, func(c engine.Child) bool { return c.Verdict == "" }); i >= 0 {
		return i
	}
	return len(f.Children)
}

// WithoutSymmetric returns a copy in which symmetric children are plain duplicates.
func (f Frame) WithoutSymmetric() *Frame {
	plain := func(v *engine.Verdict) {
		if *v == engine.VerdictSymmetric {
			*v = engine.VerdictDuplicate
		}
	}
	plain(&f.Event.Verdict)
	f.Children = slices.Clone(f.Children)
	for i := range f.Children {
		plain(&f.Children[i].Verdict)
	}
	return &f
}

// frame describes the head. It returns nil if the detail is not ready when due.
func (t *Timeline) frame(detail Detail, due func() bool) *Frame {
	s := t.head.search
	f := &Frame{
		Mark: t.head.Mark, Level: t.level, Options: t.options, Stats: s.Stats(), Totals: s.Totals(), Layers: s.Layers(),
		Rounds: s.Rounds(), Result: s.Result(), Frontier: s.Frontier(frontierShown), Waiting: s.Waiting(), Detail: detail,
	}
	if s.Len() > 1 && s.Node(1).Backward {
		_, f.Goal = s.Path(1)
	}
	if f.Result.Status == engine.Solved {
		f.Node = tracePath(s, f.Event.ID)
	} else {
		f.Node, f.Children = tracePath(s, max(s.Current(), 0)), s.Children()
	}
	if t.options.Algorithm.Informed() {
		f.Shares = s.Shares(f.Node.ID)
	}
	if !t.addDetail(f, due) {
		return nil
	}
	if !f.heavy() {
		t.remember(f)
	}
	return f
}

func tracePath(s *engine.Search, id engine.NodeID) Route {
	moves, position := s.Path(id)
	board := Board{Node: s.Node(id), Position: position, Expanded: s.IsExpanded(id)}
	if len(moves) > 0 {
		board.Move = moves[len(moves)-1]
	}
	return Route{board, moves}
}
