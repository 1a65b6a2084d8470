// Package klotski is the family of sliding-block puzzles: Klotski (华容道), bent
// pieces, cars and numbered tiles. Pieces slide on a board that may have walls and
// gates, until each one that the goal names is in its place.
//
// piece.go, layout.go, position.go and move.go are the rule book. The other files
// are the faster forms that searches use, which the tests hold against it.
package klotski

import (
	"slices"
	"strings"

	"puzzlescope/engine"
)

// Game is this puzzle's name.
const Game engine.Game = "klotski"

// The rules.
const (
	RuleMove engine.Rule = "move" // one piece going any distance counts 1
	RuleStep engine.Rule = "step" // each cell counts 1
	RuleLine engine.Rule = "line" // one straight slide of any distance counts 1
)

// Position is a valid layout under a rule. It implements [engine.Position].
type Position struct {
	layout Layout
	hero   int
	rule   engine.Rule
}

// New returns a position under [RuleMove]. A fault in a piece is a [*LayoutError].
func New(l Layout) (*Position, error) {
	if err := l.check(); err != nil {
		return nil, err
	}
	return &Position{layout: l.clone(), hero: l.Index(l.Hero().Piece), rule: RuleMove}, nil
}

// Layout returns the board as it stands. Moves never reorder its pieces.
func (p *Position) Layout() Layout { return p.layout.clone() }

// Game implements [engine.Position].
func (p *Position) Game() engine.Game { return Game }

// Rule implements [engine.Position].
func (p *Position) Rule() engine.Rule { return p.rule }

// Rules implements [engine.Position].
func (p *Position) Rules() []engine.Rule { return []engine.Rule{RuleMove, RuleStep, RuleLine} }

// WithRule implements [engine.Position].
func (p *Position) WithRule(rule engine.Rule) (engine.Position, error) {
	if !slices.Contains(p.Rules(), rule) {
		return nil, engine.ErrRule
	}
	next := *p
	next.rule = rule
	return &next, nil
}

// Solved reports whether every target has its piece, or one alike with it.
func (p *Position) Solved() bool {
	l := &p.layout
	return !slices.ContainsFunc(l.Targets, func(t Target) bool { return !l.reached(t) })
}

// String joins the rows with "/": a letter a cell, "." if empty, "#" for a wall and
// "=" for a gate. If a piece has a number above 9, spaces part the cells.
func (p *Position) String() string {
	l := &p.layout
	grid, spaced := slices.Repeat([]rune{'.'}, l.Rows*l.Cols), false
	for _, wall := range l.Walls {
		grid[wall.Row*l.Cols+wall.Col] = '#'
	}
	for _, gate := range l.Gates {
		grid[gate.Row*l.Cols+gate.Col] = '='
	}
	for _, piece := range l.Pieces {
		n, _ := Number(piece.Letter)
		spaced = spaced || n > 9
		for r := range piece.rectangles {
			for i := range r.height * r.width {
				grid[(r.Row+i/r.width)*l.Cols+r.Col+i%r.width] = piece.Letter
			}
		}
	}
	var text strings.Builder
	text.Grow(len(grid) + l.Rows)
	for i, letter := range grid {
		switch {
		case i > 0 && i%l.Cols == 0:
			text.WriteByte('/')
		case i > 0 && spaced:
			text.WriteByte(' ')
		}
		if spaced {
			text.WriteString(Label(letter))
		} else {
			text.WriteRune(letter)
		}
	}
	return text.String()
}
