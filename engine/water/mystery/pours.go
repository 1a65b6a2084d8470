package mystery

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
)

// speller turns lifts into moves. Unlike a silhouette, it empties a tube only when a
// lift needs one, which spares the player pours.
type speller struct {
	now        *water.Position
	capacities []int
	moves      []engine.Move
}

// spell returns the moves that make some lifts. It can fail only with unequal tubes.
func spell(from *water.Position, lifts []int) ([]engine.Move, bool) {
	s := speller{now: from, capacities: from.Capacities()}
	for _, tube := range lifts {
		for s.lack(tube, true) > 0 {
			if !s.freeTube(tube) {
				return nil, false
			}
		}
		s.clear(tube)
	}
	return s.moves, true
}

// topRun returns a tube's top colour and how many units of it lie together there.
func topRun(tube []water.Colour) (top water.Colour, n int) {
	if len(tube) == 0 {
		return 0, 0
	}
	return tube[len(tube)-1], water.TopRun(tube)
}

// lack is how many units of a tube's top run the other tubes have no room for.
func (s *speller) lack(from int, useEmpty bool) int {
	top, lack := topRun(s.now.Tube(from))
	for to, capacity := range s.capacities {
		tube := s.now.Tube(to)
		if to != from && (len(tube) == 0 && useEmpty || len(tube) > 0 && tube[len(tube)-1] == top) {
			lack -= capacity - len(tube)
		}
	}
	return lack
}

// freeTube empties a pure tube of another colour than that on top of a tube.
func (s *speller) freeTube(sake int) bool {
	wanted, _ := topRun(s.now.Tube(sake))
	best, fewest := -1, water.MaxCapacity+1
	for i := range s.capacities {
		tube := s.now.Tube(i)
		top, n := topRun(tube)
		if n > 0 && n == len(tube) && n < fewest && top != wanted && s.lack(i, false) <= 0 {
			best, fewest = i, n
		}
	}
	if best >= 0 {
		s.clear(best)
	}
	return best >= 0
}

// clear pours away a tube's top run, for which there must be room.
func (s *speller) clear(from int) {
	n := water.TopRun(s.now.Tube(from))
	for n > 0 {
		pour := water.Pour{From: from, To: s.target(from, n)}
		moved, _ := s.now.Amount(pour)
		next, _ := s.now.Apply(pour.Move())
		s.now, s.moves, n = next.(*water.Position), append(s.moves, pour.Move()), n-moved
	}
}

// target picks where to pour n units: into an empty tube only if one is needed, and
// otherwise where all of them fit, into a pure tube if possible.
func (s *speller) target(from, n int) int {
	lack := s.lack(from, false)
	best, bestRoom, bestRank := -1, 0, 0
	for to, capacity := range s.capacities {
		_, err := s.now.Amount(water.Pour{From: from, To: to})
		tube := s.now.Tube(to)
		if err != nil || (len(tube) == 0) != (lack > 0) {
			continue
		}
		run := water.TopRun(tube)
		room, rank, need := capacity-len(tube), 0, n
		switch {
		case lack > 0:
			need = lack
		case room >= n && run == len(tube):
			rank = 1
		}
		if best < 0 || rank > bestRank || rank == bestRank && fitsBetter(room, bestRoom, need) {
			best, bestRoom, bestRank = to, room, rank
		}
	}
	return best
}

// searchPositions finds the nearest unseen unit by breadth-first search with the rule
// book. It settles what silhouettes cannot when tubes are unequal.
func searchPositions(ctx context.Context, now *water.Position) (Advice, error) {
	type state struct {
		position *water.Position
		moves    []engine.Move
	}
	const most = 1 << 16
	seen := map[string]bool{sortedKey(now): true}
	for queue := []state{{position: now}}; len(queue) > 0; queue = queue[1:] {
		if ctx.Err() != nil || len(seen) > most {
			return Advice{}, cmp.Or(ctx.Err(), ErrGaveUp)
		}
		for _, move := range queue[0].position.Moves() {
			next, _ := queue[0].position.Apply(move)
			child := state{next.(*water.Position), append(slices.Clip(queue[0].moves), move)}
			if UnseenTop(child.position) >= 0 {
				return Advice{Kind: Pour, Moves: child.moves}, nil
			}
			key := sortedKey(child.position)
			if !seen[key] {
				seen[key], queue = true, append(queue, child)
			}
		}
	}
	return Advice{Kind: Unsolvable}, nil
}

// sortedKey is the same for positions that differ only in the order of their tubes.
func sortedKey(p *water.Position) string {
	tubes := strings.Split(p.String(), "/")
	for i, capacity := range p.Capacities() {
		tubes[i] += fmt.Sprint(" ", capacity)
	}
	slices.Sort(tubes)
	return strings.Join(tubes, "/")
}
