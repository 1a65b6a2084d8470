package timeline

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/statemap"
)

// Site is what a search has made of one cell of a maze, or one place of a graph. Where it has
// come several times, with other goals left or with no seen-set, the newest node counts.
type Site struct {
	Status statemap.Status
	// From is the site that the search came from, or -1.
	From        int32
	Depth, G, H int32
	F           float64
}

// fewSites is the most that a level may have for its waiting nodes to come with their positions.
const fewSites = 256

func (t *Timeline) addSites(f *Frame, due func() bool) bool {
	s := t.head.search
	f.Sites = make([]Site, engine.Sites(f.Level))
	for id := engine.NodeID(s.Len() - 1); id >= 0; id-- {
		site := &f.Sites[s.Site(id)]
		if site.Status != statemap.Unseen {
			continue
		}
		n := s.Node(id)
		*site = Site{statusOf(s, f, id), -1, int32(n.Depth), int32(n.G), int32(n.H), n.F}
		if n.Parent != engine.NoNode {
			site.From = int32(s.Site(n.Parent))
		}
	}
	f.Way = wayOf(s, f)
	return len(f.Sites) > fewSites || t.addQueue(f, due)
}

// wayOf lists the sites from the start to a frame's node. A student's answer is shown as
// it was given, since it need not follow the search tree.
func wayOf(s *engine.Search, f *Frame) (way []int) {
	if f.Result.Status == engine.Solved && f.Options.Algorithm.Traits().Frontier == engine.Recorded {
		path, _ := engine.Replay(f.Level, f.Result.Moves) // they win
		for _, p := range path {
			way = append(way, p.(interface{ Site() int }).Site())
		}
		return way
	}
	for id := f.Node.ID; id != engine.NoNode; id = s.Node(id).Parent {
		way = append(way, s.Site(id))
	}
	slices.Reverse(way)
	return way
}
