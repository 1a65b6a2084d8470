package klotski

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/internal/packed"
	"puzzlescope/engine/klotski/internal/plan"
)

// Pack implements [engine.Position].
func (p *Position) Pack(o engine.Options) packed.Space {
	if p.traditional() {
		return newSpace(p, o)
	}
	return newWideSpace(p, o)
}

// traditional reports whether the level is free rectangles and one hero, on a board
// whose cells fit in one word.
func (p *Position) traditional() bool {
	l := &p.layout
	return max(l.Rows, l.Cols) <= MaxSide && p.rule != RuleLine && !l.Lengthwise && len(l.Targets) == 1 && len(l.Alike)+len(l.Gates) == 0 &&
		!slices.ContainsFunc(l.Pieces, func(p Piece) bool { return p.Shape != "" || p.Axis != Free })
}

// Shares splits the estimate that the options name among the pieces.
func (p *Position) Shares(o engine.Options) []engine.Share {
	o.Symmetry, o.Heuristic = engine.SwapSymmetry, o.WithDefaults().Heuristic
	var parts []int
	if p.traditional() {
		parts = newSpace(p, o).shares()
	} else {
		parts = newWideSpace(p, o).shares()
	}
	shares := make([]engine.Share, len(parts))
	for i, h := range parts {
		shares[i] = engine.Share{Name: Label(p.layout.Pieces[i].Letter), H: h}
	}
	return shares
}

// Admissible reports whether a heuristic never overestimates on this level. Among
// tiles, only [engine.MisplacedMixed] does, since a move takes one tile one cell.
func (p *Position) Admissible(h engine.Heuristic) bool {
	return h == engine.Bound || h != engine.MisplacedMixed && p.tiled()
}

// Heuristics lists those that the level takes.
func (p *Position) Heuristics() []engine.Heuristic {
	if p.tiled() {
		return engine.HeuristicsOf(nil)
	}
	return engine.Heuristics()
}

// tiled reports whether the level is single cells that move one step at a time, to
// a goal that places several.
func (p *Position) tiled() bool {
	l := &p.layout
	return len(l.Targets) > 1 && (p.rule == RuleStep || len(l.Pieces)+len(l.Walls)+1 == l.Rows*l.Cols) &&
		!slices.ContainsFunc(l.Pieces, func(p Piece) bool { return p.Height*p.Width > 1 })
}

// Target returns the solved position, if the level has only one under a symmetry:
// the goal must place every piece that can move.
func (p *Position) Target(symmetry engine.Symmetry) (engine.Position, bool) {
	level, places := p.plan(), make([]uint8, len(p.layout.Pieces))
	for _, c := range level.Classes {
		goals := c.Goals
		if c.Places.Len() == 1 {
			goals = []uint8{level.Pieces[c.Pieces[0]].Place}
		}
		if len(goals) < len(c.Pieces) || len(goals) > 1 && symmetry == engine.NoSymmetry {
			return nil, false
		}
		for i, piece := range c.Pieces {
			places[piece] = goals[i]
		}
	}
	target := p.moved(places)
	if level.Impossible || target.layout.checkPieces() != nil {
		return nil, false
	}
	return target, true
}

// moved returns the level with its pieces at other places.
func (p *Position) moved(places []uint8) *Position {
	next := *p
	next.layout.Pieces = slices.Clone(p.layout.Pieces)
	for i, place := range places {
		next.layout.Pieces[i].Cell = Cell{int(place) / p.layout.Cols, int(place) % p.layout.Cols}
	}
	return &next
}

func (l *Layout) number(c Cell) uint8 { return uint8(c.Row*l.Cols + c.Col) }

func (l *Layout) set(cells []Cell) (set plan.Set) {
	for _, c := range cells {
		set.Add(l.number(c))
	}
	return set
}

// plan restates the level in numbered cells.
func (p *Position) plan() *plan.Level {
	l := &p.layout
	board := Piece{Height: l.Rows, Width: l.Cols}
	floor, walls, gates := l.set(board.Cells()), l.set(l.Walls), l.set(l.Gates)
	goal := l.Targets
	pieces, targets := make([]plan.Piece, len(l.Pieces)), make([]plan.Target, len(goal))
	for i, target := range goal {
		targets[i] = plan.Target{Piece: l.Index(target.Piece), Place: l.number(target.Cell)}
	}
	for i, piece := range l.Pieces {
		place, axis := l.number(piece.Cell), l.axisOf(&piece)
		team := 1 + slices.IndexFunc(goal, func(t Target) bool { return l.StandsFor(&piece, t.Piece) })
		piece.Cell = Cell{}
		form := plan.Form{
			Height: piece.Height, Width: piece.Width, Shape: l.set(piece.Cells()), Barred: walls,
			Sideways: axis.allows('l'), Upright: axis.allows('u'),
		}
		if team == 0 {
			form.Barred.Merge(&gates)
		}
		pieces[i] = plan.Piece{Form: form, Place: place, Team: team}
	}
	rule := plan.Move
	switch p.rule {
	case RuleStep:
		rule = plan.Step
	case RuleLine:
		rule = plan.Line
	}
	return plan.New(l.Rows, l.Cols, rule, floor.Without(&walls), pieces, targets)
}
