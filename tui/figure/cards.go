package figure

import (
	"puzzlescope/engine"
	"puzzlescope/tui/board"
	"puzzlescope/tui/boards"
	"puzzlescope/tui/svg"
)

// Card is a board with a label and a note under it.
type Card struct {
	Position    engine.Position
	Label, Note string
}

// Cards sets some boards of one level in rows, to be read at a phone's width.
func (s Style) Cards(cards ...Card) []byte {
	const sheetWidth, gap, words = 340.0, 10.0, 38.0
	colours := s.sheet("")
	first := boards.For(cards[0].Position).Vector(board.Picture{Position: cards[0].Position, Bare: true})
	most := 4 // in a row
	if first.W > 1.5*first.H {
		most = 3
	}
	rows := (len(cards) + most - 1) / most
	across := (len(cards) + rows - 1) / rows
	w := sheetWidth/float64(across) - gap
	h := min(w*first.H/first.W, 160/float64(min(rows, 2)))
	d := svg.Drawing{W: sheetWidth, H: float64(rows)*(h+words) + gap}
	for i, card := range cards {
		x, y := (float64(i%across)+0.5)*(w+gap), gap+float64(i/across)*(h+words)
		d.Place(boards.For(card.Position).Vector(board.Picture{Position: card.Position, Bare: true}), x, y+h/2, w, h)
		d.Text(x, y+h+11, 14, svg.Middle, colours.ink, card.Label)
		d.Text(x, y+h+27, 12, svg.Middle, colours.mute, card.Note)
	}
	return d.File(s.Title)
}
