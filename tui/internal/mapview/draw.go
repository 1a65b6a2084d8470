package mapview

import (
	"puzzlescope/engine/statemap"
	"puzzlescope/tui/theme"
)

// cellsPerNode is the room that a node needs, on average, for its edges to be seen.
const cellsPerNode = 9

// fewInSight lists the states in sight, if they are few enough to draw as nodes.
func (v View) fewInSight(l lens) ([]statemap.State, bool) {
	most := int(l.size.x*l.size.y) / (dotsAcross * dotsDown * cellsPerNode)
	if v.Zoom > 0 && v.Zoom >= v.closest()-1 { // the last zoom before the boards
		most *= 3
	}
	var states []statemap.State
	for s := range statemap.State(v.Map.Len()) {
		if !l.sees(l.spot(s)) {
			continue
		}
		if len(states) == most {
			return nil, false
		}
		states = append(states, s)
	}
	return states, true
}

func (v View) drawLandscape(r *raster, l lens) {
	m := v.Map
	// Edges join up the land once a move is longer than a dot or two. In a flow they
	// would cross everything, so there a sparse state is drawn fat.
	joined := !m.Flow && max(l.scale.X, l.scale.Y) > 2.5 && m.Len()>>(2*v.Zoom) < 50_000
	fat := m.Flow && m.Len()>>(2*v.Zoom) < 4*r.W*r.H
	for s := range statemap.State(m.Len()) {
		at := l.spot(s)
		if !l.sees(at) {
			continue
		}
		own := v.inkOf(s)
		r.plotState(at, own)
		switch {
		case fat:
			r.plotState(spot{at.x + 1, at.y}, own)
			r.plotState(spot{at.x, at.y + 1}, own)
			r.plotState(spot{at.x + 1, at.y + 1}, own)
		case joined:
			for _, next := range m.From(s) {
				if to := l.spot(next); next > s || !l.sees(to) {
					r.line(at, to, v.edgeInk(s, next), blended)
				}
			}
		}
	}
	r.lightFrontier()
	v.drawPath(r, func(s statemap.State) (spot, bool) { return l.spot(s), true })
}

// edgeInk is the lesser of its ends' inks, but never the frontier's.
func (v *View) edgeInk(a, b statemap.State) ink {
	if lesser := min(v.inkOf(a), v.inkOf(b)); lesser != frontierInk {
		return lesser
	}
	return unseenInk
}

// placer says where a state is drawn, if it is.
type placer func(statemap.State) (spot, bool)

func (v View) drawNodes(r *raster, l lens, states []statemap.State) {
	place := func(s statemap.State) (spot, bool) { return middleOf(l.cell(s)), true }
	v.drawEdges(r, states, place)
	for _, s := range states {
		glyph, ink := v.node(r.t, s)
		r.mark(l.spot(s), glyph, ink)
	}
}

// drawEdges draws the tree's edges solid, and those to seen states dotted.
func (v View) drawEdges(r *raster, states []statemap.State, place placer) {
	untried := edgeInk
	if len(states) <= mostBoards { // too few to crowd anything
		untried = unseenInk
	}
	for _, s := range states {
		from, _ := place(s)
		for _, next := range v.Map.From(s) {
			to, shown := place(next)
			switch edge := v.Coverage.Edge(s, next); {
			case !shown:
			case edge == statemap.InTree:
				r.line(from, to, doneInk+v.shade(max(s, next)), solid)
			case edge == statemap.ToSeen:
				r.line(from, to, seenEdgeInk, dotted)
			case r.t.Depth == theme.NoColour && v.searching():
				// Without colour it could not be told from the others.
			default:
				r.line(from, to, untried, solid)
			}
		}
	}
	v.drawPath(r, place)
}

func (v View) drawPath(r *raster, place placer) {
	path, losing := v.path(), 0
	if !v.searching() {
		losing = v.Map.LosingMove(path)
	} else if v.NoPath && !v.Coverage.Solved {
		return
	}
	for i := 1; i < len(path); i++ {
		from, fromShown := place(path[i-1])
		to, toShown := place(path[i])
		ink := v.pathInk()
		if i == losing {
			ink = losingInk
		}
		if fromShown && toShown {
			r.line(from, to, ink, solid)
		}
	}
}

// node is a state's sign, which says without colour what its ink says.
func (v View) node(t *theme.Theme, s statemap.State) (rune, ink) {
	ink, signs := v.inkOf(s), "○o"
	switch {
	case v.Map.IsGoal(s):
		ink, signs = goalInk, "★G"
	case ink == frontierInk:
		signs = "■#"
	case ink >= doneInk:
		signs = "●O"
	case ink == lostInk:
		ink, signs = losingInk, "✗x"
	default:
		ink = unseenNodeInk
	}
	if t.ASCII {
		return []rune(signs)[1], ink
	}
	return []rune(signs)[0], ink
}
