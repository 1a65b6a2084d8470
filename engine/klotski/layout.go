package klotski

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// The fewest and the most rows or columns of a board.
const (
	MinSide      = 2
	MaxBoardSide = 16
	// MaxSide is the most for a traditional board, which is searched fastest.
	MaxSide = 8
)

// Why [New] refuses a layout, or a piece cannot go somewhere.
var (
	ErrBoard    = errors.New("a board is from 2x2 to 16x16")
	ErrHero     = errors.New("the hero is not among the pieces")
	ErrGoal     = errors.New("the hero does not fit on the goal")
	ErrLetter   = errors.New("it needs a letter of its own")
	ErrSize     = errors.New("its height and width must be at least 1")
	ErrOffBoard = errors.New("it is off the board")
	ErrWall     = errors.New("it overlaps a wall")
	ErrOverlap  = errors.New("it overlaps another piece")

	ErrShape       = errors.New("its shape does not match its height and width")
	ErrSplit       = errors.New("it is in two parts")
	ErrGate        = errors.New("only a piece in the goal may cross a gate")
	ErrAxis        = errors.New("it cannot move that way")
	ErrGoalFit     = errors.New("it does not fit on its goal")
	ErrGoalTwice   = errors.New("it has two goals")
	ErrGoalOverlap = errors.New("its goal overlaps another piece's")
	ErrGoalAxis    = errors.New("it cannot move the way its goal lies")
	ErrAlikeTwice  = errors.New("it is in two groups of alike pieces")
	ErrAlikeAxis   = errors.New("it is alike with a piece that moves another way")
)

// Layout describes a board and what stands on it.
type Layout struct {
	Rows, Cols int
	Walls      []Cell
	Pieces     []Piece
	// Targets is the goal: where some of the pieces must stand. The first is the hero.
	Targets []Target

	// Alike holds groups of letters. Pieces of one group and one shape may take each
	// other's places in the goal.
	Alike []string
	// Gates are cells that only the goal's pieces, and those alike with them, may cross.
	Gates []Cell
	// Lengthwise lets a piece move only along its length, as a car does. A single
	// cell still moves freely, and a piece that is both tall and wide not at all.
	Lengthwise bool
}

// Target says where the goal wants the top-left cell of a piece's box.
type Target struct {
	Piece rune
	Cell
}

// Hero returns the first of the targets, or the zero value if there is none.
func (l Layout) Hero() Target {
	if len(l.Targets) == 0 {
		return Target{}
	}
	return l.Targets[0]
}

// Homes returns the goal's pieces as they would lie on it, the hero first.
func (l Layout) Homes() []Piece {
	var homes []Piece
	for _, target := range l.Targets {
		if i := l.Index(target.Piece); i >= 0 {
			home := l.Pieces[i]
			home.Cell = target.Cell
			homes = append(homes, home)
		}
	}
	return homes
}

// Ordered returns a board of numbered tiles in order, which is also its goal.
func Ordered(rows, cols int) Layout {
	l := Layout{Rows: rows, Cols: cols}
	for i := range rows*cols - 1 {
		home := Cell{i / cols, i % cols}
		l.Pieces = append(l.Pieces, Piece{Letter: Tile(i + 1), Cell: home, Height: 1, Width: 1})
		l.Targets = append(l.Targets, Target{Tile(i + 1), home})
	}
	return l
}

// AxisOf returns the ways that a piece may move, by its own axis and by Lengthwise.
func (l Layout) AxisOf(p Piece) Axis { return l.axisOf(&p) }

func (l *Layout) axisOf(p *Piece) Axis {
	sideways := p.Axis.allows('l') && (!l.Lengthwise || p.Height == 1)
	upright := p.Axis.allows('u') && (!l.Lengthwise || p.Width == 1)
	switch {
	case sideways && upright:
		return Free
	case sideways:
		return Horizontal
	case upright:
		return Vertical
	}
	return Fixed
}

func (l Layout) clone() Layout {
	l.Walls, l.Pieces, l.Gates = slices.Clone(l.Walls), slices.Clone(l.Pieces), slices.Clone(l.Gates)
	l.Targets, l.Alike = slices.Clone(l.Targets), slices.Clone(l.Alike)
	return l
}

// LayoutError says which piece makes a layout invalid.
type LayoutError struct {
	// Piece is an index into [Layout.Pieces].
	Piece int
	// Other is the second piece concerned, if Err is [ErrOverlap], [ErrGoalOverlap]
	// or [ErrAlikeAxis].
	Other int
	Err   error
	// Letter is the piece's.
	Letter rune
}

func (e *LayoutError) Error() string {
	if usable(e.Letter) {
		return fmt.Sprintf("piece %d (%s): %v", e.Piece+1, Label(e.Letter), e.Err)
	}
	return fmt.Sprintf("piece %d: %v", e.Piece+1, e.Err)
}

func (e *LayoutError) Unwrap() error { return e.Err }

func (l *Layout) fault(piece, other int, err error) error {
	return &LayoutError{Piece: piece, Other: other, Err: err, Letter: l.Pieces[piece].Letter}
}

// At returns the index of the piece that covers a cell, or -1.
func (l *Layout) At(c Cell) int {
	return slices.IndexFunc(l.Pieces, func(p Piece) bool { return p.Covers(c) })
}

// Index returns the index of the piece that has a letter, or -1.
func (l *Layout) Index(letter rune) int {
	return slices.IndexFunc(l.Pieces, func(p Piece) bool { return p.Letter == letter })
}

// holds subtracts, since adding a huge size to a place could overflow.
func (l *Layout) holds(r rectangle) bool {
	return r.Row >= 0 && r.Col >= 0 && r.height <= l.Rows-r.Row && r.width <= l.Cols-r.Col
}

// obstacle says what keeps a piece from lying where it is, if anything does:
// the edge, a wall, a gate, or one of the others, whose index it then returns.
func (l *Layout) obstacle(piece *Piece, others []Piece) (int, error) {
	switch {
	case !l.holds(piece.box()):
		return 0, ErrOffBoard
	case piece.coversAny(l.Walls):
		return 0, ErrWall
	case piece.coversAny(l.Gates) && !l.inGoal(piece):
		return 0, ErrGate
	}
	for i := range others {
		if others[i].Letter != piece.Letter && piece.overlaps(&others[i]) {
			return i, ErrOverlap
		}
	}
	return 0, nil
}

func (p *Piece) coversAny(cells []Cell) bool {
	return slices.ContainsFunc(cells, func(c Cell) bool { return p.meets(rectangle{c, 1, 1}) })
}

// StandsFor reports whether a piece may take the place that the goal gives a letter.
func (l *Layout) StandsFor(piece *Piece, letter rune) bool {
	if piece.Letter == letter {
		return true
	}
	for _, group := range l.Alike {
		if strings.ContainsRune(group, piece.Letter) && strings.ContainsRune(group, letter) {
			return piece.sameShape(&l.Pieces[l.Index(letter)])
		}
	}
	return false
}

func (l *Layout) inGoal(piece *Piece) bool {
	return slices.ContainsFunc(l.Targets, func(t Target) bool { return l.StandsFor(piece, t.Piece) })
}

// reached reports whether a target has its piece, or one alike with it.
func (l *Layout) reached(t Target) bool {
	for i := range l.Pieces {
		if l.Pieces[i].Cell == t.Cell && l.StandsFor(&l.Pieces[i], t.Piece) {
			return true
		}
	}
	return false
}

func (l *Layout) check() error {
	for _, check := range []func() error{l.checkBoard, l.checkAlike, l.checkPieces, l.checkGoal} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (l *Layout) checkBoard() error {
	if min(l.Rows, l.Cols) < MinSide || max(l.Rows, l.Cols) > MaxBoardSide {
		return ErrBoard
	}
	for _, wall := range l.Walls {
		if !l.holds(rectangle{wall, 1, 1}) {
			return fmt.Errorf("wall at row %d, column %d: %w", wall.Row+1, wall.Col+1, ErrOffBoard)
		}
	}
	for _, gate := range l.Gates {
		_, err := (&Layout{Rows: l.Rows, Cols: l.Cols, Walls: l.Walls}).obstacle(&Piece{Cell: gate, Height: 1, Width: 1}, nil)
		if err != nil {
			return fmt.Errorf("gate at row %d, column %d: %w", gate.Row+1, gate.Col+1, err)
		}
	}
	return nil
}

func (l *Layout) checkAlike() error {
	groupOf := map[rune]int{}
	for g, group := range l.Alike {
		var members []int
		for _, letter := range group {
			i := l.Index(letter)
			if i < 0 {
				return fmt.Errorf("%s among the alike pieces: %w", Label(letter), ErrNoPiece)
			}
			if earlier, ok := groupOf[letter]; ok {
				if earlier != g {
					return l.fault(i, 0, ErrAlikeTwice)
				}
				continue
			}
			for _, other := range members {
				if p, q := &l.Pieces[i], &l.Pieces[other]; p.sameShape(q) && l.axisOf(p) != l.axisOf(q) {
					return l.fault(i, other, ErrAlikeAxis)
				}
			}
			groupOf[letter], members = g, append(members, i)
		}
	}
	return nil
}

func (l *Layout) checkPieces() error {
	for i := range l.Pieces {
		piece := &l.Pieces[i]
		if !usable(piece.Letter) || l.Index(piece.Letter) != i || piece.Letter == '=' && len(l.Gates) > 0 {
			return l.fault(i, 0, ErrLetter)
		}
		if err := piece.check(); err != nil {
			return l.fault(i, 0, err)
		}
		if other, err := l.obstacle(piece, l.Pieces[:i]); err != nil {
			return l.fault(i, other, err)
		}
	}
	return nil
}

func (l *Layout) checkGoal() error {
	if len(l.Targets) == 0 {
		return ErrHero
	}
	var homes []Piece
	for n, target := range l.Targets {
		i := l.Index(target.Piece)
		switch {
		case i < 0 && n == 0:
			return ErrHero
		case i < 0:
			return fmt.Errorf("%s in the goal: %w", Label(target.Piece), ErrNoPiece)
		case slices.ContainsFunc(homes, func(p Piece) bool { return p.Letter == target.Piece }):
			return l.fault(i, 0, ErrGoalTwice)
		}
		home := l.Pieces[i]
		home.Cell = target.Cell
		switch other, err := l.obstacle(&home, homes); {
		case err == ErrOverlap:
			return l.fault(i, l.Index(homes[other].Letter), ErrGoalOverlap)
		case err != nil && n == 0:
			return ErrGoal
		case err != nil:
			return l.fault(i, 0, ErrGoalFit)
		case !slices.ContainsFunc(l.Pieces, func(p Piece) bool { return l.StandsFor(&p, target.Piece) && l.inLine(&p, target.Cell) }):
			return l.fault(i, 0, ErrGoalAxis)
		}
		homes = append(homes, home)
	}
	return nil
}

// inLine reports whether a piece's axis lets it reach a cell.
func (l *Layout) inLine(piece *Piece, c Cell) bool {
	axis := l.axisOf(piece)
	return (piece.Row == c.Row || axis.allows('u')) && (piece.Col == c.Col || axis.allows('l'))
}
