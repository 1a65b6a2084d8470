package timeline

import (
	"puzzlescope/engine"
	"puzzlescope/engine/statemap"
)

// cover marks the head's search on a map.
func cover(s *engine.Search, f *Frame, m *statemap.Map) *statemap.Coverage {
	return m.Cover(s, f.Node.ID, func(id engine.NodeID) statemap.Status { return statusOf(s, f, id) })
}

func statusOf(s *engine.Search, f *Frame, id engine.NodeID) statemap.Status {
	switch {
	case s.IsWaiting(id):
		return statemap.Frontier
	case !s.IsExpanded(id): // left from an earlier round
		return statemap.Unseen
	case f.Goal != nil && s.Node(id).Backward:
		return statemap.DoneBackward
	}
	return statemap.Done
}

// heavy reports whether a frame holds too much to keep a row of such.
func (f *Frame) heavy() bool {
	return f.Coverage != nil && len(f.Coverage.Status) > 50_000 || len(f.Sites) > 4000
}
