package timeline

import (
	"math"

	"puzzlescope/engine"
	"puzzlescope/engine/statemap"
)

const (
	// SheetReach is the most boards that a page of a layer may show.
	SheetReach = 60
	candidates = 4
	// The queue comes with the boards of its first queueFront nodes and its last queueBack.
	queueFront, queueBack = 16, 4
	// A tree of at most treeBoards nodes comes with their positions.
	treeBoards = 40
)

// Detail asks for the parts of a [Frame] that only one view needs.
type Detail struct {
	Part Part
	// Layer is that of a sheet. Item is a child with a twin, or a board of the
	// sheet, counted from 0; the nearest that exists is taken.
	Layer, Item int
	// The first Item of Nodes are the candidates, and the very first is the centre of
	// the tree. With none, the timeline chooses.
	Nodes [MaxMarks]engine.NodeID
	// Map is the one to mark the search on. It has the search's start and symmetry.
	Map *statemap.Map
}

// Last is an item beyond all others.
const Last = math.MaxInt32

// Part names one of those parts. The zero value asks for none.
type Part int

// The parts.
const (
	TwinPart Part = iota + 1
	SheetPart
	TreePart
	TrailPart
	CandidatesPart
	MapPart
	QueuePart
	SitesPart
	SeenPart
)

// Twin is the known node that a child turned out to be.
type Twin struct {
	// Child is an index of [Frame.Children]. Position is nil if none has a twin.
	Child int
	Route
}

// HasTwin reports whether a child was turned away as already known.
func HasTwin(c engine.Child) bool {
	return c.Verdict == engine.VerdictDuplicate || c.Verdict == engine.VerdictSymmetric
}

// Sheet is the part of a layer that lies within [SheetReach] of a selected board.
type Sheet struct {
	Layer int
	// Count is the number of the layer's nodes that the search holds. Boards starts
	// with number First of those, from 0, and Item is the one selected.
	Count, First, Item int
	Boards             []Board
	// Moves lead to the selected board.
	Moves []engine.Move
}

func (t *Timeline) addDetail(f *Frame, due func() bool) bool {
	s := t.head.search
	switch f.Detail.Part {
	case TwinPart:
		for i, child := range f.Children {
			if HasTwin(child) && (i <= f.Detail.Item || f.Twin.Position == nil) {
				f.Twin = Twin{i, tracePath(s, child.ID)}
			}
		}
	case SheetPart:
		return t.addSheet(f, due)
	case TreePart:
		f.Tree = tree(s, f)
		if s.Len() <= treeBoards {
			for i, branch := range f.Tree {
				f.Tree[i].Position = t.board(branch.ID).Position
			}
		}
	case MapPart:
		f.Coverage = cover(s, f, f.Detail.Map)
	case SitesPart:
		return t.addSites(f, due)
	case TrailPart:
		root := f.Level
		if f.Node.Backward {
			root = f.Goal
		}
		positions, _ := engine.Replay(root, f.Node.Moves)
		f.Trail = make([]Board, len(positions))
		for i, id := len(positions)-1, f.Node.ID; i >= 0; i, id = i-1, s.Node(id).Parent {
			f.Trail[i] = Board{Node: s.Node(id), Position: positions[i], Expanded: s.IsExpanded(id)}
		}
	case CandidatesPart:
		t.addCandidates(f)
	case SeenPart:
		t.addSeen(f)
	case QueuePart:
		return t.addQueue(f, due)
	}
	return true
}

func (t *Timeline) addCandidates(f *Frame) {
	for _, id := range f.Detail.Nodes[:f.Detail.Item] {
		if int(id) < t.head.search.Len() {
			f.Candidates = append(f.Candidates, t.board(id))
		}
	}
	if f.Detail.Item > 0 {
		return
	}
	// Spread over the frontier, so that they differ in more than their age.
	count := min(candidates, len(f.Frontier))
	for i := range count {
		f.Candidates = append(f.Candidates, t.board(f.Frontier[i*(len(f.Frontier)-1)/max(count-1, 1)].ID))
	}
}

func (t *Timeline) addQueue(f *Frame, due func() bool) bool {
	for _, node := range f.Frontier[:min(len(f.Frontier), queueFront)] {
		if due() {
			return false
		}
		f.Front = append(f.Front, t.board(node.ID))
	}
	// In a plain queue, the last to arrive are the last that were stored.
	if traits := f.Options.Algorithm.Traits(); traits.Frontier == engine.Queue && !traits.BothEnds {
		for i := min(f.Waiting, queueBack); i > 0; i-- {
			f.Back = append(f.Back, t.board(engine.NodeID(t.head.search.Len()-i)))
		}
	}
	return true
}

func (t *Timeline) board(id engine.NodeID) Board {
	if t.boards == nil {
		t.boards = map[engine.NodeID]Board{}
	}
	if _, ok := t.boards[id]; !ok {
		t.boards[id] = tracePath(t.head.search, id).Board
	}
	return t.boards[id]
}

func (t *Timeline) addSheet(f *Frame, due func() bool) bool {
	s, sheet := t.head.search, &f.Sheet
	sheet.Layer = max(min(f.Detail.Layer, len(f.Layers)-1), 0)
	var ids []engine.NodeID
	for id := range engine.NodeID(s.Len()) {
		if s.Node(id).Depth == sheet.Layer && (s.IsExpanded(id) || s.IsWaiting(id)) {
			ids = append(ids, id)
		}
	}
	sheet.Count = len(ids)
	if sheet.Count == 0 {
		return true
	}
	sheet.Item = max(min(f.Detail.Item, len(ids)-1), 0)
	sheet.First = max(sheet.Item-SheetReach+1, 0)
	for _, id := range ids[sheet.First:min(sheet.Item+SheetReach, len(ids))] {
		if due() {
			return false
		}
		sheet.Boards = append(sheet.Boards, t.board(id))
	}
	sheet.Moves, _ = s.Path(ids[sheet.Item])
	return true
}
