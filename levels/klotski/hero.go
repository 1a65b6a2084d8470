package klotski

import (
	"slices"
	"strings"

	"puzzlescope/i18n"
	"puzzlescope/levels/source"
)

func (p piece) isSquare() bool { return p.Height == 2 && p.Width == 2 && p.Shape == "" }

func (p piece) isCaoCao() bool { return isCaoCao(p.symbol) || isCaoCao(p.Name) || isCaoCao(p.kind) }

func called(name string) func(piece) bool { return func(p piece) bool { return p.symbol == name } }

// only returns the piece that alone passes a test, trying each in turn, or -1. If
// the goal places some pieces, it is one of those.
func (d rawBoard) only(tests ...func(piece) bool) int {
	for _, is := range tests {
		found := source.Only(d.pieces, func(p piece) bool {
			return is(p) && (d.homes == nil || slices.ContainsFunc(d.homes, func(h home) bool { return d.pieces[h.piece] == p }))
		})
		if len(found) == 1 {
			return slices.Index(d.pieces, found[0])
		}
	}
	return -1
}

// heroOf finds the piece that a header names, or else the one that is plainly the hero.
func (r reader) heroOf(d *rawBoard) (int, error) {
	if h, stated := r.headers["hero"]; stated {
		return d.named(h)
	}
	if d.lengthwise && d.homes == nil && d.hero == "" && !d.heroFirst && d.allCars() {
		cars := r.carToFree(*d)
		if len(cars) > 1 {
			return 0, askHero(cars)
		}
		return slices.Index(d.pieces, cars[0]), nil
	}
	hero := d.only(
		func(p piece) bool {
			return d.heroFirst && p.number == 1 || d.hero != "" && strings.EqualFold(p.symbol, d.hero)
		},
		func(p piece) bool {
			return d.homes == nil && d.hero == "" && d.allCars() && d.inLane(p) && (p.symbol == "A" || p.symbol == "X")
		},
		piece.isCaoCao, piece.isSquare,
	)
	if hero >= 0 {
		return hero, nil
	}
	hero = d.only(called("A"), called("a"), func(p piece) bool { return d.homes != nil && p.symbol == "1" })
	switch {
	case d.homes != nil && hero < 0:
		return d.homes[0].piece, nil
	case d.homes != nil || hero >= 0 && r.doc.Declared():
		return hero, nil
	case hero >= 0 && r.aimed():
		name := d.pieces[hero].symbol
		d.Assume(i18n.Text("%s is the hero", name), "hero", name)
		return hero, nil
	}
	largest := slices.Clone(d.pieces)
	slices.SortStableFunc(largest, func(a, b piece) int { return len(b.Cells()) - len(a.Cells()) })
	open := askHero(largest)
	open.Nearly = !r.doc.Has("game") && r.doc.JSON == nil && !slices.ContainsFunc(d.pieces, piece.isSquare)
	return 0, open
}

func (d rawBoard) named(h source.Line) (int, error) {
	hero := d.only(called(h.Text), func(p piece) bool {
		return strings.EqualFold(symbolOf(p.symbol), symbolOf(h.Text)) || strings.EqualFold(p.Name, symbolOf(h.Text))
	})
	switch {
	case hero >= 0:
		return hero, nil
	case d.homes != nil && d.find(h.Text) >= 0:
		return 0, source.Errorf(h.Number, "the hero %q is not drawn in the goal", source.Brief(h.Text))
	}
	return 0, source.Errorf(h.Number, "the hero %q is not one piece of the board", source.Brief(h.Text))
}

// askHero offers the first few of the pieces that may be the hero.
func askHero(pieces []piece) *source.Question {
	const most = 6
	symbols := source.Row{Cells: source.Map(pieces[:min(len(pieces), most)], func(p piece) string { return p.symbol })}
	return &source.Question{Why: i18n.Text("it is unclear which piece is the hero that must reach the exit"), Header: "hero", Values: symbols.Filled()}
}
