package mystery

import (
	"cmp"
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// entrant is a way to uncover a unit, with its record in playouts.
type entrant struct {
	*node
	games, wins int
	// restarts is how many its playouts foretell in all: none for a win, and for a loss
	// one, and more the more is still unseen.
	restarts int64
}

// The limits of a race. They count work and not time, so that advice is the same on
// every machine.
const (
	maxWork      = 9_000_000 // tubes looked at
	dealsPerUnit = 140       // for each unseen unit
	sureWins     = 150       // so many without a loss end the race
)

// race picks the best way by successive halving: all play the same random deals, and
// after each round the worse half drops out. A safe way has no rivals.
func (s *stock) race(ctx context.Context, ways []*node, known []units) (*entrant, error) {
	if i := slices.IndexFunc(ways, (*node).safe); i >= 0 {
		ways = ways[i : i+1]
	}
	field := make([]*entrant, len(ways))
	for i, way := range ways {
		field[i] = &entrant{node: way}
	}
	rounds := max(1, bits.Len(uint(len(field)-1)))
	deals := max(1, dealsPerUnit*len(s.cells)/rounds)
	if len(field) == 1 { // it plays only to tell its chance
		deals = min(deals, 2*sureWins)
	}
	pool, random := s.pool(), rand.New(rand.NewPCG(1, uint64(len(s.cells))))
	p := &playout{deal: slices.Clone(known)}
	for round := range rounds {
		for deal := 0; deal < deals && p.work < maxWork/rounds*(round+1); deal++ {
			s.deal(pool, random)
			for i, c := range s.cells {
				p.deal[c.tube][c.height] = pool[i]
			}
			for _, e := range field {
				if ctx.Err() != nil { // on a large level, one deal for the whole field takes seconds
					return nil, ctx.Err()
				}
				p.begin(known, s.cells, len(e.colours))
				e.record(p.play(e.silhouette, p.mostPromising), p.hidden)
			}
		}
		slices.SortStableFunc(field, func(a, b *entrant) int { return cmp.Compare(a.restarts, b.restarts) })
		field = field[:(len(field)+1)/2]
		if field[0].wins >= sureWins && field[0].wins == field[0].games {
			break
		}
	}
	return field[0], nil
}

// record counts a playout.
func (e *entrant) record(won bool, hidden int) {
	e.games++
	if won {
		e.wins++
	} else {
		e.restarts += restartsAfterLoss(hidden)
	}
}

// oneRestart is the unit in which restarts are foretold.
const oneRestart = 900

// restartsAfterLoss foretells the restarts of a level, from a lost attempt on. Those
// after the first grow about as the square of the units still unseen.
func restartsAfterLoss(hidden int) int64 { return oneRestart + int64(hidden*hidden) }
