package klotski

import (
	"errors"
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/tui/board"
)

// letters name the pieces, until a large board has to go on with numbers.
const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz123456789"

// draft implements [board.Draft]. Its pieces always fit the board, but its goal and
// gates may still be wrong.
type draft struct {
	board.Remark
	layout klotski.Layout
	// goalSet says that the hero's goal was chosen, and goal is where, which outlasts
	// him. Until then it stays bottom centre.
	goalSet  bool
	goal     klotski.Cell
	cursor   klotski.Cell
	carrying bool // the arrows move the piece under the cursor
	joining  bool // the piece under the cursor grows wherever the cursor goes
	held     rune // the tile that is about to be swapped

	// anchor is where the mouse button went down, pressed the grid at that moment, and
	// sketch the piece that dragging from there has drawn.
	anchor  *klotski.Cell
	pressed grid
	sketch  rune
}

func newDraft(position engine.Position) board.Draft {
	if p, ok := position.(*klotski.Position); ok {
		return draftOf(p.Layout())
	}
	return draft{layout: klotski.Layout{Rows: 5, Cols: 4}}
}

func draftOf(l klotski.Layout) draft {
	d := draft{layout: l, goal: l.Hero().Cell}
	d.goalSet = len(l.Targets) > 1 || len(l.Targets) == 1 && d.placeGoal().layout.Hero() != l.Hero()
	return d.placeGoal()
}

func (d draft) HowToEdit() i18n.Msg {
	if oneGap(d.layout) {
		return "Drag a tile onto another to swap them, or press Space on each. Half of all arrangements cannot be solved; a shuffle always can."
	}
	return "Put pieces at the cursor with 1 to 4, or draw them with the mouse; after j, in any shape. The first 2x2 piece is the hero. For a goal of several pieces, stand each where it must end and press t. Drag a piece to move it; the right button removes it."
}

func (d draft) Tools() []board.Tool {
	sizes := []board.Tool{
		{Label: "+", Does: "add a row", Key: "+"},
		{Label: "-", Does: "remove a row", Key: "-"},
		{Label: ">", Does: "add a column", Key: ">"},
		{Label: "<", Does: "remove a column", Key: "<"},
	}
	if oneGap(d.layout) {
		return append([]board.Tool{
			{Label: "space", Does: "swap two tiles", Key: "space"},
			{Label: "s", Does: "shuffle##tiles", Key: "s"},
			{Label: "d", Does: "put in order", Key: "d"},
			{Label: "t", Does: "this is the goal", Key: "t"},
		}, sizes...)
	}
	carry := board.Tool{Label: "space", Does: "carry a piece", Key: "space"}
	if d.carrying {
		carry.Does = "put it down"
	}
	join := board.Tool{Label: "j", Does: "draw any shape", Key: "j"}
	if d.joining {
		join.Does = "stop drawing"
	}
	slide := board.Tool{Label: "l", Does: "lengthwise: cars", Key: "l"}
	if d.layout.Lengthwise {
		slide.Does = "slide any way"
	}
	return append([]board.Tool{
		{Label: "1-4", Does: "1x1 2x1 1x2 2x2"},
		{Label: "bksp", Does: "rub out", Key: "backspace"},
		carry,
		{Label: "shift", Does: "+ arrow: stretch"},
		join,
		{Label: "w", Does: "wall, then gate", Key: "w"},
		{Label: "h", Does: "make it the hero", Key: "h"},
		{Label: "g", Does: "hero's goal here", Key: "g"},
		{Label: "t", Does: "it must end here", Key: "t"},
		slide,
		{Label: "d", Does: "number tiles##tool", Key: "d"},
	}, sizes...)
}

func (d draft) Position() (engine.Position, error) {
	p, err := klotski.New(d.layout)
	piece, ofPiece := errors.AsType[*klotski.LayoutError](err)
	switch {
	case len(d.layout.Pieces) == 0:
		return nil, i18n.Errorf("Put pieces down with 1 to 4, or draw them with the mouse.")
	case len(d.layout.Targets) == 0:
		return nil, i18n.Errorf("There is no hero yet: add a 2x2 piece, or press h on any piece.")
	case ofPiece:
		return nil, i18n.Errorf("Piece %s: %v.", klotski.Label(piece.Letter), piece.Err)
	case err != nil:
		return nil, i18n.Errorf("A wall is on the goal: remove it, or move the goal with g.")
	}
	return p, nil
}

func (d draft) Key(name string) (board.Draft, bool) {
	d.Remark, d.anchor = board.Remark{}, nil
	arrow, shifted := strings.CutPrefix(name, "shift+")
	if slices.Contains([]string{"up", "down", "left", "right"}, arrow) {
		if shifted && !oneGap(d.layout) {
			return d.stretch(arrow[0]), true
		}
		return d.moveTo(step(d.cursor, arrow[0])), true
	}
	if oneGap(d.layout) {
		return d.tileKey(name)
	}
	wasCarrying, wasJoining := d.carrying, d.joining
	d.carrying, d.joining = false, false
	switch name {
	case "1", "2", "3", "4":
		shape := int(name[0] - '1')
		d = d.put(1+shape%2, 1+shape/2)
	case "space":
		d.carrying = !wasCarrying && d.under() != none
		if d.carrying {
			d.Remark = board.Say("The arrows carry the piece. Space puts it down.")
		}
	case "backspace", "delete", "0":
		d = d.with(d.cleared(d.square()))
	case "j":
		d.joining = !wasJoining
		if d.joining {
			d.Remark = board.Say("The piece grows wherever the arrows or a drag go. Press j to stop.")
		}
	case "w", "#":
		d = d.build()
	case "l":
		l := d.layout
		l.Lengthwise = !l.Lengthwise
		d = d.with(l)
	case "d":
		d = d.numbered(d.layout.Rows, d.layout.Cols)
	case "h":
		d = d.crown()
	case "t":
		d = d.pin()
	case "g":
		if len(d.layout.Targets) == 0 {
			d.Remark = board.Refuse("The goal takes the hero's shape, so add the hero first.")
			break
		}
		d = d.aim(withHero(d.layout.Targets, klotski.Target{Piece: d.layout.Hero().Piece, Cell: d.cursor}))
	default:
		rows, cols, used := growth(name)
		if !used {
			return d, false
		}
		d = d.resize(rows, cols)
	}
	return d.placeGoal(), true
}

// growth returns the rows and columns that a key adds to the board.
func growth(key string) (rows, cols int, used bool) {
	switch key {
	case "+", "=":
		return 1, 0, true
	case "-", "_":
		return -1, 0, true
	case ">", ".":
		return 0, 1, true
	case "<", ",":
		return 0, -1, true
	}
	return 0, 0, false
}

// fault asks the rule book about the board and the pieces, leaving out the goal, on
// which it depends who may stand in a gate.
func fault(l klotski.Layout) error {
	l.Targets = nil
	pieces, gates := l, klotski.Layout{Rows: l.Rows, Cols: l.Cols, Walls: l.Walls, Gates: l.Gates}
	pieces.Gates = nil
	for _, part := range []klotski.Layout{pieces, gates} {
		_, err := klotski.New(part)
		if piece, ok := errors.AsType[*klotski.LayoutError](err); ok {
			return piece.Err
		}
		if !errors.Is(err, klotski.ErrHero) {
			return err
		}
	}
	return nil
}

func (d draft) square() klotski.Piece { return klotski.Piece{Cell: d.cursor, Height: 1, Width: 1} }

// under is the piece under the cursor.
func (d draft) under() int { return d.layout.At(d.cursor) }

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
