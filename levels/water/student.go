package water

import (
	"cmp"
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/water"
)

// studentForm implements [puzzle.StudentForm].
type studentForm struct{}

type namedTube struct {
	units    []string
	capacity int
}

func namedTubes(p *water.Position) []namedTube {
	names, tubes := p.Colours(), make([]namedTube, p.Len())
	for i, capacity := range p.Capacities() {
		tubes[i] = namedTube{make([]string, 0, capacity), capacity}
		for _, colour := range p.Tube(i) {
			tubes[i].units = append(tubes[i].units, names[colour])
		}
	}
	return tubes
}

func capacitiesAndUnits(tubes []namedTube) (capacities []int, units [][]string) {
	for _, t := range tubes {
		capacities, units = append(capacities, t.capacity), append(units, t.units)
	}
	return capacities, units
}

func (studentForm) Sort(p engine.Position) engine.Position {
	tubes := namedTubes(p.(*water.Position))
	slices.SortFunc(tubes, func(a, b namedTube) int { return cmp.Or(slices.Compare(a.units, b.units), a.capacity-b.capacity) })
	sorted, _ := water.New(capacitiesAndUnits(tubes)) // the same tubes were valid
	ruled, _ := sorted.WithRule(p.Rule())
	return ruled
}

func (studentForm) Fields(p engine.Position) any {
	capacities, units := capacitiesAndUnits(namedTubes(p.(*water.Position)))
	return struct {
		Tubes      [][]string `json:"tubes"`
		Capacities []int      `json:"capacities"`
	}{units, capacities}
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
