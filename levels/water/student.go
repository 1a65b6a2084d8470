package water

import (
	"cmp"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
)

// studentForm implements [puzzle.StudentForm].
type studentForm struct{}

func (studentForm) Sort(position engine.Position) engine.Position {
	p := position.(*water.Position)
	tubes, capacities := p.Tubes(), p.Capacities()
	for i := range tubes {
		for j := i; j > 0 && cmp.Or(slices.Compare(tubes[j-1], tubes[j]), capacities[j-1]-capacities[j]) > 0; j-- {
			tubes[j-1], tubes[j] = tubes[j], tubes[j-1]
			capacities[j-1], capacities[j] = capacities[j], capacities[j-1]
		}
	}
	sorted, _ := water.New(capacities, tubes) // the same tubes were valid
	ruled, _ := sorted.WithRule(p.Rule())
	return ruled
}

func (studentForm) Fields(position engine.Position) any {
	p := position.(*water.Position)
	return struct {
		Tubes      [][]string `json:"tubes"`
		Capacities []int      `json:"capacities"`
	}{p.Tubes(), p.Capacities()}
}

// Estimate counts the changes of colour within tubes, and the tubes with a colour at
// the bottom beyond those that it needs. A move removes at most one of either.
func (studentForm) Estimate(position engine.Position) (h int) {
	p := position.(*water.Position)
	var units, bottoms [water.MaxColours]int
	for i := range p.Len() {
		tube := p.Tube(i)
		for j, colour := range tube {
			units[colour]++
			if j == 0 {
				bottoms[colour]++
			} else if colour != tube[j-1] {
				h++
			}
		}
	}
	for colour, n := range units {
		h += max(0, bottoms[colour]-(n+p.Capacity()-1)/p.Capacity())
	}
	return h
}
