package klotski

import (
	"cmp"
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
)

// studentForm implements [puzzle.StudentForm].
type studentForm struct{}

// Sort hands out the places of like pieces in reading order.
func (studentForm) Sort(p engine.Position) engine.Position {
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
func (studentForm) Estimate(p engine.Position) (h int) {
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

func (studentForm) Fields(p engine.Position) any {
	return struct {
		Rows []string `json:"rows"`
	}{strings.Split(p.String(), "/")}
}
