// Package klotski is Klotski (华容道): rectangular pieces slide on a board that
// may have walls, until the hero's top-left cell is on the goal.
//
// position.go and move.go are the rule book. The other files are the packed
// form that searches use, which the tests hold against the rule book.
package klotski

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"puzzlescope/engine"
)

// Game is this puzzle's name.
const Game engine.Game = "klotski"

// The rules.
const (
	RuleMove engine.Rule = "move" // one piece going any distance counts 1
	RuleStep engine.Rule = "step" // each cell counts 1
)

// The fewest and the most rows or columns of a board.
const (
	MinSide = 2
	MaxSide = 8
)

// Why [New] refuses a layout, or a piece cannot go somewhere.
var (
	ErrBoard    = errors.New("a board is from 2x2 to 8x8")
	ErrHero     = errors.New("the hero is not among the pieces")
	ErrGoal     = errors.New("the hero does not fit on the goal")
	ErrLetter   = errors.New("it needs a letter of its own")
	ErrSize     = errors.New("its height and width must be at least 1")
	ErrOffBoard = errors.New("it is off the board")
	ErrWall     = errors.New("it overlaps a wall")
	ErrOverlap  = errors.New("it overlaps another piece")
)

// Cell is a square of the board, counting from 0 at the top left.
type Cell struct{ Row, Col int }

// Piece is a rectangle whose top-left cell is Cell.
type Piece struct {
	// Letter stands for the piece in moves and grids.
	Letter rune
	// Name is what to call it, such as 关羽. It may be empty.
	Name string
	Cell
	Height, Width int
}

// Covers reports whether the piece lies on a cell.
func (p Piece) Covers(c Cell) bool { return p.overlaps(Piece{Cell: c, Height: 1, Width: 1}) }

// overlaps is the whole of the collision rule: two rectangles overlap when
// their rows do and their columns do.
func (p Piece) overlaps(q Piece) bool {
	return p.Row < q.Row+q.Height && q.Row < p.Row+p.Height &&
		p.Col < q.Col+q.Width && q.Col < p.Col+p.Width
}

// Layout describes a board and what stands on it.
type Layout struct {
	Rows, Cols int
	Walls      []Cell
	Pieces     []Piece
	// Hero is the letter of the piece that must reach Goal.
	Hero rune
	Goal Cell
}

func (l Layout) clone() Layout {
	l.Walls, l.Pieces = slices.Clone(l.Walls), slices.Clone(l.Pieces)
	return l
}

// LayoutError says which piece makes a layout invalid.
type LayoutError struct {
	// Piece is an index into [Layout.Pieces].
	Piece int
	// Other is the piece that it overlaps, if Err is [ErrOverlap].
	Other int
	Err   error
}

func (e *LayoutError) Error() string { return fmt.Sprintf("piece %d: %v", e.Piece+1, e.Err) }

func (e *LayoutError) Unwrap() error { return e.Err }

// Position is a valid layout under a rule. It implements [engine.Position].
type Position struct {
	layout Layout
	hero   int
	rule   engine.Rule
}

// New returns a position under [RuleMove]. A fault in a piece is a [*LayoutError].
func New(l Layout) (*Position, error) {
	if min(l.Rows, l.Cols) < MinSide || max(l.Rows, l.Cols) > MaxSide {
		return nil, ErrBoard
	}
	for _, wall := range l.Walls {
		if !l.holds(Piece{Cell: wall, Height: 1, Width: 1}) {
			return nil, fmt.Errorf("wall at row %d, column %d: %w", wall.Row+1, wall.Col+1, ErrOffBoard)
		}
	}
	for i, piece := range l.Pieces {
		if !usable(piece.Letter) || l.index(piece.Letter) != i {
			return nil, &LayoutError{Piece: i, Err: ErrLetter}
		}
		if piece.Height < 1 || piece.Width < 1 {
			return nil, &LayoutError{Piece: i, Err: ErrSize}
		}
		if other, err := l.obstacle(piece, l.Pieces[:i]); err != nil {
			return nil, &LayoutError{Piece: i, Other: other, Err: err}
		}
	}
	hero := l.index(l.Hero)
	if hero < 0 {
		return nil, ErrHero
	}
	home := l.Pieces[hero]
	home.Cell = l.Goal
	if _, err := l.obstacle(home, nil); err != nil {
		return nil, ErrGoal
	}
	return &Position{layout: l.clone(), hero: hero, rule: RuleMove}, nil
}

// usable rules out what would be misread in a grid or a move, or would not print.
func usable(letter rune) bool {
	return unicode.IsPrint(letter) && !strings.ContainsRune(" .#/-", letter)
}

func (l *Layout) index(letter rune) int {
	return slices.IndexFunc(l.Pieces, func(p Piece) bool { return p.Letter == letter })
}

// holds subtracts, since adding a huge size to a place could overflow.
func (l *Layout) holds(p Piece) bool {
	return p.Row >= 0 && p.Col >= 0 && p.Height <= l.Rows-p.Row && p.Width <= l.Cols-p.Col
}

// obstacle says what keeps a piece from lying where it is, if anything does:
// the edge, a wall, or one of the others, whose index it then returns.
func (l *Layout) obstacle(piece Piece, others []Piece) (int, error) {
	if !l.holds(piece) {
		return 0, ErrOffBoard
	}
	if slices.ContainsFunc(l.Walls, piece.Covers) {
		return 0, ErrWall
	}
	for i, other := range others {
		if other.Letter != piece.Letter && piece.overlaps(other) {
			return i, ErrOverlap
		}
	}
	return 0, nil
}

// Layout returns the board as it stands. Moves never reorder its pieces.
func (p *Position) Layout() Layout { return p.layout.clone() }

// Game implements [engine.Position].
func (p *Position) Game() engine.Game { return Game }

// Rule implements [engine.Position].
func (p *Position) Rule() engine.Rule { return p.rule }

// Rules implements [engine.Position].
func (p *Position) Rules() []engine.Rule { return []engine.Rule{RuleMove, RuleStep} }

// WithRule implements [engine.Position].
func (p *Position) WithRule(rule engine.Rule) (engine.Position, error) {
	if !slices.Contains(p.Rules(), rule) {
		return nil, engine.ErrRule
	}
	next := *p
	next.rule = rule
	return &next, nil
}

// Solved reports whether the hero's top-left cell is on the goal.
func (p *Position) Solved() bool { return p.layout.Pieces[p.hero].Cell == p.layout.Goal }

// String joins the rows with "/": a letter a cell, "." if empty, "#" for a wall.
func (p *Position) String() string {
	l := &p.layout
	stride := l.Cols + 1
	grid := []rune(strings.Repeat(strings.Repeat(".", l.Cols)+"/", l.Rows))
	for _, wall := range l.Walls {
		grid[wall.Row*stride+wall.Col] = '#'
	}
	for _, piece := range l.Pieces {
		for i := range piece.Height * piece.Width {
			grid[(piece.Row+i/piece.Width)*stride+piece.Col+i%piece.Width] = piece.Letter
		}
	}
	return string(grid[:len(grid)-1])
}
