package engine

import (
	"iter"
	"maps"
	"math"
	"math/bits"
	"reflect"
	"slices"

	"puzzlescope/engine/internal/packed"
)

// What a [Position] may add to its moves, its goal test and its String.
type (
	// costed gives the cost of a legal move, from 0 to [MaxCost]. It is not asked
	// unless HasCosts, which must be the same for the whole of a level.
	costed interface {
		HasCosts() bool
		Cost(Move) int
	}
	// symmetric writes alike exactly those positions that a symmetry merges.
	symmetric interface{ Canonical(Symmetry) string }
	// informed gives the parts of the estimate that Options.Heuristic names. Without
	// it every estimate is 0.
	informed interface{ Shares(Options) []Share }
	// choosing lists its own heuristics. It takes the other [Heuristics] too.
	choosing interface{ Heuristics() []Heuristic }
	// vouching overrules [Heuristic.Admissible] for the whole of a level.
	vouching interface{ Admissible(Heuristic) bool }
	// reversible reports whether every move can be taken back by another.
	reversible interface{ Reversible() bool }
	// targeted returns the goal, if under a symmetry the level has only one.
	targeted interface {
		Target(Symmetry) (Position, bool)
	}
	// sited stands at one of its level's places or cells, which are numbered from 0.
	sited interface {
		Site() int
		Sites() int
	}
	// concealing reports whether a part of the position is unknown, so that it
	// cannot be searched.
	concealing interface{ Hidden() bool }
	// fastSolver is a faster way to a shortest solution than the named algorithms. It
	// reports false if it does not suit the level. It may have found a solution, and
	// raised the run's lower bound, before that became clear.
	fastSolver interface {
		SolveFast(*packed.Run) (packed.Answer, bool)
	}
)

// Reversible reports whether every move of a level can be taken back by another.
func Reversible(p Position) bool {
	r, ok := p.(reversible)
	return ok && r.Reversible()
}

// target returns nil unless the level has one goal.
func target(p Position, o Options) Position {
	if p, ok := p.(targeted); ok {
		if goal, only := p.Target(o.Symmetry); only {
			return goal
		}
	}
	return nil
}

func shares(p Position, o Options) []Share {
	if o.Heuristic.needsStudent() {
		return []Share{{"h", max(o.Student.Heuristics[o.Heuristic](p), 0)}}
	}
	if p, ok := p.(informed); ok && o.Heuristic != Zero {
		return p.Shares(o)
	}
	return nil
}

func estimate(p Position, o Options) (h int) {
	for _, share := range shares(p, o) {
		h += share.H
	}
	return h
}

// Successor is a legal move, with its cost and the position that it leads to.
type Successor struct {
	Move     Move
	Cost     int
	Position Position
}

// Successors yields a position's successors in the order of its moves.
func Successors(p Position) iter.Seq[Successor] {
	if p, ok := p.(interface{ successors(func(Successor) bool) }); ok {
		return p.successors
	}
	return func(yield func(Successor) bool) {
		hasCosts := HasCosts(p)
		for _, move := range p.Moves() {
			next := Successor{Move: move, Cost: 1}
			next.Position, _ = p.Apply(move) // it is legal
			if hasCosts {
				next.Cost = p.(costed).Cost(move)
			}
			if !yield(next) {
				return
			}
		}
	}
}

// spaceOf returns a level's packed form, or its rule book if it has none.
func spaceOf(p Position, o Options) packed.Space {
	switch {
	case o.NeedsStudent() && o.Symmetry == NoSymmetry:
		return newRuleBook(p, o, Position.String)
	case o.NeedsStudent():
		return newRuleBook(p, o, o.Student.Identify)
	}
	if space := p.Pack(o); space != nil {
		return space
	}
	if _, ok := p.(symmetric); ok && o.Symmetry != NoSymmetry {
		return newRuleBook(p, o, func(p Position) string { return p.(symmetric).Canonical(o.Symmetry) })
	}
	return newRuleBook(p, o, Position.String)
}

// ruleBook makes a space of any puzzle. It keeps each position that it generates,
// and a key is that position's number.
type ruleBook[K comparable] struct {
	options   Options
	identify  func(Position) K
	numbers   map[K]uint32
	positions packed.Rows[Position]
	parent    Position // as given to Moves
	children  []Successor
	// bytes is the memory of the positions so far, and each that of the last one measured.
	bytes, each int64
}

// growing is a space that holds states of its own.
type growing interface {
	number(Position) uint64
	memory() int64
	clone() packed.Space
}

func newRuleBook[K comparable](start Position, o Options, identify func(Position) K) *ruleBook[K] {
	b := &ruleBook[K]{options: o, identify: identify, numbers: map[K]uint32{}, positions: packed.NewRows[Position](1), parent: start}
	b.number(start)
	return b
}

func (b *ruleBook[K]) number(p Position) uint64 {
	id := b.identify(p)
	n, known := b.numbers[id]
	if !known {
		n = b.positions.Append(p)
		b.numbers[id] = n
		// Measuring is slow, and a level's positions are much alike, so only powers of two are.
		if bits.OnesCount32(n) <= 1 {
			// A map has up to 2.3 slots an entry, just after it has grown.
			b.each = packed.Footprint(b.parent, p, id) + (int64(reflect.TypeFor[K]().Size())+8)*7/3
		}
		b.bytes += b.each
	}
	return uint64(n)
}

func (b *ruleBook[K]) position(key packed.Key) Position { return *b.positions.At(uint32(key[0])) }

func (b *ruleBook[K]) Width() int { return 1 }

// Key numbers nothing new, so that looking into a search does not change it.
func (b *ruleBook[K]) Key(dst []uint64, p packed.Position) []uint64 {
	if n, known := b.numbers[b.identify(p.(Position))]; known {
		return append(dst, uint64(n))
	}
	return append(dst, math.MaxUint64)
}

func (b *ruleBook[K]) Moves(key packed.Key) {
	b.parent, b.children = b.position(key), b.children[:0]
	b.children = slices.AppendSeq(b.children, Successors(b.parent))
}

func (b *ruleBook[K]) Costs(dst []int32) []int32 {
	for _, child := range b.children {
		dst = append(dst, int32(child.Cost))
	}
	return dst
}

func (b *ruleBook[K]) Encode(dst []uint64) []uint64 {
	for _, child := range b.children {
		dst = append(dst, b.number(child.Position))
	}
	return dst
}

func (b *ruleBook[K]) Goal(key packed.Key) bool { return b.position(key).Solved() }

func (b *ruleBook[K]) Estimate(key packed.Key) int { return estimate(b.position(key), b.options) }

// memory counts the positions twice, since making them leaves garbage, which the
// collector lets grow as large as what is kept.
func (b *ruleBook[K]) memory() int64 { return 2*b.bytes + b.positions.Memory() }

func (b *ruleBook[K]) clone() packed.Space {
	clone := *b
	clone.numbers, clone.positions, clone.children = maps.Clone(b.numbers), b.positions.Clone(), nil
	return &clone
}

// rootKey returns the key of a position that a search starts from.
func rootKey(space packed.Space, p Position) packed.Key {
	if g, ok := space.(growing); ok {
		g.number(p)
	}
	return space.Key(nil, p)
}

func spaceMemory(space packed.Space) int64 {
	if g, ok := space.(growing); ok {
		return g.memory()
	}
	return 0
}

// cloneSpace returns a space with the same keys, for another goroutine.
func cloneSpace(space packed.Space, start Position, o Options) packed.Space {
	if g, ok := space.(growing); ok {
		return g.clone()
	}
	return start.Pack(o)
}
