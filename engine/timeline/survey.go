package timeline

import (
	"cmp"
	"context"
	"slices"

	"puzzlescope/engine"
)

const (
	// SurveyStates is the most states that a level may have to be surveyed.
	SurveyStates = 500_000
	examples     = 20
)

// Survey sets a heuristic against the true distance, for every state of a level.
// It is immutable.
type Survey struct {
	Heuristic engine.Heuristic
	Weight    float64
	// Stop is not empty if the level was too large. Only States is then set.
	Stop engine.Stop
	// Over counts the states whose weighted h is above their distance, and Exact
	// those where it is equal. Dead ends have no distance, and count for neither.
	States, DeadEnds, Over, Exact int
	// Counts holds the number of states with each rating.
	Counts map[Rating]int
	// StartH and StartDistance describe the start; the latter is -1 for a dead end.
	StartH, StartDistance int
	// Worst lists some of the overestimated states, the worst first.
	Worst []Overestimate
}

// Rating is an estimate beside the true cost of reaching a goal.
type Rating struct{ H, Distance int }

// Overestimate is a state that a heuristic takes to be farther from a goal than it is.
type Overestimate struct {
	H, Distance int
	Position    engine.Position
	// Moves lead to it from the start.
	Moves []engine.Move
}

// NewSurvey explores a level under the symmetry, heuristic and weight of some
// options, and within their memory.
func NewSurvey(ctx context.Context, level engine.Position, o engine.Options) (*Survey, error) {
	o = o.WithDefaults()
	if o.Algorithm.Informed() && !o.Algorithm.Traits().Weighted {
		o.Weight = 1
	}
	o.MaxStates, o.MaxDepth, o.PruneSplit = SurveyStates, 0, false
	graph, err := engine.Explore(ctx, level, o)
	if err != nil {
		return nil, err
	}
	s := &Survey{Heuristic: o.Heuristic, Weight: o.Weight, Stop: graph.Stop, States: graph.States, Counts: map[Rating]int{}}
	if s.Stop != "" {
		return s, nil
	}
	s.DeadEnds, s.StartH, s.StartDistance = graph.DeadEnds, graph.Estimate(0), -1
	if distance, ok := graph.Distance(0); ok {
		s.StartDistance = distance
	}
	type miss struct {
		id          engine.NodeID
		h, distance int
	}
	var misses []miss
	for id := range engine.NodeID(graph.States) {
		distance, ok := graph.Distance(id)
		if !ok {
			continue
		}
		h := graph.Estimate(id)
		s.Counts[Rating{h, distance}]++
		if excess := s.Excess(h, distance); excess > 0 {
			misses = append(misses, miss{id, h, distance})
		} else if excess == 0 {
			s.Exact++
		}
	}
	// Of equal mistakes, the one nearest a goal is the easiest to check by eye.
	slices.SortFunc(misses, func(a, b miss) int {
		return cmp.Or(cmp.Compare(s.Excess(b.h, b.distance), s.Excess(a.h, a.distance)), a.distance-b.distance, int(a.id-b.id))
	})
	s.Over = len(misses)
	for _, m := range misses[:min(len(misses), examples)] {
		moves, position := graph.Path(m.id)
		s.Worst = append(s.Worst, Overestimate{m.h, m.distance, position, moves})
	}
	return s, nil
}

// Excess is how far the weighted estimate is above a distance.
func (s *Survey) Excess(h, distance int) float64 {
	return float64(s.Weight*float64(h)) - float64(distance)
}
