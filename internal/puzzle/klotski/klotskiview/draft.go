package klotskiview

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/internal/i18n"
	"puzzlescope/internal/view/board"
)

// letters has one for each square of the largest board.
const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz123456789$%&"

// draft implements [board.Draft]. Its layout is always legal, except that it may
// have no hero, or a wall on the goal.
type draft struct {
	board.Remark
	layout klotski.Layout
	// goalSet says that the goal was chosen. Until then it stays bottom centre.
	goalSet  bool
	cursor   klotski.Cell
	carrying bool // the arrows move the piece under the cursor

	// anchor is where the mouse button went down, and sketch the piece that
	// dragging from there has drawn.
	anchor *klotski.Cell
	sketch rune
}

// Editor makes the drafts.
type Editor struct{}

// NewDraft implements [board.Editor].
func (Editor) NewDraft(position engine.Position) board.Draft {
	if p, ok := position.(*klotski.Position); ok {
		return draftOf(p.Layout())
	}
	return draft{layout: klotski.Layout{Rows: 5, Cols: 4}}
}

func draftOf(l klotski.Layout) draft {
	d := draft{layout: l}
	d.goalSet = l.Hero != 0 && d.placeGoal().layout.Goal != l.Goal
	return d.placeGoal()
}

// stored is a draft's text. It is apart from the engine's types, so that those
// can change without making old drafts unreadable.
type stored struct {
	Size   [2]int        `json:"size"`
	Goal   [2]int        `json:"goal"`
	Hero   rune          `json:"hero"`
	Walls  [][2]int      `json:"walls,omitempty"`
	Pieces []storedPiece `json:"pieces,omitempty"`
}

type storedPiece struct {
	Letter rune   `json:"letter"`
	Name   string `json:"name,omitempty"`
	At     [2]int `json:"at"`
	Size   [2]int `json:"size"`
}

func (d draft) Text() string {
	l := d.layout
	s := stored{Size: [2]int{l.Rows, l.Cols}, Goal: [2]int{l.Goal.Row, l.Goal.Col}, Hero: l.Hero}
	for _, wall := range l.Walls {
		s.Walls = append(s.Walls, [2]int{wall.Row, wall.Col})
	}
	for _, p := range l.Pieces {
		s.Pieces = append(s.Pieces, storedPiece{p.Letter, p.Name, [2]int{p.Row, p.Col}, [2]int{p.Height, p.Width}})
	}
	text, _ := json.Marshal(s)
	return string(text)
}

// ParseDraft implements [board.Editor].
func (Editor) ParseDraft(text string) (board.Draft, error) {
	var s stored
	if err := json.Unmarshal([]byte(text), &s); err != nil {
		return nil, err
	}
	cell := func(at [2]int) klotski.Cell { return klotski.Cell{Row: at[0], Col: at[1]} }
	l := klotski.Layout{Rows: s.Size[0], Cols: s.Size[1], Goal: cell(s.Goal), Hero: s.Hero}
	for _, wall := range s.Walls {
		l.Walls = append(l.Walls, cell(wall))
	}
	for _, p := range s.Pieces {
		l.Pieces = append(l.Pieces, klotski.Piece{Letter: p.Letter, Name: p.Name, Cell: cell(p.At), Height: p.Size[0], Width: p.Size[1]})
	}
	if err := fault(l); err != nil {
		return nil, err
	}
	return draftOf(l), nil
}

// fault asks the rule book about everything but the hero and the goal, which it
// looks at last.
func fault(l klotski.Layout) error {
	l.Hero = 0
	_, err := klotski.New(l)
	if errors.Is(err, klotski.ErrHero) {
		return nil
	}
	if piece, ok := errors.AsType[*klotski.LayoutError](err); ok {
		return piece.Err
	}
	return err
}

func (draft) Conceals() bool { return false }

func (draft) HowToEdit() i18n.Msg {
	return "Put pieces at the cursor with 1 to 4, or draw them with the mouse. The first 2x2 piece is the hero. Drag a piece to move it; the right button removes it."
}

func (d draft) Tools() []board.Tool {
	carry := board.Tool{Label: "space", Does: "carry a piece", Key: "space"}
	if d.carrying {
		carry.Does = "put it down"
	}
	return []board.Tool{
		{Label: "1", Does: "soldier 1x1", Key: "1"},
		{Label: "2", Does: "tall 2x1", Key: "2"},
		{Label: "3", Does: "wide 1x2", Key: "3"},
		{Label: "4", Does: "square 2x2", Key: "4"},
		{Label: "bksp", Does: "rub out", Key: "backspace"},
		carry,
		{Label: "shift", Does: "+ arrow: stretch"},
		{Label: "w", Does: "wall", Key: "w"},
		{Label: "h", Does: "make it the hero", Key: "h"},
		{Label: "g", Does: "goal here", Key: "g"},
		{Label: "+", Does: "add a row", Key: "+"},
		{Label: "-", Does: "remove a row", Key: "-"},
		{Label: ">", Does: "add a column", Key: ">"},
		{Label: "<", Does: "remove a column", Key: "<"},
	}
}

func (d draft) Position() (engine.Position, error) {
	p, err := klotski.New(d.layout)
	switch {
	case len(d.layout.Pieces) == 0:
		return nil, i18n.Errorf("Put pieces down with 1 to 4, or draw them with the mouse.")
	case errors.Is(err, klotski.ErrHero):
		return nil, i18n.Errorf("There is no hero yet: add a 2x2 piece, or press h on any piece.")
	case err != nil:
		return nil, i18n.Errorf("A wall is on the goal: remove it, or move the goal with g.")
	}
	return p, nil
}

func (d draft) Key(name string) (board.Draft, bool) {
	d.Remark, d.anchor = board.Remark{}, nil
	arrow, shifted := strings.CutPrefix(name, "shift+")
	if slices.Contains([]string{"up", "down", "left", "right"}, arrow) {
		if shifted {
			return d.stretch(arrow[0]), true
		}
		return d.moveTo(step(d.cursor, arrow[0])), true
	}
	wasCarrying := d.carrying
	d.carrying = false
	switch name {
	case "1", "2", "3", "4":
		shape := int(name[0] - '1')
		d = d.put(1+shape%2, 1+shape/2)
	case "space":
		if d.carrying = !wasCarrying && d.under() != none; d.carrying {
			d.Remark = board.Say("The arrows carry the piece. Space puts it down.")
		}
	case "backspace", "delete", "0":
		d = d.with(d.cleared(d.square()))
	case "w", "#":
		l := d.cleared(d.square())
		if !slices.Contains(d.layout.Walls, d.cursor) {
			l.Walls = append(l.Walls, d.cursor)
		}
		d = d.with(l)
	case "h":
		d = d.change(func(p *klotski.Piece, l *klotski.Layout) { l.Hero = p.Letter })
	case "g":
		if d.layout.Hero == 0 {
			d.Remark = board.Refuse("The goal takes the hero's shape, so add the hero first.")
			break
		}
		d.layout.Goal, d.goalSet = d.cursor, true
	case "+", "=":
		d = d.resize(1, 0)
	case "-", "_":
		d = d.resize(-1, 0)
	case ">", ".":
		d = d.resize(0, 1)
	case "<", ",":
		d = d.resize(0, -1)
	default:
		return d, false
	}
	return d.placeGoal(), true
}

func (d draft) square() klotski.Piece { return klotski.Piece{Cell: d.cursor, Height: 1, Width: 1} }

// under is the piece under the cursor.
func (d draft) under() int { return pieceAt(d.layout, d.cursor) }

// with takes a new layout, unless the rule book refuses it.
func (d draft) with(l klotski.Layout) draft {
	if err := fault(l); err != nil {
		d.Remark = board.Refuse("That cannot be done: %v.", err)
		return d
	}
	d.layout = l
	d.cursor = within(l, d.square())
	return d.placeGoal()
}

// placeGoal keeps the goal on the board, and finds a hero if there is none.
func (d draft) placeGoal() draft {
	l := &d.layout
	home, ok := heroAtHome(*l)
	if !ok {
		l.Hero = 0
		i := slices.IndexFunc(l.Pieces, func(p klotski.Piece) bool { return p.Height == 2 && p.Width == 2 })
		if i == none {
			return d
		}
		l.Hero, home = l.Pieces[i].Letter, l.Pieces[i]
	}
	if home.Cell = l.Goal; !d.goalSet {
		home.Cell = klotski.Cell{Row: l.Rows, Col: (l.Cols - home.Width) / 2}
	}
	l.Goal = within(*l, home)
	return d
}

// cleared returns the layout without whatever touches an area.
func (d draft) cleared(area klotski.Piece) klotski.Layout {
	l := d.layout
	l.Walls = slices.DeleteFunc(slices.Clone(l.Walls), area.Covers)
	l.Pieces = slices.DeleteFunc(slices.Clone(l.Pieces), func(p klotski.Piece) bool { return slices.ContainsFunc(area.Cells(), p.Covers) })
	if lettered(l, l.Hero) == none {
		l.Hero = 0 // or the next piece would inherit it with the letter
	}
	return l
}

func freeLetter(l klotski.Layout) rune {
	return rune(letters[strings.IndexFunc(letters, func(r rune) bool { return lettered(l, r) == none })])
}

// put adds a piece in place of whatever is there, and goes on to the next empty
// square, so that a layout can be typed in reading order.
func (d draft) put(height, width int) draft {
	piece := klotski.Piece{Cell: d.cursor, Height: height, Width: width}
	piece.Cell = within(d.layout, piece)
	l := d.cleared(piece)
	piece.Letter = freeLetter(l)
	l.Pieces = append(l.Pieces, piece)
	d = d.with(l)
	for at := d.cursor.Row*l.Cols + d.cursor.Col; at < l.Rows*l.Cols; at++ {
		next := d
		if next.cursor = (klotski.Cell{Row: at / l.Cols, Col: at % l.Cols}); next.under() == none && !slices.Contains(l.Walls, next.cursor) {
			return next
		}
	}
	return d
}

// change alters the piece under the cursor.
func (d draft) change(alter func(*klotski.Piece, *klotski.Layout)) draft {
	i, l := d.under(), d.layout
	if i == none {
		d.Remark = board.Refuse("There is no piece under the cursor.")
		return d
	}
	l.Pieces = slices.Clone(l.Pieces)
	alter(&l.Pieces[i], &l)
	return d.with(l)
}

// stretch moves a piece's lower or right edge.
func (d draft) stretch(direction byte) draft {
	if i := d.under(); i != none {
		d.cursor = d.layout.Pieces[i].Cell
	}
	return d.change(func(p *klotski.Piece, _ *klotski.Layout) {
		size := step(klotski.Cell{Row: p.Height, Col: p.Width}, direction)
		p.Height, p.Width = size.Row, size.Col
	})
}

// moveTo moves the cursor, and the piece that it carries.
func (d draft) moveTo(to klotski.Cell) draft {
	to = within(d.layout, klotski.Piece{Cell: to, Height: 1, Width: 1})
	if d.carrying {
		d = d.change(func(p *klotski.Piece, _ *klotski.Layout) {
			p.Row, p.Col = p.Row+to.Row-d.cursor.Row, p.Col+to.Col-d.cursor.Col
		})
		if _, refused := d.Status(i18n.English); refused {
			return d
		}
	}
	d.cursor = to
	return d
}

// resize adds or removes the last row or column, with whatever stood on it.
func (d draft) resize(rows, cols int) draft {
	l := d.layout
	if rows < 0 {
		l = d.cleared(klotski.Piece{Cell: klotski.Cell{Row: l.Rows - 1}, Height: 1, Width: l.Cols})
	} else if cols < 0 {
		l = d.cleared(klotski.Piece{Cell: klotski.Cell{Col: l.Cols - 1}, Height: l.Rows, Width: 1})
	}
	l.Rows, l.Cols = l.Rows+rows, l.Cols+cols
	return d.with(l)
}
