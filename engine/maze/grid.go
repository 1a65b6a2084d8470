package maze

import (
	"errors"
	"fmt"
	"slices"

	"puzzlescope/engine"
)

// The limits of a maze.
const (
	MaxSide  = 256
	MaxGoals = 20
	// MaxGround is the most that entering a cell may cost.
	MaxGround = 9
)

// Wall stands for the cost of a cell that cannot be entered.
const Wall = -1

// The moves in a maze.
const (
	Up    engine.Move = "u"
	Down  engine.Move = "d"
	Left  engine.Move = "l"
	Right engine.Move = "r"
)

// Grid is a maze. Its cells are numbered row by row, from 0.
type Grid struct {
	Cols int
	// Cells holds what it costs to enter each, or [Wall].
	Cells []int8
	Start int
	// Goals must all be visited, in any order. Each costs 1 to enter.
	Goals []int
}

// ErrLevel is wrapped by the error for a grid or a graph that breaks the rules.
var ErrLevel = errors.New("not a valid level")

// NewMaze returns the start of a maze.
func NewMaze(g Grid) (*Position, error) {
	g.Cells, g.Goals = slices.Clone(g.Cells), slices.Compact(slices.Sorted(slices.Values(g.Goals)))
	if err := g.check(); err != nil {
		return nil, err
	}
	cells := len(g.Cells)
	w := &world{grid: &g, goals: g.Goals, goal: make([]uint32, cells), first: make([]int32, cells+1), exits: make([]exit, 0, 4*cells)}
	for i, cell := range g.Goals {
		w.goal[cell] = 1 << i
	}
	add := func(to int, inside bool) {
		if inside && g.Cells[to] != Wall {
			w.exits = append(w.exits, exit{int32(to), int32(g.Cells[to])})
		}
	}
	for cell, cost := range g.Cells {
		if cost != Wall {
			col := cell % g.Cols
			add(cell-g.Cols, cell >= g.Cols)
			add(cell+g.Cols, cell+g.Cols < cells)
			add(cell-1, col > 0)
			add(cell+1, col+1 < g.Cols)
		}
		w.first[cell+1] = int32(len(w.exits))
	}
	return w.start(g.Start), nil
}

func (g *Grid) check() error {
	costs := func(cell int) int8 {
		if cell < 0 || cell >= len(g.Cells) {
			return Wall
		}
		return g.Cells[cell]
	}
	switch {
	case g.Cols < 1 || len(g.Cells)%g.Cols != 0 || max(g.Cols, g.Rows()) > MaxSide:
		return fmt.Errorf("a maze is a rectangle of at most %dx%[1]d: %w", MaxSide, ErrLevel)
	case slices.ContainsFunc(g.Cells, func(cost int8) bool { return cost < Wall || cost > MaxGround }):
		return fmt.Errorf("a cell costs 0 to %d: %w", MaxGround, ErrLevel)
	case costs(g.Start) == Wall:
		return fmt.Errorf("the start must be on the floor: %w", ErrLevel)
	case len(g.Goals) == 0 || len(g.Goals) > MaxGoals || slices.ContainsFunc(g.Goals, func(cell int) bool { return costs(cell) != 1 }):
		return fmt.Errorf("a maze has 1 to %d goals, on cells that cost 1: %w", MaxGoals, ErrLevel)
	}
	return nil
}

// Grid returns a maze as it stands: the start is the walker's cell, and the goals are
// those left. Its Cells are shared, and must not be changed. A graph has the zero Grid.
func (p *Position) Grid() Grid {
	if p.grid == nil {
		return Grid{}
	}
	return Grid{p.grid.Cols, p.grid.Cells, p.Site(), p.Goals()}
}

// Rows is the maze's height.
func (g *Grid) Rows() int { return len(g.Cells) / g.Cols }

// Manhattan is the number of rows and columns between two cells.
func (g *Grid) Manhattan(a, b int) int {
	down, across := a/g.Cols-b/g.Cols, a%g.Cols-b%g.Cols
	return max(down, -down) + max(across, -across)
}

func (g *Grid) direction(from, to int) engine.Move {
	switch to - from {
	case -g.Cols:
		return Up
	case g.Cols:
		return Down
	case -1:
		return Left
	}
	return Right
}

func (g *Grid) cellName(cell int) string { return fmt.Sprintf("%d,%d", cell/g.Cols+1, cell%g.Cols+1) }
