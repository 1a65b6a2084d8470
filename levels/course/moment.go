package course

import (
	"context"
	"fmt"
	"time"

	"puzzlescope/engine"
	"puzzlescope/engine/timeline"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/lookup"
)

// searcher runs the searches that a lesson's captions quote, each only once.
type searcher struct {
	ctx context.Context
	// limits holds the memory and cores that any one search may have.
	limits engine.Options
	frames map[frameKey]*timeline.Frame
	// Only the last graph is kept, since it may fill the memory.
	graph    *engine.Graph
	graphKey string
}

type frameKey struct {
	search string
	place  timeline.Place
	detail timeline.Detail
}

// moment is a place in the very search that the lab or a race will show.
type moment struct {
	*searcher
	level   levels.Level
	options engine.Options
	place   timeline.Place
}

// search tells one search from another.
func (m moment) search() string { return fmt.Sprint(levels.ID(m.level), m.options.WithDefaults()) }

func errCutShort() error { return i18n.Errorf("its search ran out of time or memory") }

func (m moment) frame() (*timeline.Frame, error) { return m.frameWith(timeline.Detail{}) }

func (m moment) frameWith(detail timeline.Detail) (*timeline.Frame, error) {
	key := frameKey{m.search(), m.place, detail}
	if m.frames[key] == nil {
		line, err := timeline.New(lookup.Searched(m.level), m.options)
		if err != nil {
			return nil, err
		}
		f, _ := line.Seek(m.ctx, timeline.At(m.place), detail, time.Hour, m.limits.MaxMemory)
		if f == nil || f.Final() && !f.Done() {
			return nil, errCutShort()
		}
		m.frames[key] = f
	}
	return m.frames[key], nil
}

// solution is the one which this search ends with.
func (m moment) solution() (engine.Result, error) {
	m.place = timeline.Place{Stride: timeline.ToEnd}
	f, err := m.frame()
	if err != nil {
		return engine.Result{}, err
	}
	if f.Result.Status != engine.Solved {
		return engine.Result{}, i18n.Errorf("this search finds no solution")
	}
	return f.Result, nil
}

func (m moment) par() (int, error) {
	result, err := engine.Solve(m.ctx, m.level.Position(), m.limits)
	switch {
	case err != nil:
		return 0, err
	case result.Status == engine.Unsolvable:
		return 0, i18n.Errorf("this level has no solution, so it has no par")
	case !result.Optimal:
		return 0, errCutShort()
	}
	return result.Cost, nil
}

// walk is how to explore the level under this search's symmetry and heuristic.
func (m moment) walk() engine.Options {
	o := m.limits
	o.Symmetry, o.Heuristic = m.options.Symmetry, m.options.Heuristic
	return o
}

// graph is the level's whole state space.
func (m moment) graph() (*engine.Graph, error) {
	if m.graphKey != m.search() {
		g, err := engine.Explore(m.ctx, lookup.Searched(m.level), m.walk())
		if err != nil {
			return nil, err
		}
		if g.Stop != "" {
			return nil, errCutShort()
		}
		m.searcher.graph, m.graphKey = g, m.search()
	}
	return m.searcher.graph, nil
}
