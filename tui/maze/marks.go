package maze

import (
	"slices"
	"strconv"

	"puzzlescope/engine"
	"puzzlescope/engine/maze"
	"puzzlescope/engine/statemap"
	"puzzlescope/engine/timeline"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
)

// role is what a site is in a picture. Where sites share a spot, the greatest shows.
type role uint8

const (
	unseen role = iota
	done
	doneBackward
	waiting
	onWay
	offered // the marked move leads here
	start
	goal
	walker // or the node that is being expanded
)

// marks is all that lies on a level: a walker and the way so far, or a search.
type marks struct {
	level *maze.Position
	roles []role
	way   []int
	// visited lists the goals that the walker has left behind.
	visited []int

	// The rest is nil or zero without a search.
	sites  []timeline.Site
	traits engine.Traits
	score  route.Score
}

func marksOf(pic board.Picture) marks {
	p := pic.Position.(*maze.Position)
	m := marks{level: p, roles: make([]role, p.Sites())}
	for _, seen := range pic.Seen {
		m.way = append(m.way, seen.(*maze.Position).Site())
	}
	m.set(onWay, m.way...)
	m.set(goal, p.Goals()...)
	if next, err := p.Apply(pic.Move); err == nil && !pic.Made {
		m.set(offered, next.(*maze.Position).Site())
	}
	if len(m.way) > 0 {
		m.set(start, m.way[0])
		m.visited = slices.DeleteFunc(pic.Seen[0].(*maze.Position).Goals(), func(site int) bool { return m.roles[site] != onWay })
	}
	if len(m.way) > 0 && m.way[0] != p.Site() || pic.Made && pic.Move != "" {
		m.set(walker, p.Site())
	} else {
		m.set(start, p.Site())
	}
	return m
}

func marksOfSearch(s board.Painting) marks {
	f, p := s.Frame, s.Frame.Level.(*maze.Position)
	m := marks{level: p, roles: make([]role, p.Sites()), sites: f.Sites, traits: f.Options.Algorithm.Traits(), score: s.Score}
	byStatus := [...]role{statemap.Done: done, statemap.DoneBackward: doneBackward, statemap.Frontier: waiting}
	for i, site := range f.Sites {
		m.roles[i] = byStatus[site.Status]
	}
	solved := f.Result.Status == engine.Solved
	if solved || !s.NoPath && f.N > 0 && !f.Done() {
		m.way = f.Way
	}
	m.set(onWay, m.way...)
	if p.Game() == maze.GameMaze { // a graph's are named, and have the search's colours
		m.set(start, p.Site())
		m.set(goal, p.Goals()...)
	}
	if !solved && len(m.way) > 0 {
		m.set(walker, m.way[len(m.way)-1])
	}
	return m
}

func (m marks) set(r role, sites ...int) {
	for _, site := range sites {
		m.roles[site] = r
	}
}

func (m marks) reached(site int) bool {
	return m.sites != nil && m.sites[site].Status != statemap.Unseen
}

func (m marks) has(r role) bool { return slices.Contains(m.roles, r) }

// spent is how far the algorithm takes a site to be from the start, which its colour goes by.
func (m marks) spent(site int) int {
	if m.traits.ByCost {
		return int(m.sites[site].G)
	}
	return int(m.sites[site].Depth)
}

// number is the score of a site that the search has reached, or is empty.
func (m marks) number(site int) string {
	if !m.reached(site) {
		return ""
	}
	switch s := m.sites[site]; m.score {
	case route.NoScore:
		return ""
	case route.ScoreG:
		return strconv.Itoa(int(s.G))
	case route.ScoreH:
		return strconv.Itoa(int(s.H))
	default:
		return explain.Value(s.F)
	}
}
