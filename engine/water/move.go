package water

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"puzzlescope/engine"
)

// Why a pour is refused.
var (
	ErrNoTube   = errors.New("there is no such tube")
	ErrSameTube = errors.New("a tube cannot pour into itself")
	ErrEmpty    = errors.New("the tube to pour from is empty")
	ErrFull     = errors.New("the tube to pour into is full")
	ErrMismatch = errors.New("the top colours differ")
	ErrUnseen   = errors.New("the colour on top has not been seen yet")
)

// Pour is a move between two tubes, counting from 0.
type Pour struct{ From, To int }

// Move writes the pour as "3-12", counting from 1.
func (m Pour) Move() engine.Move {
	return engine.Move(strconv.Itoa(m.From+1) + "-" + strconv.Itoa(m.To+1))
}

// ParsePour reads what [Pour.Move] writes, or returns [engine.ErrNotation].
func ParsePour(move engine.Move) (Pour, error) {
	left, right, _ := strings.Cut(string(move), "-")
	from, errFrom := strconv.ParseUint(left, 10, 16)
	to, errTo := strconv.ParseUint(right, 10, 16)
	if errFrom != nil || errTo != nil {
		return Pour{}, engine.ErrNotation
	}
	return Pour{int(from) - 1, int(to) - 1}, nil
}

// Amount returns how many units a pour would move, or why it is refused.
func (p *Position) Amount(m Pour) (int, error) {
	if min(m.From, m.To) < 0 || max(m.From, m.To) >= len(p.tubes) {
		return 0, ErrNoTube
	}
	from, to := p.tubes[m.From], p.tubes[m.To]
	switch {
	case m.From == m.To:
		return 0, ErrSameTube
	case len(from) == 0:
		return 0, ErrEmpty
	case len(to) == p.capacities[m.To]:
		return 0, ErrFull
	case p.showsUnseen(from) || p.showsUnseen(to):
		return 0, ErrUnseen
	case len(to) > 0 && to[len(to)-1] != from[len(from)-1]:
		return 0, ErrMismatch
	case p.rule == RuleBall:
		return 1, nil
	}
	return min(TopRun(from), p.capacities[m.To]-len(to)), nil
}

func (p *Position) showsUnseen(tube []Colour) bool {
	return len(tube) > 0 && p.names[tube[len(tube)-1]] == Unseen
}

// Apply implements [engine.Position].
func (p *Position) Apply(move engine.Move) (engine.Position, error) {
	m, err := ParsePour(move)
	if err != nil {
		return nil, &engine.MoveError{Move: move, Err: err}
	}
	n, err := p.Amount(m)
	if err != nil {
		return nil, &engine.MoveError{Move: move, Err: err}
	}
	from := p.tubes[m.From]
	next := *p
	next.tubes, next.look.Doubtful = slices.Clone(p.tubes), nil
	next.tubes[m.From] = from[:len(from)-n]
	next.tubes[m.To] = slices.Concat(p.tubes[m.To], from[len(from)-n:])
	return &next, nil
}

// Moves lists the legal pours, by source tube and then by target.
func (p *Position) Moves() []engine.Move {
	var moves []engine.Move
	for from := range p.tubes {
		for to := range p.tubes {
			if _, err := p.Amount(Pour{from, to}); err == nil {
				moves = append(moves, Pour{from, to}.Move())
			}
		}
	}
	return moves
}

// Join implements [engine.Position]. Two pours are never one.
func (p *Position) Join(_, _ engine.Move) (engine.Move, bool) { return "", false }

// Tally implements [engine.Position]. Pours count only under their own rule.
func (p *Position) Tally(moves []engine.Move) []engine.Count {
	return []engine.Count{{Rule: p.rule, Moves: len(moves)}}
}
