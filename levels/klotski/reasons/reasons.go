// Package reasons explains slides: whom each makes room for, what is wrong with one, and
// the aims that a solution passes through.
package reasons

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/klotski/cast"
	"puzzlescope/levels/puzzle"
)

// Slides implements [puzzle.Reasons].
type Slides struct{}

// stage is what stays the same throughout a level.
type stage struct {
	layout klotski.Layout
	kind   cast.Kind
	actors []cast.Actor
	hero   int
}

func layoutOf(p engine.Position) klotski.Layout { return p.(*klotski.Position).Layout() }

func stageOf(p engine.Position) *stage {
	l := layoutOf(p)
	return &stage{l, cast.KindOf(l), cast.Of(l), l.Index(l.Hero().Piece)}
}

// name is a piece's name within a sentence.
func (s *stage) name(piece int) i18n.Phrase { return i18n.Func(s.actors[piece].Within) }

// gap is how many cells a piece is from the nearest place that the goal has for it. It
// reports false if the goal has none.
func (s *stage) gap(piece klotski.Piece) (cells int, wanted bool) {
	for _, home := range s.layout.Targets {
		if s.layout.StandsFor(&piece, home.Piece) && (!wanted || apart(piece.Cell, home.Cell) < cells) {
			cells, wanted = apart(piece.Cell, home.Cell), true
		}
	}
	return cells, wanted
}

func apart(a, b klotski.Cell) int {
	return max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col)
}

// slide is a legal move: one piece, as it was and as it comes to be.
type slide struct {
	piece    int
	from, to klotski.Piece
	route    []klotski.Cell
}

func slideOf(l klotski.Layout, move engine.Move) slide {
	m, _ := klotski.ParseSlide(move)
	s := slide{piece: l.Index(m.Piece)}
	s.from, s.to = l.Pieces[s.piece], l.Pieces[s.piece]
	s.route = m.Route(s.from.Cell)
	s.to.Cell = s.route[len(s.route)-1]
	return s
}

// needs lists the cells that must be empty for the slide.
func (s slide) needs() (cells []klotski.Cell) {
	passing := s.from
	for _, passing.Cell = range s.route[1:] {
		cells = append(cells, slices.DeleteFunc(passing.Cells(), s.from.Covers)...)
	}
	return cells
}

// leaves lists the cells that the slide empties.
func (s slide) leaves() []klotski.Cell { return slices.DeleteFunc(s.from.Cells(), s.to.Covers) }

// gain is how much nearer to its place in the goal a slide brings its piece.
func (s *stage) gain(m slide) int {
	before, _ := s.gap(m.from)
	after, _ := s.gap(m.to)
	return before - after
}

// inLane reports whether a car stands between the red car and the exit.
func (s *stage) inLane(piece, hero klotski.Piece) bool {
	if s.kind != cast.Traffic || len(s.layout.Targets) > 1 || piece.Letter == hero.Letter {
		return false
	}
	goal := s.layout.Hero().Cell
	lane := klotski.Piece{
		Cell:   klotski.Cell{Row: min(hero.Row, goal.Row), Col: min(hero.Col, goal.Col)},
		Height: hero.Height + max(hero.Row-goal.Row, goal.Row-hero.Row),
		Width:  hero.Width + max(hero.Col-goal.Col, goal.Col-hero.Col),
	}
	return slices.ContainsFunc(piece.Cells(), lane.Covers)
}

// Subject implements [puzzle.Reasons].
func (Slides) Subject(before engine.Position, move engine.Move) i18n.Phrase {
	s := stageOf(before)
	return s.name(slideOf(s.layout, move).piece)
}

// Strain prefers short slides, and those that use the room which the last one made, so that
// the eye can stay in one place.
func (Slides) Strain(before engine.Position, last, move engine.Move) int {
	l := layoutOf(before)
	m := slideOf(l, move)
	previous, err := klotski.ParseSlide(last)
	if err != nil || previous.Piece == m.from.Letter {
		return len(m.route)
	}
	was := l.Pieces[l.Index(previous.Piece)]
	shift := previous.Route(klotski.Cell{})[len(previous.Path)]
	was.Row, was.Col = was.Row-shift.Row, was.Col-shift.Col
	if slices.ContainsFunc(m.needs(), was.Covers) {
		return len(m.route)
	}
	return len(m.route) + 3
}

// Doom implements [puzzle.Reasons]. A slide can be taken back, so none loses.
func (Slides) Doom([]engine.Position) i18n.Phrase { return nil }

// Flaw names the first fault that a slide has and the better one has not.
func (Slides) Flaw(m puzzle.Mistake) i18n.Phrase {
	better := read(m.Better)
	played, best := slideOf(better.layout, m.Played.Move), better.slides[0]
	who, hero := better.name(played.piece), better.layout.Pieces[better.hero]
	gap, wanted := better.gap(played.from)
	away := wanted && better.gain(played) < 0 && better.gain(best) >= 0
	switch blocked, blocks := better.blockedBy(played); {
	case played.piece == best.piece:
		return i18n.Text("takes the right piece to the wrong place")
	case away && gap == 0:
		return i18n.Text("takes %s out of its place", who)
	case away && better.kind == cast.Numbers:
		return i18n.Text("takes %s further from its place", who)
	case better.kind == cast.Numbers:
		return i18n.Text("leads the gap away from %s, which is better moved first", better.name(best.piece))
	case blocks:
		return i18n.Text("takes the room that %s needs to go %s", better.name(blocked.piece), heading(blocked.from, blocked.to))
	case better.inLane(played.to, hero) && !better.inLane(played.from, hero):
		return i18n.Text("puts %s in the way of %s", who, better.name(better.hero))
	case away:
		return i18n.Text("takes %s further from %s", who, better.goal())
	case !slices.ContainsFunc(better.slides, func(s slide) bool { return s.piece == played.piece }):
		return i18n.Text("moves %s, which need not move at all", who)
	case slices.IndexFunc(better.slides, func(s slide) bool { return s.piece == played.piece }) > 1 && m.Played.Extra() == 1:
		return i18n.Text("moves %s too soon: a shortest way begins with %s", who, better.name(best.piece))
	}
	return nil
}

// blockedBy returns the first of a solution's early slides that another slide, made in
// place of them, would stand in the way of.
func (r *reading) blockedBy(played slide) (slide, bool) {
	const early = 4
	for _, s := range r.slides[:min(early, len(r.slides))] {
		if s.piece == played.piece {
			break
		}
		if slices.ContainsFunc(s.needs(), played.to.Covers) {
			return s, true
		}
	}
	return slide{}, false
}
