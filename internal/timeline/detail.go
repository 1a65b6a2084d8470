package timeline

import (
	"math"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/internal/statemap"
)

const (
	// SheetReach is the most boards that a page of a layer may show.
	SheetReach = 60
	// The tree holds the first treeNodes nodes that are no deeper than treeDepth,
	// from among the first treeScan.
	treeNodes, treeDepth, treeScan = 800, 24, 100_000
	candidates                     = 4
	// A tree of at most treeBoards nodes comes with their positions.
	treeBoards = 40
)

// Detail asks for the parts of a [Frame] that only one view needs.
type Detail struct {
	Part Part
	// Layer is that of a sheet. Item is a child with a twin, or a board of the
	// sheet, counted from 0; the nearest that exists is taken.
	Layer, Item int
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

// Branch is a node of the tree.
type Branch struct {
	engine.Node
	// A node that is neither expanded nor waiting is left from an earlier round.
	Expanded, Waiting bool
	// OnPath says that the node leads to [Frame.Node], and More that it has children
	// that the tree leaves out.
	OnPath, More bool
	// Position is nil unless the tree is small.
	Position engine.Position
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
	case TrailPart:
		root := f.Level
		if f.Node.Backward {
			root = f.Goal
		}
		positions, _ := engine.Replay(root, f.Node.Moves)
		f.Trail = make([]Board, len(positions))
		for i, id := len(positions)-1, f.Node.ID; i >= 0; i, id = i-1, s.Node(id).Parent {
			f.Trail[i] = Board{s.Node(id), positions[i], s.IsExpanded(id)}
		}
	case CandidatesPart:
		// Spread over the frontier, so that they differ in more than their age.
		count := min(candidates, len(f.Frontier))
		for i := range count {
			f.Candidates = append(f.Candidates, t.board(f.Frontier[i*(len(f.Frontier)-1)/max(count-1, 1)].ID))
		}
	}
	return true
}

func (t *Timeline) board(id engine.NodeID) Board {
	s := t.head.search
	if t.boards == nil {
		t.boards = map[engine.NodeID]engine.Position{}
	}
	if t.boards[id] == nil {
		_, t.boards[id] = s.Path(id)
	}
	return Board{s.Node(id), t.boards[id], s.IsExpanded(id)}
}

func (t *Timeline) addSheet(f *Frame, due func() bool) bool {
	s, sheet := t.head.search, &f.Sheet
	sheet.Layer = max(min(f.Detail.Layer, len(f.Layers)-1), 0)
	waiting := waitingTest(s, f)
	var ids []engine.NodeID
	for id := range engine.NodeID(s.Len()) {
		if s.Node(id).G == sheet.Layer && (s.IsExpanded(id) || waiting(id)) {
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

// waitingTest tells the nodes on the frontier from those that an earlier round left.
func waitingTest(s *engine.Search, f *Frame) func(engine.NodeID) bool {
	if !f.Options.Algorithm.Traits().Deepens {
		return func(id engine.NodeID) bool { return !s.IsExpanded(id) }
	}
	stack := map[engine.NodeID]bool{}
	for _, node := range s.Frontier(s.Len()) {
		stack[node.ID] = true
	}
	return func(id engine.NodeID) bool { return stack[id] }
}

// tree lists the first nodes, each after its parent.
func tree(s *engine.Search, f *Frame) []Branch {
	waiting := waitingTest(s, f)
	var branches []Branch
	index := map[engine.NodeID]int{}
	var add func(id engine.NodeID)
	add = func(id engine.NodeID) {
		if _, ok := index[id]; !ok && id != engine.NoNode {
			node := s.Node(id)
			add(node.Parent)
			index[id] = len(branches)
			branches = append(branches, Branch{Node: node, Expanded: s.IsExpanded(id), Waiting: waiting(id)})
		}
	}
	var path []engine.NodeID
	for id := f.Node.ID; id != engine.NoNode; id = s.Node(id).Parent {
		path = append(path, id)
	}
	slices.Reverse(path)
	for _, id := range path[:min(len(path), treeDepth+1)] {
		add(id)
		branches[index[id]].OnPath = true
	}
	for id := range engine.NodeID(min(s.Len(), treeScan)) {
		node := s.Node(id)
		if _, ok := index[id]; !ok && node.G <= treeDepth && len(branches) < treeNodes {
			add(id)
		} else if parent, known := index[node.Parent]; !ok && known {
			branches[parent].More = true
		}
	}
	return branches
}
