package widget

import (
	"cmp"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
)

// Tree is a part of a search's tree, laid out for a screen or a figure.
type Tree struct {
	// Nodes has the root first, and each node before its children.
	Nodes []*TreeNode
	// Each leaf has a column to itself, and each depth a row.
	Columns, Rows int
}

// TreeNode is a node of a [Tree].
type TreeNode struct {
	timeline.Branch
	// Row counts from the root. X is set by [Tree.Place].
	Row, X int
	// Children are in the order in which they were found.
	Children []*TreeNode
}

// NewTree keeps the first branches that fit in some columns and rows. Its root is as
// far up the path as leaves a row for the present node's children.
func NewTree(branches []timeline.Branch, columns, rows int) Tree {
	path := 1
	for path < len(branches) && branches[path].OnPath {
		path++
	}
	branches = branches[max(path-max(rows-1, 1), 0):]
	root, tree := &TreeNode{Branch: branches[0]}, Tree{Columns: 1}
	kept, full := map[engine.NodeID]*TreeNode{root.ID: root}, false
	for _, branch := range branches[1:] {
		parent := kept[branch.Parent]
		if parent == nil {
			continue
		}
		wider := min(len(parent.Children), 1) // the first child takes over its parent's column
		if tooDeep := parent.Row+1 == rows; tooDeep || full || tree.Columns+wider > columns {
			parent.More, full = true, full || !tooDeep
			continue
		}
		kept[branch.ID] = &TreeNode{Branch: branch, Row: parent.Row + 1}
		parent.Children = append(parent.Children, kept[branch.ID])
		tree.Columns += wider
	}
	tree.add(root)
	return tree
}

func (t *Tree) add(n *TreeNode) {
	t.Nodes, t.Rows = append(t.Nodes, n), max(t.Rows, n.Row+1)
	slices.SortFunc(n.Children, func(a, b *TreeNode) int { return cmp.Compare(a.ID, b.ID) })
	for _, child := range n.Children {
		t.add(child)
	}
}

// Place sets the leaves a pitch apart from left on, and centres each parent over its children.
func (t Tree) Place(left, pitch int) {
	x := left + t.Columns*pitch
	for _, n := range slices.Backward(t.Nodes) {
		if len(n.Children) == 0 {
			x -= pitch
			n.X = x
		} else {
			n.X = (n.Children[0].X + n.Children[len(n.Children)-1].X) / 2
		}
	}
}
