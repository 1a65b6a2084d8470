package engine

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
)

// Heuristic names an estimate h of the cost of reaching a goal.
type Heuristic string

// The heuristics.
const (
	// Bound is the best estimate that never overestimates.
	Bound Heuristic = "bound"
	// Zero is always 0.
	Zero Heuristic = "zero"
	// Misplaced counts units outside their colour's target tube, or the cells
	// between the hero and the goal. One move can mend several, so it overestimates.
	// On a tile board it counts the tiles out of place, and does not.
	Misplaced Heuristic = "misplaced"
	// MisplacedMixed adds 2 for each mixed tube, or each piece on the goal.
	MisplacedMixed Heuristic = "misplaced-mixed"
	// Manhattan counts the rows and columns between each tile and its place, or between
	// the walker in a maze and the farthest goal.
	Manhattan Heuristic = "manhattan"
	// LinearConflict adds to Manhattan 2 for each tile that must leave its own row or
	// column to let others by.
	LinearConflict Heuristic = "linear-conflict"
)

// Heuristics lists the heuristics that every level takes, the default first.
func Heuristics() []Heuristic { return []Heuristic{Bound, Zero, Misplaced, MisplacedMixed} }

// HeuristicsOf lists the heuristics that mean something on a level, the default first.
// For nil it lists all that need no [Student].
func HeuristicsOf(p Position) []Heuristic {
	if level, ok := p.(choosing); ok {
		return level.Heuristics()
	}
	if p == nil {
		return append(Heuristics(), Manhattan, LinearConflict)
	}
	return Heuristics()
}

func (h Heuristic) suits(p Position) bool {
	return slices.Contains(Heuristics(), h) || slices.Contains(HeuristicsOf(p), h)
}

// Admissible reports whether the heuristic never overestimates on a level. For nil it
// answers for Water Sort and Klotski at large.
func (h Heuristic) Admissible(p Position) bool {
	h = cmp.Or(h, Bound)
	if level, ok := p.(vouching); ok && h != Zero && h.suits(p) {
		return level.Admissible(h)
	}
	return h == Bound || h == Zero || h == GivenHeuristic
}

// Symmetry says which positions count as one state.
type Symmetry string

// The symmetries.
const (
	// NoSymmetry tells every tube and piece apart.
	NoSymmetry Symmetry = "none"
	// SwapSymmetry ignores the order of tubes, and of pieces of one shape but the hero.
	SwapSymmetry Symmetry = "swap"
	// FullSymmetry also merges mirror images, where walls and goal allow it.
	FullSymmetry Symmetry = "full"
)

// Symmetries lists every symmetry, the weakest first.
func Symmetries() []Symmetry { return []Symmetry{NoSymmetry, SwapSymmetry, FullSymmetry} }

// Options configures a search. The zero value is [Auto] within 1 GiB; a time
// limit comes with the context. Auto makes its own choices, and heeds only the
// limits, Workers, Profile and Progress.
type Options struct {
	Algorithm Algorithm
	// Heuristic defaults to [Bound].
	Heuristic Heuristic
	// Weight multiplies h in A* and IDA*. It is at most 1000, and 0 means 1; to
	// ignore h, use [Zero].
	Weight float64
	// Symmetry defaults to [SwapSymmetry].
	Symmetry Symmetry
	// NoTable does without the seen-set. The depth-first algorithms then check the
	// current path only, and their memory grows with depth alone; the others
	// check nothing.
	NoTable bool

	// PruneSplit drops Water Sort positions in which a tube holds one colour
	// in two places. It is unsound, and here to show what that does.
	PruneSplit bool
	// Bloom puts a small Bloom filter before the seen-set, to count its mistakes.
	Bloom bool

	// Student backs the algorithms and heuristics that are a student's.
	Student *Student

	// MaxStates limits the states stored, and MaxDepth the moves of a solution.
	// Zero means no limit.
	MaxStates, MaxDepth int
	// MaxMemory limits the bytes that the search holds. It defaults to 1 GiB.
	MaxMemory int64
	// Workers is how many cores [Auto] and [Explore] may use; 0 means all. It never
	// changes an answer.
	Workers int
	// Persist makes [Auto] go on improving its solution and its bound where it would stop
	// with [StopOutOfReach]. Give the context a deadline with it.
	Persist bool

	// Profile fills in [Result.Profile].
	Profile bool
	// Progress, if set, is called about ten times a second on the searching goroutine.
	Progress func(Stats)
}

// ErrOption is wrapped by the error for an unknown name or a number out of range.
var ErrOption = errors.New("not a valid choice")

var errNoRows = errors.New("manhattan is for mazes and number tiles, and linear-conflict for number tiles alone")

// WithDefaults returns the options with Algorithm, Heuristic, Weight, Symmetry
// and MaxMemory filled in.
func (o Options) WithDefaults() Options {
	o.Algorithm = cmp.Or(o.Algorithm, Auto)
	o.Heuristic = cmp.Or(o.Heuristic, Bound)
	o.Weight = cmp.Or(o.Weight, 1)
	o.Symmetry = cmp.Or(o.Symmetry, SwapSymmetry)
	o.MaxMemory = cmp.Or(o.MaxMemory, 1<<30)
	return o.asRecorded()
}

// Optimal reports whether a search of a level that meets no limit is sure to find a
// cheapest solution.
func (o Options) Optimal(p Position) bool {
	o = o.WithDefaults()
	t := o.Algorithm.Traits()
	if o.Algorithm == Auto {
		return true
	}
	admissible := o.Heuristic.Admissible(p) || o.Heuristic == StudentHeuristic && o.Student != nil && o.Student.Admissible
	return t.Shortest && (t.ByCost || !HasCosts(p)) && !o.PruneSplit && (!t.Informed || admissible && o.Weight <= 1)
}

// maxStates keeps a table's index addressable by the 32 bits of a hash.
const maxStates = 1 << 30

// checked returns the options with every default and limit made explicit, or why
// a position cannot be searched with them.
func (o Options) checked(p Position) (Options, error) {
	o = o.WithDefaults()
	if p, ok := p.(concealing); ok && p.Hidden() {
		return o, ErrHidden
	}
	switch {
	case o.Algorithm.Traits().Algorithm == "":
		return o, fmt.Errorf("algorithm %q: %w", o.Algorithm, ErrOption)
	case o.NeedsStudent() && !o.Student.has(p, o):
		return o, errNotRun
	case !slices.Contains(HeuristicsOf(nil), o.Heuristic) && !o.Heuristic.needsStudent():
		return o, fmt.Errorf("heuristic %q: %w", o.Heuristic, ErrOption)
	case !o.Heuristic.suits(p) && !o.Heuristic.needsStudent():
		return o, errNoRows
	case !slices.Contains(Symmetries(), o.Symmetry):
		return o, fmt.Errorf("symmetry %q: %w", o.Symmetry, ErrOption)
	case !(o.Weight > 0 && o.Weight <= 1000):
		return o, fmt.Errorf("weight %v: %w", o.Weight, ErrOption)
	case o.MaxStates < 0 || o.MaxDepth < 0 || o.MaxMemory < 0 || o.Workers < 0:
		return o, fmt.Errorf("a negative limit: %w", ErrOption)
	}
	o.MaxStates = min(cmp.Or(o.MaxStates, maxStates), maxStates)
	o.MaxDepth = min(cmp.Or(o.MaxDepth, math.MaxInt32), math.MaxInt32)
	o.Workers = min(cmp.Or(o.Workers, math.MaxInt), runtime.GOMAXPROCS(0))
	if o.Algorithm.Traits().BothEnds {
		return o, checkBothEnds(p, o)
	}
	return o, nil
}
