package water

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/internal/packed"
)

func (s *space) bound(key packed.Key) int { return s.estimate(key, engine.Bound) }

func (s *space) Estimate(key packed.Key) int { return s.estimate(key, s.heuristic) }

// Shares splits the estimate that the options name among the colours.
func (p *Position) Shares(o engine.Options) []engine.Share {
	s := newSpace(p, o.WithDefaults())
	s.Estimate(s.Key(nil, p))
	shares := make([]engine.Share, len(p.names))
	for colour, name := range p.names {
		shares[colour] = engine.Share{Name: name, H: s.shares[colour]}
	}
	return shares
}

// estimate leaves each colour's part in s.shares, and returns their sum.
func (s *space) estimate(key packed.Key, heuristic engine.Heuristic) int {
	s.unpack(s.other, key)
	clear(s.shares)
	switch {
	case heuristic == engine.Zero:
	case heuristic != engine.Bound:
		s.misplaced(heuristic == engine.MisplacedMixed)
	case s.position.rule == RuleBall:
		s.looseUnits()
	default:
		s.surplusRuns()
	}
	total := 0
	for _, h := range s.shares {
		total += h
	}
	return total
}

// surplusRuns is the bound for pours: the colour boundaries, plus the tubes that
// have a colour at the bottom beyond the number that it needs, or are too short
// for it. Every such run must go, and a pour removes one at most.
func (s *space) surplusRuns() {
	var bottoms [MaxColours]uint8
	for _, id := range s.other {
		for k := &s.kinds[id]; k.height > 0; k = &s.kinds[k.under] {
			if k.under == 0 && !k.short {
				bottoms[k.top]++
				if int(bottoms[k.top]) <= s.need[k.top] {
					break
				}
			}
			s.shares[k.top]++
		}
	}
}

// looseUnits is the bound for balls. Only the bottom run of one of a colour's final
// tubes can stay where it is, so at best its longest bottom runs do. And if a
// colour has one final tube, its other units there must leave and come back.
func (s *space) looseUnits() {
	copy(s.shares, s.units)
	var saved [MaxColours]int8
	for _, id := range s.other {
		if k := &s.kinds[id]; k.height > 0 && !k.short {
			saved[k.bottom] = max(saved[k.bottom], int8(k.base-k.strays))
		}
	}
	for colour, need := range s.need {
		if need == 1 {
			s.shares[colour] -= int(saved[colour])
			continue
		}
		for base := s.capacity; base > 0; base-- {
			for _, id := range s.other {
				if k := &s.kinds[id]; k.base == base && int(k.bottom) == colour && need > 0 {
					s.shares[colour] -= int(base)
					need--
				}
			}
		}
	}
}

// misplaced is the tutorial heuristic: units outside their colour's target tube.
// Each colour in turn takes as its target the free tube that holds most of it,
// or as many as it needs.
func (s *space) misplaced(mixed bool) {
	copy(s.shares, s.units)
	var taken [MaxTubes]bool
	var inside [MaxTubes]int
	for colour, need := range s.need {
		for i, id := range s.other {
			for inside[i] = 0; id != 0 && !taken[i]; id = s.kinds[id].under {
				if int(s.kinds[id].top) == colour {
					inside[i] += int(s.kinds[id].run)
				}
			}
		}
		for range need {
			if most := slices.Max(inside[:len(s.other)]); most > 0 {
				target := slices.Index(inside[:], most)
				s.shares[colour] -= most
				taken[target], inside[target] = true, 0
			}
		}
	}
	for _, id := range s.other {
		if k := &s.kinds[id]; mixed && k.breaks > 0 {
			s.shares[k.top] += 2
		}
	}
}
