package klotski

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlescope/engine"
)

// Why a slide is refused, besides [ErrOffBoard], [ErrWall] and [ErrOverlap].
var (
	ErrNoPiece = errors.New("there is no such piece")
	ErrOneCell = errors.New("under the step rule a move is one cell")
)

const directions = "udlr"

// Slide is one piece following a path of u, d, l and r, a letter a cell.
type Slide struct {
	Piece rune
	Path  string
}

// Move writes the slide as "G-dl".
func (m Slide) Move() engine.Move { return engine.Move(string(m.Piece) + "-" + m.Path) }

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
	i := p.layout.index(m.Piece)
	if i < 0 {
		return nil, ErrNoPiece
	}
	if p.rule == RuleStep && len(m.Path) > 1 {
		return nil, ErrOneCell
	}
	piece := p.layout.Pieces[i]
	for _, direction := range m.Path {
		piece.Cell = piece.next(direction)
		if _, err := p.layout.obstacle(piece, p.layout.Pieces); err != nil {
			return nil, err
		}
	}
	next := *p
	next.layout.Pieces = slices.Clone(p.layout.Pieces)
	next.layout.Pieces[i] = piece
	return &next, nil
}

// Moves lists, piece by piece, a shortest path to each place in its reach.
func (p *Position) Moves() []engine.Move {
	var moves []engine.Move
	for _, piece := range p.layout.Pieces {
		places, paths := []Cell{piece.Cell}, []string{""}
		for i := 0; i < len(places) && (i == 0 || p.rule == RuleMove); i++ {
			for _, direction := range directions {
				piece.Cell = places[i].next(direction)
				if _, err := p.layout.obstacle(piece, p.layout.Pieces); err != nil || slices.Contains(places, piece.Cell) {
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
// that returns to a cell on its route takes back the detour.
func (p *Position) Join(first, second engine.Move) (engine.Move, bool) {
	a, errA := ParseSlide(first)
	b, errB := ParseSlide(second)
	if p.rule != RuleMove || errA != nil || errB != nil || a.Piece != b.Piece {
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
	return Slide{a.Piece, path}.Move(), true
}

// Tally counts both moves and steps. Sliding one piece several times running is
// one move.
func (p *Position) Tally(moves []engine.Move) []engine.Count {
	slides, steps := engine.Count{Rule: RuleMove}, engine.Count{Rule: RuleStep}
	var last rune
	for _, move := range moves {
		m, _ := ParseSlide(move)
		if m.Piece != last {
			slides.Moves++
		}
		steps.Moves += len(m.Path)
		last = m.Piece
	}
	if p.rule == RuleStep {
		return []engine.Count{steps, slides}
	}
	return []engine.Count{slides, steps}
}
