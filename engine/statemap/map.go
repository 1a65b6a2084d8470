// Package statemap lays out a level's whole state space, and marks on it how far
// a search or a player has come. The screens and the SVG figures draw from it.
package statemap

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"puzzlescope/engine"
	"puzzlescope/engine/statemap/layout"
)

// MaxStates is the most states on a map, unless its options ask for another number.
const MaxStates = 1 << 20

// State numbers the states breadth first from 0, the start.
type State = int32

// Nowhere stands for a position that is not on the map.
const Nowhere State = -1

// Point is a place on a map.
type Point = layout.Point

// Map is the states that can be reached from a position, each with its place. It
// never changes, so any goroutine may use it.
type Map struct {
	layout.Graph
	Points []Point
	// Low and High are the corners of the box round the points.
	Low, High Point
	// Flow says that moves cannot be undone, so X is the layer, and lost states lie
	// below Y = 0. Otherwise the distance between two places follows that in moves.
	Flow bool
	// Stop says why this is only the part that was reached, or is empty.
	Stop     engine.Stop
	Symmetry engine.Symmetry
	Start    engine.Position
	// Layers is the number of layers. Goals lists the goals, the nearest first, and
	// Lost counts the states that cannot reach one.
	Layers, Lost int
	Goals        []State

	depths []int32
	nearer []int   // by layer: the share of the states that are before it, out of 50
	toGoal []int32 // -1 if there is no way, or none is known

	mu    sync.Mutex // a graph serves one goroutine at a time
	graph *engine.Graph
}

// Build explores a level under the symmetry and limits of some options, and lays
// it out. The walk gets only a part of the time and memory, so that what it has
// reached when a limit stops it can still be placed.
func Build(ctx context.Context, start engine.Position, o engine.Options) (*Map, error) {
	walk := ctx
	if deadline, ok := ctx.Deadline(); ok {
		var cancel context.CancelFunc
		walk, cancel = context.WithTimeout(ctx, time.Until(deadline)/8)
		defer cancel()
	}
	o = o.WithDefaults()
	o.MaxStates, o.MaxMemory = cmp.Or(o.MaxStates, MaxStates), o.MaxMemory/3
	g, err := engine.Explore(walk, start, o)
	if err != nil {
		return nil, err
	}
	m := &Map{
		Graph: layout.NewGraph(g.States, g.Edges), Stop: g.Stop, Symmetry: o.Symmetry, Start: start,
		Layers: len(g.Layers), Lost: g.DeadEnds, graph: g,
	}
	m.measure()
	m.Flow = !m.reversible()
	if m.Flow {
		m.Points = layout.Flow(m.Graph, g.Layers, m.IsLost)
	} else {
		m.Graph = m.TwoWay()
		m.Points, _ = layout.Landscape(ctx, m.Graph, m.pole())
	}
	if ctx.Err() != nil {
		return nil, ErrStopped
	}
	m.Low, m.High = layout.Bounds(m.Points)
	return m, nil
}

func (m *Map) measure() {
	m.depths, m.toGoal = make([]int32, m.Len()), make([]int32, m.Len())
	for id := range engine.NodeID(m.Len()) {
		if id > 0 {
			m.depths[id] = m.depths[m.graph.Parent(id)] + 1
		}
		if int(m.depths[id]) == len(m.nearer) {
			m.nearer = append(m.nearer, 50*int(id)/m.Len())
		}
		moves, known := m.graph.Distance(id)
		switch {
		case m.graph.Goal(id):
			m.Goals = append(m.Goals, State(id))
		case known:
			m.toGoal[id] = int32(moves)
		default:
			m.toGoal[id] = -1
		}
	}
}

// pole is the nearest goal, unless that is too near the start to tell states apart by.
func (m *Map) pole() State {
	if len(m.Goals) > 0 && 4*m.Depth(m.Goals[0]) >= m.Layers {
		return m.Goals[0]
	}
	return State(m.Len() - 1)
}

// reversible reports whether every move has a way back, as far as the walk shows.
func (m *Map) reversible() bool {
	expanded := State(m.Len())
	if m.Stop != "" { // the last state's parent may have lost some of its edges
		expanded = State(m.graph.Parent(engine.NodeID(m.Len() - 1)))
	}
	for a := range expanded {
		for _, b := range m.From(a) {
			if b < expanded && !slices.Contains(m.From(b), a) {
				return false
			}
		}
	}
	return true
}

// Depth is the number of moves from the start to a state.
func (m *Map) Depth(s State) int { return int(m.depths[s]) }

// ToGoal is the number of moves from a state to a goal, if there is a known way.
func (m *Map) ToGoal(s State) (moves int, ok bool) { return int(m.toGoal[s]), m.toGoal[s] >= 0 }

// IsGoal reports whether a state is solved.
func (m *Map) IsGoal(s State) bool { return m.toGoal[s] == 0 }

// IsLost reports whether it is proven that a state cannot be won.
func (m *Map) IsLost(s State) bool { return m.Stop == "" && m.toGoal[s] < 0 }

// Parent is a state one move nearer to the start, or [Nowhere].
func (m *Map) Parent(s State) State {
	m.mu.Lock()
	defer m.mu.Unlock()
	return State(m.graph.Parent(engine.NodeID(s)))
}

// Path returns a shortest way from the start to a state, and where it leads.
func (m *Map) Path(s State) ([]engine.Move, engine.Position) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.graph.Path(engine.NodeID(s))
}

// Trail returns the start and the state after each of some legal moves, until
// they leave the map.
func (m *Map) Trail(moves []engine.Move) []State {
	positions, _ := engine.Replay(m.Start, moves)
	m.mu.Lock()
	defer m.mu.Unlock()
	var trail []State
	for _, position := range positions {
		id, ok := m.graph.Find(position)
		if !ok {
			break
		}
		trail = append(trail, State(id))
	}
	return trail
}

// LosingMove returns the number, from 1, of the move of a trail after which it
// could no longer be won, or 0 if there is none.
func (m *Map) LosingMove(trail []State) int { return max(slices.IndexFunc(trail, m.IsLost), 0) }

// Percent says how far a state's layer is from the first to the last. It goes half
// by layers and half by states, or a long thin tail would use up most of the colours.
func (m *Map) Percent(s State) int {
	return 50*int(m.depths[s])/max(m.Layers-1, 1) + m.nearer[m.depths[s]]
}

// ErrStopped says that a limit or the context ended the layout.
var ErrStopped = errors.New("stopped before the map was laid out")
