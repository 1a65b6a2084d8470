package maze

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/maze"
)

// studentForm implements [puzzle.StudentForm], for mazes and graphs.
type studentForm struct{}

func (studentForm) Sort(p engine.Position) engine.Position { return p }

func (studentForm) Fields(p engine.Position) any {
	return struct {
		Place string `json:"place"`
	}{p.String()}
}

func (studentForm) Estimate(position engine.Position) int {
	p := position.(*maze.Position)
	if p.Game() == maze.GameGraph {
		return consistent(p.Graph())[p.Site()]
	}
	g, cheapest := p.Grid(), maze.MaxGround
	for _, cost := range g.Cells {
		if cost != maze.Wall {
			cheapest = min(cheapest, int(cost))
		}
	}
	return min(cheapest*stepsWithoutWalls(g), engine.MaxEstimate)
}

// tourForm implements [puzzle.TourForm].
type tourForm struct{ studentForm }

func (tourForm) Rows(p engine.Position) (rows []string, start [2]int) {
	g := p.(*maze.Position).Grid()
	signs := signsOf(g)
	if g.Cells[g.Start] == 1 {
		signs[g.Start] = 'S'
	}
	for row := range slices.Chunk(signs, g.Cols) {
		rows = append(rows, string(row))
	}
	return rows, [2]int{g.Start / g.Cols, g.Start % g.Cols}
}

// consistent returns a graph's own estimates, each lowered only as far as it must be.
func consistent(g maze.Graph) []int {
	h := make([]int, len(g.Places))
	for i, place := range g.Places {
		if !slices.Contains(g.Goals, i) {
			h[i] = place.H
		}
	}
	for before := []int(nil); !slices.Equal(before, h); {
		before = slices.Clone(h)
		for _, r := range g.Roads {
			h[r.From] = min(h[r.From], r.Cost+h[r.To])
			if !r.OneWay {
				h[r.To] = min(h[r.To], r.Cost+h[r.From])
			}
		}
	}
	return h
}

// stepsWithoutWalls is the way to the nearest goal, and the least that joins the goals up.
func stepsWithoutWalls(g maze.Grid) (steps int) {
	joined, left := []int{g.Start}, slices.Clone(g.Goals)
	for len(left) > 0 {
		next, least := 0, 2*maze.MaxSide
		for i, goal := range left {
			for _, cell := range joined {
				if d := g.Manhattan(cell, goal); d < least {
					next, least = i, d
				}
			}
		}
		if len(left) == len(g.Goals) { // the walker leaves the start only once
			joined = nil
		}
		steps, joined = steps+least, append(joined, left[next])
		left = slices.Delete(left, next, next+1)
	}
	return steps
}
