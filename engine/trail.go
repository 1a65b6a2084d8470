package engine

import (
	"slices"

	"puzzlescope/engine/internal/packed"
)

// waypoint is a state as it looks at the end of one way to it.
type waypoint struct {
	key      packed.Key
	board    packed.Board
	position Position
	move     Move // that led here
}

// toward returns the waypoint one move on that has a key.
func (w *waypoint) toward(key packed.Key, space packed.Space, m *packed.Matcher) waypoint {
	m.Match(space, w.board, key)
	move := Move(space.Notation(w.board, m.Board(0)))
	position, _ := w.position.Apply(move) // it came from the packed space, so it is legal
	return waypoint{slices.Clone(key), slices.Clone(m.Board(0)), position, move}
}

// trail turns a path of keys into real moves. It keeps the last path, since the
// next usually shares most of it, and a depth-first path is thousands of moves long.
type trail struct {
	waypoints []waypoint
	matcher   packed.Matcher
}

// follow goes from the start through the given keys, and returns the last waypoint.
func (t *trail) follow(start Position, space packed.Space, keys []packed.Key) *waypoint {
	if t.waypoints == nil {
		t.waypoints = []waypoint{{board: space.Start(), position: start}}
	}
	for i, key := range keys {
		if i+1 == len(t.waypoints) || !slices.Equal(t.waypoints[i+1].key, key) {
			t.waypoints = append(t.waypoints[:i+1], t.waypoints[i].toward(key, space, &t.matcher))
		}
	}
	return &t.waypoints[len(keys)]
}

// path is follow for callers that want the moves as well.
func (t *trail) path(start Position, space packed.Space, keys []packed.Key) ([]Move, Position) {
	end, moves := t.follow(start, space, keys), make([]Move, len(keys))
	for i := range moves {
		moves[i] = t.waypoints[i+1].move
	}
	return moves, end.position
}
