package maze

import (
	"fmt"
	"slices"

	"puzzlescope/engine"
)

// The limits of a graph.
const (
	MaxPlaces   = 200
	MaxRoadCost = 1_000_000
)

// Graph is a road map. Places are numbered by their order.
type Graph struct {
	Places []Place
	Roads  []Road
	Start  int
	// Goals are where the walk may end: any one will do.
	Goals []int
}

// Place has a name of its own, which is also the move that leads to it, and an estimate H
// of the cost from there, which is checked and not trusted.
type Place struct {
	Name string
	H    int
}

// Road joins two places. No two may lead from the same place to the same place.
type Road struct {
	From, To, Cost int
	OneWay         bool
}

// Overestimate is a place whose H is more than the cheapest way from it to a goal.
type Overestimate struct {
	Place
	Distance int
}

// NewGraph returns the start of a graph.
func NewGraph(g Graph) (*Position, error) {
	g.Places, g.Roads, g.Goals = slices.Clone(g.Places), slices.Clone(g.Roads), slices.Compact(slices.Sorted(slices.Values(g.Goals)))
	if err := g.check(); err != nil {
		return nil, err
	}
	exits := make([][]exit, len(g.Places))
	for _, r := range g.Roads {
		exits[r.From] = append(exits[r.From], exit{int32(r.To), int32(r.Cost)})
		if !r.OneWay {
			exits[r.To] = append(exits[r.To], exit{int32(r.From), int32(r.Cost)})
		}
	}
	w := &world{graph: &g, goals: g.Goals, goal: make([]uint32, len(g.Places)), first: []int32{0}}
	for _, own := range exits {
		w.exits = append(w.exits, own...)
		w.first = append(w.first, int32(len(w.exits)))
	}
	for _, goal := range g.Goals {
		w.goal[goal] = 1
	}
	for place, distance := range w.toGoal() {
		if g.Places[place].H > distance {
			w.over = append(w.over, Overestimate{g.Places[place], distance})
		}
	}
	return w.start(g.Start), nil
}

func (g *Graph) check() error {
	missing := func(place int) bool { return place < 0 || place >= len(g.Places) }
	if len(g.Places) > MaxPlaces || missing(g.Start) || len(g.Goals) == 0 || slices.ContainsFunc(g.Goals, missing) {
		return fmt.Errorf("a graph has a start and a goal among at most %d places: %w", MaxPlaces, ErrLevel)
	}
	named := map[string]bool{"": true, string(engine.Restart): true}
	for _, p := range g.Places {
		if named[p.Name] || p.H < 0 || p.H > engine.MaxEstimate {
			return fmt.Errorf("place %q needs a name of its own, and an h from 0 to %d: %w", p.Name, engine.MaxEstimate, ErrLevel)
		}
		named[p.Name] = true
	}
	joined := map[[2]int]bool{}
	for i, r := range g.Roads {
		there, back := [2]int{r.From, r.To}, [2]int{r.To, r.From}
		if missing(r.From) || missing(r.To) || r.From == r.To || joined[there] || joined[back] && !r.OneWay || r.Cost < 0 || r.Cost > MaxRoadCost {
			return fmt.Errorf("road %d must be the only one between two places, and cost 0 to %d: %w", i+1, MaxRoadCost, ErrLevel)
		}
		joined[there], joined[back] = true, joined[back] || !r.OneWay
	}
	return nil
}

// toGoal finds the cost from each place to a goal, as Bellman and Ford do: a graph is small.
func (w *world) toGoal() []int {
	distances := slices.Repeat([]int{engine.MaxCost}, len(w.goal))
	for _, goal := range w.goals {
		distances[goal] = 0
	}
	for changed := true; changed; {
		changed = false
		for place := range distances {
			for _, e := range w.from(int32(place)) {
				if through := int(e.cost) + distances[e.to]; through < distances[place] {
					distances[place], changed = through, true
				}
			}
		}
	}
	return distances
}

// Graph returns a graph as it stands, with the walker's place as its start. Its lists are
// shared, and must not be changed. A maze has the zero Graph.
func (p *Position) Graph() Graph {
	if p.graph == nil {
		return Graph{}
	}
	g := *p.graph
	g.Start = p.Site()
	return g
}

// Overestimates lists the places of a graph whose H is too high.
func (p *Position) Overestimates() []Overestimate { return slices.Clone(p.over) }
