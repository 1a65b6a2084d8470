package timeline

import (
	"cmp"
	"slices"

	"puzzlescope/engine"
)

const (
	// The tree holds at most treeNodes nodes, and begins at most treeDepth levels above
	// the frame's node.
	treeNodes, treeDepth = 800, 24
	// Relatives are found at about the same time, so they are sought within treeReach
	// numbers of each ancestor.
	treeReach = 1500
)

// Branch is a node of the tree.
type Branch struct {
	engine.Node
	// A node that is neither expanded nor waiting is left from an earlier round.
	Expanded, Waiting bool
	// OnPath says that the node leads to the centre, and More that it has children
	// that the tree leaves out.
	OnPath, More bool
	// Position is nil unless the tree is small.
	Position engine.Position
}

// tree lists the part of the search tree that is round the frame's node, or a marked one:
// the path down to it, and then its relatives, the closest first.
// Each comes after its parent.
func tree(s *engine.Search, f *Frame) []Branch {
	// fork is how many levels above the node a relative's line leaves the path.
	fork := map[engine.NodeID]int{}
	var path, relatives []engine.Node
	end := f.Node.ID
	if marked := f.Detail.Nodes[0]; f.Detail.Item > 0 && int(marked) < s.Len() {
		end = marked
	}
	for id := end; id != engine.NoNode && len(path) <= treeDepth; id = s.Node(id).Parent {
		fork[id] = len(path)
		path = append(path, s.Node(id))
	}
	slices.Reverse(path)

	last := engine.NodeID(s.Len() - 1)
	centres := []engine.NodeID{last}
	for _, node := range path {
		centres = append(centres, node.ID)
	}
	slices.Sort(centres)
	id := engine.NodeID(0)
	for _, centre := range centres {
		for id = max(id, centre-treeReach); id <= min(centre+treeReach, last); id++ {
			node := s.Node(id)
			_, known := fork[id]
			if up, related := fork[node.Parent]; related && !known {
				fork[id], relatives = up, append(relatives, node)
			}
		}
	}
	slices.SortStableFunc(relatives, func(a, b engine.Node) int { return cmp.Compare(fork[a.ID], fork[b.ID]) })

	index := map[engine.NodeID]int{}
	var branches []Branch
	for i, node := range append(path, relatives...) {
		if i < treeNodes {
			index[node.ID] = i
			branches = append(branches, Branch{Node: node, Expanded: s.IsExpanded(node.ID), Waiting: s.IsWaiting(node.ID), OnPath: i < len(path)})
		} else if parent, kept := index[node.Parent]; kept {
			branches[parent].More = true
		}
	}
	return branches
}
