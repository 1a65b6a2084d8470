package watch

import (
	"fmt"
	"strings"

	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// sheet is how the chapters are dealt onto a page: in cards, each with a picture beside its title.
type sheet struct {
	card, picture screen.Size
	columns, rows int
}

// sheetFor chooses the columns that show most chapters, and then the largest pictures.
func (r teller) sheetFor(size screen.Size) sheet {
	const leastText, textArea = 15, 90
	count, start := len(r.story.Chapters), r.story.Positions[0]
	best, bestShown := sheet{card: screen.Size{W: size.W, H: 4}, columns: 1, rows: max(size.H/4, 1)}, 0
	for columns := 1; columns <= 4; columns++ {
		for rows := 1; rows <= (count+columns-1)/columns; rows++ {
			card := screen.Size{W: size.W / columns, H: size.H / rows}
			room := screen.Size{W: card.W - leastText - 3, H: min(card.H-1, 12)}
			picture, shown := r.view.MiniSize(r.t, start, room), min(rows*columns, count)
			if !room.Holds(picture) || (card.W-picture.W-3)*(card.H-2) < textArea*3/4 {
				continue
			}
			if shown > bestShown || shown == bestShown && picture.W*picture.H > best.picture.W*best.picture.H {
				best, bestShown = sheet{card, picture, columns, rows}, shown
			}
		}
	}
	return best
}

// first is the first chapter on the page that holds another.
func (s sheet) first(chapter int) int { return chapter - chapter%(s.columns*s.rows) }

// survey draws the chapters side by side, as many as fit.
func (r teller) survey(size screen.Size) string {
	s := r.sheetFor(size)
	r.names = r.view.Renamer(r.t, r.path.Position(), s.picture, r.ending(0, s.picture))
	first, rows := s.first(r.chapter()), make([]string, s.rows)
	for row := range rows {
		cards := make([]string, s.columns)
		for column := range cards {
			cards[column] = widget.Fit(r.card(first+row*s.columns+column, s), s.card)
		}
		rows[row] = widget.Beside(cards...)
	}
	return widget.Fit(widget.Stack(rows...), size)
}

func (r teller) card(chapter int, s sheet) string {
	if chapter >= len(r.story.Chapters) {
		return ""
	}
	c, number, ink := r.story.Chapters[chapter], r.t.Accent.Render(fmt.Sprint(chapter+1, ".")), &r.t.Text
	if chapter == r.chapter() {
		number, ink = r.t.Selected.Render(r.t.Pointer+fmt.Sprint(chapter+1, " ")), &r.t.Strong
	}
	heading := number + " " + r.t.Muted.Render(r.t.T("moves %d-%d", c.From+1, c.To))
	text := strings.Join(append([]string{heading}, widget.Inked(ink, r.title(chapter), s.card.W-s.picture.W-3)...), "\n")
	picture := widget.Fit(r.ending(chapter, s.picture), screen.Size{W: s.picture.W + 1, H: s.card.H - 1})
	return "\n" + widget.Beside(widget.Fit("", screen.Size{W: 1, H: s.card.H - 1}), picture, text)
}
