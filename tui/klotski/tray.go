package klotski

import (
	"slices"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/levels/klotski/cast"
	"puzzlescope/tui/board"
	"puzzlescope/tui/canvas"
	"puzzlescope/tui/theme"
)

// none stands for no piece.
const none = -1

// tray is all that decides how the board looks. Its slices are replaced and
// never changed, so a copy is safe to draw from another goroutine.
type tray struct {
	board.Remark
	board.Clock

	layout  klotski.Layout
	kind    cast.Kind
	actors  []actor
	letters bool // label pieces even in a miniature
	cued    bool // label them with how to pick them
	bare    bool // leave out all that is round the frame
	mounted bool // on a scroll, between the lines of a couplet
	dotted  bool // mark the empty squares, to count them by

	selected int
	marked   klotski.Slide
	made     bool

	glider int // the piece that the clock is timing, and where it goes
	route  []klotski.Cell

	party board.Party
}

func trayOf(l klotski.Layout) *tray {
	return &tray{layout: l, kind: cast.KindOf(l), actors: castFor(l), selected: none}
}

func newTray(pic board.Picture) *tray {
	s := trayOf(pic.Position.(*klotski.Position).Layout())
	s.letters, s.bare, s.mounted = pic.Letters, pic.Bare, pic.Traditional
	s.mark(pic.Move, pic.Made)
	return s
}

func (s *tray) mark(move engine.Move, made bool) {
	s.marked, _ = klotski.ParseSlide(move) // a bad move marks nothing
	s.made = made
}

// active is the piece that is picked, or else the one that is marked.
func (s *tray) active() int {
	if s.selected != none {
		return s.selected
	}
	return s.layout.Index(s.marked.Piece)
}

// sign is an arrow on a square.
type sign struct {
	klotski.Cell
	direction byte
}

// trail returns the squares that the marked piece will enter, or has left.
func (s *tray) trail() []sign {
	i := s.layout.Index(s.marked.Piece)
	if i == none {
		return nil
	}
	from := s.layout.Pieces[i]
	if s.made {
		shift := s.marked.Route(klotski.Cell{})[len(s.marked.Path)]
		from.Row, from.Col = from.Row-shift.Row, from.Col-shift.Col
	}
	var signs []sign
	for _, direction := range []byte(s.marked.Path) {
		to := from
		to.Cell = step(from.Cell, direction)
		signed, other := to, from
		if s.made {
			signed, other = from, to
		}
		for _, c := range signed.Cells() {
			if !other.Covers(c) && onBoard(s.layout, c) && s.layout.At(c) == none {
				signs = append(signs, sign{c, direction})
			}
		}
		from = to
	}
	return signs
}

// Draw implements [board.Figure].
func (s *tray) Draw(th *theme.Theme, room board.Size) string {
	return board.Render(th, room, s.fill)
}

// fill draws as large as the canvas holds, in the middle of it.
func (s *tray) fill(th *theme.Theme, c *canvas.Canvas) {
	room := c.Size()
	g := largestGrid(s.layout, room).centred(room, 0)
	if !s.bare {
		g = fit(s.layout, room)
	}
	p := s.paint(th, c, g)
	s.party.Confetti(th, c)
	p.finish()
}

// paint draws the board in a room, with its surroundings unless it is bare.
func (s *tray) paint(th *theme.Theme, c *canvas.Canvas, g grid) *painter {
	p := newPainter(th, c, s.kind)
	p.grid, p.roomy, p.dimmed = g, !s.bare, s.bare && s.justMoved()
	if s.mounted && !s.bare {
		p.scroll()
	}
	s.draw(p)
	return p
}

func (s *tray) draw(p *painter) {
	p.board(s)
	s.drawGoal(*p)
	for _, sign := range s.trail() {
		p.arrow(sign)
	}
	active, goal := s.active(), s.layout.Homes()
	for i := range s.layout.Pieces {
		if i != active {
			p.piece(s.sprite(p, i, goal))
		}
	}
	// Last, since its outline lies in the gaps that it shares.
	if active != none {
		p.piece(s.sprite(p, active, goal))
	}
}

// justMoved reports whether the pieces that stayed may be dimmed, so that among
// boards one move apart the difference is seen at a glance.
func (s *tray) justMoved() bool { return s.made && s.active() != none }

// hue is a piece's colour, and standsOut says whether it stands out without colour: as
// the hero does, or as a tile at home.
func (s *tray) hue(i int, goal []klotski.Piece) (hue theme.Colour, standsOut bool) {
	piece := s.layout.Pieces[i]
	if s.kind != cast.Numbers {
		return s.actors[i].hue, slices.ContainsFunc(goal, func(home klotski.Piece) bool { return s.layout.StandsFor(&piece, home.Letter) })
	}
	if slices.ContainsFunc(goal, func(home klotski.Piece) bool {
		return home.Cell == piece.Cell && s.layout.StandsFor(&piece, home.Letter)
	}) {
		return tileHome, true
	}
	return tileAway, false
}
