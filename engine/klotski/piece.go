package klotski

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Cell is a square of the board, counting from 0 at the top left.
type Cell struct{ Row, Col int }

// Axis says which ways a piece may slide.
type Axis uint8

// The axes.
const (
	Free       Axis = iota // all four ways
	Horizontal             // left and right
	Vertical               // up and down
	Fixed                  // not at all
)

func (a Axis) allows(direction rune) bool {
	sideways := direction == 'l' || direction == 'r'
	return a == Free || a == Horizontal && sideways || a == Vertical && !sideways
}

// Piece is one or more rectangles within a box of Height by Width, whose top-left
// cell is Cell. A bent piece need not cover that cell.
type Piece struct {
	// Letter stands for the piece in moves and grids. See [Tile] for numbers.
	Letter rune
	// Name is what to call it, such as 关羽. It may be empty.
	Name string
	Cell
	Height, Width int
	// Shape is empty for a piece that fills its box. Otherwise it draws the box row
	// by row, as "xx/x." does an L. [PieceOn] fills it in.
	Shape string
	// Axis restricts this one piece. See also [Layout.AxisOf].
	Axis Axis
}

// PieceOn returns the piece that covers some cells of a board.
func PieceOn(letter rune, cells []Cell) Piece {
	if len(cells) == 0 {
		return Piece{Letter: letter}
	}
	first, last := cells[0], cells[0]
	for _, c := range cells {
		first = Cell{min(first.Row, c.Row), min(first.Col, c.Col)}
		last = Cell{max(last.Row, c.Row), max(last.Col, c.Col)}
	}
	p := Piece{Letter: letter, Cell: first, Height: last.Row - first.Row + 1, Width: last.Col - first.Col + 1}
	if min(p.Height, p.Width) < 1 || max(p.Height, p.Width) > MaxBoardSide {
		return p // no board holds it, as New will say
	}
	picture := []byte(strings.Repeat("/"+strings.Repeat(".", p.Width), p.Height)[1:])
	for _, c := range cells {
		picture[(c.Row-first.Row)*(p.Width+1)+c.Col-first.Col] = 'x'
	}
	if slices.Contains(picture, '.') {
		p.Shape = string(picture)
	}
	return p
}

// Cells lists the cells that the piece covers, row by row.
func (p Piece) Cells() []Cell {
	var cells []Cell
	for r := range p.rectangles {
		for i := range r.height * r.width {
			cells = append(cells, Cell{r.Row + i/r.width, r.Col + i%r.width})
		}
	}
	return cells
}

// Covers reports whether the piece lies on a cell.
func (p Piece) Covers(c Cell) bool { return p.meets(rectangle{c, 1, 1}) }

type rectangle struct {
	Cell
	height, width int
}

// overlaps is the whole of the collision rule: two rectangles overlap when
// their rows do and their columns do.
func (r rectangle) overlaps(q rectangle) bool {
	return r.Row < q.Row+q.height && q.Row < r.Row+r.height &&
		r.Col < q.Col+q.width && q.Col < r.Col+r.width
}

func (p *Piece) box() rectangle { return rectangle{p.Cell, p.Height, p.Width} }

// rectangles yields the box or, for a bent piece, each run of cells in a row.
func (p *Piece) rectangles(yield func(rectangle) bool) {
	if p.Shape == "" {
		yield(p.box())
		return
	}
	at, width := p.Cell, 0
	for i := range len(p.Shape) + 1 {
		if i < len(p.Shape) && p.Shape[i] == 'x' {
			width++
			continue
		}
		if width > 0 && !yield(rectangle{at, 1, width}) {
			return
		}
		at.Col, width = at.Col+width+1, 0
		if i < len(p.Shape) && p.Shape[i] == '/' {
			at = Cell{at.Row + 1, p.Col}
		}
	}
}

// meets reports whether any of the piece's rectangles overlaps another rectangle.
func (p *Piece) meets(other rectangle) bool {
	if !p.box().overlaps(other) {
		return false
	}
	for r := range p.rectangles {
		if r.overlaps(other) {
			return true
		}
	}
	return false
}

func (p *Piece) overlaps(q *Piece) bool {
	if !p.box().overlaps(q.box()) {
		return false
	}
	for r := range p.rectangles {
		if q.meets(r) {
			return true
		}
	}
	return false
}

func (p *Piece) sameShape(q *Piece) bool {
	return p.Height == q.Height && p.Width == q.Width && p.Shape == q.Shape
}

// check says what is wrong with the piece wherever it stands.
func (p *Piece) check() error {
	switch {
	case p.Height < 1 || p.Width < 1:
		return ErrSize
	case p.Axis > Fixed:
		return ErrAxis
	case p.Shape == "":
		return nil
	}
	cells := p.Cells()
	if redrawn := PieceOn(p.Letter, cells); !p.sameShape(&redrawn) {
		return ErrShape
	}
	joined := []Cell{cells[0]}
	for i := 0; i < len(joined); i++ {
		for _, direction := range directions {
			if next := joined[i].next(direction); p.Covers(next) && !slices.Contains(joined, next) {
				joined = append(joined, next)
			}
		}
	}
	if len(joined) < len(cells) {
		return ErrSplit
	}
	return nil
}

// Numbers from 10 have no character of their own, so they borrow those that
// Unicode keeps for private use. None of them prints, so none is another's letter.
const (
	tileBase = '\ue000'
	maxTile  = MaxBoardSide * MaxBoardSide
)

// Tile returns the letter of the piece numbered n, from 1 to 256, which is
// written as that number. For any other n it returns a letter that [New] refuses.
func Tile(n int) rune {
	switch {
	case n < 1 || n > maxTile:
		return 0
	case n < 10:
		return '0' + rune(n)
	}
	return tileBase + rune(n)
}

// Number undoes [Tile].
func Number(letter rune) (n int, ok bool) {
	switch {
	case letter >= '1' && letter <= '9':
		return int(letter - '0'), true
	case letter >= tileBase+10 && letter <= tileBase+maxTile:
		return int(letter - tileBase), true
	}
	return 0, false
}

// Label writes a piece's letter as people read it: "G", or "12" for Tile(12).
func Label(letter rune) string {
	if n, ok := Number(letter); ok {
		return strconv.Itoa(n)
	}
	return string(letter)
}

// usable rules out what would be misread in a grid or a move, or would not print.
func usable(letter rune) bool {
	_, numbered := Number(letter)
	return numbered || unicode.IsPrint(letter) && !strings.ContainsRune(" .#/-", letter)
}
