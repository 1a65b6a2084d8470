package klotskigen

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/levels/gen"
)

// Family is a kind of level that is made by adding and removing pieces.
type Family struct {
	// Solved holds the board and the goal's pieces, each in its place.
	Solved klotski.Layout
	Rule   engine.Rule
	// Shapes are what the other pieces may be, drawn as [klotski.Piece.Shape] is.
	Shapes []string
	// LeastRoom and MostRoom bound the empty cells. With more, the states are too many.
	LeastRoom, MostRoom int
	// Suits rules out layouts that are valid but not of the family.
	Suits func(klotski.Layout) bool
}

// Traffic is cars and lorries on a 6x6 board, with the exit in the third row.
func Traffic() Family {
	hero := klotski.Piece{Letter: 'A', Cell: klotski.Cell{Row: 2, Col: 4}, Height: 1, Width: 2}
	return Family{
		Solved:    klotski.Layout{Rows: 6, Cols: 6, Pieces: []klotski.Piece{hero}, Targets: []klotski.Target{{Piece: hero.Letter, Cell: hero.Cell}}, Lengthwise: true},
		Rule:      klotski.RuleLine,
		Shapes:    []string{"xx", "x/x", "xx", "x/x", "xxx", "x/x/x"},
		LeastRoom: 7, MostRoom: 13,
		Suits: func(l klotski.Layout) bool {
			return !slices.ContainsFunc(l.Pieces[1:], func(p klotski.Piece) bool { return p.Height == 1 && p.Row == hero.Row })
		},
	}
}

// Bent has a hero of the given shape, which must reach the bottom right corner,
// among rectangles and at least one more bent piece.
func Bent(size Size, shape string) Family {
	hero := pieceAt('A', shape, klotski.Cell{})
	hero.Cell = klotski.Cell{Row: size.Rows - hero.Height, Col: size.Cols - hero.Width}
	return Family{
		Solved:    klotski.Layout{Rows: size.Rows, Cols: size.Cols, Pieces: []klotski.Piece{hero}, Targets: []klotski.Target{{Piece: hero.Letter, Cell: hero.Cell}}},
		Rule:      klotski.RuleMove,
		Shapes:    []string{"x", "x", "xx", "x/x", "xx", "x/x", "xx/x.", "xx/.x", "x./xx", ".x/xx"},
		LeastRoom: 3, MostRoom: 4,
		Suits: func(l klotski.Layout) bool {
			return slices.ContainsFunc(l.Pieces[1:], func(p klotski.Piece) bool { return p.Shape != "" })
		},
	}
}

func pieceAt(letter rune, shape string, corner klotski.Cell) klotski.Piece {
	var cells []klotski.Cell
	at := corner
	for _, mark := range shape {
		if mark == 'x' {
			cells = append(cells, at)
		}
		at.Col++
		if mark == '/' {
			at = klotski.Cell{Row: at.Row + 1, Col: corner.Col}
		}
	}
	return klotski.PieceOn(letter, cells)
}

// ErrNotFound says that a climb ended without a level.
var ErrNotFound = errors.New("no level found has that par")

// Climb changes a solved layout at random, keeping each change that makes its
// hardest arrangement no easier, until some position is par moves from the goal.
func (f Family) Climb(ctx context.Context, job *gen.Job, par int) (engine.Position, error) {
	const changes, mostLayouts, mostStates = 600, 100_000, 12_000
	kept, reach := f.Solved, 0
	for range changes {
		changed := f.change(&job.Dice, kept)
		if slices.Equal(changed.Pieces, kept.Pieces) {
			continue
		}
		solved, _ := klotski.New(changed) // a change leaves it valid
		start, _ := solved.WithRule(f.Rule)
		all, err := engine.Hardest(ctx, start, engine.Options{MaxStates: mostLayouts, Workers: 1})
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err != nil || !all.Complete { // the pieces have too many arrangements
			continue
		}
		if all.Length >= reach {
			kept, reach = changed, min(all.Length, par)
		}
		if all.Length < par {
			continue
		}
		g, err := engine.Explore(ctx, all.Hardest, engine.Options{MaxStates: mostStates})
		if err != nil || g.Stop != "" {
			continue
		}
		return f.relettered(atDistance(g, par)), nil
	}
	return nil, ErrNotFound
}

// change removes up to three pieces, and fills the board again.
func (f Family) change(dice *gen.Dice, l klotski.Layout) klotski.Layout {
	before, fixed := l, len(f.Solved.Pieces)
	l.Pieces = slices.Clone(l.Pieces)
	for range min(dice.Between(1, 3), len(l.Pieces)-fixed) {
		i := dice.Between(fixed, len(l.Pieces)-1)
		l.Pieces = slices.Delete(l.Pieces, i, i+1)
	}
	var free []klotski.Cell
	for i := range l.Rows * l.Cols {
		at := klotski.Cell{Row: i / l.Cols, Col: i % l.Cols}
		if l.At(at) < 0 {
			free = append(free, at)
		}
	}
	want := dice.Between(f.LeastRoom, f.MostRoom)
	for tries := 0; tries < 60 && len(free) > want; tries++ {
		letter := 'A'
		for l.Index(letter) >= 0 {
			letter++
		}
		shape, corner := f.Shapes[dice.Below(len(f.Shapes))], free[dice.Below(len(free))]
		corner.Col -= strings.Index(shape, "x")
		piece, more := pieceAt(letter, shape, corner), l
		more.Pieces = append(slices.Clip(l.Pieces), piece)
		left := slices.DeleteFunc(slices.Clone(free), piece.Covers)
		if len(left) == len(free)-len(piece.Cells()) && len(left) >= f.LeastRoom && f.Suits(more) {
			l, free = more, left
		}
	}
	if len(free) > f.MostRoom || !f.Suits(l) {
		return before
	}
	return l
}

// atDistance returns the first position that is so many moves from a goal.
func atDistance(g *engine.Graph, distance int) *klotski.Position {
	id := engine.NodeID(0)
	for d, _ := g.Distance(id); d != distance; d, _ = g.Distance(id) {
		id++
	}
	_, p := g.Path(id)
	return p.(*klotski.Position)
}

// relettered gives the pieces outside the goal their letters in reading order.
func (f Family) relettered(p *klotski.Position) engine.Position {
	l, fixed := p.Layout(), len(f.Solved.Pieces)
	slices.SortFunc(l.Pieces[fixed:], func(a, b klotski.Piece) int {
		first, second := a.Cells()[0], b.Cells()[0]
		return cmp.Or(first.Row-second.Row, first.Col-second.Col)
	})
	for i := fixed; i < len(l.Pieces); i++ {
		l.Pieces[i].Letter = 'A' + rune(i)
	}
	lettered, _ := klotski.New(l) // new letters leave a valid layout valid
	ruled, _ := lettered.WithRule(f.Rule)
	return ruled
}

// Tiles shuffles numbered tiles until they are par steps from being in order. A
// step changes the distance by one, so the shuffle cannot jump over the par.
func Tiles(ctx context.Context, job *gen.Job, size Size, par int) (engine.Position, error) {
	solved, err := klotski.New(klotski.Ordered(size.Rows, size.Cols))
	if err != nil {
		return nil, err
	}
	p, _ := solved.WithRule(klotski.RuleStep)
	for distance := 0; distance < par; {
		for range par - distance {
			moves := p.Moves()
			slices.Sort(moves)
			p, _ = p.Apply(moves[job.Dice.Below(len(moves))])
		}
		r, err := engine.Solve(ctx, p, engine.Options{MaxMemory: job.MaxMemory})
		if err != nil || !r.Optimal {
			return nil, cmp.Or(err, gen.Stopped(ctx))
		}
		distance = len(r.Moves)
	}
	return p, nil
}
