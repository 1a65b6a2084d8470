package puzzle

import (
	"cmp"
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/engine/water"
)

// StudentForm is how a student's program sees a game. docs/homework.md fixes it.
type StudentForm interface {
	// Sort returns the one position that stands for all those which differ only in
	// the order of tubes, or of like pieces.
	Sort(engine.Position) engine.Position
	// Fields returns a struct whose JSON fields describe a sorted position.
	Fields(engine.Position) any
	// Estimate is a consistent heuristic that a student could find. It is apart from
	// the engine's bound, so that marks stay the same when that improves.
	Estimate(engine.Position) int
}

type sortedTubes struct{}

type tube struct {
	units    []string
	capacity int
}

func tubesOf(p *water.Position) []tube {
	names, tubes := p.Colours(), make([]tube, p.Len())
	for i, capacity := range p.Capacities() {
		tubes[i] = tube{make([]string, 0, capacity), capacity}
		for _, colour := range p.Tube(i) {
			tubes[i].units = append(tubes[i].units, names[colour])
		}
	}
	return tubes
}

func split(tubes []tube) (capacities []int, units [][]string) {
	for _, t := range tubes {
		capacities, units = append(capacities, t.capacity), append(units, t.units)
	}
	return capacities, units
}

func (sortedTubes) Sort(p engine.Position) engine.Position {
	tubes := tubesOf(p.(*water.Position))
	slices.SortFunc(tubes, func(a, b tube) int { return cmp.Or(slices.Compare(a.units, b.units), a.capacity-b.capacity) })
	sorted, _ := water.New(split(tubes)) // the same tubes were valid
	ruled, _ := sorted.WithRule(p.Rule())
	return ruled
}

func (sortedTubes) Fields(p engine.Position) any {
	capacities, units := split(tubesOf(p.(*water.Position)))
	return struct {
		Tubes      [][]string `json:"tubes"`
		Capacities []int      `json:"capacities"`
	}{units, capacities}
}

// Estimate counts the changes of colour within tubes, and the tubes with a colour at
// the bottom beyond those that it needs. A move removes at most one of either.
func (sortedTubes) Estimate(position engine.Position) (h int) {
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

type sortedPieces struct{}

// Sort hands out the places of like pieces in reading order.
func (sortedPieces) Sort(p engine.Position) engine.Position {
	layout := p.(*klotski.Position).Layout()
	pieces, roles := layout.Pieces, roles(layout)
	for i := range pieces {
		for j := i + 1; j < len(pieces); j++ {
			a, b := &pieces[i], &pieces[j]
			alike := roles[i] == roles[j] && sameShape(a, b) && a.Axis == b.Axis
			if alike && cmp.Or(a.Row-b.Row, a.Col-b.Col) > 0 {
				a.Cell, b.Cell = b.Cell, a.Cell
			}
		}
	}
	sorted, err := klotski.New(layout)
	if err != nil {
		return p // a piece on rails has been put where it cannot reach its goal
	}
	ruled, _ := sorted.WithRule(p.Rule())
	return ruled
}

// Estimate counts the goal's places that are not yet taken, and the other pieces that
// lie on them. A move is made by one piece.
func (sortedPieces) Estimate(p engine.Position) (h int) {
	layout := p.(*klotski.Position).Layout()
	roles := roles(layout)
	var wanted []klotski.Cell
	for _, home := range layout.Homes() {
		wanted = append(wanted, home.Cells()...)
		h++
		for i, piece := range layout.Pieces {
			if piece.Cell == home.Cell && sameShape(&piece, &home) && strings.ContainsRune(roles[i], home.Letter) {
				h--
			}
		}
	}
	for i, piece := range layout.Pieces {
		if roles[i] == "" && slices.ContainsFunc(wanted, piece.Covers) {
			h++
		}
	}
	return h
}

func sameShape(a, b *klotski.Piece) bool {
	return a.Height == b.Height && a.Width == b.Width && a.Shape == b.Shape
}

// roles gives each piece the letters that share its part in the goal, or none.
func roles(l klotski.Layout) []string {
	roles := make([]string, len(l.Pieces))
	for _, target := range l.Targets {
		group := string(target.Piece)
		if i := slices.IndexFunc(l.Alike, func(alike string) bool { return strings.Contains(alike, group) }); i >= 0 {
			group = l.Alike[i]
		}
		for i, piece := range l.Pieces {
			if strings.ContainsRune(group, piece.Letter) {
				roles[i] = group
			}
		}
	}
	return roles
}

func (sortedPieces) Fields(p engine.Position) any {
	return struct {
		Rows []string `json:"rows"`
	}{strings.Split(p.String(), "/")}
}
