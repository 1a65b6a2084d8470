package mystery

import (
	"cmp"
	"context"

	"puzzlescope/engine/water"
)

// node is a silhouette that can be reached through what is known.
type node struct {
	*silhouette
	parent *node
	lifted int // the tube, on the way from the parent
	// needless marks tubes that could have been uncovered a lift earlier at no cost.
	needless []bool
}

func (n *node) child(tube int, known []units) *node {
	child := &node{silhouette: new(silhouette).copyOf(n.silhouette), parent: n, lifted: tube}
	child.lift(tube, known)
	return child
}

// lifts lists the tubes lifted on the way to a node.
func (n *node) lifts() []int {
	if n.parent == nil {
		return nil
	}
	return append(n.parent.lifts(), n.lifted)
}

// safe reports whether every lift on the way to a node is.
func (n *node) safe() bool {
	return n.parent == nil || n.parent.safeLift(n.lifted) && n.parent.safe()
}

// uncover plans the way to one more unseen unit. Its advice is Unsolvable if none
// can be reached from this position.
func (s *stock) uncover(ctx context.Context, now *water.Position) (Advice, error) {
	root, known := newSilhouette(now, s)
	ways, err := waysToUncover(ctx, root, known)
	if err != nil {
		return Advice{}, err
	}
	if len(ways) == 0 && !now.Uneven() {
		return Advice{Kind: Unsolvable}, nil
	}
	if len(ways) == 0 {
		return searchPositions(ctx, now)
	}
	best, err := s.race(ctx, ways, known)
	if err != nil {
		return Advice{}, err
	}
	moves, ok := spell(now, best.lifts())
	if !ok {
		return searchPositions(ctx, now)
	}
	const almostSure = 0.99
	return Advice{Kind: Pour, Moves: moves, Chance: min(almostSure, float64(best.wins)/float64(best.games))}, nil
}

// waysToUncover lists silhouettes with one unseen unit on top, the nearest first. If
// there are very many ways, it lists only some; if it lists none, there is none.
func waysToUncover(ctx context.Context, root *silhouette, known []units) ([]*node, error) {
	const enough, most = 4000, 1 << 17
	var ways []*node
	frontier, seen := []*node{{silhouette: root, needless: make([]bool, len(known))}}, map[string]*node{}
	for len(frontier) > 0 && (len(seen) < enough || len(ways) == 0) {
		if ctx.Err() != nil || len(seen) > most {
			return nil, cmp.Or(ctx.Err(), ErrGaveUp)
		}
		var n *node
		if len(seen) < enough {
			n, frontier = frontier[0], frontier[1:]
		} else { // depth first finds one way sooner
			n, frontier = frontier[len(frontier)-1], frontier[:len(frontier)-1]
		}
		var uncovering, others []*node
		for i := range n.tubes {
			switch {
			case !n.canLift(i):
			case known[i][n.tubes[i].under-1] == unseen:
				uncovering = append(uncovering, n.child(i, known))
			default:
				others = append(others, n.child(i, known))
			}
		}
		for _, way := range uncovering {
			if !n.needless[way.lifted] {
				ways = append(ways, way)
			}
		}
		for _, child := range others {
			key := child.key()
			if seen[key] == nil {
				child.needless = make([]bool, len(known))
				seen[key], frontier = child, append(frontier, child)
			}
			// If both orders are possible, look first: the other lift can then be thought over.
			for _, way := range uncovering {
				if way.canLift(child.lifted) {
					seen[key].needless[way.lifted] = true
				}
			}
		}
	}
	return ways, nil
}
