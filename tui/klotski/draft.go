package klotski

import (
	"errors"
	"slices"
	"strings"

	"puzzlescope/engine"
	"puzzlescope/engine/klotski"
	"puzzlescope/i18n"
	"puzzlescope/levels/keymap"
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

func (d draft) HowToEdit() i18n.Phrase {
	if oneGap(d.layout) {
		return i18n.Text("Drag a tile onto another to swap them, or press Space on each. Half of all arrangements cannot be solved; a shuffle always can.")
	}
	return i18n.Text("Put pieces at the cursor with 1 to 4, or draw them with the mouse; after %s, in any shape. The first 2x2 piece is the hero. For a goal of several pieces, stand each where it must end and press %s. Drag a piece to move it; the right button removes it.", keymap.Join, keymap.Pin)
}

func (d draft) Tools() []board.Tool {
	sizes := []board.Tool{
		board.ToolFor(keymap.Add, "add a row"),
		board.ToolFor(keymap.Remove, "remove a row"),
		board.ToolFor(keymap.Grow, "add a column"),
		board.ToolFor(keymap.Shrink, "remove a column"),
	}
	if oneGap(d.layout) {
		return append([]board.Tool{
			{Label: "space", Does: "swap two tiles", Key: "space"},
			board.ToolFor(keymap.Shuffle),
			board.ToolFor(keymap.Number, "put in order"),
			board.ToolFor(keymap.Pin, "this is the goal"),
		}, sizes...)
	}
	carry := board.Tool{Label: "space", Does: "carry a piece", Key: "space"}
	if d.carrying {
		carry.Does = "put it down"
	}
	join := board.ToolFor(keymap.Join)
	if d.joining {
		join.Does = "stop drawing"
	}
	slide := board.ToolFor(keymap.Lengthwise)
	if d.layout.Lengthwise {
		slide.Does = "slide any way"
	}
	return append([]board.Tool{
		{Label: "1-4", Does: "1x1 2x1 1x2 2x2"},
		{Label: "bksp", Does: "rub out", Key: "backspace"},
		carry,
		{Label: "shift", Does: "+ arrow: stretch"},
		join,
		board.ToolFor(keymap.Wall),
		board.ToolFor(keymap.Hero),
		board.ToolFor(keymap.Exit),
		board.ToolFor(keymap.Pin),
		slide,
		board.ToolFor(keymap.Number),
	}, sizes...)
}

func (d draft) Position() (engine.Position, error) {
	p, err := klotski.New(d.layout)
	piece, ofPiece := errors.AsType[*klotski.LayoutError](err)
	switch {
	case len(d.layout.Pieces) == 0:
		return nil, i18n.Errorf("Put pieces down with 1 to 4, or draw them with the mouse.")
	case len(d.layout.Targets) == 0:
		return nil, i18n.Errorf("There is no hero yet: add a 2x2 piece, or press %s on any piece.", keymap.Hero)
	case ofPiece:
		return nil, i18n.Errorf("Piece %s: %v.", klotski.Label(piece.Letter), piece.Err)
	case err != nil:
		return nil, i18n.Errorf("A wall is on the goal: remove it, or move the goal with %s.", keymap.Exit)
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
	case keymap.Join.Key:
		d.joining = !wasJoining
		if d.joining {
			d.Remark = board.Say("The piece grows wherever the arrows or a drag go. Press %s to stop.", keymap.Join)
		}
	case keymap.Wall.Key:
		d = d.build()
	case keymap.Lengthwise.Key:
		l := d.layout
		l.Lengthwise = !l.Lengthwise
		d = d.with(l)
	case keymap.Number.Key:
		d = d.numbered(d.layout.Rows, d.layout.Cols)
	case keymap.Hero.Key:
		d = d.crown()
	case keymap.Pin.Key:
		d = d.pin()
	case keymap.Exit.Key:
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
	case keymap.Add.Key:
		return 1, 0, true
	case keymap.Remove.Key:
		return -1, 0, true
	case keymap.Grow.Key:
		return 0, 1, true
	case keymap.Shrink.Key:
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
