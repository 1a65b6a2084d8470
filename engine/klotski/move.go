package klotski

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"puzzlescope/engine"
)

// Why a slide is refused, besides [ErrOffBoard], [ErrWall], [ErrGate], [ErrAxis] and
// [ErrOverlap].
var (
	ErrNoPiece = errors.New("there is no such piece")
	ErrOneCell = errors.New("under the step rule a move is one cell")
	ErrOneLine = errors.New("under the line rule a move is straight")
)

const directions = "udlr"

// Slide is one piece following a path of u, d, l and r, a letter a cell.
type Slide struct {
	Piece rune
	Path  string
}

// Move writes the slide as "G-dl", or "12-u".
func (m Slide) Move() engine.Move { return engine.Move(Label(m.Piece) + "-" + m.Path) }

// Route returns the cell that a piece starts from and each cell that it enters.
func (m Slide) Route(from Cell) []Cell {
	route := append(make([]Cell, 0, len(m.Path)+1), from)
	for _, direction := range m.Path {
		from = from.next(direction)
		route = append(route, from)
	}
	return route
}

// ParseSlide reads what [Slide.Move] writes, or returns [engine.ErrNotation].
func ParseSlide(move engine.Move) (Slide, error) {
	letter, size := utf8.DecodeRuneInString(string(move))
	label, _, _ := strings.Cut(string(move), "-")
	if n, err := strconv.Atoi(label); err == nil && Label(Tile(n)) == label {
		letter, size = Tile(n), len(label)
	}
	path, ok := strings.CutPrefix(string(move[size:]), "-")
	if !ok || path == "" || strings.Trim(path, directions) != "" {
		return Slide{}, engine.ErrNotation
	}
	return Slide{letter, path}, nil
}

func (c Cell) next(direction rune) Cell {
	switch direction {
	case 'u':
		c.Row--
	case 'd':
		c.Row++
	case 'l':
		c.Col--
	case 'r':
		c.Col++
	}
	return c
}

// Apply implements [engine.Position].
func (p *Position) Apply(move engine.Move) (engine.Position, error) {
	next, err := p.slide(move)
	if err != nil {
		return nil, &engine.MoveError{Move: move, Err: err}
	}
	return next, nil
}

func (p *Position) slide(move engine.Move) (*Position, error) {
	m, err := ParseSlide(move)
	if err != nil {
		return nil, err
	}
	i := p.layout.Index(m.Piece)
	if i < 0 {
		return nil, ErrNoPiece
	}
	if p.rule == RuleStep && len(m.Path) > 1 {
		return nil, ErrOneCell
	}
	if p.rule == RuleLine && !straight(m.Path) {
		return nil, ErrOneLine
	}
	piece := p.layout.Pieces[i]
	for _, direction := range m.Path {
		if err := p.layout.step(&piece, direction); err != nil {
			return nil, err
		}
	}
	next := *p
	next.layout.Pieces = slices.Clone(p.layout.Pieces)
	next.layout.Pieces[i] = piece
	return &next, nil
}

func straight(path string) bool { return strings.Count(path, path[:1]) == len(path) }

// step moves a piece by one cell, and says why that is illegal if it is.
func (l *Layout) step(piece *Piece, direction rune) error {
	if !l.axisOf(piece).allows(direction) {
		return ErrAxis
	}
	piece.Cell = piece.next(direction)
	_, err := l.obstacle(piece, l.Pieces)
	return err
}

// Moves lists, piece by piece, a shortest path to each place in its reach.
func (p *Position) Moves() []engine.Move {
	var moves []engine.Move
	for _, piece := range p.layout.Pieces {
		places, paths := []Cell{piece.Cell}, []string{""}
		for i := 0; i < len(places) && (i == 0 || p.rule != RuleStep); i++ {
			for _, direction := range directions {
				turns := i > 0 && direction != rune(paths[i][0])
				piece.Cell = places[i]
				if turns && p.rule == RuleLine || p.layout.step(&piece, direction) != nil || slices.Contains(places, piece.Cell) {
					continue
				}
				path := paths[i] + string(direction)
				places, paths = append(places, piece.Cell), append(paths, path)
				moves = append(moves, Slide{piece.Letter, path}.Move())
			}
		}
	}
	return moves
}

// Reversible reports whether every move can be taken back by another, as it can.
func (p *Position) Reversible() bool { return true }

// Join makes one move of two slides of the same piece under [RuleMove]. A piece
// that returns to a cell on its route takes back the detour. Under [RuleLine] the
// two must lie on one line.
func (p *Position) Join(first, second engine.Move) (engine.Move, bool) {
	a, errA := ParseSlide(first)
	b, errB := ParseSlide(second)
	if p.rule == RuleStep || errA != nil || errB != nil || a.Piece != b.Piece {
		return "", false
	}
	route, path := []Cell{{}}, ""
	for _, direction := range a.Path + b.Path {
		at := route[len(route)-1].next(direction)
		if i := slices.Index(route, at); i >= 0 {
			route, path = route[:i+1], path[:i]
		} else {
			route, path = append(route, at), path+string(direction)
		}
	}
	if path == "" {
		return "", true
	}
	if p.rule == RuleLine && !straight(path) {
		return "", false
	}
	return Slide{a.Piece, path}.Move(), true
}

// Tally counts steps, and moves or under [RuleLine] lines. Sliding one piece
// several times running is one move, and one line until it turns a corner.
func (p *Position) Tally(moves []engine.Move) []engine.Count {
	slides, lines, steps := engine.Count{Rule: RuleMove}, engine.Count{Rule: RuleLine}, engine.Count{Rule: RuleStep}
	var last rune
	var wasSideways bool
	for _, move := range moves {
		m, _ := ParseSlide(move)
		sideways := strings.ContainsAny(m.Path, "lr")
		if m.Piece != last {
			slides.Moves++
		}
		if m.Piece != last || sideways != wasSideways {
			lines.Moves++
		}
		steps.Moves += len(m.Path)
		last, wasSideways = m.Piece, sideways
	}
	switch p.rule {
	case RuleStep:
		return []engine.Count{steps, slides}
	case RuleLine:
		return []engine.Count{lines, steps}
	}
	return []engine.Count{slides, steps}
}
