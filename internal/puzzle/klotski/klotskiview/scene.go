package klotskiview

import (
	"math"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/internal/view/board"
	"puzzlescope/internal/view/canvas"
	"puzzlescope/internal/view/theme"
)

// none stands for no piece.
const none = -1

// scene is all that decides how the board looks. Its slices are replaced and
// never changed, so a copy is safe to draw from another goroutine.
type scene struct {
	board.Remark
	board.Clock

	layout  klotski.Layout
	cast    []actor
	letters bool // label pieces with their letters, not their keys
	bare    bool // leave out the scroll
	dotted  bool // mark the empty squares, to count them by

	selected int
	marked   klotski.Slide
	made     bool

	glider int // the piece that the clock is timing, and where it goes
	route  []klotski.Cell
}

func newScene(pic board.Picture) scene {
	l := pic.Position.(*klotski.Position).Layout()
	s := scene{layout: l, cast: castFor(l), letters: pic.Letters, bare: pic.Bare, selected: none}
	s.mark(pic.Move, pic.Made)
	return s
}

func (s *scene) mark(move engine.Move, made bool) {
	s.marked, _ = klotski.ParseSlide(move) // a bad move marks nothing
	s.made = made
}

// active is the piece that is picked, or else the one that is marked.
func (s *scene) active() int {
	if s.selected != none {
		return s.selected
	}
	return lettered(s.layout, s.marked.Piece)
}

// sign is an arrow on a square.
type sign struct {
	klotski.Cell
	direction byte
}

// trail returns the squares that the marked piece will enter, or has left.
func (s *scene) trail() []sign {
	i := lettered(s.layout, s.marked.Piece)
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
		for _, c := range squares(signed) {
			if !other.Covers(c) && onBoard(s.layout, c) && pieceAt(s.layout, c) == none {
				signs = append(signs, sign{c, direction})
			}
		}
		from = to
	}
	return signs
}

// Draw implements [board.Figure].
func (s *scene) Draw(th *theme.Theme, room board.Size) string {
	p := newPainter(th, canvas.New(room.W, room.H), fit(s.layout, room))
	if !s.bare {
		p.scroll(room)
	}
	s.draw(p)
	return th.Plain(p.finish().String())
}

func (s *scene) draw(p *painter) {
	p.board(s)
	if s.bare {
		s.dim(p)
	}
	for _, sign := range s.trail() {
		p.arrow(sign)
	}
	active := s.active()
	for i := range s.layout.Pieces {
		if i != active {
			p.piece(s.tile(p.grid, i), false)
		}
	}
	// Last, since its outline lies in the gaps that it shares.
	if active != none {
		p.piece(s.tile(p.grid, active), true)
	}
}

// dim darkens the pieces that stayed when a move was made, so that among boards one
// move apart the difference is seen at a glance.
func (s *scene) dim(p *painter) {
	if s.made && s.active() != none && p.solid {
		for i, colour := range p.ranks {
			p.ranks[i] = colour.Darker(35)
		}
		p.gold, p.dimmed = p.gleam(), true
	}
}

// rank decides a piece's colour.
type rank uint8

const (
	hero rank = iota
	general
	private
)

func (s *scene) rank(piece klotski.Piece) rank {
	switch {
	case piece.Letter == s.layout.Hero:
		return hero
	case piece.Height*piece.Width > 1:
		return general
	}
	return private
}

// tile is one piece at one moment.
type tile struct {
	canvas.Rect
	persona
	rank    rank
	tag     string
	upright bool
}

func (s *scene) tile(g grid, i int) tile {
	piece := s.layout.Pieces[i]
	t := tile{g.block(piece), s.cast[i].persona, s.rank(piece), s.cast[i].key, piece.Height > piece.Width}
	if s.letters {
		t.tag = string(piece.Letter)
	} else if t.tag == "" {
		t.tag = s.cast[i].suffix
	}
	if s.Moving() && i == s.glider {
		left := 1 - s.Phase(0, 1)
		along := (1 - left*math.Sqrt(left)) * float64(len(s.route)-1) // slows as it arrives
		leg := min(int(along), len(s.route)-2)
		from, to, part := g.square(s.route[leg]), g.square(s.route[leg+1]), along-float64(leg)
		t.X = from.X + int(math.Round(part*float64(to.X-from.X)))
		t.Y = from.Y + int(math.Round(part*float64(to.Y-from.Y)))
	}
	return t
}
