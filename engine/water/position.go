// Package water is Water Sort: tubes are stacks of coloured units, and a tube's
// top colour may go into another tube that has room and is empty or shows the
// same colour.
//
// position.go and move.go are the rule book. The other files are the packed
// form that searches use, and this game's part of auto: outlines for pours and
// racks for balls. The tests hold them against the rule book.
package water

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine"
)

// Game is this puzzle's name.
const Game engine.Game = "water"

// The rules.
const (
	RulePour engine.Rule = "pour" // the whole top run goes, as far as it fits
	RuleBall engine.Rule = "ball" // one unit goes
)

// The largest level.
const (
	MaxTubes    = 128
	MaxColours  = 120
	MaxCapacity = 16
)

// Why [New] refuses a level.
var (
	ErrTubes      = errors.New("a level has from 1 to 128 tubes")
	ErrColours    = errors.New("a level has at most 120 colours")
	ErrCapacity   = errors.New("a tube's capacity is from 1 to 16")
	ErrOverfull   = errors.New("it holds more than its capacity")
	ErrUnnamed    = errors.New("a colour needs a name")
	ErrCapacities = errors.New("there must be one capacity for each tube")
)

// Unseen is the name of a unit whose colour nobody has seen. A position that
// holds one can be shown, and played until the unit is on top, but not searched.
const Unseen = "?"

// Colour is an index into [Position.Colours].
type Colour uint8

// Position is a row of tubes. It implements [engine.Position].
type Position struct {
	tubes      [][]Colour
	names      []string
	capacities []int
	capacity   int // of the tallest tube
	rule       engine.Rule
	look       Look
}

// New returns a position under [RulePour]. The capacity is one number for all tubes, or
// one for each. Each tube lists its colours' names, bottom first.
func New[C int | []int](capacity C, tubes [][]string) (*Position, error) {
	capacities, _ := any(capacity).([]int)
	if all, ok := any(capacity).(int); ok {
		if !validCapacity(all) {
			return nil, ErrCapacity
		}
		capacities = slices.Repeat([]int{all}, len(tubes))
	}
	if len(tubes) < 1 || len(tubes) > MaxTubes {
		return nil, ErrTubes
	}
	if len(capacities) != len(tubes) {
		return nil, ErrCapacities
	}
	p := &Position{
		tubes: make([][]Colour, len(tubes)), capacities: slices.Clone(capacities),
		capacity: slices.Max(capacities), rule: RulePour,
	}
	for i, tube := range tubes {
		if !validCapacity(capacities[i]) {
			return nil, fmt.Errorf("tube %d: %w", i+1, ErrCapacity)
		}
		if len(tube) > capacities[i] {
			return nil, fmt.Errorf("tube %d: %w", i+1, ErrOverfull)
		}
		for _, name := range tube {
			if name == "" {
				return nil, fmt.Errorf("tube %d: %w", i+1, ErrUnnamed)
			}
			colour := slices.Index(p.names, name)
			if colour < 0 {
				colour, p.names = len(p.names), append(p.names, name)
			}
			if colour >= MaxColours {
				return nil, ErrColours
			}
			p.tubes[i] = append(p.tubes[i], Colour(colour))
		}
	}
	return p, nil
}

func validCapacity(capacity int) bool { return 1 <= capacity && capacity <= MaxCapacity }

// Capacity is how many units the tallest tube holds.
func (p *Position) Capacity() int { return p.capacity }

// Capacities returns how many units each tube holds.
func (p *Position) Capacities() []int { return slices.Clone(p.capacities) }

// Uneven reports whether the tubes differ in capacity.
func (p *Position) Uneven() bool { return slices.Min(p.capacities) < p.capacity }

// Hidden reports whether any unit is [Unseen].
func (p *Position) Hidden() bool { return slices.Contains(p.names, Unseen) }

// Len is the number of tubes.
func (p *Position) Len() int { return len(p.tubes) }

// Tube returns the units of tube i, counting from 0, bottom first.
func (p *Position) Tube(i int) []Colour { return slices.Clone(p.tubes[i]) }

// Colours returns the colours' names, in the order in which [New] met them.
// [Unseen] is among them if a unit has that name.
func (p *Position) Colours() []string { return slices.Clone(p.names) }

// Tubes returns the names of each tube's units, as [New] takes them.
func (p *Position) Tubes() [][]string {
	tubes := make([][]string, len(p.tubes))
	for i, tube := range p.tubes {
		tubes[i] = make([]string, len(tube))
		for height, colour := range tube {
			tubes[i][height] = p.names[colour]
		}
	}
	return tubes
}

// WithTubeOf returns the position with one more tube at the end, which is empty.
func (p *Position) WithTubeOf(capacity int) (*Position, error) {
	if len(p.tubes) == MaxTubes {
		return nil, ErrTubes
	}
	if !validCapacity(capacity) {
		return nil, ErrCapacity
	}
	next := *p
	next.tubes = append(slices.Clone(p.tubes), nil)
	next.capacities = append(p.Capacities(), capacity)
	next.capacity = max(p.capacity, capacity)
	return &next, nil
}

// Game implements [engine.Position].
func (p *Position) Game() engine.Game { return Game }

// Rule implements [engine.Position].
func (p *Position) Rule() engine.Rule { return p.rule }

// Rules implements [engine.Position].
func (p *Position) Rules() []engine.Rule { return []engine.Rule{RulePour, RuleBall} }

// WithRule implements [engine.Position].
func (p *Position) WithRule(rule engine.Rule) (engine.Position, error) {
	if !slices.Contains(p.Rules(), rule) {
		return nil, engine.ErrRule
	}
	next := *p
	next.rule = rule
	return &next, nil
}

// Solved reports whether no tube is mixed and each colour is in as few tubes
// as the tallest tube allows. A position with an [Unseen] unit is never solved.
func (p *Position) Solved() bool {
	var units, tubes [MaxColours]int
	for _, tube := range p.tubes {
		if TopRun(tube) < len(tube) {
			return false
		}
		if len(tube) > 0 {
			units[tube[0]] += len(tube)
			tubes[tube[0]]++
		}
	}
	for colour := range p.names {
		if tubes[colour] > (units[colour]+p.capacity-1)/p.capacity {
			return false
		}
	}
	return !p.Hidden()
}

// String joins the tubes with "/", each bottom first, and "-" if empty.
func (p *Position) String() string {
	var b strings.Builder
	for i, tube := range p.tubes {
		if i > 0 {
			b.WriteByte('/')
		}
		if len(tube) == 0 {
			b.WriteByte('-')
		}
		for j, colour := range tube {
			if j > 0 {
				b.WriteByte(' ')
			}
			b.WriteString(word(p.names[colour]))
		}
	}
	return b.String()
}

// word writes a name so that it cannot be taken for another, for two units, or
// for an empty tube.
func word(name string) string {
	if name == "-" || name[0] == '"' || strings.ContainsAny(name, "/_") {
		return strconv.Quote(name)
	}
	return strings.ReplaceAll(name, " ", "_")
}

// TopRun counts the units of one colour at the top of a tube.
func TopRun(tube []Colour) int {
	n := 0
	for n < len(tube) && tube[len(tube)-1-n] == tube[len(tube)-1] {
		n++
	}
	return n
}
