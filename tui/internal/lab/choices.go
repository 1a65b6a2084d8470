package lab

import (
	"fmt"
	"strconv"

	"puzzlescope/engine"
	"puzzlescope/internal/course"
	"puzzlescope/internal/view/board"
	"puzzlescope/tui/internal/screen"
	"puzzlescope/tui/internal/widget"
)

// choiceCards draws a slide's choices. It leaves out f, which is the answer.
func (p painter) choiceCards(choices []course.Choice, room screen.Size) string {
	return p.waitingCards(len(choices), "", room, func(g grid, i int) string {
		c := choices[i]
		return p.card(g, board.Picture{Position: c.Position}, p.t.Selected.Render(fmt.Sprintf(" %d ", i+1)), fmt.Sprintf("g=%d h=%d", c.G, c.H))
	})
}

// candidateCards draws the choices of predict mode.
func (p painter) candidateCards(q answered, room screen.Size) string {
	t, nodes := p.t, candidates(q.frame)
	rule := t.T("numbered as they were found")
	if traits := q.frame.Options.Algorithm.Traits(); traits.Frontier == engine.PriorityQueue && traits.Weighted {
		rule = t.T("ties: least h, then oldest")
	}
	return p.waitingCards(len(nodes), t.Muted.Render(rule), room, func(g grid, i int) string {
		node := nodes[i]
		label := t.Title.Render(strconv.Itoa(i+1)) + " " + name(node.ID)
		if i == q.answer {
			label = t.Selected.Render(fmt.Sprint(i+1, " ", name(node.ID), " ", t.Check))
		}
		return p.card(g, board.Picture{Position: node.Position}, label, p.scores(node.Node, g.cell.W-1))
	})
}

// waitingCards shows every one of some cards, even if they must be cropped.
func (p painter) waitingCards(count int, note string, room screen.Size, card func(grid, int) string) string {
	g := p.planGrid(count, 2, min(16, room.W/count-1), under(room))
	if g.holds() < count {
		g.cols, g.cell.W = count, (room.W+1)/count
		g.mini.W = g.cell.W - 1
	}
	cards := make([]string, count)
	for i := range cards {
		cards[i] = card(g, i)
	}
	return p.section(p.t.T("Some waiting nodes"), note, widget.Centre(g.set(cards), under(room)), room)
}
