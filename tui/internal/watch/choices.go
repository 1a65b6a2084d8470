package watch

import (
	"github.com/charmbracelet/x/ansi"

	"puzzlescope/engine"
	"puzzlescope/levels/coach"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// choiceRow is one of the other moves with its price, spread over a width unless that is 0.
func (r teller) choiceRow(i, width int) string {
	choice, mark := r.choices()[i], " "
	if i == r.choice {
		mark = r.t.Accent.Render(r.t.Pointer)
	}
	move, price := mark+" "+r.brief(r.picture().Position, choice.Move), r.inked(coach.Price(choice))
	if width == 0 {
		return move + " " + price
	}
	return widget.Spread(move, price, width)
}

func (r teller) brief(before engine.Position, move engine.Move) string {
	return r.names.Replace(r.view.Brief(r.t, before, move))
}

func (r teller) choiceRows(first, count, width int) (rows []string) {
	for i := first; i < min(first+count, len(r.choices())); i++ {
		rows = append(rows, r.choiceRow(i, width))
	}
	return rows
}

// choiceGrid sets the other moves in columns, over the comment on the one that is picked.
func (r teller) choiceGrid(size screen.Size) []string {
	const gap = 3
	width := 1
	for _, row := range r.choiceRows(0, len(r.choices()), 0) {
		width = max(width, ansi.StringWidth(row))
	}
	height, columns := max(size.H-2, 1), max((size.W+gap)/(width+gap), 1)
	first := r.choice / (height * columns) * (height * columns)
	rows := make([]string, height)
	for i, cell := range r.choiceRows(first, height*columns, width) {
		rows[i%height] += cell + widget.Spaces(gap)
	}
	return append(rows, r.paragraph(r.remark(), size.W)...)
}
